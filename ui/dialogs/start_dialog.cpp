#include "ui/dialogs/start_dialog.h"

#include "model/base/error.h"
#include "model/base/format.h"
#include "model/explain/doubts.h"
#include "model/text/verdict_text.h"
#include "ui/dialogs/start_form.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/tabs.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>

namespace rackoner {

StartDialog::StartDialog(Catalog catalog, QWidget* parent)
    : FormDialog(tr("New scenario"), tr("Create"), parent), m_form(new StartForm(std::move(catalog))),
      m_tabs(new Tabs("startTabs", {tr("Your own case"), tr("Templates")})),
      m_verdict(plainLabel({}, TextRole::Heading, theme().text, Wrap::Yes)),
      m_notes(plainLabel({}, TextRole::Small, theme().muted, Wrap::Yes))
{
    m_verdict->setObjectName("preview");
    m_notes->setObjectName("previewNotes");
    m_notes->setMinimumHeight(62);
    m_notes->setAlignment(Qt::AlignTop);
    auto* stack = new QStackedWidget;
    stack->addWidget(m_form);
    stack->addWidget(makeTemplates());
    body().setSpacing(8);
    body().addWidget(m_tabs, 0, Qt::AlignLeft);
    body().addWidget(stack, 1);
    body().addWidget(hairline(Qt::Horizontal));
    body().addWidget(m_verdict);
    body().addWidget(m_notes);
    resize(780, 640);

    connect(m_tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::currentChanged, this, &StartDialog::preview);
    connect(this, &QDialog::accepted, this, [this] {
        if (m_scenario)
            emit created(*m_scenario);
    });
    connect(m_form, &StartForm::edited, this, &StartDialog::preview);
    preview();
    m_form->focusAmount();
}

QWidget* StartDialog::makeTemplates()
{
    m_templates = new QListWidget;
    m_templates->setObjectName("templates");
    m_templates->setAccessibleName(tr("Templates"));
    styleAsList(*m_templates);
    for (const ScenarioTemplate& each : scenarioTemplates()) {
        auto* item = new QListWidgetItem(each.title, m_templates);
        item->setSizeHint({0, 26});
    }
    m_templates->setCurrentRow(0);
    m_about = plainLabel({}, TextRole::Body, theme().text, Wrap::Yes);
    m_about->setAlignment(Qt::AlignTop);
    m_about->setMargin(8);
    connect(m_templates, &QListWidget::currentRowChanged, this, &StartDialog::preview);
    connect(m_templates, &QListWidget::itemDoubleClicked, this, &QDialog::accept);
    return rowOf({{m_templates, 1}, {m_about, 1}});
}

void StartDialog::preview()
{
    const bool guided = m_tabs->currentIndex() == 0;
    try {
        m_scenario =
            guided ? m_form->scenario() : fromTemplate(scenarioTemplates().value(m_templates->currentRow()).id);
        const Evaluation evaluation = evaluate(*m_scenario);
        QStringList notes = gradeReasons(evaluation);
        if (guided)
            notes
                << tr("With assumed storage, egress, support and staff, today comes to %1 a month.")
                       .arg(Format(m_scenario->currency)
                                .money(evaluation.options[evaluation.today].statement.firstMonth.total()))
                << tr("It compares %n option(s), on list prices and estimates that you can then replace with your own.",
                      nullptr, countOf(m_scenario->options));
        if (const std::optional<int> owned = m_scenario->findOption(QStringLiteral("own")))
            notes << owningWarning(*m_scenario, *owned);
        m_verdict->setText(verdictHeadline(evaluation));
        m_notes->setText(notes.join(u' '));
        m_about->setText(m_scenario->about);
    } catch (const Error& error) {
        m_scenario.reset();
        m_verdict->setText(tr("No verdict yet"));
        m_notes->setText(error.message());
    }
    setTextColor(*m_notes, m_scenario ? theme().muted : theme().bad);
    confirmButton().setEnabled(m_scenario.has_value());
}

} // namespace rackoner
