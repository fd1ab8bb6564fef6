#include "model/import/adoption/model_options.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/catalog/catalog_options.h"
#include "model/import/adoption/offers.h"
#include "model/import/vocabulary/gpu_names.h"
#include "model/scenario/edits/edits.h"

namespace rackoner::importing {
namespace {

/// Commitments of one kind that end together.
struct HeldCommitment : Commitment {
    double averageGpus = 0;
    double peakGpus = 0;
};

class ModelAdopter {
public:
    ModelAdopter(Intake& intake, const ModelUse& use)
        : m_intake(intake), m_scenario(intake.scenario), m_use(use),
          m_rate(rateOf(intake.scenario, intake.usage).value_or(1))
    {
    }

    ModelOptions run()
    {
        const bool takesPrices = m_intake.takes(Extra::Price);
        if (const std::optional<int> own = takesPrices || !m_use.provider.isEmpty() ? std::nullopt : heldOfModel())
            return {*own,
                    {},
                    m_scenario.options[*own].isBareMetal() ? m_scenario.fallbackOf(m_intake.adoption.workload) : *own};
        if (takesPrices)
            sortPayments();
        m_found.countedIn = m_found.onDemand = onDemandOption();
        for (const HeldCommitment& commitment : commitments()) {
            m_found.held << holdingFor(commitment);
            // Spend is the work at the price of the option that it is counted in.
            if (2 * commitment.averageGpus > m_use.whole.averageGpus)
                m_found.countedIn = m_found.held.back();
        }
        addSpot();
        // A log does not say where it ran, so its model is in use only beside other clouds' GPUs.
        const auto isElastic = [this](int held) { return m_scenario.options[held].isElastic(); };
        if (m_intake.usage.hasCosts || std::ranges::all_of(m_scenario.holdings(), isElastic))
            m_found.held << m_found.onDemand;
        return m_found;
    }

private:
    QString modelText() const
    {
        return m_use.model.isEmpty() ? Text::tr("GPUs") : Text::tr("%1s", "a GPU model").arg(m_use.model);
    }
    QString money(double amount) const
    {
        return Format(m_intake.usage.currency.isEmpty() ? m_scenario.currency : m_intake.usage.currency)
            .exactMoney(amount);
    }

    bool isOfModel(const Option& option) const
    {
        return m_use.model.isEmpty() ? isSameName(option.gpu, m_todaysGpu)
                                     : isSameName(catalogGpuName(option.gpu), catalogGpuName(m_use.model));
    }

    bool isOfProvider(const Option& option) const { return isSameName(providerNamed(option.provider), m_use.provider); }

    std::optional<int> heldOfModel() const
    {
        const int today = m_scenario.runsOn(m_intake.adoption.workload);
        if (isOfModel(m_scenario.options[today]))
            return today;
        for (const int held : m_scenario.holdings()) {
            if (isOfModel(m_scenario.options[held]))
                return held;
        }
        return std::nullopt;
    }

    /// One in use today comes first, and will do even if it names no provider.
    std::optional<int> existing(OptionKind kind) const
    {
        std::optional<int> found;
        for (int o = 0; o < countOf(m_scenario.options); ++o) {
            const Option& option = m_scenario.options[o];
            const bool isHeld = m_scenario.isHeld(o);
            const bool isThere =
                isOfProvider(option) || (isHeld && (option.provider.isEmpty() || m_use.provider.isEmpty()));
            if (option.kind == kind && isOfModel(option) && isThere && !m_found.held.contains(o) &&
                (option.isElastic() || isHeld) && (!found || (isHeld && !m_scenario.isHeld(*found))))
                found = o;
        }
        return found;
    }

    /// The provider's own, or for a log that names none, the one that is most like today's.
    std::optional<PriceRow> listed() const
    {
        const Option& today = m_scenario.options[m_scenario.runsOn(m_intake.adoption.workload)];
        const auto suits = [&](const PriceRow& row) {
            return std::tuple(row.kind == OptionKind::OnDemand &&
                                  isSameName(row.gpu, m_use.model.isEmpty() ? m_todaysGpu : m_use.model) &&
                                  (m_use.provider.isEmpty() || isSameName(row.provider, m_use.provider)),
                              isSameName(row.provider, today.provider), isSameName(row.region, today.region));
        };
        const PriceRow row = std::ranges::max(shippedCatalog().prices, {}, suits);
        return std::get<0>(suits(row)) ? std::optional(row) : std::nullopt;
    }

