#include "model/storage/scenario_file.h"

#include "model/base/built_in_words.h"
#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/text.h"
#include "model/scenario/inputs/validation.h"
#include "model/storage/office_formats.h"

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

QByteArray readPdf(const QString& path)
{
    constexpr qsizetype maxPdfBytes = 5 * maxScenarioBytes;
    QByteArray pdf = readFile(path, maxPdfBytes + 1);
    if (pdf.size() > maxPdfBytes)
        throw Error(Text::tr("The PDF is larger than the limit of 50 MB."));
    return pdf;
}

QByteArray attachedScenario(const QString& path)
{
    const std::optional<QByteArray> bytes =
        officeFormats().attachment(readPdf(path), scenarioFormatName, maxScenarioBytes + 1);
    if (!bytes)
        throw Error(Text::tr("The PDF is damaged, or protected by a password."));
    if (bytes->isEmpty())
        throw Error(Text::tr(
            "This PDF has no scenario attached. A report has one only if it includes the assumptions, and printing it to a new PDF removes it."));
    return *bytes;
}

} // namespace

QString aboutFile(const QString& path, const QString& message)
{
    return errorAbout(plainText(QDir::toNativeSeparators(path)), Error(message)).message();
}

void namingFile(const QString& path, const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        throw Error(aboutFile(path, error.message()));
    }
}

LoadedScenario loadScenario(const QString& path, Misspelt misspelt)
{
    LoadedScenario loaded;
    namingFile(path, [&] {
        const QByteArray bytes = readScenarioBytes(path);
        const bool attached = bytes.startsWith("%PDF-");
        loaded = {readScenario(attached ? attachedScenario(path) : bytes, misspelt), fingerprint(bytes), attached};
    });
    for (QString& warning : loaded.warnings)
        warning = aboutFile(path, warning);
    return loaded;
}

bool isOwnPdf(const QString& path)
{
    const QByteArray pdf = readPdf(path);
    const OfficeFormats::Makers makers = officeFormats().makersOf(pdf);
    // Comments and signatures are appended, with an end mark of their own.
    return makers.creator.startsWith(u"Rackoner ") && makers.producer.startsWith(u"Qt ") && pdf.count("\n%%EOF") == 1;
}

Fingerprint saveScenario(const QString& path, const Scenario& scenario, const std::optional<StoredVerdict>& verdict)
{
    const QByteArray bytes = writeScenario(scenario, verdict);
    namingFile(path, [&] {
        if (bytes.size() > maxScenarioBytes)
            throw Error(Text::tr("Nothing was saved, since the file would be larger than the limit of 10 MB."));
        writeFile(path, bytes);
    });
    return fingerprint(bytes);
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
    Scenario example = loadScenario(QStringLiteral(":/example.rackoner")).scenario;
    example.title = builtInWords(example.title);
    for (Workload& workload : example.workloads)
        workload.name = builtInWords(workload.name);
    for (Option& option : example.options)
        option.name = builtInWords(option.name);
    return example;
}

} // namespace rackoner
