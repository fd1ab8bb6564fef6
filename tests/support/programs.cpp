#include "tests/support/programs.h"

#include <QCoreApplication>
#include <QProcess>

namespace rackoner::test {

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
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(tool, arguments);
    const bool ended = process.waitForFinished(600'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, QString::fromUtf8(process.readAllStandardOutput()),
            QString::fromUtf8(process.readAllStandardError())};
}

QString pdfText(const QString& path, int page)
{
    const QString number = QString::number(page);
    return runTool("pdftotext", {"-raw", "-f", number, "-l", number, path, "-"}).out.simplified();
}

} // namespace rackoner::test
