#include "ui/pages/decide/ranking_card.h"

#include "model/text/option_text.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table.h"

#include <QBoxLayout>

namespace rackoner {

RankingCard::RankingCard(Document& document, LiveResults& results) : m_document(document), m_results(results)
{
    using Width = TableColumn::Width;
    m_table = new Table({
        {tr("Option"), tr("Select one to single it out in the charts."), Qt::AlignLeft, Width::Shrinking, 110},
        {{}, {}, Qt::AlignLeft, Width::Stretching, 48},
        {tr("GPUs"), tr("The capacity that is bought at signature."), Qt::AlignRight, Width::Optional},
        {tr("Present cost"), tr("All cash over the horizon, discounted.")},
        {tr("Per useful h"),
         tr("Present cost for each GPU-hour of useful work, which is the same work on every option.")},
        {tr("Up front"), tr("Paid at signature.")},
        {tr("Committed"), tr("What cannot be cancelled once signed.")},
    });
    m_table->setObjectName("ranking");
    m_table->setAccessibleName(tr("Options, cheapest first"));

    QLabel* heading = plainLabel(tr("Options, cheapest first"), TextRole::Heading);
    heading->setIndent(6);
    heading->setFixedHeight(22);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(cardPadding - QMargins(6, 0, 6, 4));
    column->setSpacing(0);
    column->addWidget(heading);
    column->addWidget(m_table);
    column->addStretch();

    connect(m_table, &Table::keySelected, &results, &LiveResults::setFocus);
    connect(&results, &LiveResults::evaluated, this, &RankingCard::refresh);
    connect(&results, &LiveResults::stalenessChanged, this,
            [this] { setVeiled(*m_table, m_results.isEvaluationStale()); });
    connect(&document, &Document::gestureEnded, m_table, &Table::relax);
    if (results.evaluation())
        refresh();
}

void RankingCard::refresh()
{
    const Evaluation& evaluation = *m_results.evaluation();
    const Format format(evaluation.scenario.currency);
    const double dearest = std::ranges::max_element(evaluation.options, {}, &OptionResult::presentCost)->presentCost;
    const QString none = noValue;

    QList<TableRow> rows;
    for (const int o : evaluation.order) {
        const OptionResult& result = evaluation.options[o];
        const bool excluded = !result.eligible();
        const Emphasis emphasis = excluded                         ? Emphasis::Muted
                                  : o == evaluation.verdict.winner ? Emphasis::Strong
                                                                   : Emphasis::Plain;
        const auto money = [&](double amount, Topic::Kind kind) {
            return Cell{costsMore(std::abs(amount), 0) ? format.money(amount) : none,
                        format.exactMoney(amount),
                        emphasis,
                        {},
                        Topic{kind, o}};
        };
        const QString label = optionLabel(evaluation.scenario, o);
        const Option* leader = evaluation.scenario.leaderOf(o);
        rows.append(
            {o,
             {{label, leader ? label + u'\n' + labelOf(choiceOf(leader->kind)) : label, emphasis,
               BadgeMark{o, excluded}},
              {{}, {}, emphasis, BarMark{o, excluded, dearest > 0 ? result.presentCost / dearest : 0}},
              result.capacityGpus > 0
                  ? Cell{format.number(result.capacityGpus, 0), {}, emphasis, {}, Topic{Topic::Kind::Capacity, o}}
                  : Cell{none, {}, emphasis},
              {format.money(result.presentCost),
               format.exactMoney(result.presentCost),
               emphasis,
               {},
               Topic{Topic::Kind::PresentCost, o}},
              {format.exactMoney(result.costPerUsefulGpuHour),
               format.typed(result.costPerUsefulGpuHour, Unit::Money),
               emphasis,
               {},
               Topic{Topic::Kind::PerUsefulHour, o}},
              money(result.statement.upfront, Topic::Kind::Upfront),
              money(result.statement.committed, Topic::Kind::Committed)}});
        if (excluded)
            rows.append({o, {{exclusionText(evaluation, o)}}, true});
    }
    m_table->setRows(rows);
    m_table->selectKey(m_results.focus());
    if (!m_document.isInGesture())
        m_table->relax();
}

} // namespace rackoner
