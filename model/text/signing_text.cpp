#include "model/text/signing_text.h"

#include "model/base/text.h"
#include "model/costs/migration/migration.h"
#include "model/text/option_text.h"

namespace rackoner {
namespace {

QString milestoneSentence(const Scenario& scenario, int option, const Milestone& milestone, const Calendar& calendar)
{
    const Format format(scenario.currency);
    const QString when = calendar.month(milestone.month.value_or(0));
    const auto either = [&](const QString& already, const QString& later, const QString& never, const QString& value) {
        return !milestone.month ? never.arg(value) : milestone.month == 0 ? already.arg(value) : later.arg(value, when);
    };
    const QString holder = scenario.options[milestone.option].displayName();
    switch (milestone.kind) {
    case Milestone::Kind::Crossover:
        if (milestone.month > 0)
            return Text::tr("Demand passes the crossover in %1, at %2 a month: decided afresh then, %3 beats staying.")
                .arg(when, format.money(milestone.value), scenario.options[option].displayName());
        return (milestone.month
                    ? Text::tr("Demand is already past the crossover at which %1 beats staying.")
                    : Text::tr("Within the horizon, demand does not reach a crossover at which %1 beats staying."))
            .arg(scenario.options[option].displayName());
    case Milestone::Kind::SpendRule:
        return either(Text::tr("Spend is already over the rule of %1 a month."),
                      Text::tr("Spend passes the rule of %1 a month in %2."),
                      Text::tr("Spend stays within the rule of %1 a month."), format.shortMoney(milestone.value));
    case Milestone::Kind::SmallScaleRule:
    case Milestone::Kind::LargeScaleRule:
        return either(Text::tr("The peak has already reached the rule of %1."),
                      Text::tr("The peak reaches the rule of %1 in %2."),
                      Text::tr("The peak stays under the rule of %1."), format.typed(milestone.value, Unit::Gpus));
    case Milestone::Kind::CreditsExpire:
        return Text::tr("What is left of %1 of credits on %2 expires before %3.")
            .arg(format.money(milestone.value), holder, when);
    case Milestone::Kind::ContractEnds:
        break;
    }
    return (scenario.options[milestone.option].isOwned() ? Text::tr("The hardware of %1 is due for replacement in %2.")
                                                         : Text::tr("The contract for %1 is owed until %2."))
        .arg(holder, when);
}

bool everStarts(const Scenario& scenario, int option)
{
    return moveTo(scenario, option).lead < scenario.finance.horizonMonths;
}

} // namespace

QString bestMonthSentence(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar)
{
    const Format format(scenario.currency);
    const QString name = scenario.options[timing.option].displayName();
    const double now = timing.months[std::min(timing.soonest, timing.best)].expectedCost;
    const double least = timing.months[timing.best].expectedCost;
    if (scenario.isHeld(timing.option))
        return Text::tr("%1 is in use today, so there is no move to time.").arg(name);
    if (!everStarts(scenario, timing.option))
        return Text::tr("%1 would not start within the horizon, even if it were signed now.").arg(name);
    if (!timing.isWorthSigning())
        return Text::tr("No month is worth signing %1 in: at best it costs %2 more than staying.")
            .arg(name, format.money(least - timing.staying.expectedCost));
    if (timing.best > 0 && !timing.months.front().eligible && timing.months[timing.best].eligible)
        return Text::tr("Of the months in which %1 meets the requirements, %2 is the best to sign in.")
            .arg(name, calendar.month(timing.best));
    if (timing.best > 0 && timing.best == timing.soonest)
        return Text::tr("Sign %1 in %2, which is as soon as preparation and hiring allow.")
            .arg(name, calendar.month(timing.best));
    if (timing.best > 0)
        return Text::tr("Sign %1 in %2: waiting %n month(s) saves %3.", nullptr, timing.best - timing.soonest)
            .arg(name, calendar.month(timing.best), format.money(now - least));
    if (timing.months.size() < 2 || !costsMore(timing.months[1].expectedCost, now))
        return Text::tr("Now is the best time to sign %1.").arg(name);
    return Text::tr("Now is the best time to sign %1: the first month of waiting costs %2.")
        .arg(name, format.money(timing.months[1].expectedCost - now));
}

QStringList planningSentences(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar)
{
    if (scenario.isHeld(timing.option) || !everStarts(scenario, timing.option))
        return {};
    QStringList sentences;
    if (!timing.months[timing.best].eligible)
        sentences << Text::tr("It is excluded, whatever the month.");
    if (!timing.staying.eligible)
        sentences << Text::tr("Today’s option fails the requirements, and each month of waiting prolongs that.");
    if (!timing.isWorthSigning())
        return sentences;
    const double weeks = timing.planning.weeks();
    const bool isPast = calendar.dateAt(timing.best, -weeks) < calendar.today();
    const bool byHiring = weeks > timing.planning.preparationWeeks;
    const QString pattern =
        byHiring ? (isPast ? Text::tr("To sign on %1, planning had to start on %2, with hiring.")
                           : Text::tr("To sign on %1, planning has to start by %2, with hiring."))
                 : (isPast ? Text::tr("To sign on %1, planning had to start on %2, with quotes and approval.")
                           : Text::tr("To sign on %1, planning has to start by %2, with quotes and approval."));
    sentences << pattern.arg(calendar.day(timing.best), calendar.day(timing.best, -weeks));
    if (const QString late = lateStartSentence(scenario, timing, calendar); !late.isEmpty())
        sentences << late;
    return sentences;
}

QString lateStartSentence(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar)
{
    int earliest = timing.best;
    while (earliest < countOf(timing.months) && calendar.dateAt(earliest, -timing.planning.weeks()) < calendar.today())
        ++earliest;
    if (earliest == timing.best || earliest == countOf(timing.months))
        return {};
    return Text::tr("If planning starts only today, the signature comes in %1, which costs %2 more.")
        .arg(calendar.month(earliest),
             Format(scenario.currency)
                 .money(timing.months[earliest].expectedCost - timing.months[timing.best].expectedCost));
}

QStringList milestoneSentences(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar)
{
    QStringList sentences;
    for (const Milestone& milestone : timing.milestones)
        sentences << milestoneSentence(scenario, timing.option, milestone, calendar);
    return sentences;
}

TextTable timingTable(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar)
{
    const Format format(scenario.currency);
    TextTable table{{{Text::tr("Signed in"), TextTable::Align::Left},
                     {Text::tr("Wait")},
                     {costLabel(scenario)},
                     {Text::tr("It adds")},
                     {Text::tr("Against now")}}};
    for (int month = 0; month < countOf(timing.months); ++month) {
        const double cost = timing.months[month].expectedCost;
        const bool eligible = timing.months[month].eligible;
        table.rows.append(
            {{{eligible ? calendar.shortMonth(month) : Text::tr("%1 [excluded]").arg(calendar.shortMonth(month))},
              {format.number(month, 0)},
              explained(wholeMoneyCell(format, cost),
                        {.kind = Topic::Kind::ExpectedCost, .option = timing.option, .variant = month}),
              changeCell(format, cost - timing.months[std::max(0, month - 1)].expectedCost),
              changeCell(format, cost - timing.months.front().expectedCost)},
             month == timing.best                  ? TextTable::RowKind::Strong
             : eligible && month >= timing.soonest ? TextTable::RowKind::Plain
                                                   : TextTable::RowKind::Muted});
    }
    return table;
}

QString timingKey()
{
    return Text::tr(
        "Until signature, today’s charges go on. Growth, prices and the horizon all count from now, and each month is sized afresh.");
}

QString betterSigningSentence(const Scenario& scenario, const BetterSigning& better)
{
    const QString pattern =
        better.month > 0
            ? Text::tr("Waiting beats this: signing %1 after %n month(s) would cost %2 less.", nullptr, better.month)
            : Text::tr("Signing %1 now would cost %2 less than this.");
    return pattern.arg(scenario.options[better.option].displayName(), Format(scenario.currency).money(better.saving));
}

} // namespace rackoner
