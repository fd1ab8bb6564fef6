#include "model/start/starter.h"

#include "model/base/text.h"
#include "model/catalog/catalog_options.h"
#include "model/catalog/catalog_store.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/validation.h"

namespace rackoner {
namespace {

/// What a year's commitment takes off the on-demand price where the catalog has no figure. It has 31% to 37%.
constexpr double assumedCommitmentDiscount = 0.3;

void markAll(Scenario& scenario, const Owner& owner, const Source& source, std::initializer_list<const Input*> inputs)
{
    for (const Input* input : inputs)
        InputRef{input, owner.index}.setSource(scenario, source);
}

void addFinance(Scenario& scenario)
{
    scenario.finance = {.horizonMonths = 36,
                        .discountRate = 0.1,
                        .costPerFte = 240'000,
                        .costInflation = 0.03,
                        .exchangeRate = {},
                        .invoiceTotal = {},
                        .kept = {}};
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
        work.checkpointWriteMinutes = 1;
        work.waitingShare = 0.02;
    }
    markAll(scenario, {Section::Workload, index}, assumedNow(),
            {&inputOf<&Workload::storageTb>(), &inputOf<&Workload::egressTbPerMonth>(), &inputOf<&Workload::runHours>(),
             &inputOf<&Workload::jobGpus>(), &inputOf<&Workload::growth>(), &inputOf<&Workload::checkpointHours>(),
             &inputOf<&Workload::checkpointWriteMinutes>(), &inputOf<&Workload::waitingShare>(),
             &inputOf<&Workload::preemptible>()});
}

void addWork(Scenario& scenario, const StartAnswers& answers)
{
    Workload work;
    work.id = keyOf(answers.kind);
    work.name = labelOf(choiceOf(answers.kind));
    work.kind = answers.kind;
    work.averageGpus = answers.owned ? answers.owned->gpus * answers.utilization
                       : answers.size == StartAnswers::Size::AverageGpus
                           ? answers.amount
                           : answers.amount / (hoursPerMonth * answers.today.price);
    work.utilization = answers.utilization;
    work.burstiness = answers.burstiness;
    scenario.workloads << work;
    assumeWork(scenario, 0);
    markAll(
        scenario, {Section::Workload}, {Origin::Entered, {}, QDate::currentDate().toString(Qt::ISODate)},
        {&inputOf<&Workload::averageGpus>(), &inputOf<&Workload::utilization>(), &inputOf<&Workload::burstiness>()});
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
    option.monthsLeft = monthsPerYear;
    option.termMonths = fleet.ageMonths + monthsPerYear;
    option.reviewMonths.reset();
    markAll(scenario, {Section::Option, index}, assumedNow(QT_TRANSLATE_NOOP("Text", "One more year of service")),
            {&inputOf<&Option::monthsLeft>(), &inputOf<&Option::termMonths>()});
}

PriceRow assumedCommitment(PriceRow row)
{
    row.id.clear();
    row.kind = OptionKind::Committed;
    row.termMonths = monthsPerYear;
    row.price = std::round(row.price * (1 - assumedCommitmentDiscount) * 100) / 100;
    row.source = assumedNow(QT_TRANSLATE_NOOP("Text", "30% off the on-demand price"));
    return row;
}

} // namespace

Scenario startScenario(const StartAnswers& answers, const Catalog& catalog)
{
    const PriceRow& rented = answers.owned ? answers.owned->successor : answers.today;
    Scenario scenario;
    scenario.title = Text::tr("Our GPU plan");
    scenario.requirements.compliance = answers.compliance;
    scenario.requirements.maxFte = answers.mostEngineers;
    scenario.team = answers.team;
    addFinance(scenario);
    addWork(scenario, answers);

    const auto cheapest = [&](OptionKind kind, const auto& counts) -> std::optional<PriceRow> {
        std::optional<PriceRow> best;
        for (const PriceRow& row : catalog.prices) {
            const bool comparable = row.kind == kind && row.gpu == rented.gpu && row.currency == rented.currency &&
                                    (row.region.isEmpty() || row.region == rented.region);
            // The lowest price of a public list is the one most likely to be wrong.
            if (comparable && !isImported(row) && counts(row) && (!best || row.price < best->price))
                best = row;
        }
        return best;
    };
    const auto add = [&](const QString& id, const std::optional<PriceRow>& row) {
        if (row)
            setInput(scenario, {&inputOf<&Option::id>(), addCatalogOption(scenario, catalog, *row)}, id);
    };
    const auto from = [](const QString& provider) {
        return [provider](const PriceRow& row) { return row.provider == provider; };
    };
    const auto any = [](const PriceRow&) { return true; };

    if (answers.owned)
        addFleet(scenario, *answers.owned, rented.region, catalog);
    QString cloud = QStringLiteral("cloud");
    add(cloud, answers.today);
    if (!answers.owned)
        scenario.today = {cloud};
    if (rented.gpu != answers.today.gpu) {
        cloud = QStringLiteral("newer");
        add(cloud, rented);
    }
    // One that signs a contract, since a provider that would not is no like-for-like alternative.
    add(QStringLiteral("cheaper"), cheapest(OptionKind::OnDemand, [&](const PriceRow& row) {
            return row.price < rented.price && row.meets >= std::min(rented.meets, ComplianceLevel::Contract);
        }));
    add(QStringLiteral("commit"), cheapest(OptionKind::Committed, [&](const PriceRow& row) {
                                      return row.provider == rented.provider && row.termMonths == monthsPerYear;
                                  }).value_or(assumedCommitment(rented)));
    scenario.options.back().overflow = QStringList(cloud);
    if (answers.kind == WorkloadKind::Training)
        add(QStringLiteral("spot"), cheapest(OptionKind::Spot, any));
    add(QStringLiteral("lease"), cheapest(OptionKind::Leased, from(QStringLiteral("Self-run bare metal"))));
    add(QStringLiteral("managed"), cheapest(OptionKind::Leased, from(QStringLiteral("Managed bare metal"))));
    if (const std::optional<int> base = scenario.findOption(
            answers.team.maturity == Maturity::None ? QStringLiteral("managed") : QStringLiteral("lease"))) {
        Option hybrid = scenario.options.at(*base);
        hybrid.id = QStringLiteral("hybrid");
        hybrid.name = Text::tr("Lease + cloud burst");
        hybrid.overflow = QStringList(cloud);
        hybrid.overflowCopyShare = 0.2;
        markAll(scenario, {Section::Option, addOption(scenario, hybrid)}, assumedNow(),
                {&inputOf<&Option::overflowCopyShare>()});
    }
    add(QStringLiteral("own"), cheapest(OptionKind::Owned, any));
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
    work.utilization = what == NewWork::Campaign ? 1 : StartAnswers().utilization;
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
