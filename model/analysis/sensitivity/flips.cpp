#include "model/analysis/sensitivity/flips.h"

#include "model/analysis/effort.h"
#include "model/ranking/ranking.h"

#include <numeric>

namespace rackoner {
namespace {

int scanStepsFor(const Scenario& scenario)
{
    return searchEffortOf(scenario) > notableEffort ? 8 : 32;
}

std::optional<VerdictFlip> flipAt(const Scenario& scenario, const Parameter& parameter, std::optional<int> winner,
                                  double at)
{
    const std::optional<Scenario> moved = parameter.at(scenario, at);
    const std::optional<int> other = moved ? rank(Forecast(*moved)).winner : winner;
    return other == winner ? std::nullopt : std::optional(VerdictFlip{at, other});
}

} // namespace

VerdictFlip narrowedFlip(const Scenario& scenario, const Parameter& parameter, std::optional<int> winner, double same,
                         VerdictFlip flip, const StopRequest& stop)
{
    const Range& valid = parameter.input().valid;
    for (int i = 0; i < (scanStepsFor(scenario) > 8 ? 14 : 8) && !stop(); ++i) {
        const double middle = valid.nearestTo(std::midpoint(same, flip.at));
        if (middle == same || middle == flip.at)
            break;
        if (const std::optional<VerdictFlip> nearer = flipAt(scenario, parameter, winner, middle))
            flip = *nearer;
        else
            same = middle;
    }
    // Outwards to a value that someone might type, if the verdict is the other there too.
    const Scale scale = parameter.usualScale(scenario);
    const double finest = scale.logarithmic ? scale.low : (scale.high - scale.low) / 10;
    const double step = thirdDigitOf(std::max(std::abs(flip.at), finest));
    const double round = (flip.at > same ? std::ceil(flip.at / step) : std::floor(flip.at / step)) * step;
    return flipAt(scenario, parameter, winner, valid.nearestTo(round)).value_or(flip);
}

std::optional<VerdictFlip> nearestFlip(const Scenario& scenario, const Parameter& parameter, const StopRequest& stop)
{
    const std::optional<int> winner = rank(Forecast(scenario)).winner;
    const Scale scale = parameter.usualScale(scenario);
    const Range& valid = parameter.input().valid;
    const double value = parameter.value(scenario);
    const double here = scale.positionOf(std::max(value, scale.low));
    const int scanSteps = scanStepsFor(scenario);
    std::array<double, 2> last{value, value};
    std::optional<VerdictFlip> nearest;
    for (int step = 1; step <= scanSteps && !nearest && !stop(); ++step) {
        for (int side = 0; side < countOf(last); ++side) {
            // The steps are finest near the value, where a narrow stretch of another winner matters most.
            const double reach = std::pow(static_cast<double>(step) / scanSteps, 2);
            const double at = valid.nearestTo(scale.valueAt(side == 0 ? here - reach : here + reach));
            const double same = std::exchange(last[side], at);
            if (const std::optional<VerdictFlip> flip =
                    at != same ? flipAt(scenario, parameter, winner, at) : std::nullopt) {
                const VerdictFlip found = narrowedFlip(scenario, parameter, winner, same, *flip, stop);
                if (!nearest ||
                    std::abs(scale.positionOf(found.at) - here) < std::abs(scale.positionOf(nearest->at) - here))
                    nearest = found;
            }
        }
    }
    return nearest;
}

std::optional<double> winningPrice(const Scenario& scenario, int option, const StopRequest& stop)
{
    const Option& offer = scenario.options[option];
    const auto priceOf = [&](double units) { return offer.isOwned() ? units * 100 : units / 100; };
    const auto wins = [&](double units) {
        Scenario repriced = scenario;
        repriced.options[option].setNetPrice(priceOf(units));
        return rank(Forecast(repriced)).winner == option;
    };

    const double own = roundUp(offer.netPrice() / priceOf(1));
    const int scanSteps = scanStepsFor(scenario);
    double losing = own;
    for (int step = 1; step <= scanSteps && !stop(); ++step) {
        double winning = std::floor(own * (scanSteps - step) / scanSteps);
        if (!wins(winning)) {
            losing = winning;
            continue;
        }
        while (losing - winning > 1 && !stop()) {
            const double middle = std::floor(std::midpoint(winning, losing));
            (wins(middle) ? winning : losing) = middle;
        }
        return priceOf(winning);
    }
    return std::nullopt;
}

} // namespace rackoner
