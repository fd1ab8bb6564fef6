#include "ui/pages/reliability/goodput_view.h"

#include "model/analysis/reliability/useful_work.h"
#include "model/text/reliability_text.h"
#include "ui/charts/curve_plot.h"
#include "ui/charts/reliability_charts.h"
#include "ui/widgets/card.h"

namespace rackoner {

GoodputView::GoodputView(Workbench& bench, OptionChooser& chooser)
    : OptionView(bench, chooser), m_bySize(new CurvePlot), m_byInterval(new CurvePlot),
      m_useBest(namedButton("useBestInterval", tr("Use the best interval")))
{
    const auto cardOf = [](CurvePlot* plot, const char* name, const QString& title, const QString& subtitle) {
        plot->setObjectName(QLatin1String(name));
        plot->setMinimumHeight(250);
        plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        plot->setHeading(title, subtitle);
        return titledCard(title, subtitle, plot);
    };
    m_useBest->setToolTip(
        toolTipOf(tr("On every option, today’s too. The useful work stays the same, so today’s GPUs and spend fall.")));
    arrange(
        {m_useBest},
        pageOf(
            {rowOf({{cardOf(m_bySize, "bySize", tr("Goodput against job size"),
                            tr("GPUs in one job, as if the fleet were large enough")),
                     6},
                    {cardOf(m_byInterval, "byInterval", tr("Goodput against checkpoint interval"),
                            tr("On the chosen option")),
                     4}}),
             titledCard(
                 tr("The job and its checkpoints"),
                 tr("A checkpoint’s size and the option’s storage throughput, if both are given, replace the write time"),
                 rowOf(
                     {{makeInputs<&Workload::jobGpus, &Workload::checkpointHours, &Workload::optimizeCheckpoints>(), 1},
                      {makeInputs<&Workload::checkpointGb, &Option::storageGbPerSecond,
                                  &Workload::checkpointWriteMinutes>(),
                       1}}))}));
    connect(m_useBest, &QPushButton::clicked, this, [this] {
        editOption(m_useBest->text(), [this](Scenario& scenario, int) {
            useBestInterval(scenario, this->bench().document.steering().workload);
        });
    });
}

JobRunner::Job GoodputView::jobAbout(const Subject& subject)
{
    return [this, subject](const JobControl&) -> JobRunner::Delivery {
        return [this, subject, evaluation = evaluate(subject.scenario)] {
            const Workload& control = subject.scenario.workloads[subject.workload];
            const Option& option = subject.scenario.options[subject.option];
            const std::optional<IntervalCurve> curve = goodputByInterval(control, option);
            setFinding(intervalSentence(control, option, curve));
            m_bySize->setContent(jobSizeChart(evaluation, subject.workload, subject.option), axes());
            m_byInterval->parentWidget()->setVisible(curve.has_value());
            if (curve)
                m_byInterval->setContent(intervalChart(*curve, subject.option), axes());
            m_useBest->setVisible(curve.has_value());
            m_useBest->setEnabled(curve && curve->writeHours > 0 && !control.optimizeCheckpoints);
        };
    };
}

} // namespace rackoner
