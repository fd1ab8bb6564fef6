#pragma once

#include <QString>

#include <optional>

// What a command must know before it writes over a file.

namespace rackoner {

/// The exports count as such only while they are as Rackoner wrote them.
enum class FileContent { Nothing, Scenario, Pdf, Workbook, LedgerCsv, SamplesCsv, Other };

/// By what the file holds, whatever its name. An empty file holds nothing.
FileContent contentOf(const QString& path);

struct KeptScenario {
    enum class Place { Library, File };

    Place place = Place::Library;
    /// Of the database, or of the copy.
    QString path;
};

/// Keeps the scenario in a file, or attached to it, as a revision in the library. If the library cannot be used, it
/// copies the file to a name beside it. Nothing if the file has no scenario. Throws Error if both ways fail.
std::optional<KeptScenario> keepScenarioIn(const QString& path);

} // namespace rackoner
