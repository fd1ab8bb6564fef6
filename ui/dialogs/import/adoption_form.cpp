#include "ui/dialogs/import/adoption_form.h"

#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace rackoner {

using namespace importing;

AdoptionForm::AdoptionForm(const Scenario& scenario, int workload)
    : m_workload(workload), m_workloadCount(countOf(scenario.workloads)), m_place(new QComboBox)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    m_place->setObjectName("placing");
    m_place->setAccessibleName(tr("Where the demand goes"));
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const Workload& work : scenario.workloads)
        m_place->addItem(tr("Replace the demand of %1").arg(work.displayName()));
    m_place->addItem(labelOf(choiceOf(Placing::Add)));
    if (m_workloadCount > 1)
        m_place->addItem(labelOf(choiceOf(Placing::ReplaceAll)));
    m_place->setCurrentIndex(workload);
    connect(m_place, &QComboBox::activated, this, &AdoptionForm::edited);
    column->addWidget(m_place);
    column->addSpacing(4);

    for (const Extra extra : allExtras) {
        const auto i = static_cast<size_t>(extra);
        m_ticks[i] = new QCheckBox(labelOf(choiceOf(extra)));
        m_ticks[i]->setObjectName(keyOf(extra) + "Taken");
        m_notes[i] = plainLabel({}, TextRole::Small, theme().muted, Wrap::Yes);
        m_notes[i]->setContentsMargins(22, 0, 0, 4);
        column->addWidget(m_ticks[i]);
        column->addWidget(m_notes[i]);
        connect(m_ticks[i], &QCheckBox::clicked, this, [this, i] {
            m_touched[i] = true;
            emit edited();
        });
    }
}

void AdoptionForm::showOffers(const QList<Offer>& offers)
{
    for (const Extra extra : allExtras) {
        const auto i = static_cast<size_t>(extra);
        const auto offer = std::ranges::find(offers, extra, &Offer::extra);
        m_ticks[i]->setVisible(offer != offers.end());
        m_notes[i]->setVisible(offer != offers.end());
        if (offer == offers.end())
            continue;
        m_notes[i]->setText(QString(offer->text + u'\n' + offer->doubt).trimmed());
        m_ticks[i]->setAccessibleDescription(m_notes[i]->text());
        if (!m_touched[i])
            m_ticks[i]->setChecked(usualExtras(offers).contains(extra));
    }
}

Adoption AdoptionForm::adoption() const
{
    const int place = m_place->currentIndex();
    Adoption made{place < m_workloadCount ? place : m_workload, place < m_workloadCount    ? Placing::Replace
                                                                : place == m_workloadCount ? Placing::Add
                                                                                           : Placing::ReplaceAll};
    for (const Extra extra : allExtras) {
        if (const QCheckBox* tick = m_ticks[static_cast<size_t>(extra)]; tick->isChecked() && !tick->isHidden())
            made.extras << extra;
    }
    return made;
}

} // namespace rackoner
