#include "model/export/board_report/suggestions.h"

#include "model/base/text.h"

namespace rackoner {

std::vector<SuggestedAppendix> suggestedAppendices(const Evaluation& evaluation, int row)
{
    // Of the plan's cost.
    constexpr double much = 0.05;
    const Scenario& scenario = evaluation.scenario;
    const OptionResult& plan = evaluation.options[row];
    const auto anyDeal = [&](auto counts) {
        return std::ranges::any_of(
            plan.deals, [&](const Deal& deal) { return std::invoke(counts, scenario.options[deal.role.option]); });
    };
    std::vector<SuggestedAppendix> found;
    if (scenario.finance.taxRate > 0 || anyDeal(&Option::isOwned) || anyDeal(&Option::isLease))
        found.push_back(
            {ReportSection::Accounts, Text::tr("Profit and cash differ, because of a purchase, a lease or tax.")});
    if (evaluation.verdict.grade.value_or(Grade::Robust) != Grade::Robust)
        found.push_back({ReportSection::Risk, Text::tr("Another plan could well turn out cheaper.")});
    if (!scenario.pins.isEmpty())
        found.push_back({ReportSection::Pins, Text::tr("You have pinned what-ifs.")});
    const OptionResult& rival = evaluation.options[evaluation.rivalOf(row).value_or(row)];
    const double lost = plan.statement.present.lostGpus;
    if (lost > much * plan.presentCost ||
        std::abs(lost - rival.statement.present.lostGpus) >
            std::max(much * plan.presentCost / 5, std::abs(plan.expectedCost - rival.expectedCost)))
        found.push_back({ReportSection::Reliability, Text::tr("Failures cost enough to matter here.")});
    if (anyDeal(&Option::hasMigrationPlan) || plan.statement.present[Line::Setup] > much * plan.presentCost)
        found.push_back(
            {ReportSection::Migration, Text::tr("The move has a plan of its own, or is a large part of the cost.")});
    return found;
}

} // namespace rackoner
