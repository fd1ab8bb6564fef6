#include "model/base/text.h"
#include "model/export/board_report/report_parts.h"
#include "model/text/migration_text.h"
#include "model/text/signing_text.h"

namespace rackoner {
namespace {

using Role = ReportText::Role;

void addPlan(ReportPart& part, const ReportFacts& facts, int index)
{
    const MigrationReview& review = facts.moves[index].review;
    const Evaluation& evaluation = facts.evaluation;
    const Scenario& scenario = evaluation.scenario;
    const Calendar calendar = facts.calendar();
    part.add(Role::Body, planProblems(review.chosen, review.option).join(u' '));
    part.add(Text::tr("The timeline"), {ReportChart::Kind::Timeline, index},
             Text::tr("Each phase includes a contingency of %1.")
                     .arg(Format(scenario.currency).percent(scenario.options[review.option].contingency)) +
                 u' ' + transferSentence(scenario, review, calendar));
    part.add(moveTable(evaluation, review));
    part.add(Text::tr("The months of paying for both"), {ReportChart::Kind::MoveCash, index},
             Text::tr("Cumulative cash, not discounted."));
    part.add(Role::Subheading, Text::tr("People and equipment"));
    part.add(Role::Body,
             (peopleSentences(scenario, review, calendar) << equipmentSentence(scenario, review)).join(u' '));
    part.add(peopleTable(evaluation, review));
    part.add(Role::Subheading, Text::tr("If it overruns"));
    TextTable overruns{{{Text::tr("Overrun"), TextTable::Align::Left},
                        {Text::tr("Effect"), TextTable::Align::Left},
                        {Text::tr("In the figures")}}};
    for (const Overrun overrun : allOverruns)
        overruns.rows.append(
            {{{labelOf(choiceOf(overrun))},
              {overrunSentence(scenario, review.overruns[static_cast<size_t>(overrun)])},
              {hasOverrun(scenario.options[review.option], overrun) ? Text::tr("Yes") : Text::tr("No")}}});
    part.add(overruns);
}

} // namespace

void addReliability(ReportPart& part, const ReportFacts& facts)
{
    constexpr int mostColumns = 5;
    const Evaluation& evaluation = facts.evaluation;
    const Scenario& scenario = evaluation.scenario;
    if (!facts.reliability)
        return;
    const ReliabilityFacts& found = *facts.reliability;
    part.add(Role::Lead, lossSentence(evaluation, found.all, found.option, found.workload));
    part.add(goodputTable(evaluation, found.all, found.workload));
    part.add(
        Role::SmallPrint,
        Text::tr(
            "Goodput is the share of working GPUs’ hours that does useful work. Hours and money are those of the first month on each option."));
    part.add(Text::tr("Where the lost hours go"), {ReportChart::Kind::Losses}, {});
    part.add(Role::Subheading, Text::tr("The cost stack"));
    part.add(Role::SmallPrint, stackKey(scenario));
    const QList<int> order(evaluation.order.begin(), evaluation.order.end());
    const qsizetype tables = (order.size() + mostColumns - 1) / mostColumns;
    for (qsizetype i = 0; i < std::min<qsizetype>(tables, 2); ++i) {
        const qsizetype columns = (order.size() + tables - 1) / tables;
        part.add(stackTable(evaluation, order.mid(i * columns, columns)));
    }
    if (found.sticker) {
        part.add(Role::Subheading, Text::tr("Two offers at one price"));
        part.add(Role::Body, stickerSentences(scenario, *found.sticker, found.atOnePrice).join(u' '));
        part.add(stickerTable(*found.sticker, found.atOnePrice));
    }
    const Workload& work = scenario.workloads[found.workload];
    const Option& option = scenario.options[found.option];
    part.add(Text::tr("Goodput against job size"), {ReportChart::Kind::JobSize},
             intervalSentence(work, option, goodputByInterval(work, option)));
    if (!found.responses.empty()) {
        part.add(Role::Subheading, Text::tr("Failure responses"));
        part.add(Role::Body, responseSentence(found.responses, found.option) + u' ' +
                                 spareSentence(scenario, found.option, found.spares));
        part.add(responseTable(found.responses, found.option, found.workload));
        part.add(Role::SmallPrint, responseKey());
    }
}

void addMigration(ReportPart& part, const ReportFacts& facts)
{
    const Scenario& scenario = facts.evaluation.scenario;
    const Calendar calendar = facts.calendar();
    for (int i = 0; i < countOf(facts.moves); ++i) {
        const MigrationFacts& move = facts.moves[i];
        const QString best = bestMonthSentence(scenario, move.timing, calendar);
        if (move.review.timeline) {
            part.add(Role::Lead, moveSentence(facts.evaluation, move.review, calendar));
            addPlan(part, facts, i);
        } else {
            part.add(Role::Lead, best);
            part.add(Role::Body, moveSentence(facts.evaluation, move.review, calendar));
        }
        part.add(Text::tr("When to sign"), {ReportChart::Kind::Timing, i}, timingKey());
        const QStringList repeated = move.review.timeline ? QStringList(best) : QStringList();
        part.add(Role::Body, (repeated + planningSentences(scenario, move.timing, calendar) +
                              milestoneSentences(scenario, move.timing, calendar))
                                 .join(u' '));
        if (move.scopes) {
            part.add(Role::Subheading, Text::tr("Everything, or only training"));
            part.add(Role::Body, scopeSentence(*move.scopes));
            part.add(scopeTable(*move.scopes));
        }
    }
    if (!scenario.checklist.isEmpty()) {
        part.add(Role::Subheading, Text::tr("The checklist"));
        part.add(checklistTable(scenario.checklist));
    }
}

} // namespace rackoner
