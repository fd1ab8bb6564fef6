#include "ui/dialogs/start_form.h"

#include "model/analysis/tokens/token_volume.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/edits/sureness.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/regulations.h"
#include "model/text/catalog_text.h"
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

QLineEdit* makeQuestion(const char* name, const QString& label, const QString& hint)
{
    QLineEdit* box = makeBox(name, {});
    box->setAccessibleName(label);
    box->setPlaceholderText(hint);
    return box;
}

} // namespace

StartForm::StartForm(Catalog catalog) : m_catalog(std::move(catalog)), m_rows(new QFormLayout(this))
{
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
    m_provider->addItem(tr("An API, by the token"));
    m_gpu = makeList("startGpu", {});
    m_successor = makeList("startSuccessor", {});
    m_currency = makeList("startCurrency", {Scenario().currency, "EUR", "GBP", "JPY", "CHF", "CAD"});
    m_currency->setEditable(true);
    m_currency->setProperty("sign", format.symbol());
    m_exchangeRate = makeQuestion("startExchangeRate", inputOf<&Finance::exchangeRate>().label(), {});
    m_exchangeRate->setEnabled(false);
    m_size = makeList("startSize", {});
    m_amount = makeBox("startAmount", format.typed(StartAnswers::usualBill, Unit::Money));
    m_fleet = makeBox("startFleet", format.typed(usualFleet.gpus, Unit::Gpus));
    m_age = makeBox("startAge", format.typed(usualFleet.ageMonths, Unit::Months));
    m_utilization = makeBox("startUtilization", format.typed(StartAnswers::usualUtilization, Unit::Share));
    for (QLineEdit* box : {m_amount, m_utilization})
        box->setProperty("usual", box->text());
    m_price = makeQuestion("startPrice", tr("What you really pay for a GPU-hour"), tr("At list price"));
    m_committed = makeQuestion("startCommitted", tr("GPUs under a commitment"), tr("No GPUs"));
    m_monthsLeft = makeQuestion("startMonthsLeft", tr("Months left"), tr("Months left"));
    m_credits = makeQuestion("startCredits", tr("Credits"), tr("No credits"));
    m_creditMonths = makeQuestion("startCreditMonths", tr("Months until they expire"), tr("Months until they expire"));
    m_outputShare = makeQuestion("startOutputShare", inputOf<&Workload::outputShare>().label(),
                                 tr("%1 output").arg(format.percent(Workload().outputShare)));
    m_cachedShare = makeQuestion("startCachedShare", inputOf<&Workload::cachedShare>().label(), tr("No cached input"));
    m_throughput =
        makeQuestion("startThroughput", inputOf<&Workload::tokensPerGpuSecond>().label(), tr("Published throughput"));
    m_growth = makeQuestion("startGrowth", tr("Growth in a year"), tr("No growth"));
    m_sureness = makeList("startSureness", labelsOf(choicesOf(Sureness{})), static_cast<int>(Sureness::Typical));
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
    connect(m_currency, &QComboBox::currentTextChanged, this, &StartForm::followCurrency);
    connect(m_size, &QComboBox::currentIndexChanged, this, &StartForm::convertAmount);
    for (const QComboBox* list : {m_gpu, m_successor, m_sureness, m_kind, m_compliance, m_team})
        connect(list, &QComboBox::currentIndexChanged, this, &StartForm::edited);
    for (const QLineEdit* box :
         {m_amount, m_price, m_committed, m_monthsLeft, m_credits, m_creditMonths, m_growth, m_fleet, m_age,
          m_utilization, m_engineers, m_exchangeRate, m_outputShare, m_cachedShare, m_throughput})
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
    m_rows->setVerticalSpacing(5);
    const auto addPair = [this](const QString& question, QWidget* left, QWidget* right) {
        left->setAccessibleName(question);
        m_rows->addRow(question, rowOf({{left, 1}, {right, 1}}));
    };
    m_rows->addRow(tr("Who do you rent from?"), m_provider);
    m_gpu->setAccessibleName(tr("What, at what price?"));
    m_rows->addRow(m_gpu->accessibleName(), rowOf({{m_gpu, 1}, {m_successor, 1}, {m_price, 1}}));
    addPair(tr("In which currency?"), m_currency, m_exchangeRate);
    addPair(tr("How much?"), m_size, m_amount);
    m_rows->addRow(tr("What kind of tokens?"), rowOf({{m_outputShare, 1}, {m_cachedShare, 1}, {m_throughput, 1}}));
    addPair(tr("Any commitment?"), m_committed, m_monthsLeft);
    addPair(tr("Any credits?"), m_credits, m_creditMonths);
    addPair(tr("How many, and how old?"), m_fleet, m_age);
    addPair(tr("How full, on average?"), m_utilization,
            plainLabel(tr("Average ÷ peak. Keep it if you do not know."), TextRole::Small, theme().muted, Wrap::Yes));
    m_rows->addRow(tr("What does a week look like?"), m_pattern);
    addPair(tr("What work, growing how fast a year?"), m_kind, m_growth);
    m_rows->addRow(tr("How sure is the forecast?"), m_sureness);
    m_rows->addRow(tr("What compliance?"), m_compliance);
    m_team->setAccessibleName(tr("Which team?"));
    m_rows->addRow(m_team->accessibleName(), rowOf({{m_team, 1}, {m_facility, 0}}));
    m_rows->addRow(tr("How many engineers at most?"), m_engineers);
    m_successor->setAccessibleName(tr("Their replacement"));
    m_amount->setAccessibleName(m_size->accessibleName());
    m_age->setAccessibleName(tr("Their age"));
}

