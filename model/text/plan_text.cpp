#include "model/text/plan_text.h"

#include "model/base/built_in_words.h"
#include "model/base/text.h"
#include "model/text/fleet_text.h"
#include "model/text/option_text.h"

namespace rackoner {

namespace {

QString workNames(const Scenario& scenario, WorkloadSet work)
{
    QStringList names;
    for (int w = 0; w < countOf(scenario.workloads); ++w) {
        if (work[w])
            names << scenario.workloads[w].displayName();
    }
    return names.size() > 3 ? Text::tr("%n workload(s)", nullptr, countOf(names)) : listed(names);
}

QString inTurn(const Evaluation& evaluation, std::span<const int> options)
{
    QString text;
    for (const int option : options) {
        const QString name = inSentence(evaluation.nameOf(option));
        text = text.isEmpty() ? name : Text::tr("%1, then %2", "options in turn").arg(text, name);
    }
    return text;
}

QString gpusOf(const Scenario& scenario, const Signing& signing)
{
    const Option& option = scenario.options[signing.option];
    return gpusOfModel(Format(scenario.currency), signing.order.nodes * option.gpusPerNode, option.gpu);
}

QString contractHeadline(const Scenario& scenario, const Signing& signing, int start, const Calendar& calendar)
{
    const Option& option = scenario.options[signing.option];
    const int term = option.termMonths;
    if (option.isOwned())
        return Text::tr("Buy %1 to keep for %n month(s) from %2", nullptr, term)
            .arg(gpusOf(scenario, signing), calendar.month(start));
    if (scenario.isHeld(signing.option))
        return Text::tr("Renew %1 (%2) for %n month(s) from %3", nullptr, term)
            .arg(gpusOf(scenario, signing), option.displayName(), calendar.month(start));
    const QString provider = isolated(oneLine(builtInWords(option.provider)));
    return (option.kind == OptionKind::Committed ? Text::tr("Commit to %1 at %2 for %n month(s) from %3", nullptr, term)
            : namesVendor(option)                ? Text::tr("Lease %1 from %2 for %n month(s) from %3", nullptr, term)
                                                 : Text::tr("Lease %1 (%2) for %n month(s) from %3", nullptr, term))
        .arg(gpusOf(scenario, signing), provider.isEmpty() ? option.displayName() : provider, calendar.month(start));
}

QString meteredHeadline(const Evaluation& evaluation, int row, const Calendar& calendar)
{
    const Scenario& scenario = evaluation.scenario;
    const OptionResult& result = evaluation.options[row];
    const int lead = evaluation.mainOption(row);
    const QString name = inSentence(evaluation.nameOf(lead));
    if (scenario.options[lead].isApi())
        return row == evaluation.today ? Text::tr("Stay on %1, by the token and with no term").arg(name)
                                       : Text::tr("Use %1 from %2, by the token and with no term")
                                             .arg(name, calendar.month(result.move.start()));
    if (row == evaluation.today) {
        const double average =
            result.averageGpus >= 10 ? std::round(result.averageGpus) : std::round(result.averageGpus * 10) / 10;
        return Text::tr("Stay on %1: about %2 by the hour, with no term")
            .arg(name, Format(scenario.currency).rounded(average > 0 ? average : result.averageGpus, Unit::Gpus));
    }
    const QString month = calendar.month(result.move.start());
    const bool isBesideCapacity =
        std::ranges::any_of(result.holdings, [](const Holding& holding) { return holding.fate == Fate::Kept; });
    return (isBesideCapacity                          ? Text::tr("Pay by the hour on %1 from %2, beside what you keep")
            : scenario.options[lead].availability < 1 ? Text::tr("Use %1 first from %2, by the hour and with no term")
                                                      : Text::tr("Move to %1 in %2, by the hour and with no term"))
        .arg(name, month);
}

/// For a plan that makes do with several holdings.
QString fleetHeadline(const Evaluation& evaluation, int row)
{
    QStringList lapsing;
    QStringList left;
    for (const Holding& holding : evaluation.options[row].holdings) {
        if (holding.fate == Fate::Left)
            left << evaluation.nameOf(holding.option);
        if (const Option& held = evaluation.scenario.options[holding.option];
            holding.fate != Fate::Kept && held.renews && held.heldUntil() < evaluation.scenario.finance.horizonMonths)
            lapsing << evaluation.nameOf(holding.option);
    }
    const auto isByUse = [&](int held) { return evaluation.scenario.options[held].isElastic(); };
    if (std::ranges::all_of(evaluation.scenario.holdings(), isByUse) && row == evaluation.today)
        return Text::tr("Keep today’s fleet, paid by use and with no term");
    const auto isRenewed = [&](int held) { return isByUse(held) || evaluation.scenario.options[held].renews; };
    if (row != evaluation.today && lapsing.isEmpty() && !left.isEmpty())
        return Text::tr("Give up %1 early, and keep the rest").arg(listed(left));
    if (row == evaluation.today || lapsing.isEmpty())
        return std::ranges::all_of(evaluation.scenario.holdings(), isRenewed)
                   ? Text::tr("Keep today’s fleet, and renew each part as it ends")
                   : Text::tr("Keep today’s fleet as it is");
    const Option& option = evaluation.scenario.options[evaluation.mainOption(row)];
    return (option.isApi()       ? Text::tr("Do not renew %2, and pay by the token on %1")
            : option.isElastic() ? Text::tr("Do not renew %2, and pay by the hour on %1")
            : !option.renews     ? Text::tr("Use %1 until it ends, and do not renew %2")
                                 : Text::tr("Keep and renew %1, but not %2"))
        .arg(option.displayName(), listed(lapsing));
}

QString holdingSentence(const Evaluation& evaluation, int row, const Holding& holding, const Calendar& calendar)
{
    const Option& held = evaluation.scenario.options[holding.option];
    const int gone = evaluation.options[row].move.lastMonth(evaluation.scenario.finance.horizonMonths);
    const QString end = calendar.month(std::max(0, held.heldUntil() - 1));
    if (holding.fate == Fate::Left && held.renews && held.heldUntil() < gone)
        return Text::tr("Extend %1 to the end of %2, and then give it up.")
            .arg(held.displayName(), calendar.month(gone - 1));
    if (holding.fate == Fate::Left) {
        const QString pattern = held.heldUntil() <= gone ? Text::tr("Give up %1 by %2.")
                                : held.isOwned()         ? Text::tr("Sell %1 in %2.")
                                                         : Text::tr("Leave %1 early, in %2.");
        return pattern.arg(held.displayName(), calendar.month(gone));
    }
    if (held.heldUntil() == 0)
        return Text::tr("Renew %1 now.").arg(held.displayName());
    const bool isRenewed =
        holding.fate == Fate::Kept && held.renews && held.heldUntil() < evaluation.scenario.finance.horizonMonths;
    return (!isRenewed       ? Text::tr("Keep %1 until it ends in %2.")
            : held.isOwned() ? Text::tr("Keep %1, and replace it after %2.")
                             : Text::tr("Keep %1, and renew it after %2."))
        .arg(held.displayName(), end);
}

/// What capacity leaves of some work. More than half is no peaks.
enum class Portion { Peaks, Rest, All };

/// For work that goes the same way.
QString routeSentence(const Evaluation& evaluation, WorkloadSet work, Portion portion, std::span<const int> route)
{
    const QString places = inTurn(evaluation, route);
    if (countOf(evaluation.scenario.workloads) == static_cast<int>(work.count()))
        return (portion == Portion::Peaks  ? Text::tr("Send the peaks to %1.")
                : portion == Portion::Rest ? Text::tr("Run the rest, which is most of the work, on %1.")
                                           : Text::tr("Run the work on %1."))
            .arg(places);
    return (portion == Portion::Peaks  ? Text::tr("Send the peaks of %2 to %1.")
            : portion == Portion::Rest ? Text::tr("Run the rest of %2 on %1.")
                                       : Text::tr("Run %2 on %1."))
        .arg(places, workNames(evaluation.scenario, work));
}

QStringList routeSentences(const Evaluation& evaluation, int row)
{
    const Scenario& scenario = evaluation.scenario;
    const OptionResult& result = evaluation.options[row];
    WorkloadSet onCapacity;
    double shareOnCapacity = 0;
    for (const PlanPart& part : result.parts) {
        if (scenario.options[part.option].isDedicated()) {
            onCapacity |= part.serves;
            shareOnCapacity += part.shareOfWork;
        }
    }
    const Portion left = shareOnCapacity < 0.5 ? Portion::Rest : Portion::Peaks;
    const int lead = evaluation.mainOption(row);
    QStringList sentences;
    WorkloadSet said;
    for (int w = 0; w < countOf(result.metered); ++w) {
        WorkloadSet alike;
        for (int other = w; other < countOf(result.metered) && !said[w]; ++other)
            alike[other] = result.metered[other] == result.metered[w] && onCapacity[other] == onCapacity[w];
        said |= alike;
        const std::span route(result.metered[w]);
        if (alike.none() || route.empty())
            continue;
        // The headline has named the lead.
        if (alike.count() < result.metered.size() || route.front() != lead)
            sentences << routeSentence(evaluation, alike, onCapacity[w] ? left : Portion::All, route);
        else if (route.size() > 1)
            sentences << Text::tr("Send what finds no room there to %1.").arg(inTurn(evaluation, route.subspan(1)));
    }
    return sentences;
}

} // namespace

QString planHeadline(const Evaluation& evaluation, int row, const Calendar& calendar)
{
    const Scenario& scenario = evaluation.scenario;
    const OptionResult& result = evaluation.options[row];
    const int lead = evaluation.mainOption(row);
    const Option& option = scenario.options[lead];
    if (scenario.today.size() > 1 && (result.deals.isEmpty() || scenario.isHeld(lead)))
        return fleetHeadline(evaluation, row);
    if (option.isElastic())
        return meteredHeadline(evaluation, scenario.isHeld(lead) ? evaluation.today : row, calendar);
    if (scenario.isHeld(lead) && option.heldUntil() > 0)
        return Text::tr("Keep today’s %1 for the %n month(s) that are left", nullptr, option.heldUntil())
            .arg(gpusOf(scenario, result.decisions.signings.front()));
    QString text;
    for (int i = 0; i < countOf(result.deals); ++i) {
        const QString next =
            contractHeadline(scenario, result.decisions.signings[i], result.deals[i].migration.start(), calendar);
        text = i == 0 ? next : Text::tr("%1. %2", "two sentences").arg(text, next);
    }
    return text;
}

QStringList planSentences(const Evaluation& evaluation, int row, const Calendar& calendar)
{
    const Scenario& scenario = evaluation.scenario;
    const OptionResult& result = evaluation.options[row];
    QStringList sentences;
    for (const Deal& deal : result.deals) {
        const Option& option = scenario.options[deal.role.option];
        const QString month = calendar.month(deal.migration.signedAt);
        if (option.isDedicated() && deal.migration.lead > 0)
            sentences << (result.deals.size() == 1 ? Text::tr("Sign in %1.").arg(month)
                                                   : Text::tr("Sign %1 in %2.").arg(option.displayName(), month));
        if (option.isDedicated() && !scenario.isHeld(deal.role.option) &&
            static_cast<int>(deal.role.serves.count()) < countOf(scenario.workloads))
            sentences << Text::tr("Run %2 on %1.").arg(option.displayName(), workNames(scenario, deal.role.serves));
        if (option.isDedicated() && scenario.isHeld(deal.role.option) && scenario.today.size() > 1)
            sentences << holdingSentence(evaluation, row, {deal.role.option}, calendar);
    }
    const Format format(scenario.currency);
    for (const PurchaseFunds& funds : result.funds) {
        const Option& option = scenario.options[funds.option];
        if (costsMore(funds.granted, 0))
            sentences << Text::tr("A grant pays %1 of the purchase.").arg(format.wholeMoney(funds.granted));
        if (costsMore(funds.borrowed, 0))
            sentences << Text::tr("Borrow %1 at %2, and repay %3 a month for %n month(s).", nullptr,
                                  option.loanMonths.value_or(option.termMonths))
                             .arg(format.money(funds.borrowed), format.typed(option.loanRate, Unit::Share),
                                  format.wholeMoney(funds.monthlyPayment));
        if (costsMore(funds.borrowed * option.loanBalloonShare, 0))
            sentences
                << Text::tr("Another %1 of the loan is due at its end.").arg(format.percent(option.loanBalloonShare));
    }
    for (const Holding& holding : result.holdings)
        sentences << holdingSentence(evaluation, row, holding, calendar);
    sentences << routeSentences(evaluation, row);
    for (const PlanPart& part : result.parts) {
        if (part.saves && scenario.options[part.option].isElastic() && part.fromMonth > result.move.start())
            sentences << Text::tr("%1 joins in %2, and until then its share runs as it does today.")
                             .arg(evaluation.nameOf(part.option), calendar.month(part.fromMonth));
    }
    return sentences;
}

TextTable planPartsTable(const Evaluation& evaluation, int row)
{
    const Scenario& scenario = evaluation.scenario;
    const Format format(scenario.currency);
    TextTable table{{{Text::tr("Part"), TextTable::Align::Left},
                     {Text::tr("GPUs")},
                     {Text::tr("Of the work")},
                     {Text::tr("Saves")}}};
    for (const PlanPart& part : evaluation.options[row].parts)
        table.rows.append({{{evaluation.nameOf(part.option), {}, part.option},
                            {part.gpus > 0 ? format.number(part.gpus, 0) : noValue},
                            {format.percent(part.shareOfWork)},
                            part.saves ? moneyCell(format, *part.saves) : TextTable::Cell{noValue}}});
    return table;
}

QString choiceText(const Evaluation& evaluation, int row, int signing, PlanChoice choice, const Calendar& calendar)
{
    const Scenario& scenario = evaluation.scenario;
    const Decisions& decisions = evaluation.options[row].decisions;
    const Signing& chosen = decisions.signings[signing];
    if (choice == PlanChoice::Size)
        return gpusOf(scenario, chosen);
    if (choice == PlanChoice::Month)
        return Text::tr("Sign in %1").arg(calendar.shortMonth(chosen.month));
    Scenario fixed = scenario;
    fixChoice(fixed, decisions, signing, choice);
    const QString names = referenceText(fixed, {&inputOf(choice), chosen.option});
    return choice == PlanChoice::Work ? Text::tr("Serves: %1").arg(names) : Text::tr("Peaks: %1").arg(names);
}

} // namespace rackoner
