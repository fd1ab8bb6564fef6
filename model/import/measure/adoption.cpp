#include "model/import/measure/adoption.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/import/io/notation.h"
#include "model/import/usage/gpu_names.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/pins.h"
#include "model/scenario/edits/sliders.h"

#include <QRegularExpression>

namespace rackoner::importing {
namespace {

/// The option that the bill is from.
int billedOption(const Scenario& scenario)
{
    const int work = scenario.largestWorkload();
    return scenario.options[scenario.runsOn(work)].isBareMetal() ? scenario.fallbackOf(work) : scenario.runsOn(work);
}

/// Of the scenario's currency, for one of the bill's.
std::optional<double> rateOf(const Scenario& scenario, const Usage& usage)
{
    if (usage.currency.isEmpty() || usage.currency.compare(scenario.currency.trimmed(), Qt::CaseInsensitive) == 0)
        return 1;
    return usage.currency == Scenario().currency ? scenario.finance.exchangeRate : std::nullopt;
}

/// The most used model, if it is known and is not the one that the option has.
QString otherModel(const Option& option, const Measurement& measured)
{
    const QString used = gpuModelIn(QString(measured.byLabel[Facet::GpuType].value(0).label).replace(u'_', u' '));
    const QString own = gpuModelIn(option.gpu);
    return !used.isEmpty() && !own.isEmpty() && used != own ? used : QString();
}

double yearlyGrowth(double trend)
{
    return inputOf<&Workload::growth>().valid.nearestTo(std::expm1(std::min(monthsPerYear * trend, 10.0)));
}

double toDigits(double value, int digits)
{
    return QString::number(value, 'g', digits).toDouble();
}

class Adopter {
public:
    Adopter(Scenario& scenario, const Usage& usage, const Measurement& measured, QDate today)
        : m_scenario(scenario), m_usage(usage), m_measured(measured)
    {
        const QString format = labelOf(choiceOf(usage.formats.front()));
        const Period& window = measured.window;
        m_source = {Origin::Entered,
                    usage.hasCalendar ? Text::tr("Measured: %1, %2 to %3")
                                            .arg(format, dateAt(window.from).toString(Qt::ISODate),
                                                 dateAt(window.to - 1e-3).toString(Qt::ISODate))
                                      : Text::tr("Measured: %1, %n day(s)", nullptr,
                                                 static_cast<int>(std::ceil(window.hours() / hoursPerDay)))
                                            .arg(format),
                    today.toString(Qt::ISODate)};
    }

    void giveDemand(int index, const Demand& demand, const QList<Extra>& extras)
    {
        Workload& work = m_scenario.workloads[index];
        // What was measured is the average of all months.
        work.monthlyFactors.clear();
        work.periods.clear();
        work.measured = demand.curve;
        work.measured.about = m_source.text;
        work.measured.date = m_source.date;
        give<&Workload::averageGpus>(index, demand.averageGpus);
        useMeasuredCurve(m_scenario, index, Hold::Spend);
        const double share = demand.gpuHours / m_measured.whole.gpuHours;
        if (extras.contains(Extra::Storage))
            give<&Workload::storageTb>(index, toDigits(m_measured.storage.amount * share, 6));
        if (extras.contains(Extra::Egress)) {
            give<&Workload::egressTbPerMonth>(index, toDigits(m_measured.egress.amount * share, 6));
            // The bill has the checkpoints' egress in it.
            if (work.checkpointEgressShare > 0)
                give<&Workload::checkpointEgressShare>(index, 0);
        }
        if (extras.contains(Extra::Jobs)) {
            give<&Workload::runHours>(index, toDigits(demand.runHours.value_or(work.runHours), 3));
            give<&Workload::jobGpus>(index, toDigits(demand.jobGpus.value_or(work.jobGpus), 6));
        }
        if (extras.contains(Extra::Trend))
            give<&Workload::growth>(index, toDigits(yearlyGrowth(m_measured.trend.value_or(0)), 3));
    }

