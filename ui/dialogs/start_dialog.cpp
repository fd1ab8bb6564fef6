#include "ui/dialogs/start_dialog.h"

#include "model/report/doubts.h"
#include "model/report/verdict_text.h"
#include "model/scenario/error.h"
#include "model/scenario/regulations.h"
#include "model/scenario/sliders.h"
#include "model/scenario/typing.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/pattern_picker.h"
#include "ui/widgets/tabs.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QStackedWidget>

namespace rackoner {
namespace {

QLayout* sideBySide(QWidget* left, QWidget* right)
{
    auto* line = new QHBoxLayout;
    line->setSpacing(12);
    line->addWidget(left, 1);
    line->addWidget(right, 1);
    return line;
}

bool canBeToday(const PriceRow& row)
{
    return row.kind == OptionKind::OnDemand && row.currency == Scenario().currency;
}

} // namespace

StartDialog::StartDialog(Catalog catalog, QWidget* parent)
    : FormDialog(tr("New scenario"), tr("Create"), parent), m_catalog(std::move(catalog)),
      m_tabs(new Tabs("startTabs", {tr("Your own case"), tr("Templates")})),
      m_verdict(plainLabel({}, TextRole::Heading, theme().text, Wrap::Yes)),
      m_notes(plainLabel({}, TextRole::Small, theme().muted, Wrap::Yes))
{
    m_verdict->setObjectName("preview");
    m_notes->setObjectName("previewNotes");
    m_notes->setMinimumHeight(62);
    m_notes->setAlignment(Qt::AlignTop);
    auto* stack = new QStackedWidget;
    stack->addWidget(makeQuestions());
    stack->addWidget(makeTemplates());
    body().setSpacing(8);
    body().addWidget(m_tabs, 0, Qt::AlignLeft);
    body().addWidget(stack, 1);
    body().addWidget(hairline(Qt::Horizontal));
    body().addWidget(m_verdict);
    body().addWidget(m_notes);
    resize(760, 600);

    connect(m_tabs, &QTabBar::currentChanged, stack, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::currentChanged, this, &StartDialog::preview);
    connect(this, &QDialog::accepted, this, [this] {
        if (m_scenario)
            emit created(*m_scenario);
    });
    offerGpus();
    m_amount->setFocus();
    m_amount->selectAll();
}

QWidget* StartDialog::makeQuestions()
{
    const StartAnswers usual;
    const Format format(Scenario().currency);
    Catalog rented = m_catalog;
    rented.prices.removeIf([](const PriceRow& row) { return !canBeToday(row); });
    QStringList rungs;
    for (const Rung rung : {Rung::None, Rung::Contract, Rung::SingleTenant, Rung::OwnPremises})
        rungs << tr("%1: %2", "a level of compliance and its meaning").arg(labelOf(choiceOf(rung)), rungMeaning(rung));

    m_provider = makeList("startProvider", rented.distinct(&PriceRow::provider));
    m_gpu = makeList("startGpu", {});
    m_size = makeList("startSize", {tr("Our monthly GPU bill is"), tr("Our average number of GPUs is")});
    m_amount = makeBox("startAmount", format.typed(usual.amount, Unit::Money));
    m_utilization = makeBox("startUtilization", format.typed(usual.utilization, Unit::Share));
    m_pattern = new PatternPicker;
    m_kind = makeList("startKind", labelsOf(choicesOf(WorkloadKind{})));
    m_compliance = makeList("startCompliance", rungs);
    m_team = makeList("startTeam", labelsOf(choicesOf(Maturity{})));
    m_facility = new QCheckBox(tr("We have a facility for hardware"));

    auto* page = new QWidget;
    auto* form = new QFormLayout(page);
    form->setContentsMargins(0, 8, 0, 0);
    form->setHorizontalSpacing(20);
    form->setVerticalSpacing(10);
    m_size->setAccessibleName(tr("How much?"));
    m_amount->setAccessibleName(tr("How much?"));
    m_utilization->setAccessibleName(tr("How full, on average?"));
    m_team->setAccessibleName(tr("Which team?"));
    form->addRow(tr("Who do you rent from?"), m_provider);
    form->addRow(tr("Which GPU?"), m_gpu);
    form->addRow(tr("How much?"), sideBySide(m_size, m_amount));
    form->addRow(tr("How full, on average?"),
                 sideBySide(m_utilization, plainLabel(tr("Average ÷ peak. Keep it if you do not know."),
                                                      TextRole::Small, theme().muted)));
    form->addRow(tr("What does a week look like?"), m_pattern);
    form->addRow(tr("What kind of work?"), m_kind);
    form->addRow(tr("What compliance?"), m_compliance);
    form->addRow(tr("Which team?"), sideBySide(m_team, m_facility));

    connect(m_provider, &QComboBox::currentIndexChanged, this, &StartDialog::offerGpus);
    connect(m_size, &QComboBox::currentIndexChanged, this, [this] {
        // The same size, in the other unit.
        const Format money(Scenario().currency);
        if (m_scenario)
            m_amount->setText(m_size->currentIndex() == 0 ? money.wholeMoney(monthlySpend(*m_scenario))
                                                          : money.number(m_scenario->averageGpus(), 1));
    });
    for (const QComboBox* list : {m_gpu, m_kind, m_compliance, m_team})
        connect(list, &QComboBox::currentIndexChanged, this, &StartDialog::preview);
    for (const QLineEdit* box : {m_amount, m_utilization})
        connect(box, &QLineEdit::textChanged, this, &StartDialog::preview);
    connect(m_facility, &QCheckBox::toggled, this, &StartDialog::preview);
    connect(m_pattern, &PatternPicker::picked, this, [this](double burstiness) {
        m_burstiness = burstiness;
        preview();
    });
    return page;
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
    auto* page = new QWidget;
    page->setLayout(sideBySide(m_templates, m_about));
    page->layout()->setContentsMargins({});
    return page;
}

void StartDialog::offerGpus()
{
    m_offers.clear();
    QStringList names;
    for (const PriceRow& row : std::as_const(m_catalog.prices)) {
        if (canBeToday(row) && row.provider == m_provider->currentText()) {
            m_offers << row;
            names << tr("%1 (%2), at %3")
                         .arg(row.gpu, row.region.toUpper(), Format(row.currency).typed(row.price, row.priceUnit()));
        }
    }
    setItems(*m_gpu, names);
    preview();
}

Scenario StartDialog::fromAnswers()
{
    const Format format(Scenario().currency);
    const Input& amount = m_size->currentIndex() == 0 ? inputOf(Slider::Spend) : inputOf<&Workload::averageGpus>();
    const Input& utilization = inputOf(Slider::Utilization);
    const StartAnswers answers{m_offers.value(std::max(0, m_gpu->currentIndex())),
                               static_cast<StartAnswers::Size>(m_size->currentIndex()),
                               parseBoxNumber(m_amount->text(), amount.unit, amount.valid, format),
                               parseBoxNumber(m_utilization->text(), utilization.unit, utilization.valid, format),
                               m_burstiness,
                               static_cast<WorkloadKind>(m_kind->currentIndex()),
                               static_cast<Rung>(m_compliance->currentIndex()),
                               {static_cast<Maturity>(m_team->currentIndex()), m_facility->isChecked(), {}, {}}};
    m_pattern->showPattern(answers.utilization, answers.burstiness);
    return startScenario(answers, m_catalog);
}

void StartDialog::preview()
{
    const bool guided = m_tabs->currentIndex() == 0;
    try {
        m_scenario = guided ? fromAnswers() : fromTemplate(scenarioTemplates().value(m_templates->currentRow()).id);
        const Evaluation evaluation = evaluate(*m_scenario);
        QStringList notes = gradeReasons(evaluation);
        if (guided)
            notes
                << tr("With assumed storage, egress, support and staff, today comes to %1 a month.")
                       .arg(Format(m_scenario->currency)
                                .wholeMoney(evaluation.options[evaluation.today].statement.firstMonth.total()))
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
