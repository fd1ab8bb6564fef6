#include "model/start/starter.h"

#include "model/analysis/tokens/token_volume.h"
#include "model/base/error.h"
#include "model/base/format.h"
#include "model/base/text.h"
#include "model/catalog/catalog_options.h"
#include "model/catalog/catalog_store.h"
#include "model/catalog/throughputs.h"
#include "model/costs/ledger/figures.h"
#include "model/scenario/edits/currency.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/validation.h"

#include <numeric>

namespace rackoner {
namespace {

void markAll(Scenario& scenario, const Owner& owner, const Source& source, std::initializer_list<const Input*> inputs)
{
    for (const Input* input : inputs)
        InputRef{input, owner.index}.setSource(scenario, source);
}

/// As the user's own if it was answered, and else as assumed.
template <auto member>
void answer(Scenario& scenario, int index, std::optional<double> given, double otherwise)
{
    const InputRef ref{&inputOf<member>(), index};
    ref.set(scenario, given.value_or(otherwise));
    ref.setSource(scenario,
                  given ? Source{Origin::Entered, {}, QDate::currentDate().toString(Qt::ISODate)} : assumedNow());
}

void addFinance(Scenario& scenario)
{
    Finance& finance = scenario.finance;
    finance.horizonMonths = 36;
    finance.discountRate = 0.1;
    finance.priceTrend = -0.1;
    finance.costPerFte = 240'000;
    finance.costInflation = 0.03;
    markAll(
        scenario, {Section::Finance}, assumedNow(),
        {&inputOf<&Finance::horizonMonths>(), &inputOf<&Finance::discountRate>(), &inputOf<&Finance::costInflation>()});
    markAll(scenario, {Section::Finance}, assumedNow(QT_TRANSLATE_NOOP("Text", "Prices have moved both ways")),
            {&inputOf<&Finance::priceTrend>()});
    markAll(scenario, {Section::Finance},
            {Origin::Estimate, QT_TRANSLATE_NOOP("Text", "Vendors’ buying guides"), QStringLiteral("2026")},
            {&inputOf<&Finance::costPerFte>()});
}

/// All that is not asked, from its kind and its size.
void assumeWork(Scenario& scenario, int index)
{
    Workload& work = scenario.workloads[index];
    const bool training = work.kind == WorkloadKind::Training;
    // A campaign is taken to use the data that is there anyway.
    work.storageTb = work.isCampaign() ? 0 : std::ceil(work.averageGpus * (training ? 2 : 0.25));
    work.egressTbPerMonth = std::ceil(work.averageGpus * (training ? 0.5 : 1));
    work.preemptible = training;
    if (training) {
        work.runHours = 48;
        work.jobGpus = work.peakGpus() >= 32 ? 16 : 8;
        work.checkpointHours = 1;
        work.optimizeCheckpoints = true;
        work.checkpointWriteMinutes = 1;
        work.waitingShare = 0.02;
    }
    markAll(scenario, {Section::Workload, index}, assumedNow(),
            {&inputOf<&Workload::storageTb>(), &inputOf<&Workload::egressTbPerMonth>(), &inputOf<&Workload::runHours>(),
             &inputOf<&Workload::jobGpus>(), &inputOf<&Workload::growth>(), &inputOf<&Workload::checkpointHours>(),
             &inputOf<&Workload::checkpointWriteMinutes>(), &inputOf<&Workload::optimizeCheckpoints>(),
             &inputOf<&Workload::waitingShare>(), &inputOf<&Workload::preemptible>()});
}

void addWork(Scenario& scenario, const StartAnswers& answers)
{
    Workload work;
    work.id = keyOf(answers.kind);
    work.name = labelOf(choiceOf(answers.kind));
    work.kind = answers.kind;
    work.averageGpus = 1;
    scenario.workloads << work;
    answer<&Workload::utilization>(scenario, 0, answers.utilization, StartAnswers::usualUtilization);
    answer<&Workload::burstiness>(scenario, 0, answers.burstiness, StartAnswers::usualBurstiness);
}

/// Under a commitment, the average at which the first month's GPU bill is that sum.
double gpusForBill(Scenario scenario, double bill)
{
    const auto billAt = [&](double gpus) {
        scenario.workloads[0].averageGpus = gpus;
        const Forecast forecast(scenario);
        return Figures(forecast, forecast.today(), {}).invoice({}, InvoicePart::Gpus);
    };
    const Option held = scenario.options.at(scenario.holdings().front());
    double low = inputOf<&Workload::averageGpus>().valid.low;
    double high =
        bill / hoursPerMonth / std::min(held.netPrice(), scenario.options.at(scenario.holdings().back()).netPrice());
    if (const double least = billAt(low); costsMore(least, bill))
        throw Error(
            Text::tr(
                "The commitment alone costs about %1 a month, which is more than the bill. Give the average number of GPUs instead.")
                .arg(Format(scenario.currency).money(least)));
    for (int i = 0; i < 40; ++i)
        (billAt(std::midpoint(low, high)) > bill ? high : low) = std::midpoint(low, high);
    return low;
}

void sizeWork(Scenario& scenario, const StartAnswers& answers)
{
    const double rate = scenario.finance.exchangeRate.value_or(1);
    const double price = answers.api ? pricePaid(scenario, 0) : answers.pricePaid.value_or(answers.today.price * rate);
    const bool isBill = !answers.owned && (answers.size == StartAnswers::Size::MonthlyBill || !answers.amount);
    if (isBill && price == 0)
        throw Error(Text::tr("At a price of 0, a bill says nothing of the GPUs. Give their average number instead."));
    const double amount = answers.amount.value_or(StartAnswers::usualBill * rate);
    const double gpus = answers.owned ? answers.owned->gpus * scenario.workloads.at(0).utilization
                        : answers.size == StartAnswers::Size::MonthlyTokens && !isBill
                            ? amount / monthlyTokensOfGpu(scenario, 0)
                        : !isBill            ? amount
                        : answers.commitment ? gpusForBill(scenario, amount)
                                             : amount / (hoursPerMonth * price);
    answer<&Workload::averageGpus>(scenario, 0, answers.amount ? std::optional(gpus) : std::nullopt, gpus);
    assumeWork(scenario, 0);
    answer<&Workload::growth>(scenario, 0, answers.growth, 0);
}

int addAs(Scenario& scenario, const QString& id, const PriceRow& row, const Catalog& catalog)
{
    const int index = addCatalogOption(scenario, catalog, row);
    setInput(scenario, {&inputOf<&Option::id>(), index}, id);
    return index;
}

void addFleet(Scenario& scenario, const OwnedFleet& fleet, const QString& region, const Catalog& catalog)
{
    const int index = addCatalogOption(scenario, catalog, fleet.row);
    Option& option = scenario.options[index];
    option.id = QStringLiteral("keep");
    scenario.today = {option.id};
    option.name = Text::tr("Our %1s", "a GPU model").arg(fleet.row.gpu);
    option.region = region;
    option.capacityGpus = fleet.gpus;
    option.monthsLeft = std::max(monthsPerYear, fleet.row.termMonths - fleet.ageMonths);
    option.termMonths = fleet.ageMonths + *option.monthsLeft;
    option.reviewMonths.reset();
    markAll(scenario, {Section::Option, index},
            assumedNow(QT_TRANSLATE_NOOP("Text", "The rest of its service life, and at least a year")),
            {&inputOf<&Option::monthsLeft>(), &inputOf<&Option::termMonths>()});
}

void addCommitment(Scenario& scenario, const StartAnswers& answers, const RunningCommitment& running,
                   const Catalog& catalog)
{
    constexpr int longTerm = 3 * monthsPerYear;
    const int left = running.monthsLeft.value_or(monthsPerYear / 2);
    const PriceRow year = yearsCommitmentFor(answers.today, catalog);
    const int index =
        addAs(scenario, QStringLiteral("committed"),
              left > monthsPerYear ? commitmentFor(answers.today, longTerm, catalog).value_or(year) : year, catalog);
    Option& option = scenario.options[index];
    option.name = Text::tr("Our commitment");
    option.termMonths = std::max(option.termMonths, left);
    option.gpusPerNode =
        static_cast<double>(std::gcd(static_cast<qint64>(running.gpus), static_cast<qint64>(option.gpusPerNode)));
    answer<&Option::capacityGpus>(scenario, index, running.gpus, 0);
    answer<&Option::monthsLeft>(scenario, index, running.monthsLeft, left);
    scenario.today.prepend(scenario.options.at(index).id);
}

/// It takes the cloud's place as what is in use.
int addApi(Scenario& scenario, const ApiUse& use, int cloud, const Catalog& catalog)
{
    scenario.workloads[0].model = use.row.model;
    answer<&Workload::outputShare>(scenario, 0, use.outputShare, Workload().outputShare);
    answer<&Workload::cachedShare>(scenario, 0, use.cachedShare, 0);
    const QList<Throughput> known = throughputsFor(scenario, 0);
    if (!use.throughput && known.isEmpty())
        throw Error(Text::tr("The catalog has no throughput for %1 on the %2. Enter your own.")
                        .arg(oneLine(use.row.model), oneLine(scenario.options.at(cloud).gpu)));
    if (use.throughput)
        answer<&Workload::tokensPerGpuSecond>(scenario, 0, use.throughput, 0);
    else
        useThroughput(scenario, 0, known.front());

    const int api = addAs(scenario, QStringLiteral("api"), use.row, catalog);
    scenario.today = {scenario.options.at(api).id};
    assumeComingFromApi(scenario, cloud);
    return api;
}

/// What is in use, and the cloud in which its GPUs' successor can be had.
void addToday(Scenario& scenario, const StartAnswers& answers, const Catalog& catalog)
{
    if (const std::optional<OwnedFleet>& fleet = answers.owned) {
        addFleet(scenario, *fleet, fleet->successor.region, catalog);
        addAs(scenario, QStringLiteral("cloud"), answers.today, catalog);
        scenario.options[0].overflow = QStringList(QStringLiteral("cloud"));
        if (fleet->successor.gpu != answers.today.gpu)
            addAs(scenario, QStringLiteral("newer"), fleet->successor, catalog);
        return;
    }
    const int cloud = addAs(scenario, QStringLiteral("cloud"), answers.today, catalog);
    scenario.today = {scenario.options.at(cloud).id};
    anchorWork(scenario);
    const int paid = answers.api ? addApi(scenario, *answers.api, cloud, catalog) : cloud;
    if (answers.pricePaid)
        answer<&Option::pricePerGpuHour>(scenario, cloud, answers.pricePaid, 0);
    if (answers.credits) {
        answer<&Option::credits>(scenario, paid, answers.credits, 0);
        answer<&Option::creditsExpireMonths>(scenario, paid, answers.creditMonths, monthsPerYear);
    }
    if (answers.commitment)
        addCommitment(scenario, answers, *answers.commitment, catalog);
}

QString modelAfter(const QString& gpu)
{
    static const QMap<QString, QString> next{{"A100", "H100"}, {"L40S", "H100"},   {"H100", "B200"},
                                             {"H200", "B200"}, {"MI300X", "B200"}, {"B200", "B300"}};
    return next.value(gpu);
}

/// The catalog's rows that can stand beside the rented one, the cheapest first.
class Offers {
public:
    Offers(const PriceRow& rented, const Catalog& catalog) : m_rented(rented), m_catalog(catalog) {}

