#include "ui/dialogs/start_form.h"

#include "model/base/error.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/regulations.h"
#include "ui/inputs/pattern_picker.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace rackoner {
namespace {

bool canBeRented(const PriceRow& row)
{
    return row.kind == OptionKind::OnDemand && row.currency == Scenario().currency;
}

std::optional<PriceRow> purchaseOf(const Catalog& catalog, const QString& gpu)
{
    const auto found = std::ranges::find_if(catalog.prices, [&](const PriceRow& row) {
        return row.kind == OptionKind::Owned && row.gpu == gpu && row.currency == Scenario().currency;
    });
    return found == catalog.prices.end() ? std::nullopt : std::optional(*found);
}

double numberIn(const QLineEdit& box, const Input& input)
{
    return parseBoxNumber(box.text(), input.unit, input.valid, Format(Scenario().currency));
}

} // namespace

StartForm::StartForm(Catalog catalog) : m_catalog(std::move(catalog)), m_rows(new QFormLayout(this))
{
    const StartAnswers usual;
    const OwnedFleet usualFleet;
    const Format format(Scenario().currency);
    Catalog rented = m_catalog;
    rented.prices.removeIf([](const PriceRow& row) { return !canBeRented(row); });
    QStringList levels;
    for (const ComplianceLevel level : {ComplianceLevel::None, ComplianceLevel::Contract, ComplianceLevel::SingleTenant,
                                        ComplianceLevel::OwnPremises})
        levels << tr("%1: %2", "a level of compliance and its meaning")
                      .arg(labelOf(choiceOf(level)), complianceMeaning(level));

    m_provider = makeList("startProvider", rented.distinct(&PriceRow::provider));
    m_provider->insertItem(0, tr("Nobody: we own our GPUs"));
    m_gpu = makeList("startGpu", {});
    m_successor = makeList("startSuccessor", {});
    m_size = makeList("startSize", {tr("Our monthly GPU bill is"), tr("Our average number of GPUs is")});
    m_amount = makeBox("startAmount", format.typed(usual.amount, Unit::Money));
    m_fleet = makeBox("startFleet", format.typed(usualFleet.gpus, Unit::Gpus));
    m_age = makeBox("startAge", format.typed(usualFleet.ageMonths, Unit::Months));
    m_utilization = makeBox("startUtilization", format.typed(usual.utilization, Unit::Share));
    m_pattern = new PatternPicker;
    m_kind = makeList("startKind", labelsOf(choicesOf(WorkloadKind{})));
    m_compliance = makeList("startCompliance", levels);
    m_team = makeList("startTeam", labelsOf(choicesOf(Maturity{})));
    m_facility = new QCheckBox(tr("We have a facility for hardware"));
    m_engineers = makeBox("startEngineers", {});
    m_engineers->setPlaceholderText(inputOf<&Requirements::maxFte>().blank());
    layOut();
    offerGpus();

    connect(m_provider, &QComboBox::currentIndexChanged, this, &StartForm::offerGpus);
    connect(m_size, &QComboBox::currentIndexChanged, this, &StartForm::convertAmount);
    for (const QComboBox* list : {m_gpu, m_successor, m_kind, m_compliance, m_team})
        connect(list, &QComboBox::currentIndexChanged, this, &StartForm::edited);
    for (const QLineEdit* box : {m_amount, m_fleet, m_age, m_utilization, m_engineers})
        connect(box, &QLineEdit::textChanged, this, &StartForm::edited);
    connect(m_facility, &QCheckBox::toggled, this, &StartForm::edited);
    connect(m_pattern, &PatternPicker::picked, this, [this](double burstiness) {
        m_burstiness = burstiness;
        emit edited();
    });
}

