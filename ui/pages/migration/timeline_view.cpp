#include "ui/pages/migration/timeline_view.h"

#include "ui/charts/cash_chart.h"
#include "ui/charts/curve_plot.h"
#include "ui/charts/timeline_chart.h"
#include "ui/inputs/input_row.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>

namespace rackoner {

TimelineView::TimelineView(Workbench& bench, OptionChooser& chooser)
    : OptionView(bench, chooser), m_toggle(namedButton("togglePlan", {})),
      m_problems(paragraph("planProblems", theme().bad)), m_chart(new TimelineChart),
      m_figures(makeTable("moveFigures")), m_cash(new CurvePlot)
{
    m_chart->setHeading(tr("The timeline"), {});
    m_cash->setObjectName("moveCash");
    m_cash->setHeading(tr("Cumulative cash"), {});
    m_cash->setMinimumHeight(220);
    m_cash->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_typedCard = titledCard(
        tr("Without a plan"),
        tr("These three figures stand for the whole move. A plan works them out from four phases, the data and the people, and takes their place."),
        rowOf({{makeInputs<&Option::leadMonths>(), 1},
               {makeInputs<&Option::overlapMonths>(), 1},
               {makeInputs<&Option::setupCost, &Option::setupCostPerGpu>(), 1}}));
    auto* weeks =
        makeInputs<&Option::signatureMonth, &Option::discoveryWeeks, &Option::deliveryWeeks, &Option::validationWeeks,
                   &Option::trainingWeeks, &Option::inferenceWeeks, &Option::contingency, &Option::standbyWeeks>();
    auto* settings = new Card;
    auto* column = new QVBoxLayout(settings);
    column->setContentsMargins(cardPadding);
    column->setSpacing(0);
    column->addWidget(new InputRow(bench.document, {&inputOf<&Scenario::firstMonth>()}));
    column->addWidget(weeks, 1);
    m_timelineCards =
        rowOf({{titledCard(tr("The timeline"), tr("Drag the end of a bar. The hatched part is contingency"),
                           columnOf({m_problems, m_chart})),
                2},
               {settings, 1}});
    m_overrunCard =
        titledCard(tr("If it overruns"), tr("Each comes on top of the contingency, while both platforms are paid for"),
                   makeOverruns());
    arrange({m_toggle},
            pageOf({m_typedCard, m_timelineCards, m_overrunCard,
                    rowOf({{titledCard(tr("Cumulative cash"), tr("From now, not discounted"), m_cash), 3},
                           {titledCard(tr("What the move comes to"), tr("Click a number for its formula"), m_figures),
                            2}})}));

    connect(m_toggle, &QPushButton::clicked, this, [this] {
        editOption(m_toggle->text(), [](Scenario& scenario, int option) {
            switchPlan(scenario, option, !scenario.options.at(option).hasMigrationPlan);
        });
    });
    connect(m_chart, &TimelineChart::draggedTo, this, [this](const Input* input, double length) {
        if (!this->bench().document.isInGesture())
            this->bench().document.beginGesture();
        editOption(input->label(), [&](Scenario& scenario, int option) {
            InputRef{input, option}.set(scenario, length);
        });
    });
    connect(m_chart, &TimelineChart::dragFinished, this, [this] {
        if (this->bench().document.isInGesture())
            this->bench().document.endGesture();
        restart();
    });
}

QWidget* TimelineView::makeOverruns()
{
    QList<std::pair<QWidget*, int>> columns;
    for (const Overrun overrun : allOverruns) {
        const auto i = static_cast<size_t>(overrun);
        const QString name = labelOf(choiceOf(overrun));
        m_overruns[i] = new QCheckBox(name);
        m_overruns[i]->setObjectName(keyOf(overrun) + "Overrun");
        m_effects[i] = paragraph(choiceOf(overrun).key);
        connect(m_overruns[i], &QCheckBox::clicked, this, [this, overrun, name](bool happens) {
            editOption(name, [&](Scenario& scenario, int option) { setOverrun(scenario, option, overrun, happens); });
        });
        columns.append({columnOf({m_overruns[i],
                                  plainLabel(overrunDescription(overrun), TextRole::Small, theme().muted, Wrap::Yes),
                                  m_effects[i]}),
                        1});
    }
    return rowOf(columns);
}

JobRunner::Job TimelineView::jobAbout(const Subject& subject)
{
    return [this, subject](const JobControl&) -> JobRunner::Delivery {
        return [this, evaluation = evaluate(subject.scenario),
                review = reviewMigration(subject.scenario, subject.option)] {
            const Scenario& scenario = evaluation.scenario;
            const Calendar calendar(scenario, QDate::currentDate());
            const bool planned = review.timeline.has_value();
            setFinding(moveSentence(evaluation, review, calendar));
            m_toggle->setText(planned ? tr("Set the plan aside") : tr("Plan the move"));
            m_typedCard->setVisible(!planned);
            m_timelineCards->setVisible(planned);
            m_overrunCard->setVisible(planned);
            m_figures->setText(moveTable(evaluation, review));
            m_cash->setContent(moveCashChart(evaluation, review.option), axes());
            if (!planned)
                return;
            setParagraph(*m_problems, planProblems(review.chosen, review.option), u'\n');

            m_chart->setPlan(review.chosen, review.option, calendar);
            for (const Overrun overrun : allOverruns) {
                const auto i = static_cast<size_t>(overrun);
                m_overruns[i]->setChecked(hasOverrun(scenario.options[review.option], overrun));
                m_effects[i]->setText(overrunSentence(scenario, review.overruns[i]));
            }
        };
    };
}

} // namespace rackoner