    /// Hours whose way of paying is not stated were on demand if they cost about the list price.
    void sortPayments()
    {
        for (PaidHours paid : m_use.paid) {
            if (paid.payment == Payment::Unstated) {
                const std::optional<PriceRow> row = listed();
                const bool isAtList =
                    row && paid.price() >= 0.85 * row->price * m_scenario.finance.exchangeRate.value_or(1) / m_rate;
                if (!isAtList && !m_intake.adoption.payment)
                    throw Question(
                        Setting::Payment,
                        Text::tr(
                            "The files do not say how the %1 were paid for, at %2 a GPU-hour. A commitment’s price is not to be had on demand.")
                            .arg(modelText(), money(paid.price().value_or(0))));
                paid.payment = m_intake.adoption.payment.value_or(Payment::OnDemand);
            }
            PaidHours& sum = m_paid[paid.payment];
            sum = {{{}, sum.amount + paid.amount, sum.cost + paid.cost}, paid.payment, sum.peakGpus + paid.peakGpus};
        }
    }

    int add(OptionKind kind, double price, const QString& name)
    {
        PriceRow row = listed().value_or(PriceRow());
        const bool isListed = !row.id.isEmpty();
        if (!isListed) {
            const auto ofProvider = std::ranges::find_if(shippedCatalog().prices, [&](const PriceRow& each) {
                return each.provider == m_use.provider && !each.isApi();
            });
            std::tie(row.provider, row.tier) = std::tuple(m_use.provider, QStringLiteral("silver"));
            row = ofProvider == shippedCatalog().prices.end() ? row : *ofProvider;
            row.gpu = m_use.model.isEmpty() ? m_todaysGpu : m_use.model;
        }
        row.id = isListed && kind == OptionKind::OnDemand ? row.id : QString();
        row.kind = kind;
        row.termMonths = kind == OptionKind::Committed ? monthsPerYear : 0;
        if (price > 0)
            std::tie(row.price, row.currency) = std::tuple(price, m_scenario.currency.trimmed());
        const bool isNewModel =
            std::ranges::none_of(m_scenario.options, [this](const Option& option) { return isOfModel(option); });
        const int listedAt = addCatalogOption(m_scenario, shippedCatalog(), row);
        Option added = m_scenario.options.takeAt(listedAt);
        const std::optional<int> reference =
            speedReferenceFor(m_scenario, addOption(m_scenario, added), shippedCatalog());
        m_found.lacksSpeed =
            m_found.lacksSpeed ||
            (isNewModel && !(reference && speedBeside(m_scenario.options[*reference], added, shippedCatalog())));
        m_scenario.options.removeLast();
        // There is no moving to where the work already is.
        const Option unmoved;
        std::tie(added.leadMonths, added.overlapMonths, added.setupCost, added.setupCostPerGpu) =
            std::tie(unmoved.leadMonths, unmoved.overlapMonths, unmoved.setupCost, unmoved.setupCostPerGpu);
        for (const Input* input : {&inputOf<&Option::leadMonths>(), &inputOf<&Option::overlapMonths>(),
                                   &inputOf<&Option::setupCost>(), &inputOf<&Option::setupCostPerGpu>()})
            added.sources.remove(QLatin1String(input->key));
        const Option& today = m_scenario.options[m_scenario.runsOn(m_intake.adoption.workload)];
        added.region = isListed && today.region.isEmpty() && !today.provider.isEmpty() ? added.region : today.region;
        added.name = name.arg(QString(row.provider + u' ' + row.gpu).trimmed());
        added.id = added.name.trimmed().isEmpty() ? keyOf(kind) : QString();
        const int index = addOption(m_scenario, added);
        if (kind != OptionKind::OnDemand)
            runAsOnDemand(index);
        return index;
    }

    /// They are the same machines, however they are paid for.
    void runAsOnDemand(int option)
    {
        for (const Input* input :
             {&inputOf<&Option::speed>(), &inputOf<&Option::mtbfGpuHours>(), &inputOf<&Option::detectMinutes>(),
              &inputOf<&Option::repairHours>(), &inputOf<&Option::restartMinutes>(), &inputOf<&Option::recovery>(),
              &inputOf<&Option::region>(), &inputOf<&Option::meets>(), &inputOf<&Option::storagePerTbMonth>(),
              &inputOf<&Option::egressPerGb>()}) {
            const InputRef from{input, m_found.onDemand};
            const InputRef to{input, option};
            to.set(m_scenario, from.get(m_scenario));
            to.setSource(m_scenario, from.source(m_scenario));
        }
    }

    void givePrice(int option, double price)
    {
        m_intake.give<&Option::pricePerGpuHour>(option, price, 10);
        if (m_scenario.options[option].discount > 0)
            m_intake.give<&Option::discount>(option, 0);
        if (m_scenario.options[option].provider.isEmpty())
            m_scenario.options[option].provider = m_use.provider;
    }

