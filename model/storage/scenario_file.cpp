#include "model/storage/scenario_file.h"

#include "model/scenario/error.h"
#include "model/scenario/text.h"
#include "model/storage/files.h"

#include <QCryptographicHash>
#include <QDir>

namespace rackoner {
namespace {

Fingerprint fingerprint(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256);
}

/// One byte past the limit is enough to refuse the file.
QByteArray readScenarioBytes(const QString& path)
{
    return readFile(path, maxScenarioBytes + 1);
}

} // namespace

QString aboutFile(const QString& path, const QString& message)
{
    return Text::tr("%1: %2", "a key or a file, and what is wrong with it")
        .arg(QDir::toNativeSeparators(path), message);
}

LoadedScenario loadScenario(const QString& path)
{
    try {
        const QByteArray bytes = readScenarioBytes(path);
        LoadedScenario loaded{readScenario(bytes), fingerprint(bytes)};
        for (QString& warning : loaded.warnings)
            warning = aboutFile(path, warning);
        return loaded;
    } catch (const Error& error) {
        throw Error(aboutFile(path, error.message()));
    }
}

Fingerprint saveScenario(const QString& path, const Scenario& scenario, const std::optional<StoredVerdict>& verdict)
{
    try {
        const QByteArray bytes = writeScenario(scenario, verdict);
        if (bytes.size() > maxScenarioBytes)
            throw Error(Text::tr("Nothing was saved, since the file would be larger than the limit of 10 MB."));
        writeFile(path, bytes);
        return fingerprint(bytes);
    } catch (const Error& error) {
        throw Error(aboutFile(path, error.message()));
    }
}

std::optional<Fingerprint> fingerprintOf(const QString& path)
{
    try {
        return fingerprint(readScenarioBytes(path));
    } catch (const Error&) {
        return std::nullopt;
    }
}

Scenario exampleScenario()
{
    return loadScenario(QStringLiteral(":/example.rackoner")).scenario;
}

} // namespace rackoner
