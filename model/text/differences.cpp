#include "model/text/differences.h"

#include "model/base/text.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/inputs.h"
#include "model/scenario/inputs/typing.h"
#include "model/text/fleet_text.h"
#include "model/text/text_table.h"

namespace rackoner {
namespace {

/// One workload, option or section in each scenario that has it.
using Counterparts = std::vector<std::optional<Owner>>;

bool followsSpend(const Input& input, const QList<Scenario>& scenarios, const Counterparts& owners)
{
    const std::array followers{&inputOf<&Workload::averageGpus>(), &inputOf<&Workload::storageTb>(),
                               &inputOf<&Workload::egressTbPerMonth>()};
    if (std::ranges::count(followers, &input) == 0 || std::ranges::count(owners, std::optional<Owner>()) > 0)
        return false;
    const auto amountIn = [&](int i) {
        return InputRef{&input, owners[i].value_or(Owner()).index}.number(scenarios[i]).value_or(0);
    };
    for (int i = 1; i < countOf(scenarios); ++i) {
        if (!areAlike(amountIn(i) * monthlySpend(scenarios.front()), amountIn(0) * monthlySpend(scenarios[i])) ||
            monthlySpend(scenarios[i]) == 0)
            return false;
    }
    return true;
}

void addDifferences(std::vector<Difference>& found, const QList<Scenario>& scenarios, const Counterparts& owners,
                    int home)
{
    const Owner first = owners[home].value_or(Owner());
    if (std::ranges::count(owners, std::optional<Owner>()) > 0) {
        Difference& presence = found.emplace_back(Difference{first.displayName(scenarios[home]), {}});
        for (const std::optional<Owner>& owner : owners)
            presence.values << (owner.has_value() == (home == 0) ? noValue
                                : owner                          ? Text::tr("Added")
                                                                 : Text::tr("Removed"));
    }
    if (first.section == Section::Workload) {
        Difference curve{Text::tr("%1 · Demand curve").arg(first.displayName(scenarios[home])), {}};
        for (int i = 0; i < countOf(scenarios); ++i) {
            const Workload work = owners[i] ? scenarios[i].workloads[owners[i].value_or(Owner()).index] : Workload();
            curve.values << (!owners[i]                 ? noValue
                             : work.usesMeasuredCurve() ? oneLine(work.measured.about)
                                                        : Text::tr("The formula"));
        }
        if (curve.values.count(curve.values[home]) + curve.values.count(noValue) < curve.values.size())
            found.push_back(curve);
    }
    for (const Input& input : inputsOf(first.section)) {
        std::optional<Value> seen;
        bool differs = false;
        for (int i = 0; i < countOf(scenarios); ++i) {
            if (const InputRef ref{&input, owners[i].value_or(Owner()).index}; owners[i] && ref.applies(scenarios[i])) {
                differs = differs || (seen && !areAlike(*seen, ref.get(scenarios[i])));
                seen = ref.get(scenarios[i]);
            }
        }
        if (!differs)
            continue;
        Difference& row = found.emplace_back(Difference{
            InputRef{&input, first.index}.label(scenarios[home]), {}, followsSpend(input, scenarios, owners)});
        for (int i = 0; i < countOf(scenarios); ++i) {
            const InputRef ref{&input, owners[i].value_or(Owner()).index};
            row.values << (owners[i] && ref.applies(scenarios[i]) ? inputText(scenarios[i], ref) : noValue);
        }
    }
}

} // namespace

std::vector<Difference> differences(const QList<Scenario>& scenarios)
{
    std::vector<Difference> found;
    // It is no input of its own, but it is what people change.
    Difference spend{inputOf(Slider::Spend).label(), {}};
    for (const Scenario& scenario : scenarios)
        spend.values << Format(scenario.currency).wholeMoney(monthlySpend(scenario));
    if (spend.values.count(spend.values.front()) < spend.values.size())
        found.push_back(spend);

    for (int home = 0; home < countOf(scenarios); ++home) {
        for (const Owner& owner : ownersIn(scenarios[home])) {
            Counterparts owners;
            for (const Scenario& other : scenarios)
                owners.push_back(owner.counterpart(scenarios[home], other));
            // Each is dealt with where it first occurs.
            if (std::none_of(owners.begin(), owners.begin() + home, [](const auto& each) { return each.has_value(); }))
                addDifferences(found, scenarios, owners, home);
        }
    }
    return found;
}

QString summaryOf(std::vector<Difference> found, int scenario, int most)
{
    std::erase_if(found, [](const Difference& each) { return each.followsSpend; });
    QStringList parts;
    for (const Difference& each : found)
        parts << Text::tr("%1: %2", "an input and its value").arg(each.what, each.values.at(scenario));
    const QString first = parts.mid(0, most).join(u" · ");
    return parts.size() <= most ? first : Text::tr("%1, and %n more", nullptr, countOf(parts) - most).arg(first);
}

} // namespace rackoner
