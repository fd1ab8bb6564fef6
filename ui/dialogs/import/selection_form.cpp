#include "ui/dialogs/import/selection_form.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "ui/inputs/reading_form.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDateEdit>
#include <QMenu>
#include <QPushButton>

namespace rackoner {

using namespace importing;

namespace {

QString filterText(const QString& label)
{
    return withoutMnemonics(label.isEmpty() ? Text::tr("Not named") : oneLine(label));
}

} // namespace

SelectionForm::SelectionForm(ImportSession& session)
    : m_session(session), m_from(new QDateEdit), m_to(new QDateEdit), m_split(new QComboBox)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    const auto addDay = [&](QDateEdit* box, const char* name, const QString& label, QDate Selection::*member) {
        box->setObjectName(QLatin1String(name));
        box->setCalendarPopup(true);
        box->setKeyboardTracking(false);
        box->setLocale(displayLocale());
        box->setDisplayFormat(QStringLiteral("yyyy-MM-dd"));
        column->addWidget(labelledControl(label, box));
        connect(box, &QDateEdit::dateChanged, this, [this, member](QDate day) {
            Selection selection = m_session.selection();
            selection.*member = day;
            m_session.setSelection(selection);
        });
    };
    addDay(m_from, "firstDay", tr("First day"), &Selection::from);
    addDay(m_to, "lastDay", tr("Last day"), &Selection::to);
    for (const Facet facet : allFacets) {
        QPushButton* button = m_filters[facet] = namedButton(choiceOf(facet).key, {});
        button->setAutoDefault(false);
        button->setMenu(new QMenu(button));
        connect(button->menu(), &QMenu::aboutToShow, this, [this, facet] { fillMenu(facet); });
        column->addWidget(labelledControl(labelOf(choiceOf(facet)), button));
    }
    m_split->setObjectName("splitBy");
    column->addWidget(labelledControl(tr("Split by"), m_split));
    connect(m_split, &QComboBox::activated, this, [this](int index) {
        Selection selection = m_session.selection();
        selection.splitBy =
            index > 0 ? std::optional(static_cast<Facet>(m_split->currentData().toInt())) : std::nullopt;
        m_session.setSelection(selection);
    });
    connect(&session, &ImportSession::changed, this, &SelectionForm::refresh);
}

void SelectionForm::fillMenu(Facet facet)
{
    constexpr int mostLabels = 300;
    QMenu& menu = *m_filters[facet]->menu();
    menu.clear();
    const QStringList chosen = m_session.selection().only[facet];
    const auto add = [&](const QString& text, bool isOn, const QStringList& then) {
        QAction* action = menu.addAction(text, this, [this, facet, then] {
            Selection selection = m_session.selection();
            selection.only[facet] = then;
            m_session.setSelection(selection);
        });
        action->setCheckable(true);
        action->setChecked(isOn);
    };
    add(tr("All"), chosen.isEmpty(), {});
    menu.addSeparator();
    for (const QString& label :
         m_session.usage() ? labelsOf(*m_session.usage(), facet).mid(0, mostLabels) : QStringList()) {
        QStringList toggled = chosen;
        if (toggled.removeAll(label) == 0)
            toggled << label;
        add(filterText(label), chosen.contains(label), toggled);
    }
}

void SelectionForm::refresh()
{
    const Usage* usage = m_session.usage();
    if (!usage)
        return;
    const Selection& selection = m_session.selection();
    for (QDateEdit* box : {m_from, m_to}) {
        const QSignalBlocker quiet(box);
        const QDate chosen = box == m_from ? selection.from : selection.to;
        box->parentWidget()->setVisible(usage->hasCalendar);
        box->setDateRange(dateAt(usage->whole.from), dateAt(usage->whole.to - 1e-3));
        box->setDate(chosen.isValid() ? chosen : dateAt(box == m_from ? usage->span.from : usage->span.to - 1e-3));
    }
    m_split->clear();
    m_split->addItem(tr("Nothing"));
    for (const Facet facet : allFacets) {
        const bool hasChoice = labelsOf(*usage, facet).size() > 1;
        const QStringList& only = selection.only[facet];
        m_filters[facet]->parentWidget()->setVisible(hasChoice);
        m_filters[facet]->setText(only.isEmpty() ? tr("All")
                                  : only.size() == 1
                                      ? fontMetrics().elidedText(filterText(only.front()), Qt::ElideRight, 120)
                                      : tr("%n chosen", nullptr, countOf(only)));
        if (hasChoice)
            m_split->addItem(labelOf(choiceOf(facet)), static_cast<int>(facet));
        if (selection.splitBy == facet)
            m_split->setCurrentIndex(m_split->count() - 1);
    }
    m_split->parentWidget()->setVisible(m_split->count() > 1);
}

} // namespace rackoner
