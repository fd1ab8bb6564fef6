#include "model/analysis/fleet/plan_choices.h"

#include "model/costs/plan/market.h"

namespace rackoner {

namespace {

QStringList overflowOf(const Scenario& scenario, const Decisions& decisions, const Signing& signing)
{
    const Market market(scenario);
    QStringList ids;
    WorkloadSet left = signing.isHybrid ? signing.serves : WorkloadSet();
    if (signing.isHybrid || scenario.options[signing.option].isElastic()) {
        for (const Stop& stop : decisions.metered.value_or(Chain())) {
            ids << scenario.options[stop.option].id;
            left &= scenario.options[stop.option].availability < 1 ? left : ~stop.serves;
        }
    }
    for (const int fallback : market.fallbacks()) {
        if ((market[fallback].backs & left).any())
            ids << scenario.options[fallback].id;
    }
    ids.removeDuplicates();
    ids.removeAll(scenario.options[signing.option].id);
    return ids.mid(0, mostOverflows);
}

} // namespace

const Input& inputOf(PlanChoice choice)
{
    const std::array inputs{&inputOf<&Option::capacityGpus>(), &inputOf<&Option::serves>(),
                            &inputOf<&Option::overflow>(), &inputOf<&Option::signatureMonth>()};
    return *inputs[static_cast<size_t>(choice)];
}

std::vector<PlanChoice> choicesFor(const Scenario& scenario, int option)
{
    std::vector<PlanChoice> choices{PlanChoice::Size, PlanChoice::Work, PlanChoice::Peaks, PlanChoice::Month};
    std::erase_if(choices, [&](PlanChoice choice) {
        return scenario.isHeld(option) || (choice == PlanChoice::Size && scenario.options[option].isElastic()) ||
               (choice == PlanChoice::Work && scenario.workloads.size() == 1);
    });
    return choices;
}

bool isTyped(const Scenario& scenario, int option, PlanChoice choice)
{
    return InputRef{&inputOf(choice), option}.get(scenario) != leftOutValue(inputOf(choice));
}

void fixChoice(Scenario& scenario, const Decisions& decisions, int signing, PlanChoice choice)
{
    const Signing& chosen = decisions.signings[signing];
    if (isTyped(scenario, chosen.option, choice))
        return;
    const Value value = choice == PlanChoice::Size
                            ? Value(chosen.order.nodes * scenario.options.at(chosen.option).gpusPerNode)
                        : choice == PlanChoice::Work  ? Value(scenario.idsOf(chosen.serves))
                        : choice == PlanChoice::Peaks ? Value(overflowOf(scenario, decisions, chosen))
                                                      : Value(static_cast<double>(chosen.month));
    InputRef{&inputOf(choice), chosen.option}.set(scenario, value);
}

void freeChoice(Scenario& scenario, int option, PlanChoice choice)
{
    const InputRef ref{&inputOf(choice), option};
    ref.set(scenario, leftOutValue(*ref.input));
    ref.setSource(scenario, std::nullopt);
}

Scenario withMoveFixed(Scenario scenario, const Decisions& decisions)
{
    for (int i = 0; i < countOf(decisions.signings); ++i) {
        fixChoice(scenario, decisions, i, PlanChoice::Work);
        fixChoice(scenario, decisions, i, PlanChoice::Month);
    }
    return scenario;
}

Scenario withChoicesFreed(Scenario scenario, bool monthsToo)
{
    for (int o = 0; o < countOf(scenario.options); ++o) {
        for (const PlanChoice choice : {PlanChoice::Work, PlanChoice::Peaks, PlanChoice::Month}) {
            if (!scenario.isHeld(o) && isTyped(scenario, o, choice) && (monthsToo || choice != PlanChoice::Month))
                freeChoice(scenario, o, choice);
        }
    }
    return scenario;
}

} // namespace rackoner
