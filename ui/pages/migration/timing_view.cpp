#include "ui/pages/migration/timing_view.h"

#include "model/text/signing_text.h"
#include "ui/charts/curve_plot.h"
#include "ui/charts/timing_chart.h"
#include "ui/widgets/card.h"
#include "ui/widgets/option_chooser.h"

namespace rackoner {

TimingView::TimingView(Workbench& bench, OptionChooser& chooser)
    : OptionView(bench, chooser), m_plot(new CurvePlot), m_table(makeTable("months", Table::Height::Scrolling)),
      m_planning(paragraph("planning")), m_milestones(paragraph("milestones")),
      m_useBest(namedButton("useBestMonth", {}))
{
    const QString title = tr("Cost against the month of signature");
    m_plot->setObjectName("timing");
    m_plot->setHeading(title, timingKey());
    m_plot->setMinimumHeight(230);
    m_plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    arrange(
        {m_useBest},
        pageOf({rowOf({{titledCard(title, timingKey(), m_plot), 9},
                       {titledCard(tr("What waiting costs"), tr("Discounted. The wait is in months"), m_table), 11}}),
                rowOf({{titledCard(tr("Working back"), tr("From the best month"),
                                   columnOf({m_planning, makeInputs<&Option::preparationWeeks, &Option::hiringMonths,
                                                                    &Option::signatureMonth>()})),
                        9},
                       {titledCard(tr("What time brings"), tr("Growth, credits and today’s contract"),
                                   columnOf({m_milestones})),
                        11}})}));
    connect(m_useBest, &QPushButton::clicked, this, [this] {
        editOption(m_useBest->text(),
                   [this](Scenario& scenario, int option) { scenario = signedAfter(scenario, option, m_best); });
    });
    connect(m_plot, &CurvePlot::clicked, this, [this](int curve, int month) {
        explainTopic({.option = m_plot->content().curves[curve].option.value_or(0), .variant = month});
    });
}

JobRunner::Job TimingView::jobAbout(const Subject& subject)
{
    return [this, subject](const JobControl& control) -> JobRunner::Delivery {
        return [this, scenario = subject.scenario, timing = timingOf(subject.scenario, subject.option, control.stop)] {
            const Calendar calendar(scenario, QDate::currentDate());
            setFinding(bestMonthSentence(scenario, timing, calendar));
            setVariants([scenario, calendar, option = timing.option](int month) {
                return Variant{signedAfter(scenario, option, month), tr("Signed in %1").arg(calendar.month(month))};
            });
            m_plot->setContent(timingChart(scenario, timing, calendar), axes());
            m_table->setText(timingTable(scenario, timing, calendar));
            setParagraph(*m_planning, planningSentences(scenario, timing, calendar));
            setParagraph(*m_milestones, milestoneSentences(scenario, timing, calendar), u'\n');
            m_best = timing.best;
            m_useBest->setText(tr("Sign in %1").arg(calendar.shortMonth(m_best)));
            m_useBest->setVisible(m_best != scenario.options[timing.option].signatureMonth && timing.isWorthSigning());
        };
    };
}

} // namespace rackoner
