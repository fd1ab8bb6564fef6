#include "model/export/board_report/brief.h"

#include "model/analysis/migration/needs.h"
#include "model/base/text.h"
#include "model/scenario/inputs/typing.h"

namespace rackoner {
namespace {

using Role = ReportText::Role;

/// Labels and values, under headings.
class Listing {
public:
    explicit Listing(const Scenario& scenario) : m_scenario(scenario) {}

    /// The same heading is numbered from its second use on.
    void addHeading(const QString& heading)
    {
        const int uses = ++m_uses[heading];
        table.rows.append({{{uses == 1 ? heading : QStringLiteral("%1 (%2)").arg(heading, QString::number(uses))}},
                           TextTable::RowKind::Heading});
    }

    void add(const QString& label, const QString& value) { table.rows.append({{{label}, {value}}}); }

    void add(const InputRef& ref)
    {
        const std::optional<double> number = ref.number(m_scenario);
        add(ref.input->label(),
            number ? Format({}).rounded(*number, ref.input->unit) : oneLine(valueText(m_scenario, ref)));
    }

    template <auto... members>
    void addIfGiven(int index = 0)
    {
        for (const Input* input : {&inputOf<members>()...}) {
            if (const InputRef ref{input, index};
                ref.applies(m_scenario) && ref.get(m_scenario) != leftOutValue(*input))
                add(ref);
        }
    }

    TextTable table{{{Text::tr("Item"), TextTable::Align::Left}, {Text::tr("Value"), TextTable::Align::Left}}};

private:
    const Scenario& m_scenario;
    QMap<QString, int> m_uses;
};

ReportPart needPart(const Scenario& scenario, QDate firstMonth)
{
    const Format format({});
    const auto gpus = [&](double count) { return format.rounded(count, Unit::Gpus); };
    ReportPart part{Text::tr("What we need")};
    part.add(Role::Lead, Text::tr("Our work takes %1 on average and %2 at peak.")
                             .arg(gpus(scenario.averageGpus()), gpus(roundUp(scenario.peakGpus()))));
    QStringList models;
    for (int w = 0; w < countOf(scenario.workloads); ++w)
        models << isolated(oneLine(scenario.options[scenario.runsOn(w)].gpu));
    const bool isOneModel = models.count(models.front()) == models.size();
    if (const QString model = models.front(); isOneModel && !model.isEmpty())
        part.add(Role::Body, Text::tr("The GPUs that these figures count are of the model %1.").arg(model));

    Listing listing(scenario);
    listing.addHeading(Text::tr("All work"));
    listing.add(Text::tr("Planned from"), displayLocale().toString(firstMonth, Text::tr("MMM yyyy")));
    listing.add(Text::tr("Planned for"), format.rounded(scenario.finance.horizonMonths, Unit::Months));
    listing.addIfGiven<&Requirements::compliance, &Requirements::regions>();
    for (int w = 0; w < countOf(scenario.workloads); ++w) {
        const Workload& work = scenario.workloads[w];
        listing.addHeading(labelOf(choiceOf(work.kind)));
        if (!isOneModel)
            listing.add(inputOf<&Option::gpu>().label(), models[w]);
        listing.add({&inputOf<&Workload::averageGpus>(), w});
        listing.add(Text::tr("GPUs at peak"), gpus(roundUp(work.peakGpus())));
        listing.add({&inputOf<&Workload::jobGpus>(), w});
        if (work.kind == WorkloadKind::Training)
            listing.add({&inputOf<&Workload::runHours>(), w});
        listing.addIfGiven<&Workload::growth, &Workload::monthlyFactors, &Workload::periods, &Workload::storageTb,
                           &Workload::egressTbPerMonth, &Workload::minGpuMemoryGb, &Workload::maxLatencyMs,
                           &Workload::preemptible, &Workload::compliance>(w);
    }
    part.add(listing.table);
    return part;
}

void addOption(Listing& listing, const Scenario& scenario, int index, const QList<InputRef>& prices)
{
    const Format format({});
    const Option& option = scenario.options[index];
    listing.addHeading(labelOf(choiceOf(option.kind)));
    listing.addIfGiven<&Option::gpu, &Option::interconnect, &Option::region, &Option::termMonths>(index);
    if (option.isDedicated()) {
        const MigrationNeeds needs = needsOf(scenario, index);
        listing.add(Text::tr("First order"), format.rounded(needs.gpus, Unit::Gpus));
        listing.add({&inputOf<&Option::gpusPerNode>(), index});
        if (needs.serverKw > 0) {
            listing.add(Text::tr("Power for the servers"), format.rounded(needs.serverKw, Unit::Kilowatts));
            listing.add(Text::tr("Power with cooling"), format.rounded(needs.facilityKw, Unit::Kilowatts));
        }
    }
    for (const InputRef& price : pricesOf(scenario, index)) {
        if (prices.contains(price))
            listing.add(price.input->label(), valueText(scenario, price));
    }
}

} // namespace

QList<InputRef> pricesOf(const Scenario& scenario, int option)
{
    const std::array shares{&inputOf<&Option::discount>(),    &inputOf<&Option::prepayShare>(),
                            &inputOf<&Option::supportRate>(), &inputOf<&Option::supportTiers>(),
                            &inputOf<&Option::priceSteps>(),  &inputOf<&Option::exitFeeShare>()};
    QList<InputRef> prices;
    for (const Input& input : inputsOf(Section::Option)) {
        const InputRef ref{&input, option};
        if ((dimensionOf(input.unit) == Dimension::Money || std::ranges::count(shares, &input) > 0) &&
            ref.applies(scenario) && ref.get(scenario) != leftOutValue(input))
            prices << ref;
    }
    return prices;
}

BoardReport composeBrief(const Scenario& scenario, const BriefPicks& picks, QDate today)
{
    const ReportSettings& settings = scenario.report;
    BoardReport brief{{},
                      Text::tr("Our GPU requirements"),
                      kickerOf(settings, Text::tr("For suppliers")),
                      bylineOf(settings, settings.dateOr(today)),
                      Text::tr("These are planning figures, and neither an order nor an offer.")};
    // The pages need the paper and the logo, and get nothing else of the scenario.
    brief.facts.evaluation.scenario.report.paper = settings.paper;
    brief.facts.evaluation.scenario.report.logo = settings.logo;
    brief.parts.push_back(needPart(scenario, scenario.startOr(today)));

    Listing listing(scenario);
    for (int o = 0; o < countOf(scenario.options); ++o) {
        if (picks.options.contains(o) || std::ranges::count(picks.prices, o, &InputRef::index) > 0)
            addOption(listing, scenario, o, picks.prices);
    }
    if (!listing.table.rows.isEmpty())
        brief.parts.push_back({Text::tr("What we are considering"), {listing.table}});
    return brief;
}

} // namespace rackoner