    std::vector<PriceRow> of(OptionKind kind, const QString& gpu, const QString& provider = {}) const
    {
        std::vector<PriceRow> rows;
        // The lowest price of a public list is the one most likely to be wrong.
        std::ranges::copy_if(m_catalog.prices, std::back_inserter(rows), [&](const PriceRow& row) {
            return row.kind == kind && row.gpu == gpu && row.currency == m_rented.currency && !isImported(row) &&
                   (row.region.isEmpty() || row.region == m_rented.region) &&
                   (provider.isEmpty() || row.provider == provider);
        });
        std::ranges::stable_sort(rows, {}, &PriceRow::price);
        return rows;
    }

    std::optional<PriceRow> cheapest(OptionKind kind, const QString& gpu, const QString& provider = {}) const
    {
        const std::vector<PriceRow> rows = of(kind, gpu, provider);
        return rows.empty() ? std::nullopt : std::optional(rows.front());
    }

    /// Of the same model, for this work, if it is another.
    std::optional<PriceRow> cheapestApi(const PriceRow& used, double outputShare) const
    {
        std::vector<PriceRow> rows = of(OptionKind::PerToken, {});
        std::erase_if(rows, [&](const PriceRow& row) { return !isSameModel(row.model, used.model); });
        const auto priceOf = [&](const PriceRow& row) { return std::lerp(row.inputPrice, row.price, outputShare); };
        const auto least = std::ranges::min_element(rows, {}, priceOf);
        return least != rows.end() && priceOf(*least) < priceOf(used) ? std::optional(*least) : std::nullopt;
    }

