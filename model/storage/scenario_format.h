#pragma once

#include "model/storage/stored_verdict.h"

#include <QByteArray>

namespace rackoner {

inline constexpr auto scenarioFormatName = "rackoner-scenario";
constexpr int scenarioFormatVersion = 2;
/// 10 MB, by either reading of the unit.
constexpr qsizetype maxScenarioBytes = 10 * 1024 * 1024;

/// What becomes of an unknown key that is a near miss of a known one which the file lacks.
enum class Misspelt { Refuse, Correct, Keep };

struct ReadScenario {
    Scenario scenario;
    std::optional<StoredVerdict> verdict;
    QStringList warnings;
    /// A sentence for each key that was corrected.
    QStringList corrections = {};
};

/// Reads and validates the bytes of a scenario file. Throws Error.
ReadScenario readScenario(const QByteArray& bytes, Misspelt misspelt = Misspelt::Refuse);

/// Indented UTF-8 JSON in a stable order, with every value that applies, and with the work anchored.
QByteArray writeScenario(Scenario scenario, const std::optional<StoredVerdict>& verdict);

} // namespace rackoner
