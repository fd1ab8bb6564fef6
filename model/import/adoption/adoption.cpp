#include "model/import/adoption/adoption.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/costs/demand/forecast.h"
#include "model/import/adoption/measured_work.h"
#include "model/import/adoption/offers.h"
#include "model/import/io/notation.h"
#include "model/import/vocabulary/gpu_names.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/pins.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/validation.h"

namespace rackoner::importing {
namespace {

Source sourceOf(const Usage& usage, const Period& window, QDate today)
{
    const QString format = labelOf(choiceOf(usage.formats.front()));
    return {Origin::Entered,
            usage.hasCalendar ? Text::tr("Measured: %1, %2 to %3")
                                    .arg(format, dateAt(window.from).toString(Qt::ISODate),
                                         dateAt(window.to - 1e-3).toString(Qt::ISODate))
                              : Text::tr("Measured: %1, %n day(s)", nullptr,
                                         static_cast<int>(std::ceil(window.hours() / hoursPerDay)))
                                    .arg(format),
            today.toString(Qt::ISODate)};
}

class Adopter {
public:
    Adopter(Intake& intake, const Selection& selection)
        : m_intake(intake), m_scenario(intake.scenario), m_selection(selection)
    {
    }

    void run()
    {
        chooseModels();
        anchorWork(m_scenario);
        nameTheYardstick();
        for (PlacedModel& model : m_models)
            model.options = optionsFor(m_intake, *model.use);
        m_kept = makeWorkloads(m_intake, m_selection, m_models);
        for (const PlacedModel& model : m_models) {
            if (std::optional<QStringList>& serves = m_scenario.options[model.options.onDemand].serves) {
                *serves << model.work;
                serves->removeDuplicates();
            }
        }
        const Scenario unplaced = m_scenario;
        setHoldings();
        keepFallbacks(m_scenario, unplaced);
        allowForInterruptions();
        givePricesOfData();
        if (m_intake.takes(Extra::Uncertainty))
            m_intake.give<&Finance::demandUncertainty>(0, m_intake.measured.uncertainty.value_or(0), 3);
        if (!m_kept.isEmpty())
            m_intake.warnings << Text::tr("The scenario keeps %n other workload(s), on top of this demand.", nullptr,
                                          countOf(m_kept));
    }

private:
    void chooseModels()
    {
        const Measurement& measured = m_intake.measured;
        const double least = inputOf<&Workload::averageGpus>().valid.low;
        for (const ModelUse& use : measured.models) {
            const double share = use.whole.gpuHours / measured.whole.gpuHours;
            double cost = 0;
            for (const PaidHours& paid : use.paid)
                cost += paid.cost;
            if (use.whole.averageGpus < least || (share < 0.005 && cost <= 0.005 * measured.gpus.cost) ||
                m_models.size() == mostParts) {
                m_intake.warnings << Text::tr("Little-used GPU models were left out.");
                continue;
            }
            m_models.push_back({&use, {}});
            const double idle = measured.window.to - use.lastUsed;
            if (share > 0.1 && share < 0.99 &&
                idle > std::max(4 * secondsIn(TimeUnit::Weeks), measured.window.length() / 3) &&
                !m_selection.from.isValid() && !m_selection.to.isValid())
                throw Question(
                    Setting::Dates,
                    Text::tr(
                        "“%1” was last used on %2, so the average mixes an earlier fleet with today’s. Choose the first day that counts.")
                        .arg(QString(use.provider + u' ' + use.model).trimmed(),
                             dayText(m_intake.usage, use.lastUsed - 1)));
        }
        if (m_models.empty())
            throw Error(Text::tr("The average is under %1, which is too little to plan for.")
                            .arg(Format({}).typed(least, Unit::Gpus)));
        // The workload that is replaced stays on its GPUs, if the files have them.
        const QString today = catalogGpuName(m_scenario.options[m_scenario.runsOn(m_intake.adoption.workload)].gpu);
        std::stable_partition(m_models.begin(), m_models.end(), [&](const PlacedModel& each) {
            return !today.isEmpty() && isSameName(each.use->model, today);
        });
        if (m_intake.usage.hidesPeak() && !m_intake.adoption.pattern)
            throw Question(
                Setting::Pattern,
                Text::tr(
                    "The rows are daily or longer, so they say nothing about the peak. Say how use moves within a day."));
    }

    /// Options that name no GPU are measured against today's, which are the most used ones.
    void nameTheYardstick()
    {
        if (!m_scenario.options[m_scenario.runsOn(m_intake.adoption.workload)].gpu.isEmpty())
            return;
        for (int o = 0; o < countOf(m_scenario.options) && !m_models.front().use->model.isEmpty(); ++o) {
            if (m_scenario.options[o].gpu.isEmpty()) {
                m_scenario.options[o].gpu = m_models.front().use->model;
                InputRef{&inputOf<&Option::gpu>(), o}.setSource(m_scenario, assumedNow());
            }
        }
    }

    /// Each model's work runs on its own holdings. An earlier one that is left with no work is in use no more.
    void setHoldings()
    {
        QList<int> order;
        QHash<int, QStringList> served;
        QStringList unplaced = m_kept;
        for (const PlacedModel& model : m_models) {
            unplaced << (model.options.held.isEmpty() ? model.work : QStringList());
            for (const int option : model.options.held) {
                order << (served.contains(option) ? QList<int>() : QList{option});
                served[option] << model.work;
            }
        }
        if (order.isEmpty())
            return;
        for (const int held : m_scenario.holdings()) {
            const std::optional<QStringList>& serves = m_scenario.options[held].serves;
            for (const QString& id : std::as_const(unplaced))
                served[held] << (!serves || serves->contains(id) ? QStringList(id) : QStringList());
            if (served[held].isEmpty())
                retire(held);
            else if (!order.contains(held))
                order << held;
        }
        m_scenario.today.clear();
        for (const int held : std::as_const(order)) {
            Option& option = m_scenario.options[held];
            m_scenario.today << option.id;
            const QStringList& work = served[held];
            option.serves = work.size() == m_scenario.workloads.size() ? std::nullopt : std::optional(work);
        }
    }

