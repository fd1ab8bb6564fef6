#pragma once

#include "model/storage/scenario_format.h"

namespace rackoner {

inline constexpr auto scenarioSuffix = "rackoner";

/// Identifies a file's content, to tell whether it has changed on disk.
using Fingerprint = QByteArray;

struct LoadedScenario : ReadScenario {
    Fingerprint fingerprint;
    /// It came out of a board report, which saving must not replace.
    bool attached = false;
};

/// A scenario file, or a PDF that has one attached. Throws Error. Errors and warnings name the file.
LoadedScenario loadScenario(const QString& path, Misspelt misspelt = Misspelt::Refuse);

/// Whether Rackoner wrote this PDF, and no other program has added to it since. Throws Error.
bool isOwnPdf(const QString& path);

/// Throws Error, and then leaves any old file whole.
Fingerprint saveScenario(const QString& path, const Scenario& scenario, const std::optional<StoredVerdict>& verdict);

/// Nothing if there is no file to read.
std::optional<Fingerprint> fingerprintOf(const QString& path);

/// A message with the name of the file that it is about.
QString aboutFile(const QString& path, const QString& message);

/// Puts the name of the file in front of any Error that `action` throws.
void namingFile(const QString& path, const std::function<void()>& action);

/// The scenario that the window opens on.
Scenario exampleScenario();

} // namespace rackoner
