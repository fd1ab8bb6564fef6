#include "tests/support/programs.h"

#include "model/base/files.h"
#include "model/import/io/archive.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace rackoner::test {
#ifdef Q_OS_LINUX
namespace {

/// The folder that holds it. To name a locale that is not installed would leave the C library in its own.
QString compiledLocale(const QString& locale)
{
    static const QTemporaryDir folder;
    const QString path = folder.filePath(locale);
    if (!QFileInfo::exists(path) &&
        runTool("localedef", {"-i", locale.section(u'.', 0, 0), "-f", "UTF-8", path}).status != 0)
        qFatal("localedef cannot make %s. It needs the package locales.", qPrintable(locale));
    return folder.path();
}

} // namespace
#endif

QString program()
{
    return QCoreApplication::applicationDirPath() + "/rackoner";
}

Run run(const QStringList& arguments, const QString& locale)
{
    return runTool(program(), arguments, locale);
}

Run runTool(const QString& tool, const QStringList& arguments, const QString& locale)
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    environment.insert("LC_ALL", locale);
#ifdef Q_OS_LINUX
    if (!locale.startsWith(u"C."))
        environment.insert("LOCPATH", compiledLocale(locale));
#endif
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(tool, arguments);
    const bool ended = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString workbookXml(const QString& path)
{
    importing::Archive zip(path);
    QByteArray all;
    while (const auto member = zip.next()) {
        const QByteArray part = importing::whole(zip.read());
        QXmlStreamReader xml(part);
        while (!xml.atEnd())
            xml.readNext();
        if (xml.hasError())
            QTest::qFail(qPrintable(member->name + ": " + xml.errorString()), __FILE__, __LINE__);
        // That one has the time of writing.
        if (member->name != u"docProps/core.xml")
            all += part;
    }
    return QString::fromUtf8(all);
}

QString pdfAttachment(const QString& path)
{
    const QTemporaryDir folder;
    const QString saved = folder.filePath("attached");
    runTool("pdfdetach", {"-save", "1", "-o", saved, path});
    return QFileInfo::exists(saved) ? QString::fromUtf8(readFile(saved, QFileInfo(saved).size())) : QString();
}

QString pdfText(const QString& path, int page)
{
    const QString number = QString::number(page);
    return runTool("pdftotext", {"-raw", "-f", number, "-l", number, path, "-"}).out.simplified();
}

} // namespace rackoner::test