    /// A spot hour gets less done than another, so the work has to be what takes the hours that were billed.
    void allowForInterruptions()
    {
        if (std::ranges::none_of(m_models, [](const PlacedModel& model) { return model.options.spot.has_value(); }))
            return;
        validate(m_scenario);
        const Scenario measured = m_scenario;
        const Forecast forecast(measured);
        for (const auto& [use, options, work] : m_models) {
            for (int w = 0; options.spot && w < countOf(measured.workloads); ++w) {
                if (!work.contains(measured.workloads[w].id))
                    continue;
                const double pace = forecast.pace(*options.spot, w) / forecast.pace(options.onDemand, w);
                const double done = options.spotShare * pace + 1 - options.spotShare;
                const double share = measured.options[*options.spot].availability;
                m_intake.give<&Option::availability>(*options.spot, share * pace / (share * pace + 1 - share), 6);
                m_intake.give<&Workload::averageGpus>(w, measured.workloads[w].averageGpus *
                                                             (options.countedIn == *options.spot ? done / pace : done));
            }
        }
    }

    void retire(int held)
    {
        Option& option = m_scenario.options[held];
        if (option.isElastic())
            return;
        if (!m_intake.adoption.placing && !isOnlyAssumed(m_scenario, {&inputOf<&Option::capacityGpus>(), held}))
            throw Question(
                Setting::Placing,
                Text::tr(
                    "%1 is in use today, and the files do not show it. Say whether their demand replaces its work or is added to it.")
                    .arg(option.displayName()));
        m_intake.warnings << Text::tr("%1 is no longer taken to be in use, since the files do not show it.")
                                 .arg(option.displayName());
        option.monthsLeft.reset();
        option.startsInMonths = 0;
        option.ruledOut = Text::tr("It is not in the bill");
    }

    void givePricesOfData()
    {
        const std::optional<double> rate = rateOf(m_scenario, m_intake.usage);
        if (m_intake.measured.gpus.price() && !rate)
            m_intake.warnings << Text::tr("The bill is in %1 and the scenario in %2, so no price is taken from it.")
                                     .arg(m_intake.usage.currency, oneLine(m_scenario.currency));
        QList<int> options;
        for (const PlacedModel& model : m_models)
            options << model.options.held << model.options.onDemand;
        const std::optional<double> storage =
            m_intake.takes(Extra::Storage) ? m_intake.measured.storage.price() : std::nullopt;
        const std::optional<double> egress =
            m_intake.takes(Extra::Egress) ? m_intake.measured.egress.price() : std::nullopt;
        for (const int option : std::as_const(options)) {
            if (storage && rate)
                m_intake.give<&Option::storagePerTbMonth>(option, *storage * *rate, 6);
            // Tiers already give the price at any volume.
            if (egress && rate && m_scenario.options[option].egressTiers.isEmpty())
                m_intake.give<&Option::egressPerGb>(option, *egress * *rate / gbPerTb, 6);
        }
    }

    Intake& m_intake;
    Scenario& m_scenario;
    const Selection& m_selection;
    std::vector<PlacedModel> m_models;
    /// The ids of the workloads that were there, and stay.
    QStringList m_kept;
};

} // namespace

std::span<const Choice> choicesOf(Extra)
{
    static constexpr std::array choices{
        Choice{"price", QT_TRANSLATE_NOOP("Text", "Prices and commitments")},
        Choice{"storage", QT_TRANSLATE_NOOP("Text", "Storage")},
        Choice{"egress", QT_TRANSLATE_NOOP("Text", "Egress")},
        Choice{"jobs", QT_TRANSLATE_NOOP("Text", "Run length and job size")},
        Choice{"trend", QT_TRANSLATE_NOOP("Text", "Growth")},
        Choice{"uncertainty", QT_TRANSLATE_NOOP("Text", "How sure the forecast is")},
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

std::span<const Choice> choicesOf(Pattern)
{
    static constexpr std::array choices{
        Choice{"steady", QT_TRANSLATE_NOOP("Text", "The same all day")},
        Choice{"waves", QT_TRANSLATE_NOOP("Text", "Waves: peaks of 1.5 times the average")},
        Choice{"bursts", QT_TRANSLATE_NOOP("Text", "Bursts: peaks of 3 times the average")},
    };
    return choices;
}

Placing usualPlacing(const Scenario& scenario, int workload)
{
    for (int w = 0; w < countOf(scenario.workloads); ++w) {
        if (w != workload && !isOnlyAssumed(scenario, {&inputOf<&Workload::averageGpus>(), w}))
            return Placing::Replace;
    }
    return scenario.workloads.size() > 1 ? Placing::ReplaceAll : Placing::Replace;
}

QStringList adopt(Scenario& scenario, const Usage& usage, const Measurement& measured, const Selection& selection,
                  const Adoption& adoption, QDate today)
{
    if (measured.isEmpty())
        throw Error(Text::tr("There is no use of GPUs to put into the scenario."));
    Intake intake{scenario, usage, measured, adoption, today, sourceOf(usage, measured.window, today)};
    const QList<Offer> offers = offersOf(scenario, usage, measured);
    intake.adoption.extras.removeIf([&](Extra extra) { return std::ranges::count(offers, extra, &Offer::extra) == 0; });
    Adopter(intake, selection).run();
    intake.warnings.removeDuplicates();
    return intake.warnings;
}

} // namespace rackoner::importing
