#include "model/analysis/reliability/sticker_price.h"

#include "model/costs/goodput/goodput.h"
#include "model/ranking/search.h"

#include <numeric>

namespace rackoner {
namespace {

double usefulShareOf(const Scenario& scenario, int index)
{
    const Option& option = scenario.options[index];
    double useful = 0;
    double all = 0;
    for (const Workload& work : scenario.workloads) {
        useful += work.averageGpus * goodput(work, option);
        all += work.averageGpus;
    }
    return useful / all / (1 + option.spareShare);
}

} // namespace

StickerComparison compareAtOnePrice(const Scenario& scenario, OptionPair pair, const StopRequest& stop)
{
    if (usefulShareOf(scenario, pair.second) > usefulShareOf(scenario, pair.first))
        std::swap(pair.first, pair.second);
    const Option& reliable = scenario.options[pair.first];
    const Option& other = scenario.options[pair.second];
    StickerComparison made{pair.first,
                           pair.second,
                           usefulShareOf(scenario, pair.first),
                           usefulShareOf(scenario, pair.second),
                           reliable.isOwned() == other.isOwned(),
                           scenario};
    if (made.samePrice && other.netPrice() != reliable.netPrice())
        made.atOnePrice.options[made.other].setNetPrice(reliable.netPrice());

    const auto isDearerAt = [&](double price) {
        Scenario repriced = scenario;
        repriced.options[made.other].setNetPrice(price);
        return appraisalIn(repriced, made.other).expectedCost > appraisalIn(repriced, made.reliable).expectedCost;
    };
    constexpr double widestRatio = 64;
    double low = 0;
    double high = widestRatio * std::max({other.netPrice(), made.samePrice ? reliable.netPrice() : 0, 1.0});
    if (isDearerAt(low) || !isDearerAt(high))
        return made;
    for (int i = 0; i < 32 && !stop(); ++i)
        (isDearerAt(std::midpoint(low, high)) ? high : low) = std::midpoint(low, high);
    made.breakEven = std::midpoint(low, high);
    return made;
}

int mostUnlikeInReliability(const Scenario& scenario, int option)
{
    std::vector<int> all(scenario.options.size());
    std::iota(all.begin(), all.end(), 0);
    const Option& own = scenario.options[option];
    return std::ranges::max(all, {}, [&](int o) {
        return std::tuple(scenario.options[o].hasGpus(), o != option, scenario.options[o].isOwned() == own.isOwned(),
                          std::abs(usefulShareOf(scenario, o) - usefulShareOf(scenario, option)));
    });
}

} // namespace rackoner
