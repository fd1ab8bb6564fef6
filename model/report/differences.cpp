#include "model/report/differences.h"

#include "model/scenario/sliders.h"
#include "model/scenario/text.h"
#include "model/scenario/typing.h"

namespace rackoner {

std::vector<Difference> differences(const Scenario& before, const Scenario& after)
{
    const QString none = QStringLiteral("–");
    std::vector<Difference> found;
    // It is no input of its own, but it is what people change.
    if (costsMore(std::abs(monthlySpend(after) - monthlySpend(before)), 0))
        found.push_back({inputOf(Slider::Spend).label(), Format(before.currency).wholeMoney(monthlySpend(before)),
                         Format(after.currency).wholeMoney(monthlySpend(after))});
    for (const Owner& owner : ownersIn(after)) {
        const QString name = owner.displayName(after);
        const std::optional<Owner> earlier = owner.counterpart(after, before);
        if (!earlier) {
            found.push_back({name, none, Text::tr("Added")});
            continue;
        }
        for (const Input& input : inputsOf(owner.section)) {
            const InputRef now{&input, owner.index};
            const InputRef then{&input, earlier->index};
            if (now.applies(after) && now.get(after) != then.get(before)) {
                found.push_back({name.isEmpty() ? input.label() : Text::tr("%1 · %2").arg(name, input.label()),
                                 then.applies(before) ? oneLine(valueText(before, then)) : none,
                                 oneLine(valueText(after, now))});
            }
        }
    }
    for (const Owner& owner : ownersIn(before)) {
        if (!owner.counterpart(before, after))
            found.push_back({owner.displayName(before), none, Text::tr("Removed")});
    }
    return found;
}

} // namespace rackoner
