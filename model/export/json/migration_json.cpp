#include "model/export/json/migration_json.h"

#include "model/analysis/fleet/plan_choices.h"
#include "model/decision/reliability.h"
#include "model/text/migration_text.h"
#include "model/text/signing_text.h"

#include <QJsonArray>

namespace rackoner {
namespace {

QJsonObject stackJson(const Breakdown& totals)
{
    QJsonObject stack;
    double other = 0;
    for (const StackPart part : allStackParts) {
        if (isOneOfTheEight(part))
            stack[keyOf(part)] = costOf(part, totals);
        else
            other += costOf(part, totals);
    }
    stack["other"] = other;
    return stack;
}

QJsonObject reliabilityJson(const Reliability& reliability)
{
    QJsonObject hours;
    QJsonObject cost;
    for (const Loss loss : allLosses) {
        hours[keyOf(loss)] = reliability.lostHours(loss);
        cost[keyOf(loss)] = reliability.lostCost(loss);
    }
    return {{"goodput", reliability.goodput},
            {"interruptions_per_day", reliability.failuresPerHour * hoursPerDay},
            {"gpu_hours", reliability.gpuHours},
            {"lost_hours", hours},
            {"lost_cost", cost}};
}

QJsonObject planJson(const Scenario& scenario, int option)
{
    const Timeline timeline = timelineOf(scenario, option);
    QJsonArray phases;
    for (const Phase phase : allPhases) {
        if (const std::optional<Weeks> weeks = timeline[phase])
            phases << QJsonObject{{"id", keyOf(phase)}, {"from_week", weeks->from}, {"to_week", weeks->to}};
    }
    constexpr std::array keys{"engineers", "benchmark", "transfer", "full_stride", "tools"};
    static_assert(keys.size() == setupPartNames.size());
    const auto parts = setupPartsOf<double>({&scenario}, option);
    QJsonObject setup;
    for (size_t i = 0; i < keys.size(); ++i)
        setup[QLatin1String(keys[i])] = parts[i];
    return {{"phases", phases},
            {"overrun_weeks", timeline.overruns.length()},
            {"cutover_week", timeline.cutover()},
            {"transfer_tb", timeline.transferTb},
            {"transfer_days", timeline.allData.length() * daysPerWeek},
            {"hot_data_days", timeline.hotData.length() * daysPerWeek},
            {"setup", setup},
            {"problems", QJsonArray::fromStringList(planProblems(scenario, option))}};
}

} // namespace

void addReliabilityAndMove(QJsonObject& json, const Evaluation& evaluation, const Forecast& forecast, int option)
{
    const Scenario& scenario = evaluation.scenario;
    const OptionResult& result = evaluation.options[option];
    QJsonObject reliability;
    for (int w = 0; w < forecast.workloadCount() && scenario.leaderOf(option); ++w)
        reliability[scenario.workloads[w].id] = reliabilityJson(reliabilityOf(forecast, result, option, w));
    json["stack"] = stackJson(result.statement.totals);
    json["reliability"] = reliability;
    json["engineers"] = result.statement.firstMonth.engineers;
    const int lead = evaluation.mainOption(option);
    json["move"] = result.deals.isEmpty() || scenario.isHeld(lead)
                       ? QJsonValue()
                       : QJsonObject{{"signature_month", result.move.signedAt},
                                     {"lead_months", result.move.lead},
                                     {"overlap_months", result.move.overlap},
                                     {"setup_cost", result.statement.setupCost},
                                     {"plan", scenario.options[lead].hasMigrationPlan
                                                  ? planJson(withMoveFixed(scenario, result.decisions), lead)
                                                  : QJsonValue()}};
}

QJsonObject timingJson(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar)
{
    QJsonArray months;
    for (int month = 0; month < countOf(timing.months); ++month) {
        const SigningMonth& each = timing.months[month];
        months << QJsonObject{{"month", month},
                              {"npv", each.presentCost},
                              {"expected_cost", each.expectedCost},
                              {"eligible", each.eligible},
                              {"cost_of_waiting", each.expectedCost - timing.months.front().expectedCost}};
    }
    constexpr std::array kinds{"crossover",        "spend_rule",     "small_scale_rule",
                               "large_scale_rule", "credits_expire", "contract_ends"};
    QJsonArray milestones;
    for (const Milestone& milestone : timing.milestones)
        milestones << QJsonObject{{"id", kinds[static_cast<size_t>(milestone.kind)]},
                                  {"month", milestone.month ? QJsonValue(*milestone.month) : QJsonValue()}};
    return {{"option", scenario.options[timing.option].id},
            {"best_month", timing.best},
            {"summary", bestMonthSentence(scenario, timing, calendar)},
            {"today_npv", timing.staying.presentCost},
            {"sign_on", calendar.dateAt(timing.best).toString(Qt::ISODate)},
            {"start_planning_on", calendar.dateAt(timing.best, -timing.planning.weeks()).toString(Qt::ISODate)},
            {"milestones", milestones},
            {"months", months}};
}

} // namespace rackoner
