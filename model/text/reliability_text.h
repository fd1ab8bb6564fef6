#pragma once

#include "model/analysis/reliability/failure_responses.h"
#include "model/analysis/reliability/goodput_curves.h"
#include "model/analysis/reliability/spare_pool.h"
#include "model/analysis/reliability/sticker_price.h"
#include "model/decision/reliability.h"
#include "model/text/text_table.h"

namespace rackoner {

/// One workload on each option, in the scenario's order.
std::vector<Reliability> reliabilities(const Evaluation& evaluation, int workload);

QString lossSentence(const Evaluation& evaluation, const std::vector<Reliability>& all, int option, int workload);
/// A row for each option.
TextTable goodputTable(const Evaluation& evaluation, const std::vector<Reliability>& all, int workload);
/// A row for each cause.
TextTable lossTable(const Evaluation& evaluation, const Reliability& reliability, int option, int workload);

/// A column for each of the options.
TextTable stackTable(const Evaluation& evaluation, const QList<int>& options);
QString stackKey(const Scenario& scenario);

/// `atOnePrice` is the evaluation of the comparison's scenario, and is the table's variant 0.
TextTable stickerTable(const StickerComparison& comparison, const Evaluation& atOnePrice);
QStringList stickerSentences(const Scenario& scenario, const StickerComparison& comparison,
                             const Evaluation& atOnePrice);

QString intervalSentence(const Workload& workload, const Option& option, const std::optional<IntervalCurve>& curve);

/// Each outcome is a row, and a variant.
TextTable responseTable(const std::vector<ResponseOutcome>& outcomes, int option, int workload);
QString responseSentence(const std::vector<ResponseOutcome>& outcomes, int option);
QString responseKey();
QString spareSentence(const Scenario& scenario, int option, const SparePool& pool);

} // namespace rackoner
