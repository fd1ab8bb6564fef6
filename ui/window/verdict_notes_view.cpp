#include "ui/window/verdict_notes_view.h"

#include "model/base/text.h"
#include "model/text/verdict_text.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QPushButton>

namespace rackoner {

VerdictNotes::VerdictNotes(Document& document, LiveResults& results, QWidget* owner)
    : QFrame(owner, Qt::Popup), m_document(document), m_results(results), m_toggle(linkButton({})),
      m_text(new LiveText(TextRole::Body, theme().text, 0, 24)),
      m_workEnds(linkButton(tr("We will not need the GPUs after the horizon"))),
      m_free(makeOffer("freeChoices", tr("Leave the choices to Rackoner"), &SecondLook::freedChoices)),
      m_checkpoints(makeOffer("bestCheckpoints", tr("Use the best interval"), &SecondLook::betterCheckpoints))
{
    setFrameShape(QFrame::StyledPanel);
    setBackground(*this, theme().cautionWash);
    setAttribute(Qt::WA_NoMouseReplay);
    m_text->setObjectName("notes");
    m_workEnds->setObjectName("offerWorkEnds");
    m_toggle->setObjectName("showNotes");
    m_toggle->setCheckable(true);
    setLinkColor(*m_toggle, theme().caution);

    auto* offers = new QHBoxLayout;
    for (QPushButton* offer : {m_free, m_checkpoints, m_workEnds})
        offers->addWidget(offer);
    offers->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(cardPadding);
    column->setSpacing(4);
    column->addWidget(m_text);
    column->addLayout(offers);

    connect(m_workEnds, &QPushButton::clicked, this, [this] {
        m_document.edit(inputOf<&Finance::workEnds>().label(),
                        [](Scenario& scenario) { scenario.finance.workEnds = true; });
    });
    connect(m_toggle, &QPushButton::toggled, this, [this](bool on) { on ? open() : hide(); });
    connect(&results, &LiveResults::evaluated, this, &VerdictNotes::refresh);
    connect(&results, &LiveResults::secondLookArrived, this, &VerdictNotes::refresh);
    connect(&document, &Document::replaced, this, [this] { m_later.clear(); });
    // Once the toggle has a parent, or it would show as a window of its own.
    QMetaObject::invokeMethod(this, &VerdictNotes::refresh, Qt::QueuedConnection);
}

QPushButton* VerdictNotes::makeOffer(const char* name, const QString& text,
                                     std::optional<SecondLook::Gain> SecondLook::*gain)
{
    QPushButton* button = linkButton(text);
    button->setObjectName(QLatin1String(name));
    connect(button, &QPushButton::clicked, this, [this, text, gain] {
        const SecondLook* look = m_results.secondLook();
        if (const std::optional<SecondLook::Gain> found = look ? look->*gain : std::nullopt)
            m_document.edit(
                text, [&](Scenario& scenario) { scenario = found->improved; }, Document::Marking::None);
    });
    return button;
}

void VerdictNotes::open()
{
    const QWidget& owner = *parentWidget();
    setFixedWidth(owner.width());
    move(owner.mapToGlobal(QPoint(0, owner.height())));
    show();
    adjustSize();
}

void VerdictNotes::hideEvent(QHideEvent*)
{
    m_toggle->setChecked(false);
}

void VerdictNotes::refresh()
{
    const Evaluation* evaluation = m_results.evaluation();
    const SecondLook* look = m_results.secondLook();
    if (look)
        m_later = secondLookNotes(m_document.scenario(), *look);
    QStringList notes;
    if (evaluation)
        notes =
            scenarioWarnings(*evaluation) + (evaluation->verdict.winner ? verdictNotes(*evaluation) : QStringList());
    const int count = countOf(notes) + countOf(m_later);
    m_toggle->setText(tr("%n note(s) to read before acting", nullptr, count));
    m_toggle->setVisible(count > 0);
    m_text->setText(bulleted(look ? notes + m_later : notes));
    m_text->relax();
    m_workEnds->setVisible(evaluation && termOutlastsHorizon(*evaluation) && !evaluation->scenario.finance.workEnds);
    m_free->setVisible(look && look->freedChoices);
    m_checkpoints->setVisible(look && look->betterCheckpoints);
    if (count == 0)
        hide();
    else if (isVisible())
        adjustSize();
}

} // namespace rackoner
