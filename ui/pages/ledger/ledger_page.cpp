#include "ui/pages/ledger/ledger_page.h"

#include "model/explain/expression.h"
#include "model/text/text_table.h"
#include "ui/charts/waterfall.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/option_chooser.h"
#include "ui/widgets/table.h"

#include <QBoxLayout>

namespace rackoner {

LedgerPage::LedgerPage(Workbench& bench) : ScrollPage("ledgerPage"), m_bench(bench) {}

void LedgerPage::build(QWidget& content)
{
    m_option = OptionChooser::ofRows(m_bench.document, m_bench.results, "ledgerOption");
    m_against = OptionChooser::ofRows(m_bench.document, m_bench.results, "ledgerAgainst");
    m_difference = new Waterfall;
    m_difference->setObjectName("difference");
    m_owning = new Waterfall;
    m_owning->setObjectName("owningWalk");
    m_difference->setHeading(tr("Why they differ"), {});
    m_owning->setHeading(tr("What an owned hour really costs"), {});
    m_table = new Table({}, Table::Height::Scrolling);
    m_table->setObjectName("ledger");
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setMinimumHeight(460);
    m_owningCard = titledCard(tr("What an owned hour really costs"),
                              tr("From the naive figure to the cost of a useful GPU-hour"), m_owning);

    auto* top = new QHBoxLayout;
    top->setSpacing(8);
    top->addWidget(plainLabel(tr("Option"), TextRole::Strong));
    top->addWidget(m_option);
    top->addWidget(plainLabel(tr("Compared with"), TextRole::Strong));
    top->addWidget(m_against);
    top->addStretch();
    auto* bridges = new QHBoxLayout;
    bridges->addWidget(
        titledCard(tr("Why they differ"), tr("In present cost. Click a step to see how it comes about"), m_difference),
        1);
    bridges->addWidget(m_owningCard, 1);
    auto* column = new QVBoxLayout(&content);
    column->setContentsMargins(cardGap, 0, 0, cardGap);
    column->setSpacing(cardGap);
    column->addLayout(top);
    column->addLayout(bridges);
    column->addWidget(
        titledCard(tr("Month by month"),
                   tr("Cash, not discounted. The last month includes the closing. Click any sum to see its formula"),
                   m_table),
        1);

    const auto explain = [this](const Topic& topic) { emit m_bench.explainRequested({topic}); };
    connect(m_difference, &Waterfall::explainRequested, this, explain);
    connect(m_owning, &Waterfall::explainRequested, this, explain);
    connect(m_table, &Table::explainRequested, this, explain);
    const auto startOnTheWinner = [this](const Evaluation& evaluation) {
        const int first = evaluation.order.front();
        m_against->setOption(first != evaluation.today ? evaluation.today
                                                       : evaluation.verdict.runnerUp.value_or(evaluation.order.back()));
        m_option->setOption(first);
    };
    connect(m_option, &OptionChooser::chosen, this, &LedgerPage::refresh);
    connect(m_against, &OptionChooser::chosen, this, &LedgerPage::refresh);
    connect(&m_bench.results, &LiveResults::evaluated, this, &LedgerPage::refresh);
    connect(&m_bench.results, &LiveResults::stalenessChanged, this,
            [this] { setVeiled(*widget(), m_bench.results.isEvaluationStale()); });
    m_bench.preselect(*this, startOnTheWinner);
}

void LedgerPage::showEvent(QShowEvent*)
{
    refresh();
}

void LedgerPage::refresh()
{
    const Evaluation* latest = m_bench.results.evaluation();
    if (!isVisible() || !m_option || !latest)
        return;
    const int option = m_option->option().value_or(0);
    const int against = m_against->option().value_or(0);
    if (std::max(option, against) >= countOf(latest->options))
        return;
    m_runner.start([this, option, against, evaluation = *latest](const JobControl&) {
        return [this, option, against, evaluation,
                ledger = cashByLine(evaluation.scenario, option, evaluation.options[option].decisions)] {
            const QString& currency = evaluation.scenario.currency;
            m_difference->setBridge(differenceBridge(evaluation, against, option), currency, optionColor(against),
                                    optionColor(option));
            const std::optional<Bridge> owning = owningBridge(evaluation, option);
            m_owningCard->setVisible(owning.has_value());
            if (owning)
                m_owning->setBridge(*owning, currency, theme().faint, optionColor(option));
            showLedger(currency, option, ledger, evaluation.options[option].statement);
        };
    });
}

void LedgerPage::showLedger(const QString& currency, int option, const CashByLine& ledger, const Statement& statement)
{
    const Format format(currency);
    const int horizon = countOf(ledger) - 1;
    std::vector<Line> lines;
    QList<TableColumn> columns{{{}, {}, Qt::AlignLeft}};
    for (const Line line : allLines) {
        if (std::ranges::any_of(ledger, [&](const auto& month) { return month[static_cast<size_t>(line)] != 0; })) {
            lines.push_back(line);
            columns.append({labelOf(choiceOf(line))});
        }
    }
    columns << TableColumn{tr("Total")}
            << TableColumn{tr("So far"), {}, Qt::AlignRight, TableColumn::Width::Stretching};

    const auto cell = [&](double amount, int from, int to, std::optional<Line> line, Emphasis emphasis) {
        if (amount == 0)
            return Cell{noValue, {}, Emphasis::Muted};
        return Cell{format.wholeMoney(amount),
                    format.exactMoney(amount),
                    emphasis,
                    {},
                    Topic{Topic::Kind::Cash, option, from, to, line}};
    };
    TableRow all{-1, {{tr("All"), {}, Emphasis::Strong}}};
    for (const Line line : lines)
        all.cells << cell(statement.totals[line], 0, horizon, line, Emphasis::Strong);
    all.cells << cell(statement.total, 0, horizon, {}, Emphasis::Strong);
    QList<TableRow> rows{all};
    const std::vector<double> soFar = statement.cumulativeCash();
    for (int t = 0; t <= horizon; ++t) {
        TableRow row{t, {{timeLabel(t)}}};
        for (const Line line : lines)
            row.cells << cell(ledger[t][static_cast<size_t>(line)], t, t, line, Emphasis::Plain);
        row.cells << cell(statement.cash[t], t, t, {}, Emphasis::Strong) << cell(soFar[t], 0, t, {}, Emphasis::Muted);
        rows << row;
    }
    m_table->setColumns(columns);
    m_table->setRows(rows);
}

} // namespace rackoner