Format StartForm::format() const
{
    return Format(oneLine(m_currency->currentText()).toUpper());
}

/// The sums that have been typed keep their numbers.
void StartForm::followCurrency()
{
    const bool isForeign = format().currency() != Scenario().currency;
    m_exchangeRate->setEnabled(isForeign);
    m_exchangeRate->clear();
    m_exchangeRate->setPlaceholderText(isForeign ? tr("%1 for one US dollar").arg(format().currency()) : QString());
    const QString sign = m_currency->property("sign").toString();
    for (QLineEdit* box : {m_amount, m_price, m_credits})
        box->setText(box->text().remove(sign).trimmed());
    m_currency->setProperty("sign", format().symbol());
    emit edited();
}

double StartForm::numberIn(const QLineEdit& box, const Input& input) const
{
    return parseBoxNumber(box.text(), input.unit, input.valid, format());
}

std::optional<double> StartForm::answerIn(const QLineEdit& box, const Input& input) const
{
    const bool isAnswered = !box.text().trimmed().isEmpty() && box.text() != box.property("usual");
    return isAnswered ? std::optional(numberIn(box, input)) : std::nullopt;
}

std::optional<int> StartForm::monthsIn(const QLineEdit& box) const
{
    const std::optional<double> months = answerIn(box, inputOf<&Option::monthsLeft>());
    return months ? std::optional(qRound(*months)) : std::nullopt;
}

bool StartForm::owns() const
{
    return m_provider->currentIndex() == 0;
}

bool StartForm::usesApi() const
{
    return m_provider->currentIndex() == m_provider->count() - 1;
}

void StartForm::offerGpus()
{
    m_offers.clear();
    QStringList names;
    QStringList successors;
    for (const PriceRow& row : std::as_const(m_catalog.prices)) {
        if (usesApi() && row.isApi() && row.currency == Scenario().currency) {
            m_offers << row;
            names << apiRowText(row);
        }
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
        setItems(*m_size, usesApi() ? QStringList{tr("Our monthly API bill is"), tr("Our tokens a month are")}
                                    : QStringList{tr("Our monthly GPU bill is"), tr("Our average number of GPUs is")});
        if (usesApi() && m_kind->isEnabled())
            m_kindWithoutApi = m_kind->currentIndex();
        if (usesApi() || !m_kind->isEnabled())
            m_kind->setCurrentIndex(usesApi() ? static_cast<int>(WorkloadKind::Inference) : m_kindWithoutApi);
        if (owns()) {
            m_facility->setChecked(OwnedFleet::usualTeam().hasFacility);
            m_team->setCurrentIndex(static_cast<int>(OwnedFleet::usualTeam().maturity));
        }
    }
    m_successor->setVisible(owns());
    m_price->setVisible(!owns() && !usesApi());
    m_kind->setEnabled(!usesApi());
    for (const QLineEdit* box : {m_amount, m_credits})
        m_rows->setRowVisible(box->parentWidget(), !owns());
    m_rows->setRowVisible(m_committed->parentWidget(), !owns() && !usesApi());
    m_rows->setRowVisible(m_outputShare->parentWidget(), usesApi());
    m_rows->setRowVisible(m_fleet->parentWidget(), owns());
    emit edited();
}

