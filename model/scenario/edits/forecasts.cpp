#include "model/scenario/edits/forecasts.h"

#include "model/base/error.h"
#include "model/base/text.h"

namespace rackoner {

MonthlyFactors factorsOf(const QList<GrowthPhase>& phases)
{
    MonthlyFactors factors;
    double level = 1;
    for (const GrowthPhase& phase : phases) {
        if (factors.isEmpty())
            factors << level;
        for (int month = 0; month < phase.months; ++month) {
            level *= 1 + phase.monthlyRate;
            factors << QString::number(level, 'g', 9).toDouble();
        }
    }
    return factors;
}

std::optional<QList<GrowthPhase>> phasesOf(const MonthlyFactors& factors)
{
    if (factors.size() < 2 || factors.front() != 1 || factors.contains(0.0))
        return std::nullopt;
    QList<GrowthPhase> phases;
    for (int t = 1; t < countOf(factors); ++t) {
        const double exact = factors[t] / factors[t - 1] - 1;
        const double rate = std::round(exact * 1e4) / 1e4;
        if (std::abs(rate - exact) > 1e-7)
            return std::nullopt;
        if (phases.isEmpty() || phases.back().monthlyRate != rate)
            phases.append({rate, 0});
        ++phases.back().months;
    }
    return phases.size() <= mostGrowthPhases ? std::optional(phases) : std::nullopt;
}

void setDemandByMonth(Workload& work, const QList<double>& gpus)
{
    const auto first = std::ranges::find_if(gpus, [](double count) { return count > 0; });
    if (first == gpus.end())
        throw Error(Text::tr("At least one month must have some demand."));
    work.averageGpus = *first;
    work.monthlyFactors.clear();
    for (const double count : gpus)
        work.monthlyFactors << count / *first;
}

Tiers yearlySteps(double change, int termMonths)
{
    Tiers steps;
    for (int year = 1; year * monthsPerYear < termMonths && change != 0; ++year)
        steps.append({static_cast<double>(year * monthsPerYear),
                      QString::number(std::pow(1 + change, year), 'g', 9).toDouble()});
    return steps;
}

} // namespace rackoner
