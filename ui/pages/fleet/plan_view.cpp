#include "ui/pages/fleet/plan_view.h"

#include "model/analysis/fleet/mark_signed.h"
#include "model/base/text.h"
#include "model/text/fleet_text.h"
#include "model/text/option_text.h"
#include "model/text/plan_text.h"
#include "ui/charts/curve_plot.h"
#include "ui/charts/fleet_charts.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/option_chooser.h"
#include "ui/widgets/table.h"

namespace rackoner {

PlanView::PlanView(Workbench& bench)
    : JobView(bench, Pace::Quick), m_chooser(OptionChooser::ofRows(bench.document, bench.results, "plannedRow")),
      m_sign(namedButton("markSigned", tr("Mark as signed…"))), m_steps(paragraph("planSteps")),
      m_key(plainLabel({}, TextRole::Small, theme().muted, Wrap::Yes)), m_chart(new CurvePlot),
      m_costs(makeTable("workloadCosts"))
{
    const QString costsTitle = tr("What each workload costs");
    m_chart->setObjectName("planOverTime");
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_chart->setFixedHeight(280);
    m_costs->setAccessibleName(costsTitle);
    arrange(
        {m_chooser, m_sign},
        pageOf(
            {titledCard(m_steps, m_key, m_chart),
             titledCard(
                 costsTitle,
                 tr("Present cost. Each pays for a contract by its share of the hours run there, idle time included, and for its own data"),
                 m_costs)}));

    connect(m_chooser, &OptionChooser::chosen, this, [this] {
        if (isVisible())
            restart();
    });
    connect(m_sign, &QPushButton::clicked, this, &PlanView::askToSign);

    // Until the user chooses another, it shows the verdict.
    const auto followVerdict = [this] {
        const Evaluation* evaluation = this->bench().results.evaluation();
        if (evaluation && !m_isChosen && this->bench().results.isEvaluationCurrent() &&
            m_chooser->option() != evaluation->order.front())
            m_chooser->setOption(evaluation->order.front());
    };
    connect(&bench.results, &LiveResults::evaluationArrived, this, followVerdict);
    connect(m_chooser, &QComboBox::activated, this, [this] { m_isChosen = true; });
    connect(&bench.document, &Document::replaced, this, [this] { m_isChosen = false; });
    followVerdict();
}

bool PlanView::stillHolds(const Scenario& earlier, const Scenario& now) const
{
    return earlier == now && m_row == m_chooser->option();
}

JobRunner::Job PlanView::jobFor(const Scenario& scenario)
{
    m_row = m_chooser->option().value_or(scenario.todayRow());
    return [this, scenario, chosen = m_row](const JobControl&) -> JobRunner::Delivery {
        const Evaluation evaluation = evaluate(scenario);
        const int row = evaluation.rowOrFirst(chosen);
        const Calendar calendar(scenario, QDate::currentDate());
        const OptionResult& result = evaluation.options[row];
        const QString cost = Format(scenario.currency).money(result.expectedCost);
        const QString finding =
            result.eligible() ? (scenario.finance.demandUncertainty > 0 ? tr("This plan has an expected cost of %1.")
                                                                        : tr("This plan has a present cost of %1."))
                                    .arg(cost)
                              : tr("This plan is excluded (%1).").arg(gateNames(result));
        return [this, scenario, row, calendar, finding, expected = result.expectedCost,
                plan = planOverTime(scenario, row, result.decisions),
                steps = QStringList(Text::tr("%1.", "a sentence").arg(planHeadline(evaluation, row, calendar))) +
                        planSentences(evaluation, row, calendar),
                costs = workloadCostTable(evaluation)] {
            m_expectedCost = expected;
            const bool isJustSigned =
                m_costBeforeSigning && m_costBeforeSigning->scenario == scenario && row == scenario.todayRow();
            setFinding(isJustSigned ? signedSentence(scenario, m_costBeforeSigning->result, expected) : finding);
            setParagraph(*m_steps, steps);
            m_key->setText(planOverTimeKey(scenario, plan));
            m_chart->setHeading(tr("The plan over time: %1").arg(optionLabel(scenario, row)), m_key->text());
            m_chart->setContent(planOverTimeChart(scenario, plan, calendar),
                                bench().document.isInGesture() ? Axes::Hold : Axes::Fit);
            m_costs->setText(costs);
            m_sign->setEnabled(hasAnythingToSign(scenario, row));
        };
    };
}

void PlanView::askToSign()
{
    if (!isCurrent())
        return;
    const auto sign = [this, row = m_row, before = m_expectedCost] {
        if (!bench().tryEdit(
                tr("Mark as signed"), [&](Scenario& scenario) { markSigned(scenario, row, QDate::currentDate()); },
                Document::Marking::None))
            return;
        m_isChosen = true;
        m_chooser->setOption(bench().document.scenario().todayRow());
        m_costBeforeSigning = {bench().document.scenario(), before};
    };
    ask(this, QMessageBox::Question, tr("Mark this plan as signed?"),
        m_steps->text() + "\n\n" +
            tr("It becomes what you have, at the prices that you have typed, and what is paid at signature counts as spent. The decision is kept as a pinned what-if. Later, move the first month forward to go on from there."),
        {{tr("Mark as signed"), QMessageBox::AcceptRole, sign}, {tr("Cancel"), QMessageBox::RejectRole}});
}

} // namespace rackoner
