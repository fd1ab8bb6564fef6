#include "ui/pages/decide/ranking_card.h"

#include "model/text/option_text.h"
#include "ui/charts/chart_options.h"
#include "ui/inputs/input_control.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/table.h"

#include <QBoxLayout>
#include <QPushButton>

namespace rackoner {

namespace {

QString sizesOf(const OptionResult& mix, const Format& format)
{
    QStringList sizes;
    for (const PlanPart& part : mix.parts) {
        if (std::ranges::count(mix.decisions.signings, part.option, &Signing::option) > 0)
            sizes << format.number(part.gpus, 0);
    }
    return sizes.join(u'+');
}

} // namespace

RankingCard::RankingCard(Document& document, LiveResults& results)
    : m_document(document), m_results(results), m_all(linkButton({}))
{
    m_table = new Table({});
    m_table->setObjectName("ranking");
    m_table->setAccessibleName(tr("Options, cheapest first"));

    QLabel* heading = plainLabel(tr("Options, cheapest first"), TextRole::Heading);
    heading->setIndent(6);
    heading->setFixedHeight(22);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(cardPadding - QMargins(6, 0, 6, 4));
    column->setSpacing(0);
    Binding binding = Binding::to({&inputOf<&Scenario::mix>()});
    binding.summary = [](const Scenario&) { return tr("Your own mix"); };
    auto* mix = new InputControl(document, binding);
    mix->setFixedSize(150, 24);
    connect(mix, &InputControl::problemChanged, this, [this](const QString& problem) {
        if (!problem.isEmpty())
            tell(window(), QMessageBox::Warning, tr("The mix was not changed."), problem);
    });
    m_all->setObjectName("showAllOptions");
    m_all->setToolTip(toolTipOf(tr("Here and in the charts: all options, or only the best and today’s.")));
    connect(m_all, &QPushButton::clicked, this, [this] { m_results.setShowsAllOptions(!m_results.showsAllOptions()); });
    column->addWidget(rowOf({{heading, 1}, {m_all, 0}, {mix, 0}}));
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

void RankingCard::setColumns(bool isUncertain, bool isBound)
{
    using Width = TableColumn::Width;
    m_table->setColumns({
        {tr("Option"), tr("Select one to see its plan, and to single it out in the charts."), Qt::AlignLeft,
         Width::Shrinking, 110},
        {{}, {}, Qt::AlignLeft, Width::Spare, 48},
        {tr("GPUs"), tr("The capacity that is bought at signature.")},
        isUncertain
            ? TableColumn{tr("Expected"), tr("The present cost, on average over a low, the planned and a high demand.")}
            : TableColumn{tr("Present cost"), tr("All cash over the horizon, discounted.")},
        isUncertain
            ? TableColumn{tr("As planned"), tr("All cash over the horizon, discounted, if the forecast comes true.")}
            : TableColumn{tr("Per useful h"),
                          tr("Present cost for each GPU-hour of useful work, which is the same work on every option.")},
        {tr("Up front"), tr("Paid at signature."), Qt::AlignRight, Width::Optional},
        isBound
            ? TableColumn{tr("Newly committed"),
                          tr("What cannot be cancelled once signed. Contracts that are already running bind every plan, and are left out.")}
            : TableColumn{tr("Committed"), tr("What cannot be cancelled once signed.")},
    });
}

void RankingCard::refresh()
{
    const Evaluation& evaluation = *m_results.evaluation();
    const bool isUncertain = evaluation.scenario.finance.demandUncertainty > 0;
    if (const std::pair kind(isUncertain, hasRunningContracts(evaluation.scenario));
        std::exchange(m_columnsFor, kind) != kind)
        setColumns(kind.first, kind.second);
    const Format format(evaluation.scenario.currency);
    const double dearest = std::ranges::max_element(evaluation.options, {}, &OptionResult::expectedCost)->expectedCost;
    const QString none = noValue;

    QList<TableRow> rows;
    const int count = countOf(evaluation.order);
    QList<int> shown = chartOptions(evaluation.order, evaluation.today, m_results.focus(),
                                    m_results.showsAllOptions() ? count + 1 : nearestOptions + 1);
    // Whoever has put a mix together wants to see it.
    if (const std::optional<int> own = evaluation.scenario.ownMixRow(); own && !shown.contains(*own))
        shown << *own;
    m_all->setText(m_results.showsAllOptions() ? tr("Show fewer") : tr("Show all %1").arg(count));
    m_all->setVisible(count > nearestOptions + 1);
    for (const int o : evaluation.order) {
        if (!shown.contains(o))
            continue;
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
              {{}, {}, emphasis, BarMark{o, excluded, dearest > 0 ? result.expectedCost / dearest : 0}},
              result.deals.size() > 1 ? Cell{sizesOf(result, format), {}, emphasis}
              : result.capacityGpus > 0
                  ? Cell{format.number(result.capacityGpus, 0), {}, emphasis, {}, Topic{Topic::Kind::Capacity, o}}
                  : Cell{none, {}, emphasis},
              {format.money(result.expectedCost),
               format.exactMoney(result.expectedCost),
               emphasis,
               {},
               Topic{Topic::Kind::ExpectedCost, o}},
              isUncertain ? money(result.presentCost, Topic::Kind::PresentCost)
                          : Cell{format.exactMoney(result.costPerUsefulGpuHour),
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
