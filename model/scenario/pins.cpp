#include "model/scenario/pins.h"

#include "model/scenario/edits.h"
#include "model/scenario/error.h"
#include "model/scenario/inputs.h"
#include "model/scenario/text.h"

namespace rackoner {
namespace {

void copyInputs(const Scenario& from, Scenario& to)
{
    to.currency = from.currency;
    to.today = from.today;
    to.finance = from.finance;
    to.requirements = from.requirements;
    to.team = from.team;
    to.thresholds = from.thresholds;
    to.workloads = from.workloads;
    to.options = from.options;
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
    dropDanglingKeys(scenario);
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
