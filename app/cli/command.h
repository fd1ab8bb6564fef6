#pragma once

#include "model/base/error.h"
#include "model/scenario/edits/overrides.h"
#include "model/storage/scenario_file.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace rackoner::cli {

enum ExitStatus { Done = 0, BadInput = 1, WrongUsage = 2 };

/// An Error in how the program was called, rather than in what it was given.
class UsageError : public Error {
public:
    using Error::Error;
};

struct Subcommand {
    const char* name;
    /// Translated.
    QString (*summary)();
    /// Takes the arguments after the subcommand's name. Throws Error.
    void (*run)(const QStringList& arguments);
    /// It draws, and so needs a QApplication, though no display.
    bool paints = false;
};

Subcommand evaluateCommand();
Subcommand crossoverCommand();
Subcommand simulateCommand();
Subcommand timingCommand();
Subcommand negotiateCommand();
Subcommand exportCommand();
Subcommand importCommand();
Subcommand newCommand();
Subcommand catalogCommand();

/// Throws Error if standard output cannot be written.
void print(const QString& text);
void print(const QStringList& lines);
void print(const QJsonObject& json);
void printError(const QString& message);
void warn(const QStringList& warnings);

/// Throws UsageError, which lists the keys.
int choiceIn(const QString& flag, const QString& text, std::span<const Choice> choices);
template <typename Enum>
std::optional<Enum> choiceIn(const QCommandLineParser& parser, const QString& flag)
{
    return parser.optionNames().contains(flag)
               ? std::optional(static_cast<Enum>(choiceIn(flag, parser.value(flag), choicesOf(Enum{}))))
               : std::nullopt;
}

/// The arguments of a subcommand: its own options, --json, --language and --help.
class Arguments {
public:
    Arguments(QString usage, QString summary, const QList<QCommandLineOption>& options);

    /// False if the help was asked for, and has been printed. Throws UsageError.
    bool parse(const QStringList& arguments);

    const QCommandLineParser& parser() const { return m_parser; }
    bool wantsJson() const;
    /// Throws UsageError.
    std::optional<Language> language() const;
    /// Each --set. Throws UsageError.
    QList<Override> overrides() const;
    /// An option's whole number. Throws UsageError unless it is in that range.
    double count(const QString& name, double otherwise, double least, double most) const;
    /// The one positional argument. Throws UsageError.
    QString onlyPositional(const QString& ifMissing) const;

private:
    QString m_usage;
    QString m_summary;
    QList<QCommandLineOption> m_options;
    QCommandLineParser m_parser;
};

struct LoadedInput {
    Scenario scenario;
    /// Only while no --set has changed the scenario.
    std::optional<StoredVerdict> storedVerdict;
    QString path;
    /// The workload that the sliders act on.
    int workload = 0;
};

/// --set and --workload.
QList<QCommandLineOption> scenarioOptions();

/// Loads the scenario file, applies each --set, and prints the warnings.
LoadedInput loadInput(const Arguments& arguments);
/// The one that --workload names. Throws Error.
std::optional<int> workloadIn(const QCommandLineParser& parser, const Scenario& scenario);
/// Throws Error, which lists the ids.
int optionNamed(const Scenario& scenario, const QString& id);

} // namespace rackoner::cli
