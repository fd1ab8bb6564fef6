#include "app/cli/dispatch.h"

#include "app/cli/command.h"
#include "model/base/text.h"
#include "model/text/terminal_report.h"

#include <QFileInfo>

namespace rackoner::cli {
namespace {

std::vector<Subcommand> subcommands()
{
    return {evaluateCommand(), crossoverCommand(), simulateCommand(), timingCommand(), negotiateCommand(),
            exportCommand(),   importCommand(),    newCommand(),      catalogCommand()};
}

std::optional<Subcommand> findSubcommand(const QString& name)
{
    for (const Subcommand& subcommand : subcommands()) {
        if (name == QLatin1String(subcommand.name))
            return subcommand;
    }
    return std::nullopt;
}

QString helpText()
{
    QList<QStringList> rows{
        {QStringLiteral("  rackoner [FILE]"), Text::tr("Open the window, on the scenario file if one is given.")}};
    for (const Subcommand& subcommand : subcommands())
        rows << QStringList{QStringLiteral("  rackoner %1 …").arg(QLatin1String(subcommand.name)),
                            subcommand.summary()};
    rows << QStringList{QStringLiteral("  rackoner --help"),
                        Text::tr("Show this help. After a subcommand, show its options.")};
    rows << QStringList{QStringLiteral("  rackoner --version"), Text::tr("Show the version.")};
    QStringList lines{
        Text::tr("Rackoner compares renting, committing to, leasing and owning GPUs."), {}, Text::tr("Usage:")};
    lines << alignedColumns(rows, 2) << QString()
          << Text::tr("Exit status: 0 done, 1 bad input or failed write, 2 wrong usage.") << QString();
    return lines.join(u'\n');
}

void run(const QStringList& arguments)
{
    const QString& first = arguments.front();
    if (const auto subcommand = findSubcommand(first)) {
        subcommand->run(arguments.mid(1));
    } else if (first == u"help" || arguments.contains(u"--help") || arguments.contains(u"-h")) {
        print(helpText());
    } else if (arguments.contains(u"--version") || arguments.contains(u"-v")) {
        print(QStringLiteral("rackoner %1\n").arg(QCoreApplication::applicationVersion()));
    } else if (first.startsWith(u'-')) {
        throw UsageError(Text::tr("There is no option “%1” here. A subcommand comes first.").arg(oneLine(first)));
    } else if (QFileInfo(first).isFile()) {
        throw UsageError(Text::tr("The window opens one file, with no options. A subcommand comes first."));
    } else {
        QStringList names;
        for (const Subcommand& known : subcommands())
            names << QLatin1String(known.name);
        throw UsageError(
            Text::tr("There is no subcommand “%1”. The subcommands are: %2.").arg(oneLine(first), names.join(u", ")));
    }
}

} // namespace

bool wantsWindow(const QStringList& arguments)
{
    if (arguments.size() != 1)
        return arguments.isEmpty();
    const QString& word = arguments.front();
    return !word.startsWith(u'-') && !findSubcommand(word) &&
           (word.contains(u'.') || word.contains(u'/') || QFileInfo(word).isFile());
}

bool paints(const QStringList& arguments)
{
    const std::optional<Subcommand> subcommand = findSubcommand(arguments.value(0));
    return subcommand && subcommand->paints;
}

int dispatch(const QStringList& arguments)
{
    // JSON never changes with the locale.
    if (arguments.contains(u"--json"))
        QLocale::setDefault(QLocale::c());
    try {
        run(arguments);
        return Done;
    } catch (const UsageError& error) {
        printError(error.message());
        printError(Text::tr("See rackoner --help."));
        return WrongUsage;
    } catch (const Error& error) {
        printError(error.message());
        return BadInput;
    }
}

} // namespace rackoner::cli