    /// What the hours under commitments would have cost without them, or 0.
    double listPriceInBill() const
    {
        Total all;
        for (const Commitment& each : m_intake.usage.commitments) {
            if (each.model == m_use.model && each.listCost > each.cost.value_or(0))
                all = {{}, all.amount + each.gpuHours, all.cost + each.listCost};
        }
        return m_intake.takes(Extra::Price) ? all.price().value_or(0) : 0;
    }

    int onDemandOption()
    {
        const double billed = m_rate * m_paid.value(Payment::OnDemand).price().value_or(listPriceInBill());
        std::optional<int> option = existing(OptionKind::OnDemand);
        if (!option && billed == 0 && !listed()) {
            // The hyperscalers take about 30% off for a year, and 60% for spot.
            const PaidHours most = m_paid.isEmpty() ? PaidHours() : std::ranges::max(m_paid, {}, &PaidHours::amount);
            const double paid =
                most.price().value_or(m_paid.isEmpty() ? 0 : m_intake.adoption.commitmentPrice.value_or(0));
            if (paid == 0)
                throw Question(
                    m_paid.isEmpty() ? Setting::Selection : Setting::CommitmentPrice,
                    Text::tr(
                        "Neither the scenario nor the catalog has a price for %1, and they cannot be counted as other GPUs. Add an option with them, or leave them out.")
                        .arg(modelText()));
            option = add(OptionKind::OnDemand, converted(paid / (most.payment == Payment::Spot ? 0.4 : 0.7), m_rate),
                         QStringLiteral("%1"));
            InputRef{&inputOf<&Option::pricePerGpuHour>(), *option}.setSource(
                m_scenario, assumedNow(QT_TRANSLATE_NOOP("Text", "From the usual discount on what was paid")));
        }
        const int index = option ? *option : add(OptionKind::OnDemand, billed, QStringLiteral("%1"));
        if (billed > 0)
            givePrice(index, billed);
        return index;
    }

    QList<HeldCommitment> commitments() const
    {
        QList<HeldCommitment> found;
        for (const PaidHours& paid : m_paid) {
            QMap<QDate, Commitment> byEnd;
            double hours = 0;
            for (const Commitment& each : m_intake.usage.commitments) {
                if (each.payment != paid.payment || each.model != m_use.model)
                    continue;
                hours += each.gpuHours;
                const QDate month =
                    each.ends.isValid() ? each.ends.addDays(15).addDays(1 - each.ends.addDays(15).day()) : QDate();
                const bool isFirst = !byEnd.contains(month);
                Commitment& sum = byEnd[month];
                const auto plus = [isFirst](std::optional<double> a, std::optional<double> b) {
                    return isFirst ? b : a && b ? std::optional(*a + *b) : std::nullopt;
                };
                sum = {each.payment,
                       each.model,
                       sum.gpuHours + each.gpuHours,
                       plus(sum.cost, each.cost),
                       plus(sum.unusedCost, each.unusedCost),
                       0,
                       month,
                       std::max(sum.termMonths, each.termMonths)};
            }
            if (byEnd.isEmpty() && isCommitted(paid.payment))
                byEnd[{}] = {paid.payment, m_use.model, hours = paid.amount,
                             paid.cost > 0 ? std::optional(paid.cost) : std::nullopt};
            for (const Commitment& each : std::as_const(byEnd))
                found.append({each, paid.amount / m_intake.measured.coveredHours * each.gpuHours / hours,
                              paid.peakGpus * each.gpuHours / hours});
        }
        // A commitment to spend may have covered a few stray hours.
        found.removeIf([](const HeldCommitment& each) { return each.peakGpus < 0.5 || each.averageGpus < 0.05; });
        return found;
    }

    int monthsLeftOn(const HeldCommitment& commitment, std::optional<int> known) const
    {
        const QDate end = commitment.ends.isValid() ? commitment.ends : m_intake.adoption.commitmentEnd;
        if (!end.isValid() && known && m_scenario.options[*known].monthsLeft &&
            InputRef{&inputOf<&Option::monthsLeft>(), *known}.origin(m_scenario) == Origin::Entered)
            return m_scenario.options[*known].monthsLeft.value_or(0);
        if (!end.isValid())
            throw Question(
                Setting::CommitmentEnd,
                Text::tr(
                    "The %1 ran under a commitment (%2), and the bill does not say when it ends. Give its last month.")
                    .arg(modelText(), labelOf(choiceOf(commitment.payment))));
        const QDate start = m_scenario.startOr(m_intake.today);
        return std::clamp((end.year() - start.year()) * monthsPerYear + end.month() - start.month(), 0,
                          maxHorizonMonths);
    }

