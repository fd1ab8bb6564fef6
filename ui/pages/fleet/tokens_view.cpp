#include "ui/pages/fleet/tokens_view.h"

#include "model/analysis/tokens/token_volume.h"
#include "model/catalog/catalog_options.h"
#include "model/start/answers.h"
#include "model/text/catalog_text.h"
#include "model/text/token_text.h"
#include "ui/pages/fleet/grid_card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace rackoner {

TokensView::TokensView(Workbench& bench) : RebuiltView(bench.document), m_bench(bench)
{
    setObjectName("tokens");
}

QList<int> TokensView::shape() const
{
    QList<int> parts;
    for (const Workload& work : m_bench.document.scenario().workloads)
        parts << (work.isInTokens() ? 2 : work.kind == WorkloadKind::Inference ? 1 : 0);
    return parts;
}

void TokensView::build(QVBoxLayout& column)
{
    const QList<Workload>& workloads = m_bench.document.scenario().workloads;
    if (std::ranges::count(workloads, WorkloadKind::Inference, &Workload::kind) == 0)
        return;
    QPushButton* add = namedButton("addApi", tr("Add an API"));
    add->setMenu(new QMenu(add));
    connect(add->menu(), &QMenu::aboutToShow, this, [this, add] { offerApis(*add->menu()); });
    auto* card = new GridCard(
        m_bench, tr("Inference in tokens"),
        tr("Name the model and its throughput, and then an API can run the work too. Count input and output tokens together."),
        {{tr("Name"), 12},
         {tr("Model"), 20},
         {tr("Tokens a month"), 14},
         {tr("Output tokens"), 13},
         {tr("Cached input"), 13},
         {tr("Throughput of one GPU"), 17}},
        {add});
    for (int w = 0; w < countOf(workloads); ++w) {
        if (workloads[w].kind == WorkloadKind::Inference)
            addWorkload(*card, w);
    }
    column.addWidget(card);
}

void TokensView::addWorkload(GridCard& card, int workload)
{
    const auto to = [workload](const Input& input) { return Binding::to({&input, workload}); };
    Binding tokens = to(inputOf<&Workload::averageGpus>());
    tokens.label = monthlyTokensInput().label();
    tokens.help = monthlyTokensInput().help();
    tokens.unit = Unit::None;
    tokens.valid = monthlyTokensInput().valid;
    tokens.factor = [workload](const Scenario& scenario) { return monthlyTokensOfGpu(scenario, workload); };
    tokens.apply = [workload](Scenario& scenario, const Value& gpus) {
        setMonthlyTokens(scenario, workload, std::get<double>(gpus) * monthlyTokensOfGpu(scenario, workload));
    };
    Binding throughput = to(inputOf<&Workload::tokensPerGpuSecond>());
    throughput.apply = [workload](Scenario& scenario, const Value& value) {
        const auto* rate = std::get_if<double>(&value);
        setThroughput(scenario, workload, rate ? std::optional(*rate) : std::nullopt);
    };

    QGridLayout& grid = card.grid();
    const int row = grid.rowCount();
    grid.addWidget(card.control(to(inputOf<&Workload::name>())), row, 0);
    grid.addWidget(card.control(to(inputOf<&Workload::model>())), row, 1);
    if (m_bench.document.scenario().workloads[workload].isInTokens())
        grid.addWidget(card.control(tokens), row, 2);
    else
        grid.addWidget(plainLabel(tr("Throughput first"), TextRole::Small, theme().muted), row, 2, Qt::AlignHCenter);
    grid.addWidget(card.control(to(inputOf<&Workload::outputShare>())), row, 3);
    grid.addWidget(card.control(to(inputOf<&Workload::cachedShare>())), row, 4);
    grid.addWidget(card.control(throughput), row, 5);

    QPushButton* suggest = linkButton(tr("Suggest"));
    suggest->setObjectName("suggestThroughput");
    suggest->setMenu(new QMenu(suggest));
    connect(suggest->menu(), &QMenu::aboutToShow, this,
            [this, suggest, workload] { offerThroughputs(*suggest->menu(), workload); });
    grid.addWidget(suggest, row, 6);
}

void TokensView::offerThroughputs(QMenu& menu, int workload)
{
    menu.clear();
    for (const Throughput& throughput : throughputsFor(m_bench.document.scenario(), workload)) {
        menu.addAction(withoutMnemonics(throughputText(throughput)), this, [this, workload, throughput] {
            m_bench.tryEdit(inputOf<&Workload::tokensPerGpuSecond>().label(),
                            [&](Scenario& scenario) { useThroughput(scenario, workload, throughput); });
        });
    }
    if (menu.isEmpty())
        menu.addAction(tr("Nothing is published for this model on these GPUs. Enter your own benchmark."))
            ->setEnabled(false);
}

void TokensView::offerApis(QMenu& menu)
{
    constexpr int mostListed = 20;
    menu.clear();
    const QList<Workload>& workloads = m_bench.document.scenario().workloads;
    QList<PriceRow> rows = m_bench.store.catalog().prices;
    rows.removeIf([&](const PriceRow& row) {
        return !row.isApi() || std::ranges::none_of(
                                   workloads, [&](const Workload& work) { return isSameModel(work.model, row.model); });
    });
    std::ranges::stable_sort(rows, {}, [](const PriceRow& row) { return std::pair(!row.shipped, row.price); });
    for (const PriceRow& row : rows.mid(0, mostListed)) {
        menu.addAction(withoutMnemonics(apiRowText(row)), this, [this, row] {
            m_bench.tryEdit(tr("Add an API"),
                            [&](Scenario& scenario) { addCatalogOption(scenario, m_bench.store.catalog(), row); });
        });
    }
    menu.addSeparator();
    menu.addAction(tr("At prices of your own…"), this, [this] {
        int added = 0;
        if (m_bench.tryEdit(tr("Add an API"), [&](Scenario& scenario) {
                added = addQuote(scenario, m_bench.store.catalog(), OptionKind::PerToken);
            }))
            emit m_bench.editRequested({&inputOf<&Option::pricePerMillionInput>(), added});
    });
    menu.addAction(tr("From the catalog…"), &m_bench, &Workbench::catalogRequested);
}

} // namespace rackoner
