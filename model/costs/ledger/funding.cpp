#include "model/costs/ledger/funding.h"

#include <numeric>

namespace rackoner {

std::vector<double> internalRates(std::span<const double> flows, double lowest)
{
    const auto isPaid = [](double flow) { return flow != 0; };
    flows = {std::ranges::find_if(flows, isPaid), flows.end()};
    const auto rateAt = [](double position) { return std::expm1(std::sinh(position)); };
    const auto gainsAt = [&](double position) {
        const double factor = 1 / (1 + rateAt(position));
        return std::accumulate(flows.rbegin(), flows.rend(), 0.0,
                               [&](double worth, double flow) { return worth * factor + flow; }) > 0;
    };
    // The steps are finest around 0, and reach a factor of over 10^14 a period.
    constexpr double step = 0.001;
    constexpr double end = 4.2;
    const double start = std::asinh(std::log1p(lowest));
    std::vector<double> rates;
    bool gains = gainsAt(start);
    for (int i = 1; start + i * step < end; ++i) {
        double high = start + i * step;
        if (gainsAt(high) == gains)
            continue;
        for (double low = high - step; high - low > 1e-15;)
            (gainsAt(std::midpoint(low, high)) == gains ? low : high) = std::midpoint(low, high);
        rates.push_back(rateAt(high));
        gains = !gains;
    }
    return rates;
}

std::span<const Choice> choicesOf(Funding::Rate)
{
    static constexpr std::array choices{
        Choice{"return", QT_TRANSLATE_NOOP("Text", "Rate of return")},
        Choice{"borrowing", QT_TRANSLATE_NOOP("Text", "Rate of borrowing")},
        Choice{"none", QT_TRANSLATE_NOOP("Text", "There is none")},
        Choice{"several", QT_TRANSLATE_NOOP("Text", "No single one")},
    };
    return choices;
}

Funding fundingOf(const Statement& plan, const Statement& against)
{
    Funding made;
    std::vector<double> gains;
    double behind = 0;
    for (int t = 0; t < countOf(plan.cash); ++t) {
        const double gain = against.cash[t] - plan.cash[t];
        gains.push_back(costsMore(std::abs(gain), 0) ? gain : 0);
        behind -= gain;
        if (costsMore(behind, made.peak))
            std::tie(made.peak, made.peakAt) = std::tuple(behind, t);
    }
    if (const double unsettled = behind - plan.closing + against.closing; costsMore(unsettled, made.peak))
        std::tie(made.peak, made.peakAt, made.peaksBeforeClosing) = std::tuple(unsettled, countOf(gains) - 1, true);

    for (const double rate : internalRates(gains, std::pow(0.01, 1.0 / monthsPerYear) - 1))
        made.yearlyRates.push_back(std::pow(1 + rate, monthsPerYear) - 1);
    if (made.soleRate())
        made.rate = *std::ranges::find_if(gains, [](double gain) { return gain != 0; }) < 0 ? Funding::Rate::Return
                                                                                            : Funding::Rate::Borrowing;
    else if (!made.yearlyRates.empty())
        made.rate = Funding::Rate::Several;
    made.payback = paybackOf(plan, against);
    return made;
}

} // namespace rackoner
