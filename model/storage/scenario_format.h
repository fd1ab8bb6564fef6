#pragma once

#include "model/storage/stored_verdict.h"

#include <QByteArray>

namespace rackoner {

inline constexpr auto scenarioFormatName = "rackoner-scenario";
constexpr int scenarioFormatVersion = 1;
/// 10 MB, by either reading of the unit.
constexpr qsizetype maxScenarioBytes = 10 * 1024 * 1024;

struct ReadScenario {
    Scenario scenario;
    std::optional<StoredVerdict> verdict;
    QStringList warnings;
};

/// Reads and validates the bytes of a scenario file. Throws Error.
ReadScenario readScenario(const QByteArray& bytes);

/// Indented UTF-8 JSON in a stable order, with every value that applies.
QByteArray writeScenario(const Scenario& scenario, const std::optional<StoredVerdict>& verdict);

} // namespace rackoner
