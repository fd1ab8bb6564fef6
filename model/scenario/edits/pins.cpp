#include "model/scenario/edits/pins.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/edits/parameter.h"
#include "model/scenario/inputs/inputs.h"

namespace rackoner {
namespace {

void copyInputs(const Scenario& from, Scenario& to)
{
    to.currency = from.currency;
    to.firstMonth = from.firstMonth;
    to.today = from.today;
    to.finance = from.finance;
    to.requirements = from.requirements;
    to.team = from.team;
    to.thresholds = from.thresholds;
    to.workloads = from.workloads;
    to.options = from.options;
}

std::optional<Parameter> findParameter(const Scenario& scenario, const QString& key)
{
    try {
        return Parameter::afterSigning(scenario, key);
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// Whether the key names a number of the scenario that is not among `taken` yet. If so, it is now.
bool take(std::vector<Parameter>& taken, const Scenario& scenario, const QString& key)
{
    const std::optional<Parameter> parameter = findParameter(scenario, key);
    if (!parameter || std::ranges::count(taken, *parameter) > 0)
        return false;
    taken.push_back(*parameter);
    return true;
}

void sortOutRanges(Scenario& scenario)
{
    QList<Uncertainty> all = std::exchange(scenario.uncertainty, {});
    for (const RangeSetAside& range : std::exchange(scenario.rangesSetAside, {}))
        all.insert(std::min(range.place, countOf(all)), range);
    std::vector<Parameter> taken;
    for (int place = 0; place < countOf(all); ++place) {
        if (take(taken, scenario, all[place].key))
            scenario.uncertainty << all[place];
        else
            scenario.rangesSetAside.append({all[place], place});
    }
}

void sortOutSettings(OwnStress& stress, const Scenario& scenario)
{
    const QList<OwnStress::Setting> all = stress.settings + stress.setAside;
    stress.settings.clear();
    stress.setAside.clear();
    std::vector<Parameter> taken;
    for (const OwnStress::Setting& setting : all)
        (take(taken, scenario, setting.key) ? stress.settings : stress.setAside) << setting;
    for (QList<OwnStress::Setting>* settings : {&stress.settings, &stress.setAside})
        std::ranges::sort(*settings, {}, &OwnStress::Setting::key);
}

void sortOutKeys(Scenario& scenario)
{
    sortOutRanges(scenario);
    for (OwnStress& stress : scenario.stresses)
        sortOutSettings(stress, scenario);
}

} // namespace

bool Pin::operator==(const Pin& other) const
{
    return name == other.name && kept == other.kept && (state == other.state || *state == *other.state);
}

std::shared_ptr<const Scenario> stateOf(const Scenario& scenario)
{
    auto state = std::make_shared<Scenario>();
    copyInputs(scenario, *state);
    return state;
}

void addPin(Scenario& scenario, const QString& name)
{
    if (scenario.pins.size() >= maxPins)
        throw Error(Text::tr("A scenario holds at most %n what-if(s). Remove one first.", nullptr, maxPins));

    const QString stem = oneLine(name).left(longestName - 10);
    QString free = stem;
    for (int number = 2; std::ranges::count(std::as_const(scenario.pins), free, &Pin::name) > 0; ++number)
        free = QStringLiteral("%1 (%2)").arg(stem, QString::number(number));
    scenario.pins.append({free, stateOf(scenario)});
}

void switchToPin(Scenario& scenario, const Pin& pin)
{
    copyInputs(*pin.state, scenario);
    sortOutKeys(scenario);
}

void dropDanglingKeys(Scenario& scenario)
{
    const auto isGone = [&](const auto& entry) {
        const auto has = [&](const Pin& pin) { return findParameter(*pin.state, entry.key).has_value(); };
        return !findParameter(scenario, entry.key) && std::ranges::none_of(std::as_const(scenario.pins), has);
    };
    scenario.uncertainty.removeIf(isGone);
    for (OwnStress& stress : scenario.stresses)
        stress.settings.removeIf(isGone);
    sortOutKeys(scenario);
}

std::optional<int> currentPin(const Scenario& scenario)
{
    for (int i = 0; i < countOf(scenario.pins); ++i) {
        if (haveSameInputs(*scenario.pins[i].state, scenario))
            return i;
    }
    return std::nullopt;
}

} // namespace rackoner