    void givePrices(const QList<Extra>& extras)
    {
        const int index = billedOption(m_scenario);
        const std::optional<double> rate = rateOf(m_scenario, m_usage);
        const auto priced = [&](Extra extra, const Total& total) {
            return extras.contains(extra) && rate && total.price()
                       ? std::optional(toDigits(total.price().value_or(0) * rate.value_or(1), 10))
                       : std::nullopt;
        };
        if (const std::optional<double> price = priced(Extra::Price, m_measured.gpus)) {
            give<&Option::pricePerGpuHour>(index, *price);
            if (m_scenario.options[index].discount > 0)
                give<&Option::discount>(index, 0);
        }
        if (const std::optional<double> price = priced(Extra::Storage, m_measured.storage))
            give<&Option::storagePerTbMonth>(index, toDigits(*price, 6));
        // Tiers already give the price at any volume.
        if (const std::optional<double> price = priced(Extra::Egress, m_measured.egress);
            price && m_scenario.options[index].egressTiers.isEmpty())
            give<&Option::egressPerGb>(index, toDigits(*price / gbPerTb, 6));
    }

private:
    template <auto member>
    void give(int index, double value)
    {
        const InputRef ref{&inputOf<member>(), index};
        ref.set(m_scenario, ref.input->valid.nearestTo(value));
        ref.setSource(m_scenario, m_source);
    }

