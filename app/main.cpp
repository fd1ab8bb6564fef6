#include "app/cli/command.h"
#include "app/cli/dispatch.h"
#include "model/base/language.h"
#include "model/base/text.h"
#include "ui/window/main_window.h"
#include "ui/window/preferences.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QIcon>
#include <QLoggingCategory>
#include <QTimer>

#include <clocale>
#include <csignal>

#ifdef Q_OS_WIN
#include <qt_windows.h>
#endif

using namespace rackoner;

namespace {

#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
constexpr bool mayLackDisplay = true;
#else
constexpr bool mayLackDisplay = false;
#endif

bool hasDisplay()
{
    return !mayLackDisplay || !qEnvironmentVariableIsEmpty("DISPLAY") ||
           !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY") || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
}

/// macOS sends a double-clicked file as an event, and not as an argument.
class FileOpener : public QObject {
public:
    explicit FileOpener(MainWindow& window) : m_window(window) {}

protected:
    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::FileOpen)
            m_window.files().open(static_cast<QFileOpenEvent*>(event)->file());
        return event->type() == QEvent::FileOpen;
    }

private:
    MainWindow& m_window;
};

int runWindow()
{
    QApplication::setDesktopFileName(QStringLiteral(RACKONER_ID));
    prepareForWindow();
    MainWindow window;
    FileOpener opener(window);
    qApp->installEventFilter(&opener);
    window.restoreLayout();
    window.start(QApplication::arguments().value(1));
    window.show();
    // After the first verdict, since reading a picture loads all of Qt's image plugins.
    QTimer::singleShot(200, &window, [] { QApplication::setWindowIcon(QIcon(QStringLiteral(":/icon.png"))); });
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
    const bool opensWindow = window && hasDisplay();

#ifdef Q_OS_WIN
    SetConsoleOutputCP(CP_UTF8);
#else
    // A write past a limit on the size of files then fails with its cause, and does not end the program.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    if (mayLackDisplay && cli::paints(words)) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // A desktop's theme would ask for the display after all.
        qunsetenv("QT_QPA_PLATFORMTHEME");
        // Standard error is for Rackoner's warnings, and not for Qt's about a missing desktop.
        QLoggingCategory::setFilterRules(QStringLiteral("default.warning=false"));
    }
    const auto application = opensWindow || cli::paints(words) ? std::make_unique<QApplication>(argc, argv)
                                                               : std::make_unique<QCoreApplication>(argc, argv);
    // Qt has just given the C library the user's locale, in which libxlsxwriter would write 6,88 into its XML. Numbers
    // for people go through QLocale, which this leaves alone.
    std::setlocale(LC_NUMERIC, "C");
    if (opensWindow)
        return runWindow();
    installLanguage(Language::English);
    if (!window)
        return cli::dispatch(QCoreApplication::arguments().mid(1));
    cli::printError(
        Text::tr("There is no display to open the window on. The subcommands need none: see rackoner --help."));
    return cli::WrongUsage;
}
