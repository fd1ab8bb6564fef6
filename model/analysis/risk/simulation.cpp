#include "model/analysis/risk/simulation.h"

#include "model/analysis/effort.h"
#include "model/base/error.h"
#include "model/base/format.h"
#include "model/base/text.h"
#include "model/costs/costing.h"

#include <numeric>

namespace rackoner {
namespace {

/// Also notes by how much the subject leads the best of the others in each trial.
void countWins(const Trials& trials, const TrialCosts& costs, Simulation& made, std::vector<double>& leads)
{
    std::vector<int> wins(made.options.size());
    for (int o = 0; o < countOf(wins); ++o)
        made.options[o].eligible = trials.ranking().options[o].eligible();
    for (int trial = 0; trial < costs.trials(); ++trial) {
        double rival = std::numeric_limits<double>::max();
        for (int o = 0; o < countOf(wins); ++o) {
            if (o != made.subject && made.options[o].eligible)
                rival = std::min(rival, costs.at(trial, o));
        }
        const bool isClear = made.options[made.subject].eligible && costsMore(rival, costs.at(trial, made.subject));
        if (const std::optional<int> winner = isClear ? made.subject : winnerOf(trials, costs, trial))
            ++wins[*winner];
        // With no rival, what matters is the cost itself.
        leads[trial] = (rival == std::numeric_limits<double>::max() ? 0 : rival) - costs.at(trial, made.subject);
    }
    for (int o = 0; o < countOf(wins); ++o)
        made.options[o].chance = static_cast<double>(wins[o]) / costs.trials();
}

Histogram histogramOf(const std::vector<double>& values)
{
    constexpr int bins = 40;
    const int tail = countOf(values) / 200;
    const std::vector<double> ends = valuesAt(std::array{tail, countOf(values) - tail - 1}, values);
    const double low = ends.front();
    const double high = ends.back();
    if (!costsMore(high, low))
        return {low, high, {1}};

    Histogram made{low, high, std::vector<double>(bins)};
    for (const double value : values) {
        if (value >= low && value <= high)
            made.shares[std::min(bins - 1, static_cast<int>((value - low) / (high - low) * bins))] += 1;
    }
    for (double& share : made.shares)
        share /= countOf(values);
    return made;
}

void summarizeSaving(const TrialCosts& costs, Simulation& made)
{
    std::vector<double> savings(costs.trials());
    for (int trial = 0; trial < costs.trials(); ++trial)
        savings[trial] = costs.at(trial, made.reference) - costs.at(trial, made.subject);
    made.chanceOfLoss =
        static_cast<double>(std::ranges::count_if(savings, [](double saving) { return costsMore(0, saving); })) /
        costs.trials();
    made.saving = spreadOf(savings);
    made.savings = histogramOf(savings);
}

/// Sorts the trials into bins by the group's percentile. Knowing the group is then knowing the bin.
Importance importanceOf(const Trials& trials, const TrialCosts& costs, const std::vector<double>& leads, int group)
{
    const int bins = std::clamp(costs.trials() / 100, 2, 20);
    const int options = trials.ranking().rowCount();
    std::vector<int> counts(bins);
    std::vector<double> leadSums(bins);
    // A row for each bin, and a last one for all.
    std::vector<double> costSums(static_cast<size_t>(bins + 1) * options);
    double squares = 0;
    for (int trial = 0; trial < costs.trials(); ++trial) {
        const int bin = std::min(bins - 1, static_cast<int>(trials.draws().percentile(group, trial) * bins));
        const double lead = leads[trial] - leads.front();
        ++counts[bin];
        leadSums[bin] += lead;
        squares += lead * lead;
        for (int o = 0; o < options; ++o)
            costSums[bin * options + o] += costs.at(trial, o);
    }

    const auto leastIn = [&](int bin) {
        const auto sumOf = [&](int o) { return costSums[bin * options + o]; };
        const std::optional<int> best =
            cheapest(options, 0, sumOf, [&](int o) { return trials.ranking().options[o].eligible(); });
        return best ? sumOf(*best) : 0;
    };
    const double meanLead = std::accumulate(leadSums.begin(), leadSums.end(), 0.0) / costs.trials();
    double between = 0;
    double knowing = 0;
    for (int bin = 0; bin < bins; ++bin) {
        between += counts[bin] == 0 ? 0 : counts[bin] * std::pow(leadSums[bin] / counts[bin] - meanLead, 2);
        knowing += leastIn(bin);
        for (int o = 0; o < options; ++o)
            costSums[bins * options + o] += costSums[bin * options + o];
    }
    const double variation = squares - costs.trials() * meanLead * meanLead;
    // What the bins would explain of pure noise.
    const double byChance = (bins - 1.0) / std::max(bins, costs.trials() - 1);
    const double worth = (leastIn(bins) - knowing) / costs.trials();
    return {trials.draws().groups()[group],
            variation > halfCent * costs.trials()
                ? std::clamp((between / variation - byChance) / (1 - byChance), 0.0, 1.0)
                : 0,
            worth >= 1 ? worth : 0};
}

} // namespace

int usualTrials(const Scenario& scenario)
{
    const double effort = effortOf(scenario);
    return effort <= 10 ? SimulationRequest().trials : effort <= 100 ? 10'000 : effort <= 1000 ? 1000 : 200;
}

TrialCosts::TrialCosts(int trials, int options) : m_trials(trials), m_options(options)
{
    if (const qint64 most = std::min<qint64>(maxTrials, maxTrialCosts / options); trials < 1 || trials > most)
        throw Error(Text::tr("With %n option(s), there can be from 1 to %1 trials.", nullptr, options)
                        .arg(displayLocale().toString(most)));
    m_costs.resize(static_cast<size_t>(trials) * options);
}

std::optional<int> winnerOf(const Trials& trials, const TrialCosts& costs, int trial)
{
    return cheapest(
        trials.ranking().rowCount(), trials.forecast().today(), [&](int o) { return costs.at(trial, o); },
        [&](int o) { return trials.ranking().options[o].eligible(); });
}

std::optional<TrialCosts> priceTrials(const Trials& trials, const JobControl& control)
{
    TrialCosts costs(trials.request().trials, trials.ranking().rowCount());
    const bool done =
        trials.run(0, costs.trials(), control, [&](const Trials::Batch& batch, const ForecastOf<Lanes>& futures) {
            const std::vector<Appraisal>& options = trials.ranking().options;
            const PricedPlan today(futures, futures.today(), options[futures.today()].decisions);
            for (int o = 0; o < countOf(options) && !control.stop(); ++o) {
                const Lanes::Scope scope;
                const Lanes cost = o == futures.today() ? today.presentCost() : trials.costOf(o, futures, &today.costs);
                for (int lane = 0; lane < countOf(batch); ++lane)
                    costs.at(batch[lane], o) = laneOf(cost, lane);
            }
        });
    return done && !control.stop() ? std::optional(std::move(costs)) : std::nullopt;
}

std::optional<Simulation> summarize(const Trials& trials, const TrialCosts& costs, const JobControl& control)
{
    const Ranking& ranking = trials.ranking();
    const int today = trials.forecast().today();
    const int options = trials.ranking().rowCount();
    const int groups = countOf(trials.draws().groups());

    Simulation made;
    made.request = trials.request();
    made.options.resize(options);
    made.importance.resize(groups);
    made.subject = ranking.winner.value_or(cheapest(ranking, today, [](int) { return true; }).value_or(today));
    made.reference = made.subject != today ? today : runnerUpTo(today, trials.forecast(), ranking).value_or(today);

    std::vector<double> leads(costs.trials());
    const auto firstPass = [&](int task) {
        if (task == 0) {
            countWins(trials, costs, made, leads);
        } else if (task == 1) {
            summarizeSaving(costs, made);
        } else {
            std::vector<double> column(costs.trials());
            for (int trial = 0; trial < costs.trials(); ++trial)
                column[trial] = costs.at(trial, task - 2);
            made.options[task - 2].cost = spreadOf(column);
        }
    };
    // Each thread holds a column, so few of them keep the memory down.
    const JobControl sparing{control.threads == 1 ? 1 : 2, control.stop};
    if (!inParallel(options + 2, sparing, firstPass) || !inParallel(groups, control, [&](int group) {
            made.importance[group] = importanceOf(trials, costs, leads, group);
        }))
        return std::nullopt;

    std::ranges::stable_sort(made.importance, std::greater(),
                             [](const Importance& each) { return std::pair(each.worthKnowing, each.share); });
    return made;
}

std::optional<Simulation> simulate(const Trials& trials, const JobControl& control)
{
    const std::optional<TrialCosts> costs = priceTrials(trials, control.part(0, 0.95));
    return costs ? summarize(trials, *costs, control.part(0.95, 1)) : std::nullopt;
}

} // namespace rackoner