void StartForm::layOut()
{
    m_rows->setContentsMargins(0, 8, 0, 0);
    m_rows->setHorizontalSpacing(20);
    m_rows->setVerticalSpacing(8);
    const auto addPair = [this](const QString& question, QWidget* left, QWidget* right) {
        left->setAccessibleName(question);
        m_rows->addRow(question, rowOf({{left, 1}, {right, 1}}));
    };
    m_rows->addRow(tr("Who do you rent from?"), m_provider);
    addPair(tr("Which GPU?"), m_gpu, m_successor);
    addPair(tr("How much?"), m_size, m_amount);
    addPair(tr("How many, and how old?"), m_fleet, m_age);
    addPair(tr("How full, on average?"), m_utilization,
            plainLabel(tr("Average ÷ peak. Keep it if you do not know."), TextRole::Small, theme().muted, Wrap::Yes));
    m_rows->addRow(tr("What does a week look like?"), m_pattern);
    m_rows->addRow(tr("What kind of work?"), m_kind);
    m_rows->addRow(tr("What compliance?"), m_compliance);
    addPair(tr("Which team?"), m_team, m_facility);
    m_rows->addRow(tr("How many engineers at most?"), m_engineers);
    m_successor->setAccessibleName(tr("Their replacement"));
    m_amount->setAccessibleName(m_size->accessibleName());
    m_age->setAccessibleName(tr("Their age"));
}

bool StartForm::owns() const
{
    return m_provider->currentIndex() == 0;
}

void StartForm::offerGpus()
{
    m_offers.clear();
    QStringList names;
    QStringList successors;
    for (const PriceRow& row : std::as_const(m_catalog.prices)) {
        if (!canBeRented(row))
            continue;
        if (owns() && !names.contains(row.gpu) && purchaseOf(m_catalog, row.gpu)) {
            m_offers << row;
            names << row.gpu;
            successors << tr("To be replaced by %1").arg(row.gpu);
        } else if (!owns() && row.provider == m_provider->currentText()) {
            m_offers << row;
            names << tr("%1 (%2), at %3")
                         .arg(row.gpu, row.region.toUpper(), Format(row.currency).typed(row.price, row.priceUnit()));
        }
    }
    {
        const QSignalBlocker untilComplete(this);
        setItems(*m_gpu, names);
        setItems(*m_successor, successors);
        if (owns()) {
            m_facility->setChecked(true);
            m_team->setCurrentIndex(static_cast<int>(Maturity::Infrastructure));
        }
    }
    m_successor->setVisible(owns());
    m_rows->setRowVisible(m_amount->parentWidget(), !owns());
    m_rows->setRowVisible(m_fleet->parentWidget(), owns());
    emit edited();
}

/// To the same size, in the other unit.
void StartForm::convertAmount()
{
    const Format format(Scenario().currency);
    if (m_scenario)
        m_amount->setText(m_size->currentIndex() == 0 ? format.wholeMoney(monthlySpend(*m_scenario))
                                                      : format.number(m_scenario->averageGpus(), 1));
}

void StartForm::focusAmount()
{
    m_amount->setFocus();
    m_amount->selectAll();
}

OwnedFleet StartForm::fleet() const
{
    constexpr int oldestMonths = 180;
    const double gpus = numberIn(*m_fleet, inputOf<&Option::capacityGpus>());
    const double age = numberIn(*m_age, inputOf<&Option::monthsLeft>());
    if (age < 0 || age > oldestMonths)
        throw Error(tr("The hardware can be up to %n month(s) old.", nullptr, oldestMonths));
    return {purchaseOf(m_catalog, m_gpu->currentText()).value_or(PriceRow()), gpus, qRound(age),
            m_offers.value(m_successor->currentIndex())};
}

Scenario StartForm::scenario()
{
    m_scenario.reset();
    StartAnswers answers;
    answers.today = m_offers.value(m_gpu->currentIndex());
    answers.size = static_cast<StartAnswers::Size>(m_size->currentIndex());
    if (owns())
        answers.owned = fleet();
    else
        answers.amount =
            numberIn(*m_amount, answers.size == StartAnswers::Size::MonthlyBill ? inputOf(Slider::Spend)
                                                                                : inputOf<&Workload::averageGpus>());
    answers.utilization = numberIn(*m_utilization, inputOf(Slider::Utilization));
    answers.burstiness = m_burstiness;
    answers.kind = static_cast<WorkloadKind>(m_kind->currentIndex());
    answers.compliance = static_cast<ComplianceLevel>(m_compliance->currentIndex());
    answers.team.maturity = static_cast<Maturity>(m_team->currentIndex());
    answers.team.hasFacility = m_facility->isChecked();
    if (!m_engineers->text().trimmed().isEmpty())
        answers.mostEngineers = numberIn(*m_engineers, inputOf<&Requirements::maxFte>());
    m_pattern->showPattern(answers.utilization, answers.burstiness);
    return m_scenario.emplace(startScenario(answers, m_catalog));
}

} // namespace rackoner
