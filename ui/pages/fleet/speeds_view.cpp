#include "ui/pages/fleet/speeds_view.h"

#include "model/catalog/work_speeds.h"
#include "model/explain/doubts.h"
#include "model/scenario/edits/gpu_speeds.h"
#include "model/scenario/inputs/typing.h"
#include "ui/pages/fleet/grid_card.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/value_box.h"

#include <QComboBox>
#include <QGridLayout>
#include <QMenu>

namespace rackoner {

SpeedsView::SpeedsView(Workbench& bench) : RebuiltView(bench.document), m_bench(bench)
{
    setObjectName("speeds");
}

QString SpeedsView::reference() const
{
    const Scenario& scenario = m_bench.document.scenario();
    const QStringList models = gpuModelsIn(scenario);
    const QString wanted = models.contains(m_chosenReference)
                               ? m_chosenReference
                               : scenario.options[scenario.mainOption(scenario.todayRow())].gpu;
    const auto found = std::ranges::find_if(models, [&](const QString& model) { return isSameName(model, wanted); });
    return found == models.end() ? models.value(0) : *found;
}

QList<int> SpeedsView::shape() const
{
    const Scenario& scenario = m_bench.document.scenario();
    QStringList words = gpuModelsIn(scenario) << reference();
    for (const Workload& work : scenario.workloads)
        words << work.displayName();
    return {static_cast<int>(qHash(words))};
}

void SpeedsView::build(QVBoxLayout& column)
{
    const Scenario& scenario = m_bench.document.scenario();
    const QStringList models = gpuModelsIn(scenario);
    const QString title = tr("Speed on each GPU model");
    if (models.size() < 2) {
        column.addWidget(titledCard(
            title, tr("Once a holding or a quote has another GPU model, say here how fast each workload runs on it."),
            new QWidget));
        return;
    }

    QStringList names;
    std::ranges::transform(models, std::back_inserter(names), oneLine);
    QComboBox* against = makeList("against", names, static_cast<int>(models.indexOf(reference())));
    against->setAccessibleName(tr("Measured against"));
    connect(against, &QComboBox::activated, this, [this, models](int index) {
        m_chosenReference = models[index];
        rebuildIfNeeded();
    });
    QList<GridCard::Column> columns{{tr("Workload"), 2}};
    for (const QString& name : std::as_const(names))
        columns.append({name, 1});
    auto* card = new GridCard(
        m_bench, title,
        tr("How many %1s one GPU replaces for that work. Type your own benchmark, or 0 where the work cannot run. Values in italics are estimates.")
            .arg(isolated(oneLine(reference()))),
        columns, {rowOf({{plainLabel(against->accessibleName(), TextRole::Body), 0}, {against, 0}})});
    for (int w = 0; w < countOf(scenario.workloads); ++w) {
        card->grid().addWidget(plainLabel(scenario.workloads[w].displayName(), TextRole::Body, theme().text, Wrap::Yes),
                               w + 1, 0);
        for (int m = 0; m < countOf(models); ++m)
            card->grid().addWidget(makeSpeed(*card, w, models[m]), w + 1, m + 1);
        card->grid().addWidget(makeSuggestions(w), w + 1, countOf(columns));
    }
    column.addWidget(card);
}

QWidget* SpeedsView::makeSpeed(GridCard& card, int workload, const QString& model)
{
    const InputRef ref{&inputOf<&Workload::gpuSpeeds>(), workload};
    Document& document = m_bench.document;
    auto* box = new ValueBox([&document, ref, model, against = reference()](const QString& text) {
        const double speed = parseBoxNumber(text, Unit::Factor, ref.input->valid, Format({}));
        document.edit(ref.input->label(),
                      [&](Scenario& scenario) { enterSpeed(scenario, ref.index, model, against, speed); });
    });
    box->setObjectName(QStringLiteral("speed%1_%2").arg(workload).arg(model));
    box->setAccessibleName(tr("%1 on %2").arg(ref.owner().displayName(document.scenario()), oneLine(model)));
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // The reference is 1 by definition, unless the work cannot run there.
    box->setEnabled(model != reference() || document.scenario().workloads[workload].speedOn(model) == 0);
    connect(box, &ValueBox::problemChanged, &card, &GridCard::showProblem);

    const auto follow = [&document, box, ref, model, against = reference()] {
        const Scenario& scenario = document.scenario();
        if (!ref.owner().existsIn(scenario))
            return;
        box->showValue(Format({}).rounded(speedAgainst(scenario, ref.index, model, against), Unit::Factor));
        const bool isOwn = scenario.workloads[ref.index].speedOn(model) != 1;
        QFont font = box->font();
        font.setItalic(model != against && !(isOwn && isAnswered(scenario, ref)));
        box->setFont(font);
        box->setToolTip(toolTipOf(isOwn ? sourceText(ref.source(scenario))
                                        : tr("From the options’ own speeds, which are the same for all work.")));
    };
    follow();
    connect(&document, &Document::changed, box, follow);
    return box;
}

QWidget* SpeedsView::makeSuggestions(int workload)
{
    QPushButton* button = linkButton(tr("Suggest"));
    button->setObjectName(QStringLiteral("suggest%1").arg(workload));
    button->setToolTip(toolTipOf(tr(
        "From published benchmarks for this kind of work. They are tuned best cases, and your own benchmark beats them.")));
    button->setMenu(new QMenu(button));
    for (const Benchmark benchmark : allBenchmarks)
        button->menu()->addAction(labelOf(choiceOf(benchmark)), this, [this, workload, benchmark] {
            m_bench.tryEdit(
                tr("Suggest speeds"), [&](Scenario& scenario) { suggestSpeeds(scenario, workload, benchmark); },
                Document::Marking::None);
        });
    return button;
}

} // namespace rackoner
