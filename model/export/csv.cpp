#include "model/export/csv.h"

#include "model/base/files.h"
#include "model/base/text.h"
#include "model/costs/costing.h"
#include "model/text/text_table.h"

namespace rackoner {
namespace {

/// Without it, Excel reads the file in the system's own code page.
const QByteArray byteOrderMark = "\xef\xbb\xbf";

/// The headings that stand before and after those which vary.
struct Frame {
    QByteArray first;
    QByteArray last;

    bool starts(const QByteArray& head) const
    {
        return head.startsWith(first + ',') && head.left(head.indexOf('\n') + 1).endsWith(last);
    }
};

const Frame ledgerFrame{byteOrderMark + "option,name,month", ",total,present_value,currency\r\n"};
const Frame samplesFrame{byteOrderMark + "trial", ",winner\r\n"};

QByteArray field(const QString& text)
{
    QByteArray bytes = inertText(oneLine(text)).toUtf8();
    const bool isPlain = std::ranges::none_of(
        std::as_const(bytes), [](char letter) { return letter == ',' || letter == ';' || letter == '"'; });
    return isPlain ? bytes : '"' + bytes.replace('"', "\"\"") + '"';
}

QByteArray cents(double amount)
{
    return QByteArray::number(costsMore(std::abs(amount), 0) ? amount : 0, 'f', 2);
}

} // namespace

bool startsAsLedger(const QByteArray& head)
{
    return ledgerFrame.starts(head);
}

bool startsAsSamples(const QByteArray& head)
{
    return samplesFrame.starts(head);
}

QByteArray ledgerCsv(const Evaluation& evaluation)
{
    QByteArray csv = ledgerFrame.first;
    for (const Line line : allLines)
        csv += ',' + keyOf(line).toUtf8();
    csv += ledgerFrame.last;

    const Forecast forecast(evaluation.scenario);
    for (int o = 0; o < countOf(evaluation.options); ++o) {
        const PricedPlan plan(forecast, o, evaluation.options[o].decisions);
        const CashByLine ledger = cashByLine(plan.costs.ledger, forecast.horizon());
        const std::vector<double> costs = columnsOf(plan.costs.ledger, forecast.horizon(), &Entry::isCost);
        const QByteArray start = field(evaluation.scenario.rowId(o)) + ',' + field(evaluation.nameOf(o)) + ',';
        for (int t = 0; t < countOf(ledger); ++t) {
            csv += start + QByteArray::number(t);
            for (const double amount : ledger[t])
                csv += ',' + cents(amount);
            const double total = evaluation.options[o].statement.cash[t];
            csv += ',' + cents(total) + ',' + cents(costs[t] * forecast.discount()[t]) + ',' +
                   field(evaluation.scenario.currency) + "\r\n";
        }
    }
    return csv;
}

void writeSamplesCsv(const QString& path, const Trials& trials, const TrialCosts& costs)
{
    const Scenario& scenario = trials.scenario();
    QByteArray heading = samplesFrame.first;
    for (const Uncertainty& range : trials.request().ranges)
        heading += ',' + field(range.key);
    if (trials.draws().drawsDemand())
        heading += ",demand_draw";
    QByteArrayList ids;
    for (int row = 0; row < trials.ranking().rowCount(); ++row)
        ids << field(scenario.rowId(row));
    heading += ',' + ids.join(',') + samplesFrame.last;

    std::vector<double> values(trials.request().ranges.size());
    int trial = 0;
    writeFile(path, [&] {
        QByteArray rows = std::exchange(heading, {});
        for (; trial < costs.trials() && rows.size() < 100'000; ++trial) {
            rows += QByteArray::number(trial + 1);
            trials.draws().fill(values, trial);
            for (const double value : values)
                rows += ',' + QByteArray::number(value, 'g', 12);
            if (trials.draws().drawsDemand())
                rows += ',' + QByteArray::number(trials.draws().demandDraw(trial), 'g', 12);
            for (int o = 0; o < countOf(ids); ++o)
                rows += ',' + cents(costs.at(trial, o));
            rows += ',' + ids.value(winnerOf(trials, costs, trial).value_or(-1)) + "\r\n";
        }
        return rows;
    });
}

} // namespace rackoner