    int holdingFor(const HeldCommitment& commitment)
    {
        if (!commitment.cost && !m_intake.adoption.commitmentPrice)
            throw Question(
                Setting::CommitmentPrice,
                Text::tr(
                    "The %1 ran under a commitment (%2), and the bill does not show what a GPU-hour costs under it. Give that price, or export amortized costs.")
                    .arg(modelText(), labelOf(choiceOf(commitment.payment))));
        const double price = m_rate * (commitment.cost ? *commitment.cost / commitment.gpuHours
                                                       : m_intake.adoption.commitmentPrice.value_or(0));
        const std::optional<int> known = existing(OptionKind::Committed);
        const int left = monthsLeftOn(commitment, known);
        const int index = known ? *known
                                : add(OptionKind::Committed, price,
                                      Text::tr("%1 (%2)", "a GPU model, and the way of paying")
                                          .arg(QStringLiteral("%1"), labelOf(choiceOf(commitment.payment))));
        givePrice(index, price);

        // What goes unused shows the size. Without that, it is at least the most that it covered.
        const bool showsSize = commitment.unusedCost && commitment.cost;
        const double gpus = std::max(
            1.0, std::round(showsSize ? commitment.averageGpus * (1 + *commitment.unusedCost / *commitment.cost)
                                      : commitment.peakGpus));
        if (!showsSize && commitment.averageGpus < 0.98 * gpus)
            m_found.caveats << Text::tr(
                "The bill does not show the size of its commitment, which is taken to be the most that it covered.");
        Option& option = m_scenario.options[index];
        option.gpusPerNode =
            static_cast<double>(std::gcd(static_cast<qint64>(gpus), static_cast<qint64>(option.gpusPerNode)));
        option.minGpus = std::min(option.minGpus, gpus);
        option.reviewMonths.reset();
        option.startsInMonths = 0;
        option.renews = commitment.payment != Payment::Block;
        const int usualTerm = known                  ? option.termMonths
                              : !option.renews       ? 1
                              : left > monthsPerYear ? 3 * monthsPerYear
                                                     : monthsPerYear;
        option.termMonths = std::max(left, commitment.termMonths > 0 ? commitment.termMonths : usualTerm);
        if (commitment.termMonths > 0 || !known)
            InputRef{&inputOf<&Option::termMonths>(), index}.setSource(
                m_scenario, commitment.termMonths > 0 ? m_intake.source : assumedNow());
        m_intake.give<&Option::capacityGpus>(index, gpus);
        m_intake.give<&Option::monthsLeft>(index, left);
        m_intake.warnings << Text::tr("%1 is in use today: %2 at %3, with %n month(s) left.", nullptr, left)
                                 .arg(m_scenario.options[index].displayName(), Format({}).rounded(gpus, Unit::Gpus),
                                      Format(m_scenario.currency).exactMoney(price));
        if (commitment.averageGpus < 0.98 * gpus)
            m_intake.warnings << Text::tr("%1 is paid for around the clock, and %2 of it goes unused.")
                                     .arg(m_scenario.options[index].displayName(),
                                          Format({}).percent(std::round(100 - 100 * commitment.averageGpus / gpus) /
                                                             100));
        return index;
    }

    void addSpot()
    {
        const PaidHours spot = m_paid.value(Payment::Spot);
        const double metered = spot.amount + m_paid.value(Payment::OnDemand).amount;
        if (!spot.price() || spot.amount < 0.005 * m_use.whole.gpuHours)
            return;
        const double price = m_rate * spot.price().value_or(0);
        const std::optional<int> known = existing(OptionKind::Spot);
        const int index = known ? *known
                                : add(OptionKind::Spot, price,
                                      Text::tr("%1 (%2)", "a GPU model, and the way of paying")
                                          .arg(QStringLiteral("%1"), labelOf(choiceOf(Payment::Spot))));
        givePrice(index, price);
        m_intake.give<&Option::availability>(index, spot.amount / metered, 4);
        m_found.held << index;
        m_found.spot = index;
        m_found.spotShare = spot.amount / m_use.whole.gpuHours;
        m_found.caveats << Text::tr(
            "Its bill shows the spot hours that were had, and not the times when there were none. Spot may become scarcer and dearer.");
        if (2 * spot.amount > m_use.whole.gpuHours)
            m_found.countedIn = index;
    }

    Intake& m_intake;
    Scenario& m_scenario;
    const ModelUse& m_use;
    const double m_rate;
    const QString m_todaysGpu = m_scenario.options[m_scenario.runsOn(m_intake.adoption.workload)].gpu;
    QMap<Payment, PaidHours> m_paid;
    ModelOptions m_found;
};

} // namespace

ModelOptions optionsFor(Intake& intake, const ModelUse& use)
{
    return ModelAdopter(intake, use).run();
}

} // namespace rackoner::importing