    Scenario& m_scenario;
    const Usage& m_usage;
    const Measurement& m_measured;
    Source m_source;
};

QString nameOfPart(const Demand& part, Facet facet, int number)
{
    if (!part.label || part.label->isEmpty())
        return Text::tr("Other work");
    return facet == Facet::Account ? Text::tr("Account %1").arg(number) : oneLine(*part.label).left(60);
}

/// A copy of `model` that the same options serve.
int addLike(Scenario& scenario, Workload model, const QString& name)
{
    const int like = scenario.findWorkload(std::exchange(model.id, {})).value_or(0);
    model.name = name;
    model.id = name.contains(QRegularExpression("[\\p{L}\\p{N}]")) ? QString() : QStringLiteral("work");
    return addWorkload(scenario, model, like);
}

} // namespace

std::span<const Choice> choicesOf(Extra)
{
    static constexpr std::array choices{
        Choice{"price", QT_TRANSLATE_NOOP("Text", "The price paid")},
        Choice{"storage", QT_TRANSLATE_NOOP("Text", "Storage")},
        Choice{"egress", QT_TRANSLATE_NOOP("Text", "Egress")},
        Choice{"jobs", QT_TRANSLATE_NOOP("Text", "Run length and job size")},
        Choice{"trend", QT_TRANSLATE_NOOP("Text", "Growth")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Placing)
{
    static constexpr std::array choices{
        Choice{"replace", QT_TRANSLATE_NOOP("Text", "Replace one workload")},
        Choice{"replace_all", QT_TRANSLATE_NOOP("Text", "Replace all workloads")},
        Choice{"add", QT_TRANSLATE_NOOP("Text", "Add to the workloads")},
    };
    return choices;
}

QList<Offer> offersOf(const Scenario& scenario, const Usage& usage, const Measurement& measured)
{
    const Format format(usage.currency.isEmpty() ? scenario.currency : usage.currency);
    const Option& billed = scenario.options[billedOption(scenario)];
    QList<Offer> offers;
    if (measured.isEmpty())
        return offers;
    if (const std::optional<double> price = measured.gpus.price(); price && rateOf(scenario, usage)) {
        const QString doubt = usage.isPriceDoubtful ? Text::tr("The bill’s price may not be the whole price.")
                              : !otherModel(billed, measured).isEmpty()
                                  ? Text::tr("The bill’s price is for other GPUs than the option’s.")
                                  : QString();
        offers.append({Extra::Price,
                       Text::tr("%1 a GPU-hour on %2").arg(format.exactMoney(*price), billed.displayName()), doubt});
    }
    if (measured.storage.amount > 0)
        offers.append({Extra::Storage, Text::tr("%1 of storage, for %2 a month")
                                           .arg(format.rounded(measured.storage.amount, Unit::Terabytes),
                                                format.money(measured.storage.cost))});
    if (measured.egress.amount > 0)
        offers.append({Extra::Egress, Text::tr("%1 of egress, for %2 a month")
                                          .arg(format.rounded(measured.egress.amount, Unit::Terabytes),
                                               format.money(measured.egress.cost))});
    if (const Demand& whole = measured.whole; whole.runHours && whole.jobGpus)
        offers.append(
            {Extra::Jobs,
             Text::tr("Runs of %1, on %2")
                 .arg(format.rounded(*whole.runHours, Unit::Hours), format.rounded(*whole.jobGpus, Unit::Gpus)),
             Text::tr("Half of the GPU-hours were in longer jobs, and half in larger ones.")});
    if (measured.trend && measured.isTrendClear && measured.coveredHours > 2.5 * hoursPerMonth)
        offers.append({Extra::Trend,
                       Text::tr("Growth of %1").arg(format.rounded(yearlyGrowth(*measured.trend), Unit::SharePerYear)),
                       Text::tr("A past trend is no forecast.")});
    return offers;
}

QList<Extra> usualExtras(const QList<Offer>& offers)
{
    QList<Extra> extras;
    for (const Offer& offer : offers) {
        if (offer.doubt.isEmpty())
            extras << offer.extra;
    }
    return extras;
}

QStringList adoptionWarnings(const Scenario& scenario, const Usage& usage, const Measurement& measured,
                             const Adoption& adoption)
{
    QStringList warnings;
    const Option& today = scenario.options[scenario.runsOn(adoption.workload)];
    if (const QString used = otherModel(today, measured); !used.isEmpty())
        warnings
            << Text::tr(
                   "These GPUs are mostly %1, but the scenario takes today’s to be %2. Set today’s GPU and speed, or the other options will seem to need as many of theirs.")
                   .arg(used, oneLine(today.gpu));
    if (measured.gpus.price() && !rateOf(scenario, usage))
        warnings << Text::tr("The bill is in %1 and the scenario in %2, so no price is taken from it.")
                        .arg(usage.currency, oneLine(scenario.currency));
    if (adoption.extras.contains(Extra::Storage) || adoption.extras.contains(Extra::Egress))
        warnings << Text::tr(
            "Storage and egress are those of the whole bill, and may include what has nothing to do with GPUs.");
    if (const int others = countOf(scenario.workloads) - (adoption.placing == Placing::Add ? 0 : 1);
        others > 0 && adoption.placing != Placing::ReplaceAll)
        warnings << Text::tr("The scenario keeps %n other workload(s), on top of this demand.", nullptr, others);
    return warnings;
}

void adopt(Scenario& scenario, const Usage& usage, const Measurement& measured, const Selection& selection,
           const Adoption& adoption, QDate today)
{
    if (measured.isEmpty())
        throw Error(Text::tr("There is no use of GPUs to put into the scenario."));
    if (const double least = inputOf<&Workload::averageGpus>().valid.low; measured.whole.averageGpus < least)
        throw Error(Text::tr("The average is under %1, which is too little to plan for.")
                        .arg(Format({}).typed(least, Unit::Gpus)));
    QList<Extra> extras;
    for (const Offer& offer : offersOf(scenario, usage, measured)) {
        if (adoption.extras.contains(offer.extra))
            extras << offer.extra;
    }

    const Workload model = scenario.workloads.at(adoption.workload);
    if (adoption.placing == Placing::ReplaceAll) {
        scenario.workloads = {model};
        for (Option& option : scenario.options)
            option.serves.reset();
        dropDanglingKeys(scenario);
    }
    const int target = adoption.placing == Placing::ReplaceAll ? 0 : adoption.workload;
    Adopter adopter(scenario, usage, measured, today);
    const std::vector<Demand> parts = measured.parts.size() > 1 ? measured.parts : std::vector{measured.whole};
    for (int i = 0; i < countOf(parts); ++i) {
        const QString name = parts.size() > 1
                                 ? nameOfPart(parts[i], selection.splitBy.value_or(Facet::Partition), i + 1)
                                 : Text::tr("Measured work");
        const bool replaces = i == 0 && adoption.placing != Placing::Add;
        const int index = replaces ? target : addLike(scenario, model, name);
        Workload& work = scenario.workloads[index];
        if (parts.size() > 1 && replaces)
            work.name = name;
        // The parts share the data of the workload that they come from.
        const double share = adoption.placing == Placing::Add ? 0 : parts[i].gpuHours / measured.whole.gpuHours;
        work.storageTb *= share;
        work.egressTbPerMonth *= share;
        adopter.giveDemand(index, parts[i], extras);
    }
    adopter.givePrices(extras);
}

} // namespace rackoner::importing
