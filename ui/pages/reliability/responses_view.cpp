#include "ui/pages/reliability/responses_view.h"

#include "model/text/reliability_text.h"
#include "ui/widgets/card.h"

namespace rackoner {
namespace {

bool countsUnderResponse(const Scenario& scenario, const InputRef& ref)
{
    return ref.input == &inputOf<&Option::recovery>() || ref.input == &inputOf<&Option::spareShare>() ||
           scenario.options[ref.index].isFaultTolerant();
}

} // namespace

ResponsesView::ResponsesView(Workbench& bench, OptionChooser& chooser)
    : OptionView(bench, chooser), m_table(makeTable("responses")), m_apply(namedButton("applyResponse", {})),
      m_spares(paragraph("spares")), m_useSpares(namedButton("useSpares", tr("Keep this pool"))),
      m_todayNote(paragraph("todayNote", theme().muted))
{
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    auto* inputs =
        makeInputs<&Option::recovery, &Option::spareShare, &Option::failoverMinutes, &Option::toleranceOverhead,
                   &Option::stalledGpus, &Option::toleranceMemoryShare, &Option::licencePerGpuHour>(
            countsUnderResponse);
    arrange({m_apply},
            pageOf({titledCard(tr("Failure responses"), responseKey(), columnOf({m_table, m_todayNote})),
                    rowOf({{titledCard(tr("The spare pool"), tr("Spares that you pay for, in whole blast radii"),
                                       columnOf({m_spares, rowOf({{m_useSpares, 0}, {new QWidget, 1}})})),
                            1},
                           {titledCard(tr("The response in use"), tr("Type over what is assumed"), inputs), 1}})}));
    select(0);
    connect(m_table, &Table::keySelected, this, [this](std::optional<int> row) { select(row.value_or(0)); });
    connect(m_apply, &QPushButton::clicked, this, [this] {
        const Response response = allResponses[m_selected - 1];
        editOption(m_apply->text(), [&](Scenario& scenario, int option) { applyResponse(scenario, option, response); });
        select(0);
    });
    connect(m_useSpares, &QPushButton::clicked, this, [this] {
        editOption(m_useSpares->text(), [](Scenario& scenario, int option) {
            applySpares(scenario, option, suggestedSpares(scenario, option).share);
        });
    });
}

void ResponsesView::select(int row)
{
    m_selected = row;
    m_table->selectKey(row > 0 ? std::optional(row) : std::nullopt);
    m_apply->setEnabled(row > 0);
    m_apply->setText(row > 0 ? tr("Apply “%1”").arg(labelOf(choiceOf(allResponses[row - 1])))
                             : tr("Select one to apply"));
}

JobRunner::Job ResponsesView::jobAbout(const Subject& subject)
{
    return [this, subject](const JobControl& control) -> JobRunner::Delivery {
        const Scenario& scenario = subject.scenario;
        if (!scenario.serves(subject.option, WorkloadKind::Training))
            return [this] {
                showOnly(tr(
                    "Only training has a choice of failure responses. Inference drops a failed replica from rotation."));
            };
        return [this, subject, outcomes = compareResponses(scenario, subject.option, control.stop),
                pool = suggestedSpares(scenario, subject.option)] {
            const Option& option = subject.scenario.options[subject.option];
            setFinding(responseSentence(outcomes, subject.option));
            setVariants([outcomes](int row) {
                const std::optional<Response> response = outcomes[row].response;
                return Variant{outcomes[row].scenario,
                               response ? tr("With “%1”").arg(labelOf(choiceOf(*response))) : QString()};
            });
            m_table->setText(responseTable(outcomes, subject.option, subject.workload));
            select(m_selected);
            m_spares->setText(spareSentence(subject.scenario, subject.option, pool));
            m_useSpares->setEnabled(pool.gpus > 0 && !areAlike(option.spareShare, pool.share));
            setParagraph(
                *m_todayNote,
                {subject.scenario.today.contains(option.id)
                     ? tr("This option is in use today, so applying a response also restates today’s GPUs and spend, for the same useful work.")
                     : QString()});
        };
    };
}

} // namespace rackoner
