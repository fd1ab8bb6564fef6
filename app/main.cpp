#include "app/cli/command.h"
#include "app/cli/dispatch.h"
#include "model/scenario/english.h"
#include "model/scenario/text.h"
#include "ui/main_window.h"
#include "ui/widgets/style.h"

#include <QApplication>
#include <QLoggingCategory>

using namespace rackoner;

namespace {

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") ||
           !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

int runWindow(int argc, char** argv)
{
    const QApplication application(argc, argv);
    installEnglish();
    applyStyle();
    MainWindow window;
    window.start(QApplication::arguments().value(1));
    window.show();
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv)
{
    QCoreApplication::setOrganizationName(QStringLiteral("Rackoner"));
    QCoreApplication::setApplicationName(QStringLiteral("Rackoner"));
    QCoreApplication::setApplicationVersion(QStringLiteral(RACKONER_VERSION));
    QStringList words;
    for (int i = 1; i < argc; ++i)
        words << QString::fromLocal8Bit(argv[i]);
    const bool window = cli::wantsWindow(words);
    if (window && hasDisplay())
        return runWindow(argc, argv);

    if (cli::paints(words)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // A desktop's theme would ask for the display after all.
        qunsetenv("QT_QPA_PLATFORMTHEME");
        // Standard error is for Rackoner's warnings, and not for Qt's about a missing desktop.
        QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    }
    const auto application = cli::paints(words) ? std::make_unique<QApplication>(argc, argv)
                                                : std::make_unique<QCoreApplication>(argc, argv);
    installEnglish();
    if (!window)
        return cli::dispatch(QCoreApplication::arguments().mid(1));
    cli::printError(
        Text::tr("There is no display to open the window on. The subcommands need none: see rackoner --help."));
    return cli::WrongUsage;
}
