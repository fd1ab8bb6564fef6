#include "model/text/risk_text.h"

#include "model/base/text.h"

namespace rackoner {
namespace {

using Align = TextTable::Align;

QString nameOf(const Scenario& scenario, const Simulation& simulation, const Importance& importance)
{
    if (importance.ranges.empty())
        return Text::tr("How demand turns out");
    const Uncertainty& first = simulation.request.ranges[importance.ranges.front()];
    return importance.ranges.size() > 1 ? oneLine(first.group)
                                        : Parameter::afterSigning(scenario, first.key).label(scenario);
}

} // namespace

QStringList chanceSentences(const Evaluation& evaluation, const Simulation& simulation)
{
    const Format format(evaluation.scenario.currency);
    const auto chanceOf = [&](int option) { return format.percent(simulation.options[option].chance); };
    QStringList sentences;
    if (!evaluation.verdict.winner) {
        sentences << Text::tr("No option is eligible, so none has a chance of being the cheapest.");
    } else {
        sentences << Text::tr("The verdict, %1, is the cheapest in %2 of %3 simulated futures.")
                         .arg(evaluation.nameOf(simulation.subject), chanceOf(simulation.subject),
                              format.number(simulation.request.trials, 0));
        const auto likeliest = std::ranges::max_element(simulation.options, {}, &SimulatedOption::chance);
        if (const int other = static_cast<int>(likeliest - simulation.options.begin());
            likeliest->chance > simulation.options[simulation.subject].chance)
            sentences
                << Text::tr("%1 is the cheapest more often, in %2.").arg(evaluation.nameOf(other), chanceOf(other));
    }
    return sentences + basisOfOdds(evaluation.scenario, simulation);
}

QStringList basisOfOdds(const Scenario& scenario, const Simulation& simulation)
{
    const Format format(scenario.currency);
    const QList<Uncertainty>& ranges = simulation.request.ranges;
    const auto assumed = std::ranges::count_if(ranges, &Uncertainty::assumed);
    const double uncertainty = scenario.finance.demandUncertainty;
    QStringList sentences;
    if (uncertainty > 0)
        sentences
            << Text::tr("These odds assume that demand could be %1 off after a year.").arg(format.percent(uncertainty));
    if (ranges.isEmpty() && uncertainty == 0)
        sentences << Text::tr("No number has a range, so every future is the plan itself.");
    else if (assumed > 0 && assumed == ranges.size())
        sentences << Text::tr("How far prices and delays could be off is assumed, and not measured.");
    else if (assumed > 0)
        sentences << Text::tr("For some inputs, how far they could be off is assumed, and not measured.");
    return sentences;
}

QString savingSentence(const Evaluation& evaluation, const Simulation& simulation)
{
    if (simulation.subject == simulation.reference)
        return Text::tr("There is no other plan to measure a saving against.");
    const Format format(evaluation.scenario.currency);
    const QString loss = simulation.chanceOfLoss > 0
                             ? Text::tr("In %1 of them all, it is a loss.").arg(format.percent(simulation.chanceOfLoss))
                             : Text::tr("In none is it a loss.");
    return Text::tr("In eight futures of ten, the saving against %1 is between %2 and %3.")
               .arg(evaluation.nameOf(simulation.reference), format.money(simulation.saving.p10),
                    format.money(simulation.saving.p90)) +
           u' ' + loss;
}

QString importanceSentence(const Scenario& scenario, const Simulation& simulation)
{
    if (simulation.importance.empty() || simulation.importance.front().worthKnowing == 0)
        return Text::tr("Knowing any one of these for certain would not change which option costs least on average.");
    const Importance& first = simulation.importance.front();
    return Text::tr("Find out about “%1” first. Knowing it before signing would save %2 on average.")
        .arg(nameOf(scenario, simulation, first), Format(scenario.currency).money(first.worthKnowing));
}

QString commitmentSentence(const Scenario& scenario, const CommitmentCurve& curve)
{
    const auto bestBy = [&](double Spread::*measure) {
        const auto best = std::ranges::min_element(
            curve.points, {}, [&](const CommitmentCurve::Point& point) { return point.cost.*measure; });
        return Format(scenario.currency).rounded(best->gpus, Unit::Gpus);
    };
    return Text::tr(
               "Signing for %1 costs least on average, and for %2 in a bad case. What does not fit runs by the hour.")
        .arg(bestBy(&Spread::mean), bestBy(&Spread::p90));
}

TextTable simulationTable(const Evaluation& evaluation, const Simulation& simulation)
{
    const Format format(evaluation.scenario.currency);
    TextTable table{{{Text::tr("Option"), Align::Left},
                     {Text::tr("Cheapest in")},
                     {Text::tr("Mean")},
                     {Text::tr("P10")},
                     {Text::tr("P50")},
                     {Text::tr("P90")}}};
    for (const int o : evaluation.order) {
        const auto& [eligible, chance, cost] = simulation.options[o];
        TextTable::Row row = optionRow(evaluation, o);
        row.cells.append({eligible ? format.percent(chance) : Text::tr("Excluded")});
        for (const double amount : {cost.mean, cost.p10, cost.p50, cost.p90})
            row.cells << moneyCell(format, amount);
        table.rows << row;
    }
    return table;
}

TextTable importanceTable(const Scenario& scenario, const Simulation& simulation)
{
    const Format format(scenario.currency);
    TextTable table{
        {{Text::tr("Uncertainty"), Align::Left}, {Text::tr("Worth knowing")}, {Text::tr("Share of the spread")}}};
    for (const Importance& each : simulation.importance) {
        table.rows.append({{{nameOf(scenario, simulation, each)},
                            each.worthKnowing > 0 ? moneyCell(format, each.worthKnowing) : TextTable::Cell{noValue},
                            {format.percent(std::round(each.share * 100) / 100)}}});
    }
    return table;
}

TextTable rangesTable(const Scenario& scenario, const QList<Uncertainty>& ranges)
{
    const Format format(scenario.currency);
    TextTable table{{{Text::tr("Input"), Align::Left},

                     {Text::tr("Shape"), Align::Left},
                     {Text::tr("Moves with"), Align::Left},
                     {Text::tr("Source"), Align::Left},
                     {Text::tr("Low")},
                     {Text::tr("High")}}};
    for (const Uncertainty& range : ranges) {
        const Parameter parameter = Parameter::afterSigning(scenario, range.key);
        table.rows.append({{{parameter.label(scenario)},

                            {labelOf(choiceOf(range.distribution))},
                            {oneLine(range.group)},
                            {labelOf(choiceOf(range.assumed ? Origin::Assumed : Origin::Entered))},
                            {format.typed(range.low, parameter.input().unit)},
                            {format.typed(range.high, parameter.input().unit)}}});
    }
    return table;
}

QString tornadoSentence(const Scenario& scenario, const Tornado& tornado)
{
    if (!tornado.winner)
        return Text::tr("No option is eligible, so there is no lead to move.");
    const QString name = scenario.rowName(*tornado.winner);
    if (tornado.bars.empty())
        return Text::tr("No other plan competes with %1, or no input moves its lead.").arg(name);
    return Text::tr("%1 leads by %2, and “%3” moves that most.")
        .arg(name, Format(scenario.currency).money(tornado.lead), tornado.bars.front().parameter.label(scenario));
}

QString flipText(const Scenario& scenario, const Tornado::Bar& bar)
{
    if (!bar.flip)
        return Text::tr("Never in its range");
    const QString value = Format(scenario.currency).rounded(bar.flip->at, bar.parameter.input().unit);
    return bar.flip->winner ? Text::tr("At %1, to %2").arg(value, scenario.rowName(*bar.flip->winner))
                            : Text::tr("At %1, to nothing eligible").arg(value);
}

QString percentileKey()
{
    return Text::tr(
        "Present cost, with the first contract or purchase already signed. One future in ten costs less than P10, half less than P50, and one in ten more than P90.");
}

QString fanKey()
{
    return Text::tr("Not discounted. Lines are the middle future, and bands hold eight of ten.");
}

QString tornadoKey()
{
    return Text::tr(
        "Each bar is the lead over the best other plan, as one input goes from its low to its high value. A range marked * is assumed by Rackoner. A flip is looked for beyond it too, over the input’s whole plausible range.");
}

} // namespace rackoner