/// To the same size, in the other unit.
void StartForm::convertAmount()
{
    if (m_scenario)
        m_amount->setText(m_size->currentIndex() == 0 ? format().wholeMoney(monthlySpend(*m_scenario))
                          : usesApi()                 ? format().number(monthlyTokens(*m_scenario, 0), 0)
                                                      : format().number(m_scenario->averageGpus(), 1));
}

void StartForm::focusAmount()
{
    m_amount->setFocus();
    m_amount->selectAll();
}

OwnedFleet StartForm::fleet() const
{
    return {purchaseOf(m_catalog, m_gpu->currentText()).value_or(PriceRow()),
            numberIn(*m_fleet, inputOf<&Option::capacityGpus>()),
            OwnedFleet::ageIn(m_age->text(), Format(Scenario().currency)), m_offers.value(m_successor->currentIndex())};
}

void StartForm::addRenting(StartAnswers& answers) const
{
    const bool isBill = answers.size == StartAnswers::Size::MonthlyBill;
    const double amount = numberIn(*m_amount, isBill      ? inputOf(Slider::Spend)
                                              : usesApi() ? monthlyTokensInput()
                                                          : inputOf<&Workload::averageGpus>());
    if (!isBill || m_amount->text() != m_amount->property("usual"))
        answers.amount = amount;
    answers.credits = answerIn(*m_credits, inputOf<&Option::credits>());
    answers.creditMonths = monthsIn(*m_creditMonths);
    if (usesApi()) {
        answers.api = {std::exchange(answers.today, usualRental(m_catalog)),
                       answerIn(*m_outputShare, inputOf<&Workload::outputShare>()),
                       answerIn(*m_cachedShare, inputOf<&Workload::cachedShare>()),
                       answerIn(*m_throughput, inputOf<&Workload::tokensPerGpuSecond>())};
        answers.size = isBill ? answers.size : StartAnswers::Size::MonthlyTokens;
        return;
    }
    answers.pricePaid = answerIn(*m_price, inputOf<&Option::pricePerGpuHour>());
    if (const std::optional<double> gpus = answerIn(*m_committed, inputOf<&Option::capacityGpus>()))
        answers.commitment = {*gpus, monthsIn(*m_monthsLeft)};
}

Scenario StartForm::scenario()
{
    m_scenario.reset();
    StartAnswers answers;
    answers.currency = format().currency();
    answers.exchangeRate = answerIn(*m_exchangeRate, inputOf<&Finance::exchangeRate>());
    answers.today = m_offers.value(m_gpu->currentIndex());
    answers.size = static_cast<StartAnswers::Size>(m_size->currentIndex());
    if (owns())
        answers.owned = fleet();
    else
        addRenting(answers);
    answers.utilization = answerIn(*m_utilization, inputOf(Slider::Utilization));
    answers.burstiness = m_burstiness;
    answers.growth = answerIn(*m_growth, inputOf<&Workload::growth>());
    if (const int sureness = m_sureness->currentIndex(); sureness != static_cast<int>(Sureness::Typical))
        answers.uncertainty = uncertainties[sureness];
    answers.kind = static_cast<WorkloadKind>(m_kind->currentIndex());
    answers.compliance = static_cast<ComplianceLevel>(m_compliance->currentIndex());
    answers.team.maturity = static_cast<Maturity>(m_team->currentIndex());
    answers.team.hasFacility = m_facility->isChecked();
    answers.mostEngineers = answerIn(*m_engineers, inputOf<&Requirements::maxFte>());
    m_pattern->showPattern(answers.utilization.value_or(StartAnswers::usualUtilization),
                           answers.burstiness.value_or(StartAnswers::usualBurstiness));
    return m_scenario.emplace(startScenario(answers, m_catalog));
}

} // namespace rackoner
