#include "model/text/terminal_report.h"

#include "model/base/text.h"
#include "model/decision/todays_bill.h"
#include "model/text/matrix_text.h"
#include "model/text/negotiation_text.h"
#include "model/text/option_text.h"
#include "model/text/risk_text.h"
#include "model/text/signing_text.h"
#include "model/text/slider_text.h"
#include "model/text/verdict_text.h"

namespace rackoner {
namespace {

QStringList indented(QStringList lines)
{
    for (QString& line : lines)
        line.prepend(u"  ");
    return lines;
}

QStringList verdictLines(const Evaluation& evaluation)
{
    QList<QStringList> figures;
    QStringList plan;
    QStringList notes;
    for (const TextTable::Row& row : verdictTable(evaluation).rows) {
        if (row.kind == TextTable::RowKind::Note)
            (figures.isEmpty() && evaluation.verdict.winner ? plan : notes) << row.cells.front().text;
        else if (!row.spans())
            figures << QStringList{row.cells.front().text, row.cells.back().text};
    }
    return QStringList(Text::tr("Verdict: %1.").arg(verdictHeadline(evaluation))) +
           indented(plan + (figures.isEmpty() ? QStringList() : alignedColumns(figures, 2)) + notes);
}

QStringList tableLines(const TextTable& table)
{
    QList<QStringList> rows(1);
    for (const TextTable::Column& column : table.columns)
        rows.back() << column.heading;
    for (const TextTable::Row& row : table.rows) {
        QStringList& cells = rows.emplace_back();
        for (const TextTable::Cell& cell : row.cells)
            cells << cell.text;
        cells.resize(table.columns.size());
    }
    return alignedColumns(rows, 1);
}

QStringList optionLines(const Evaluation& evaluation, const Format& format)
{
    QList<QStringList> rows{{Text::tr("Option"), Text::tr("GPUs"), costLabel(evaluation.scenario),
                             Text::tr("As planned"), Text::tr("Per useful GPU-hour"), Text::tr("Up front"),
                             committedLabel(evaluation.scenario), Text::tr("Payback")}};
    QStringList reasons;
    for (const int o : evaluation.order) {
        const OptionResult& result = evaluation.options[o];
        const QString label = optionLabel(evaluation.scenario, o);

        rows << QStringList{result.eligible() ? label : Text::tr("%1 [excluded]").arg(label),
                            result.capacityGpus > 0 ? format.number(result.capacityGpus, 0) : noValue,
                            format.wholeMoney(result.expectedCost),
                            format.wholeMoney(result.presentCost),
                            format.exactMoney(result.costPerUsefulGpuHour),
                            format.wholeMoney(result.statement.upfront),
                            format.wholeMoney(result.statement.committed),
                            o == evaluation.today ? noValue : paybackText(format, result.payback)};
        if (!result.eligible())
            reasons << Text::tr("%1 is excluded. %2").arg(evaluation.nameOf(o), exclusionText(evaluation, o));
    }
    constexpr int asPlanned = 3;
    for (int row = 0; evaluation.scenario.finance.demandUncertainty == 0 && row < countOf(rows); ++row)
        rows[row].removeAt(asPlanned);
    return alignedColumns(rows, 1) + indented(reasons);
}

QStringList matrixLines(const Evaluation& evaluation)
{
    QList<QStringList> rows;
    for (const MatrixRow& row : evaluation.matrix.rows) {
        const MatrixRowText text = matrixRowText(evaluation, row);
        rows << QStringList{text.name, text.value, text.band, text.lean};
    }
    QStringList lines = alignedColumns(rows, 4);
    lines << reconciliationSentence(evaluation) << splitPatternSentence(evaluation.matrix)
          << ownOrLeaseSentence(evaluation);
    lines.removeAll(QString());
    return QStringList(Text::tr("Decision matrix: %1").arg(overallLeanText(evaluation.matrix.lean))) + indented(lines);
}

} // namespace

QStringList alignedColumns(const QList<QStringList>& rows, int leftColumns)
{
    if (rows.isEmpty())
        return {};
    std::vector<qsizetype> widths(rows.front().size());
    for (const QStringList& row : rows) {
        for (int column = 0; column < countOf(row); ++column)
            widths[column] = std::max(widths[column], row[column].size());
    }
    QStringList lines;
    for (QStringList row : rows) {
        for (int column = 0; column < countOf(row); ++column) {
            if (column >= leftColumns)
                row[column] = row[column].rightJustified(widths[column]);
            else if (column + 1 < countOf(row))
                row[column] = row[column].leftJustified(widths[column]);
        }
        lines << row.join(u"  ");
    }
    return lines;
}

QString evaluationText(const Evaluation& evaluation)
{
    const Scenario& scenario = evaluation.scenario;
    const Format format(scenario.currency);
    QStringList lines;
    if (!oneLine(scenario.title).isEmpty())
        lines << oneLine(scenario.title);
    lines << Text::tr("Demand is %1 on average and %2 at peak, for %3 a month. The horizon is %n month(s).", nullptr,
                      scenario.finance.horizonMonths)
                 .arg(format.rounded(scenario.averageGpus(), Unit::Gpus),
                      format.rounded(scenario.peakGpus(), Unit::Gpus),
                      format.wholeMoney(scenario.today.size() > 1 ? todaysBill(evaluation).gpus
                                                                  : monthlySpend(scenario)));
    lines << QString() << verdictLines(evaluation) << QString() << optionLines(evaluation, format);
    if (evaluation.verdict.winner)
        lines << QString() << Text::tr("The recommended option under stress") << indented(stressLines(evaluation));
    lines << QString() << matrixLines(evaluation) << QString();
    return lines.join(u'\n');
}

QString crossoverScanText(const Scenario& scenario, const CrossoverScan& scan)
{
    const Format format(scenario.currency);
    const Unit unit = scan.parameter.input().unit;
    QStringList lines{Text::tr("%1 against %2, with %3 from %4 to %5.")
                          .arg(scenario.rowName(scan.pair.first), scenario.rowName(scan.pair.second), oneLine(scan.key),
                               format.typed(scan.scale.low, unit), format.typed(scan.scale.high, unit)),
                      heldSentence(scan.parameter), QString()};
    QList<QStringList> rows{{Text::tr("Crossover at"), Text::tr("Cheaper below"), Text::tr("Cheaper above")}};
    for (const Crossover& crossover : scan.crossovers)
        rows << QStringList{format.typed(crossover.at, unit), scenario.rowName(crossover.cheaperBelow),
                            scenario.rowName(crossover.cheaperAbove)};
    lines << (scan.crossovers.empty() ? QStringList(Text::tr("They do not cross in this range."))
                                      : alignedColumns(rows, 3))
          << QString();
    return lines.join(u'\n');
}

QString timingText(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar)
{
    QStringList lines{bestMonthSentence(scenario, timing, calendar)};
    lines << indented(planningSentences(scenario, timing, calendar) + milestoneSentences(scenario, timing, calendar));
    if (!scenario.isHeld(timing.option))
        lines << QString() << tableLines(timingTable(scenario, timing, calendar)) << QString() << timingKey();
    return (lines << QString()).join(u'\n');
}

QString negotiationText(const Negotiation& negotiation, const Calendar& calendar)
{
    QStringList lines = QStringList(walkAwayFinding(negotiation)) + indented(walkAwaySentences(negotiation))
                        << QString();
    if (!negotiation.levers.empty())
        lines << tableLines(leverTable(negotiation));
    lines << leverKey(negotiation) << QString();
    if (!negotiation.byTerm.empty())
        lines << tableLines(termPriceTable(negotiation)) << QString();
    if (negotiation.counter)
        lines << Text::tr("A counter-offer to copy:") << QString() << counterOfferText(negotiation, calendar);
    else
        lines << noCounterOfferSentence();
    return lines.join(u'\n') + u'\n';
}

QString simulationText(const Evaluation& evaluation, const Simulation& simulation)
{
    QStringList lines = chanceSentences(evaluation, simulation);
    lines << QString() << tableLines(simulationTable(evaluation, simulation)) << QString()
          << savingSentence(evaluation, simulation);
    if (!simulation.importance.empty())
        lines << QString() << tableLines(importanceTable(evaluation.scenario, simulation));
    return (lines << QString()).join(u'\n');
}

} // namespace rackoner
