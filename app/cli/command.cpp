#include "app/cli/command.h"

#include "model/base/text.h"
#include "model/catalog/catalog.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"
#include "model/start/follow_up.h"
#include "model/text/terminal_report.h"

#include <QJsonDocument>

#include <cstdio>

namespace rackoner::cli {
namespace {

bool write(std::FILE* stream, const QByteArray& bytes)
{
    const auto size = static_cast<size_t>(bytes.size());
    return std::fwrite(bytes.constData(), 1, size, stream) == size && std::fflush(stream) == 0;
}

} // namespace

void print(const QString& text)
{
    if (!write(stdout, text.toUtf8()))
        throw Error(Text::tr("The output cannot be written."));
}

void print(const QStringList& lines)
{
    for (const QString& line : lines)
        print(line + u'\n');
}

void print(const QJsonObject& json)
{
    print(QString::fromUtf8(QJsonDocument(json).toJson()));
}

void printError(const QString& message)
{
    write(stderr, QStringLiteral("rackoner: %1\n").arg(message).toUtf8());
}

void warn(const QStringList& warnings)
{
    for (const QString& warning : warnings)
        printError(Text::tr("warning: %1").arg(warning));
}

int choiceIn(const QString& flag, const QString& text, std::span<const Choice> choices)
{
    try {
        return choiceIndex(text, choices);
    } catch (const Error& error) {
        throw UsageError(errorAbout("--" + flag, error).message());
    }
}

Arguments::Arguments(QString usage, QString summary, const QList<QCommandLineOption>& options)
    : m_usage(std::move(usage)), m_summary(std::move(summary)), m_options(options)
{
    m_options << QCommandLineOption("json", Text::tr("Print JSON in place of a table."));
    m_options << QCommandLineOption("language", Text::tr("The language of the output. Without it, English."),
                                    "en|de|fr|ja");
    m_options << QCommandLineOption({"h", "help"}, Text::tr("Show this help."));
    m_parser.addOptions(m_options);
}

bool Arguments::parse(const QStringList& arguments)
{
    if (!m_parser.parse(QStringList(QStringLiteral("rackoner")) + arguments))
        throw UsageError(m_parser.errorText());
    // JSON never changes with it.
    if (const std::optional<Language> chosen = language(); chosen && !wantsJson()) {
        installLanguage(*chosen);
        QLocale::setDefault(localeOf(*chosen));
    }
    if (!m_parser.isSet(QStringLiteral("help")))
        return true;
    QList<QStringList> rows;
    for (const QCommandLineOption& option : std::as_const(m_options))
        rows << QStringList{QStringLiteral("  --%1 %2").arg(option.names().back(), option.valueName()),
                            option.description()};
    print((QStringList{Text::tr("Usage: rackoner %1").arg(m_usage), m_summary, {}} + alignedColumns(rows, 2))
              .join(u'\n') +
          u'\n');
    return false;
}

bool Arguments::wantsJson() const
{
    return m_parser.isSet(QStringLiteral("json"));
}

std::optional<Language> Arguments::language() const
{
    return choiceIn<Language>(m_parser, "language");
}

QList<Override> Arguments::overrides() const
{
    QList<Override> all;
    for (const QString& setting : m_parser.values(QStringLiteral("set"))) {
        const qsizetype equals = setting.indexOf(u'=');
        if (equals < 1)
            throw UsageError(Text::tr("--set takes KEY=VALUE, not “%1”.").arg(oneLine(setting)));
        all.append({setting.left(equals).trimmed(), setting.mid(equals + 1)});
    }
    return all;
}

double Arguments::count(const QString& name, double otherwise, double least, double most) const
{
    if (!m_parser.isSet(name))
        return otherwise;
    try {
        if (const double value = parseNumber(m_parser.value(name), Unit::None, commandLineFormat({}));
            Range{least, most, true}.holds(value))
            return value;
    } catch (const Error&) {
        // The message below says more.
    }
    throw UsageError(
        Text::tr("--%1 takes a whole number from %2 to %3, not “%4”.")
            .arg(name, QString::number(least, 'f', 0), QString::number(most, 'f', 0), oneLine(m_parser.value(name))));
}

QString Arguments::onlyPositional(const QString& ifMissing) const
{
    const QStringList positional = m_parser.positionalArguments();
    if (positional.isEmpty())
        throw UsageError(ifMissing);
    if (positional.size() > 1)
        throw UsageError(Text::tr("“%1” is one argument too many.").arg(oneLine(positional[1])));
    return positional.front();
}

QList<QCommandLineOption> scenarioOptions()
{
    return {{"set", Text::tr("Change an input first, such as utilization=65% or lease.term_months=24. Repeatable."),
             "KEY=VALUE"},
            {"workload", Text::tr("The workload that utilization and run_hours mean. By default, the largest."), "ID"}};
}

int optionNamed(const Scenario& scenario, const QString& id)
{
    if (const auto index = scenario.findOption(id))
        return *index;
    QStringList ids;
    for (const Option& option : scenario.options)
        ids << oneLine(option.id);
    throw Error(Text::tr("There is no option “%1”. The options are: %2.").arg(oneLine(id), ids.join(u", ")));
}

std::optional<int> workloadIn(const QCommandLineParser& parser, const Scenario& scenario)
{
    const QString id = parser.value(QStringLiteral("workload"));
    if (parser.isSet(QStringLiteral("workload")) && !scenario.findWorkload(id))
        throw Error(Text::tr("There is no workload “%1”.").arg(oneLine(id)));
    return scenario.findWorkload(id);
}

LoadedInput loadInput(const Arguments& arguments)
{
    const QString path = arguments.onlyPositional(Text::tr("Name a scenario file."));
    const QList<Override> overrides = arguments.overrides();
    LoadedScenario loaded = loadScenario(path);
    warn(loaded.warnings);

    const std::optional<int> workload = workloadIn(arguments.parser(), loaded.scenario);
    try {
        warn(applyOverrides(loaded.scenario, overrides, workload, followUpWith(shippedCatalog())));
    } catch (const Error& error) {
        throw Error(Text::tr("%1, with --set: %2").arg(path, error.message()));
    }
    return {loaded.scenario, overrides.isEmpty() ? loaded.verdict : std::nullopt, path,
            workloadIn(arguments.parser(), loaded.scenario).value_or(loaded.scenario.largestWorkload())};
}

} // namespace rackoner::cli
