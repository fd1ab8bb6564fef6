#include "model/scenario/inputs/what_if_validation.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/edits/overrides.h"
#include "model/scenario/edits/parameter.h"
#include "model/scenario/inputs/validation.h"

#include <QSet>

namespace rackoner {
namespace {

void requireAtMost(const QString& key, qsizetype count, int most)
{
    if (count > most)
        throw Error(Text::tr("There can be at most %1 entries in “%2”, not %3.")
                        .arg(QString::number(most), key, QString::number(count)));
}

void requireShort(const QString& key, const QString& text, int longest)
{
    if (text.size() > longest)
        throw Error(Text::tr("%1 can have at most %2 characters, not %3.")
                        .arg(key, QString::number(longest), QString::number(text.size())));
}

template <typename Named>
void requireNames(const QString& key, const QList<Named>& entries)
{
    QSet<QString> seen;
    for (const Named& entry : entries) {
        requireShort(key + ".name", entry.name, longestName);
        if (oneLine(entry.name).isEmpty())
            throw Error(Text::tr("Each entry in “%1” needs a name.").arg(key));
        if (seen.contains(entry.name))
            throw Error(
                Text::tr("Two entries in “%1” are named “%2”. Each needs its own name.").arg(key, oneLine(entry.name)));
        seen.insert(entry.name);
    }
}

void addParameter(std::vector<Parameter>& parameters, const Scenario& scenario, const QString& where,
                  const QString& key)
{
    try {
        const Parameter parameter = Parameter::afterSigning(scenario, key);
        if (std::ranges::count(parameters, parameter) > 0)
            throw Error(Text::tr("%1 stands twice. Keep the one that is right.").arg(oneLine(key)));
        parameters.push_back(parameter);
    } catch (const Error& error) {
        throw errorAbout(where, error);
    }
}

void validateStress(const Scenario& scenario, const OwnStress& stress)
{
    const QString name = oneLine(stress.name);
    if (!validDemandFactor.holds(stress.demandFactor) || !validShockMonth.holds(stress.afterMonth))
        throw Error(Text::tr("%1: demand_factor must be from 0.001 to 1000, and after_month from 0 to 120.").arg(name));
    std::vector<Parameter> parameters;
    for (const OwnStress::Setting& setting : stress.settings) {
        addParameter(parameters, scenario, name, setting.key);
        if (const Input& input = parameters.back().input(); !input.valid.holds(setting.value))
            throw errorAbout(name, Error(wrongValueMessage(oneLine(setting.key), fileNumber(setting.value), input)));
    }
}

} // namespace

void validateWhatIfs(const Scenario& scenario)
{
    requireAtMost("uncertainty", scenario.uncertainty.size() + scenario.rangesSetAside.size(), maxRanges);
    std::vector<Parameter> ranged;
    for (const Uncertainty& range : scenario.uncertainty) {
        addParameter(ranged, scenario, "uncertainty", range.key);
        if (!validRangeEnd.holds(range.low) || !validRangeEnd.holds(range.high) || range.low > range.high) {
            throw Error(
                Text::tr("The range of %1 runs from %2 to %3, but low must not be above high, and neither beyond 1e12.")
                    .arg(oneLine(range.key), fileNumber(range.low), fileNumber(range.high)));
        }
        if (range.distribution == Distribution::Lognormal && range.low <= 0)
            throw Error(Text::tr("The range of %1 is long-tailed (lognormal), so its low must be above 0.")
                            .arg(oneLine(range.key)));
    }

    requireAtMost("stresses", scenario.stresses.size(), maxOwnStresses);
    requireNames("stresses", scenario.stresses);
    for (const OwnStress& stress : scenario.stresses)
        validateStress(scenario, stress);

    requireAtMost("pins", scenario.pins.size(), maxPins);
    requireNames("pins", scenario.pins);

    QSet<QString> items;
    for (const ChecklistEntry& entry : scenario.checklist) {
        requireShort("checklist.note", entry.note, longestChecklistNote);
        if (items.contains(entry.item))
            throw errorAbout("checklist",
                             Error(Text::tr("%1 stands twice. Keep the one that is right.").arg(oneLine(entry.item))));
        items.insert(entry.item);
    }

    const ReportSettings& report = scenario.report;
    requireShort("report.title", report.title, longestName);
    requireShort("report.organization", report.organization, longestName);
    requireShort("report.author", report.author, longestName);
    requireShort("report.note", report.note, longestReportNote);
    for (const ProposalText& text : proposalTexts)
        requireShort(QStringLiteral("report.proposal.") + text.key, report.proposal.*text.member, text.longest);
    if (!report.logo.isEmpty() && (!report.logo.startsWith("\x89PNG") || report.logo.size() > maxLogoBytes))
        throw Error(Text::tr("report.logo must be a PNG picture of at most 1 MB, in Base64."));
}

QStringList whatIfWarnings(const Scenario& scenario)
{
    QStringList warnings;
    const auto applies = [&](const QString& key) {
        const bool does = Parameter::afterSigning(scenario, key).applies(scenario);
        if (!does)
            warnings << doesNotApplyMessage(scenario, resolveKey(scenario, key));
        return does;
    };
    for (const Uncertainty& range : scenario.uncertainty) {
        const Parameter parameter = Parameter::afterSigning(scenario, range.key);
        const double value = parameter.valueIfSet(scenario).value_or(range.low);
        if (applies(range.key) && !areAlike(value, std::clamp(value, range.low, range.high))) {
            const Format format(scenario.currency);
            const Unit unit = parameter.input().unit;
            warnings << Text::tr("%1 is %2, which is outside its range of %3 to %4.")
                            .arg(parameter.label(scenario), format.typed(value, unit), format.typed(range.low, unit),
                                 format.typed(range.high, unit));
        }
    }
    for (const OwnStress& stress : scenario.stresses) {
        for (const OwnStress::Setting& setting : stress.settings)
            applies(setting.key);
    }
    return warnings;
}

} // namespace rackoner
