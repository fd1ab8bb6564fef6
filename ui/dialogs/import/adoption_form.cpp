#include "ui/dialogs/import/adoption_form.h"

#include "model/base/text.h"
#include "ui/inputs/reading_form.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/value_box.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace rackoner {

using namespace importing;

AdoptionForm::AdoptionForm(const Scenario& scenario, int workload) : m_adoption{workload}, m_place(new QComboBox)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    addPlaces(scenario);
    addAnswer(Setting::Pattern, "dailyPattern", tr("Within a day, use is"),
              listOf({Pattern::Steady, Pattern::Waves, Pattern::Bursts}, &Adoption::pattern));
    addAnswer(
        Setting::Payment, "payment", tr("The GPUs were paid for"),
        listOf({Payment::OnDemand, Payment::Spot, Payment::SavingsPlan, Payment::Reservation}, &Adoption::payment));
    addAnswer(Setting::CommitmentPrice, "commitmentPrice", tr("A GPU-hour’s price under the commitment"), priceBox());
    addAnswer(Setting::CommitmentEnd, "commitmentEnd", tr("The commitment’s last month"),
              monthList(scenario.startOr(QDate::currentDate())));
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

void AdoptionForm::addPlaces(const Scenario& scenario)
{
    const int workloads = countOf(scenario.workloads);
    const int steered = m_adoption.workload;
    m_place->setObjectName("placing");
    m_place->setAccessibleName(tr("Where the demand goes"));
    m_place->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (const Workload& work : scenario.workloads)
        m_place->addItem(tr("Replace the demand of %1").arg(work.displayName()));
    m_place->addItem(labelOf(choiceOf(Placing::Add)));
    if (workloads > 1)
        m_place->addItem(labelOf(choiceOf(Placing::ReplaceAll)));
    m_place->setCurrentIndex(usualPlacing(scenario, steered) == Placing::ReplaceAll ? workloads + 1 : steered);
    connect(m_place, &QComboBox::activated, this, [this, workloads, steered](int place) {
        m_adoption.workload = place < workloads ? place : steered;
        m_adoption.placing = place < workloads    ? Placing::Replace
                             : place == workloads ? Placing::Add
                                                  : Placing::ReplaceAll;
        emit edited();
    });
    layout()->addWidget(m_place);
}

void AdoptionForm::addAnswer(Setting setting, const char* name, const QString& label, QWidget* control)
{
    control->setObjectName(QLatin1String(name));
    control->setAccessibleName(label);
    control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    QWidget* line = columnOf({plainLabel(label, TextRole::Body, theme().text, Wrap::Yes), control});
    line->layout()->setSpacing(2);
    line->setContentsMargins(0, 4, 0, 0);
    layout()->addWidget(line);
    line->hide();
    m_answers[setting] = {line, control};
}

template <typename Enum>
QComboBox* AdoptionForm::listOf(const QList<Enum>& choices, std::optional<Enum> Adoption::*member)
{
    auto* list = new QComboBox;
    list->setPlaceholderText(tr("Choose…"));
    for (const Enum choice : choices)
        list->addItem(labelOf(choiceOf(choice)));
    connect(list, &QComboBox::activated, this, [this, choices, member](int index) {
        m_adoption.*member = choices[index];
        emit edited();
    });
    return list;
}

QComboBox* AdoptionForm::monthList(QDate first)
{
    constexpr int longestTerm = 5 * monthsPerYear;
    auto* list = new QComboBox;
    list->setPlaceholderText(tr("Choose…"));
    for (int month = 0; month < longestTerm; ++month)
        list->addItem(QLocale().toString(first.addMonths(month), u"MMM yyyy"));
    connect(list, &QComboBox::activated, this, [this, first](int index) {
        m_adoption.commitmentEnd = first.addMonths(index + 1);
        emit edited();
    });
    return list;
}

QWidget* AdoptionForm::priceBox()
{
    auto* box = new ValueBox([this](const QString& typed) {
        m_adoption.commitmentPrice = parsePrice(typed);
        emit edited();
    });
    connect(this, &AdoptionForm::edited, box, [this, box] { box->showValue(typedPrice(m_adoption.commitmentPrice)); });
    connect(box, &ValueBox::problemChanged, box,
            [box](const QString& problem) { box->setToolTip(toolTipOf(problem)); });
    return box;
}

void AdoptionForm::ask(Setting setting)
{
    if (setting == Setting::Placing) {
        m_place->setPlaceholderText(tr("Choose…"));
        m_place->setCurrentIndex(-1);
        m_place->setFocus(Qt::TabFocusReason);
    } else if (m_answers.contains(setting)) {
        m_answers[setting].line->show();
        m_answers[setting].control->setFocus(Qt::TabFocusReason);
    }
}

void AdoptionForm::forgetAnswers()
{
    m_adoption = {m_adoption.workload, m_adoption.placing};
    for (const Answer& answer : std::as_const(m_answers)) {
        answer.line->hide();
        if (auto* list = qobject_cast<QComboBox*>(answer.control))
            list->setCurrentIndex(-1);
    }
    emit edited();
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
    Adoption made = m_adoption;
    for (const Extra extra : allExtras) {
        if (const QCheckBox* tick = m_ticks[static_cast<size_t>(extra)]; tick->isChecked() && !tick->isHidden())
            made.extras << extra;
    }
    return made;
}

} // namespace rackoner
