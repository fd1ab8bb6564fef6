#include "model/analysis/risk/percentiles.h"

#include "model/base/conventions.h"

#include <algorithm>
#include <array>

namespace rackoner {

// Counting them into bins leaves only a few bins to sort, which is several times as quick as std::nth_element on all.
std::vector<double> valuesAt(std::span<const int> places, std::span<const double> values)
{
    const int bins = std::clamp(countOf(values) / 32, 1, 4096);
    double least = values.front();
    double most = least;
    for (int i = 0; i < countOf(values); i += bins / 8 + 1) {
        least = std::min(least, values[i]);
        most = std::max(most, values[i]);
    }
    const double perUnit = costsMore(most, least) ? bins / (most - least) : 0;
    const auto binOf = [&](double value) {
        return static_cast<int>(std::min(bins - 1.0, std::max(0.0, (value - least) * perUnit)));
    };
    std::vector<int> counts(bins);
    for (const double value : values)
        ++counts[binOf(value)];

    // Each place moves down by the values in the bins before it that hold none of the places.
    std::vector<char> isWanted(bins);
    std::vector<int> kept;
    for (int bin = 0, passed = 0, dropped = 0; kept.size() < places.size(); ++bin) {
        passed += counts[bin];
        while (kept.size() < places.size() && places[kept.size()] < passed) {
            kept.push_back(places[kept.size()] - dropped);
            isWanted[bin] = 1;
        }
        dropped += isWanted[bin] != 0 ? 0 : counts[bin];
    }
    std::vector<double> few;
    std::ranges::copy_if(values, std::back_inserter(few), [&](double value) { return isWanted[binOf(value)] != 0; });

    std::vector<double> found;
    auto unsorted = few.begin();
    for (const int place : kept) {
        std::nth_element(unsorted, few.begin() + place, few.end());
        unsorted = few.begin() + place;
        found.push_back(*unsorted);
    }
    return found;
}

Spread spreadOf(std::span<const double> values)
{
    // Summing differences keeps equal values exact.
    const double first = values.front();
    double sum = 0;
    for (const double value : values)
        sum += value - first;
    constexpr std::array shares{0.1, 0.5, 0.9};
    const int last = countOf(values) - 1;
    std::vector<int> places;
    for (const double share : shares)
        places.insert(places.end(),
                      {static_cast<int>(share * last), std::min(last, static_cast<int>(share * last) + 1)});
    std::vector<int> rising = places;
    std::ranges::sort(rising);
    const std::vector<double> found = valuesAt(rising, values);
    const auto percentile = [&](size_t i) {
        const auto at = [&](int place) { return found[std::ranges::find(rising, place) - rising.begin()]; };
        return std::lerp(at(places[2 * i]), at(places[2 * i + 1]), shares[i] * last - places[2 * i]);
    };
    return {first + sum / countOf(values), percentile(0), percentile(1), percentile(2)};
}

} // namespace rackoner
