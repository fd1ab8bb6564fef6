#include "ui/pages/fleet/workloads_view.h"

#include "model/scenario/edits/edits.h"
#include "model/start/starter.h"
#include "model/text/fleet_text.h"
#include "ui/pages/fleet/grid_card.h"
#include "ui/widgets/layouts.h"

#include <QGridLayout>
#include <QMenu>
#include <QPushButton>

namespace rackoner {

namespace {

bool usesApi(const Scenario& scenario)
{
    return std::ranges::any_of(scenario.holdings(), [&](int held) { return scenario.options[held].isApi(); });
}

} // namespace

WorkloadsView::WorkloadsView(Workbench& bench) : RebuiltView(bench.document), m_bench(bench)
{
    setObjectName("workloads");
}

QList<int> WorkloadsView::shape() const
{
    return {countOf(m_bench.document.scenario().workloads), usesApi(m_bench.document.scenario()) ? 1 : 0};
}

QPushButton* WorkloadsView::makeAddButton()
{
    QPushButton* button = namedButton("addWork", tr("Add"));
    button->setMenu(new QMenu(button));
    for (const auto& [what, label] : {std::pair(NewWork::Training, labelOf(choiceOf(WorkloadKind::Training))),
                                      {NewWork::Inference, labelOf(choiceOf(WorkloadKind::Inference))},
                                      {NewWork::Campaign, tr("A campaign with dates")}}) {
        button->menu()->addAction(label, this, [this, kind = what] {
            if (m_bench.tryEdit(tr("Add a workload"), [&](Scenario& scenario) { addAssumedWork(scenario, kind); }))
                focusNewestName();
        });
    }
    return button;
}

void WorkloadsView::build(QVBoxLayout& column)
{
    auto* card = new GridCard(
        m_bench, tr("Workloads"),
        tr("Count each in the GPUs that it runs on today. A new one starts with assumptions for its data, jobs and checkpoints, which are under “More”."),
        {{tr("Name"), 15},
         {usesApi(m_bench.document.scenario()) ? tr("Counted in") : tr("Runs today on"), 22},
         {tr("Average GPUs"), 11},
         {tr("Utilization"), 9},
         {tr("Storage"), 9},
         {tr("Over time"), 34}},
        {makeAddButton()});
    for (int w = 0; w < countOf(m_bench.document.scenario().workloads); ++w)
        addWorkload(*card, w);
    column.addWidget(card);
}

void WorkloadsView::addWorkload(GridCard& card, int workload)
{
    const auto to = [workload](const Input& input) { return Binding::to({&input, workload}); };
    Binding place = to(inputOf<&Workload::runsOn>());
    place.label = tr("Runs today on");
    place.help =
        tr("The work is counted in this option’s GPUs. Holdings of other providers and GPU models stop serving it.");
    place.apply = [workload](Scenario& scenario, const Value& value) {
        placeWork(scenario, workload, scenario.findOption(std::get<QString>(value)).value_or(0));
    };
    Binding size = to(inputOf<&Workload::averageGpus>());
    size.apply = [workload](Scenario& scenario, const Value& value) {
        Workload& work = scenario.workloads[workload];
        scaleWorkload(work, std::get<double>(value) / work.averageGpus);
        work.averageGpus = std::get<double>(value);
    };
    Binding forecast = to(inputOf<&Workload::monthlyFactors>());
    forecast.label = tr("Over time");
    forecast.help = tr("A yearly rate, phases, a table by month, or a campaign’s dates.");
    forecast.summary = [workload](const Scenario& scenario) {
        return forecastText(scenario.workloads[workload], Calendar(scenario, QDate::currentDate()));
    };

    const int row = card.grid().rowCount();
    int column = 0;
    for (const Binding& binding : {to(inputOf<&Workload::name>()), place, size, to(inputOf<&Workload::utilization>()),
                                   to(inputOf<&Workload::storageTb>()), forecast})
        card.grid().addWidget(card.control(binding), row, column++);
    card.addMenu(row, {&inputOf<&Workload::name>(), workload})->addAction(tr("Remove"), this, [this, workload] {
        m_bench.tryEdit(tr("Remove"), [&](Scenario& scenario) { remove(scenario, {Section::Workload, workload}); });
    });
}

} // namespace rackoner
