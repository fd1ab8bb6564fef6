#include "ui/pages/migration/resources_view.h"

#include "model/text/migration_text.h"
#include "ui/widgets/card.h"

namespace rackoner {

ResourcesView::ResourcesView(Workbench& bench, OptionChooser& chooser)
    : OptionView(bench, chooser), m_start(namedButton("startPlan", tr("Plan the move"))),
      m_problems(paragraph("dataProblems", theme().bad)), m_transfer(makeTable("transfer")),
      m_people(paragraph("people")), m_needs(makeTable("needs"))
{
    m_dataCard = titledCard(tr("Data transfer"), tr("It starts with the validation, hot data first"),
                            columnOf({m_problems, m_transfer,
                                      makeInputs<&Option::transferTb, &Option::linkGbps, &Option::linkEfficiency,
                                                 &Option::hotShare, &Option::transferPerGb, &Option::linkCost>()}));
    m_effortCard = titledCard(tr("The work of moving"), tr("All of it goes into the setup cost"),
                              makeInputs<&Option::moveFte, &Option::strideMonths, &Option::strideFte,
                                         &Option::benchmarkGpus, &Option::benchmarkDays, &Option::toolsCost>());
    QWidget* needs = titledCard(tr("People and equipment"), tr("To run it, in its first month"),
                                columnOf({m_needs, m_people, makeInputs<&Option::hiringMonths>()}));
    arrange({m_start}, pageOf({rowOf({{m_dataCard, 1}, {needs, 1}, {m_effortCard, 1}})}));
    connect(m_start, &QPushButton::clicked, this, [this] { editOption(m_start->text(), startPlan); });
}

JobRunner::Job ResourcesView::jobAbout(const Subject& subject)
{
    return [this, subject](const JobControl&) -> JobRunner::Delivery {
        return [this, evaluation = evaluate(subject.scenario),
                review = reviewMigration(subject.scenario, subject.option)] {
            const Scenario& scenario = evaluation.scenario;
            const Calendar calendar(scenario, QDate::currentDate());
            const bool planned = review.timeline.has_value();
            setFinding(planned ? transferSentence(scenario, review, calendar)
                               : moveSentence(evaluation, review, calendar));
            m_start->setVisible(!planned);
            m_dataCard->setVisible(planned);
            m_effortCard->setVisible(planned);
            setParagraph(*m_problems, planProblems(review.chosen, review.option), u'\n');
            m_transfer->setText(transferTable(scenario, review));
            m_needs->setText(peopleTable(evaluation, review));
            setParagraph(*m_people, peopleSentences(scenario, review, calendar) << equipmentSentence(scenario, review));
        };
    };
}

} // namespace rackoner
