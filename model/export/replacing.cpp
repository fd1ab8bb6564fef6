#include "model/export/replacing.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/text.h"
#include "model/export/csv.h"
#include "model/export/workbook/workbook.h"
#include "model/storage/library.h"
#include "model/storage/scenario_file.h"
#include "model/text/verdict_text.h"

#include <QDir>

namespace rackoner {
namespace {

std::optional<Scenario> scenarioIn(const QString& path)
{
    try {
        return loadScenario(path, Misspelt::Keep).scenario;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Of a file that is not empty. Throws Error if it cannot be read.
FileContent recognize(const QString& path)
{
    constexpr qsizetype longestHeading = 1'000'000;
    const QByteArray head = readFile(path, longestHeading);
    if (head.startsWith("%PDF-"))
        return isOwnPdf(path) ? FileContent::Pdf : FileContent::Other;
    if (head.startsWith("PK"))
        return isOwnWorkbook(path) ? FileContent::Workbook : FileContent::Other;
    if (startsAsLedger(head))
        return FileContent::LedgerCsv;
    if (startsAsSamples(head))
        return FileContent::SamplesCsv;
    return scenarioIn(path) ? FileContent::Scenario : FileContent::Other;
}

/// To plan.kept-1.rackoner or the next free name, unless an earlier copy is the same.
QString copyBeside(const QString& path)
{
    const QFileInfo file(path);
    const QString suffix = file.suffix().isEmpty() ? QString(scenarioSuffix) : file.suffix();
    for (int number = 1;; ++number) {
        QString copy = file.dir().filePath(
            QStringLiteral("%1.kept-%2.%3").arg(file.completeBaseName(), QString::number(number), suffix));
        if (QFileInfo(copy).isFile() && fingerprintOf(copy) == fingerprintOf(path))
            return copy;
        if (QFileInfo::exists(copy))
            continue;
        if (QFile source(path); !source.copy(copy))
            throw Error(aboutFile(
                path,
                Text::tr(
                    "It is left as it is, since its scenario can be kept neither in the library nor beside it: %1.")
                    .arg(source.errorString())));
        return copy;
    }
}

} // namespace

FileContent contentOf(const QString& path)
{
    const QFileInfo file(path);
    if (!file.exists() || (file.isFile() && file.size() == 0))
        return FileContent::Nothing;
    try {
        return file.isFile() ? recognize(path) : FileContent::Other;
    } catch (const Error&) {
        return FileContent::Other;
    }
}

std::optional<KeptScenario> keepScenarioIn(const QString& path)
{
    const std::optional<Scenario> scenario = QFileInfo(path).isFile() ? scenarioIn(path) : std::nullopt;
    if (!scenario)
        return std::nullopt;
    try {
        const Evaluation evaluation = evaluate(*scenario);
        keepRevision(Database(), QFileInfo(path).absoluteFilePath(), evaluation, revisionLabel(evaluation),
                     QDateTime::currentDateTime());
        return KeptScenario{KeptScenario::Place::Library, Database::defaultPath()};
    } catch (const Error&) {
        return KeptScenario{KeptScenario::Place::File, copyBeside(path)};
    }
}

} // namespace rackoner