    /// The middle one of those that are cheaper and sign a contract. The very cheapest may have no GPUs to give.
    std::optional<PriceRow> cheaperCloud(double price) const
    {
        std::vector<PriceRow> rows = of(OptionKind::OnDemand, m_rented.gpu);
        std::erase_if(rows, [&](const PriceRow& row) {
            return row.price >= price || row.provider == m_rented.provider ||
                   row.meets < std::min(m_rented.meets, ComplianceLevel::Contract);
        });
        return rows.empty() ? std::nullopt : std::optional(rows[rows.size() / 2]);
    }

private:
    const PriceRow& m_rented;
    const Catalog& m_catalog;
};

void addAlternatives(Scenario& scenario, const StartAnswers& answers, const Catalog& catalog)
{
    const PriceRow& rented = answers.owned ? answers.owned->successor : answers.today;
    const Offers offers(rented, catalog);
    const auto add = [&](const char* id, const std::optional<PriceRow>& row) {
        if (row)
            addAs(scenario, QLatin1String(id), *row, catalog);
    };
    if (answers.api)
        add("cheaper-api", offers.cheapestApi(answers.api->row, scenario.workloads.at(0).outputShare));
    add("cheaper",
        offers.cheaperCloud(answers.pricePaid ? *answers.pricePaid / scenario.finance.exchangeRate.value_or(1)
                                              : rented.price));
    add("commit", yearsCommitmentFor(rented, catalog));
    add("commit-36", commitmentFor(rented, 3 * monthsPerYear, catalog));
    if (answers.kind == WorkloadKind::Training)
        add("spot", offers.cheapest(OptionKind::Spot, rented.gpu));
    const QString selfRun = QStringLiteral("Self-run bare metal");
    const QString managed = QStringLiteral("Managed bare metal");
    add("lease", offers.cheapest(OptionKind::Leased, rented.gpu, selfRun));
    add("managed", offers.cheapest(OptionKind::Leased, rented.gpu, managed));
    const QString& suited = answers.team.maturity == Maturity::None ? managed : selfRun;
    for (const auto& [id, months, share] : {std::tuple("lease-24", 24, 0.96), {"lease-36", 36, 0.93}}) {
        if (std::optional<PriceRow> row = offers.cheapest(OptionKind::Leased, rented.gpu, suited)) {
            row->termMonths = months;
            row->price = std::round(row->price * share * 100) / 100;
            row->source =
                assumedNow(QT_TRANSLATE_NOOP("Text", "4% off for two years and 7% for three, as one seller has it"));
            add(id, row);
            scenario.options.back().catalogId.clear();
        }
    }
    add("lease-newer", offers.cheapest(OptionKind::Leased, answers.owned ? QString() : modelAfter(rented.gpu), suited));
    add("own", offers.cheapest(OptionKind::Owned, rented.gpu));
}

} // namespace

Scenario startScenario(const StartAnswers& answers, const Catalog& catalog)
{
    Scenario scenario;
    scenario.title = Text::tr("Our GPU plan");
    scenario.requirements.compliance = answers.compliance;
    scenario.requirements.maxFte = answers.mostEngineers;
    scenario.team = answers.team;
    addFinance(scenario);
    if (!isSameName(answers.currency, scenario.currency)) {
        if (!answers.exchangeRate)
            throw Error(Text::tr("The catalog is in US dollars. Say what one dollar costs in %1.")
                            .arg(oneLine(answers.currency)));
        convertCurrency(scenario, answers.currency, *answers.exchangeRate);
        answer<&Finance::exchangeRate>(scenario, 0, answers.exchangeRate, 1);
    }
    answer<&Finance::demandUncertainty>(scenario, 0, answers.uncertainty, StartAnswers::usualUncertainty);
    addWork(scenario, answers);
    addToday(scenario, answers, catalog);
    sizeWork(scenario, answers);
    addAlternatives(scenario, answers, catalog);
    // Again, for the speeds of the GPU models that have been added.
    if (answers.api && !answers.api->throughput)
        useThroughput(scenario, 0, throughputsFor(scenario, 0).front());
    validate(scenario);
    return scenario;
}

int addAssumedWork(Scenario& scenario, NewWork what)
{
    constexpr RunPeriod firstCampaign{3, 6};
    anchorWork(scenario);
    Workload work;
    work.kind = what == NewWork::Inference ? WorkloadKind::Inference : WorkloadKind::Training;
    work.id = what == NewWork::Campaign ? QStringLiteral("campaign") : keyOf(work.kind);
    work.name = what == NewWork::Campaign ? Text::tr("Campaign") : labelOf(choiceOf(work.kind));
    work.averageGpus = what == NewWork::Campaign ? 64 : 16;
    work.utilization = what == NewWork::Campaign ? 1 : StartAnswers::usualUtilization;
    if (what == NewWork::Campaign)
        work.periods = {firstCampaign};

    const auto suits = [&](const Workload& other) {
        return std::tuple(other.kind == work.kind, !other.isCampaign(), other.averageGpus);
    };
    const auto like = std::ranges::max_element(std::as_const(scenario.workloads), {}, suits);
    work.runsOn = like->runsOn;
    if (like->kind == work.kind)
        work.gpuSpeeds = like->gpuSpeeds;
    const int index = addWorkload(scenario, work, static_cast<int>(like - scenario.workloads.cbegin()));
    assumeWork(scenario, index);
    markAll(
        scenario, {Section::Workload, index}, assumedNow(),
        {&inputOf<&Workload::averageGpus>(), &inputOf<&Workload::utilization>(), &inputOf<&Workload::burstiness>()});
    return index;
}

} // namespace rackoner
