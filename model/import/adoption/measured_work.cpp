#include "model/import/adoption/measured_work.h"

#include "model/base/text.h"
#include "model/import/adoption/offers.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/pins.h"
#include "model/scenario/edits/sliders.h"

#include <QRegularExpression>

namespace rackoner::importing {
namespace {

QString nameOfPart(const Demand& part, Facet facet, int number)
{
    if (!part.label || part.label->isEmpty())
        return Text::tr("Other work");
    return facet == Facet::Account ? Text::tr("Account %1").arg(number) : oneLine(*part.label).left(60);
}

class WorkMaker {
public:
    WorkMaker(Intake& intake, const Selection& selection, std::span<PlacedModel> models)
        : m_intake(intake), m_scenario(intake.scenario), m_selection(selection), m_models(models)
    {
    }

    QStringList run()
    {
        makeWorkloads();
        keepModelsApart();
        return m_kept;
    }

private:
    void makeWorkloads()
    {
        const Workload like = m_scenario.workloads.at(m_intake.adoption.workload);
        int target = m_intake.adoption.workload;
        if (m_placing == Placing::ReplaceAll) {
            m_scenario.workloads = {like};
            target = 0;
            for (Option& option : m_scenario.options)
                option.serves.reset();
            dropDanglingKeys(m_scenario);
        }
        for (const Workload& work : std::as_const(m_scenario.workloads)) {
            if (work.id != like.id || m_placing == Placing::Add)
                m_kept << work.id;
        }
        bool replaces = m_placing != Placing::Add;
        for (PlacedModel& model : m_models) {
            const std::vector<Demand> parts =
                model.use->parts.size() > 1 ? model.use->parts : std::vector{model.use->whole};
            for (int i = 0; i < countOf(parts); ++i) {
                Workload work = like;
                work.name =
                    nameOf(*model.use, parts.size() > 1
                                           ? nameOfPart(parts[i], m_selection.splitBy.value_or(Facet::Partition), i + 1)
                                           : QString());
                work.id = work.name.contains(QRegularExpression("[\\p{L}\\p{N}]")) ? QString() : QStringLiteral("work");
                if (replaces && (parts.size() > 1 || m_models.size() > 1))
                    m_scenario.workloads[target].name = work.name;
                const int index = std::exchange(replaces, false) ? target : addWorkload(m_scenario, work, target);
                giveDemand(index, parts[i], model);
                model.work << m_scenario.workloads[index].id;
            }
        }
    }

    QString nameOf(const ModelUse& use, const QString& part) const
    {
        if (m_models.size() == 1)
            return part.isEmpty() ? Text::tr("Measured work") : part;
        const bool isAlone =
            std::ranges::count_if(m_models, [&](const PlacedModel& each) { return each.use->model == use.model; }) == 1;
        const QString model = QString((isAlone ? QString() : use.provider) + u' ' + use.model).trimmed();
        if (model.isEmpty())
            return part.isEmpty() ? Text::tr("Other work") : part;
        return part.isEmpty() ? Text::tr("%1 work", "a GPU model").arg(model)
                              : Text::tr("%1 on %2", "a workload, and a GPU model").arg(part, model);
    }

    /// Data that is only assumed follows the GPUs. The parts share any that was typed.
    void shareData(int index, const Demand& demand, double share)
    {
        Workload& work = m_scenario.workloads[index];
        const auto factor = [&](const Input& input) {
            return isOnlyAssumed(m_scenario, {&input, index}) ? demand.averageGpus / work.averageGpus
                   : m_placing == Placing::Add                ? 0
                                                              : share;
        };
        work.storageTb *= factor(inputOf<&Workload::storageTb>());
        work.egressTbPerMonth *= factor(inputOf<&Workload::egressTbPerMonth>());
        if (m_intake.takes(Extra::Storage))
            m_intake.give<&Workload::storageTb>(index, m_intake.measured.storage.amount * share, 6);
        if (m_intake.takes(Extra::Egress)) {
            m_intake.give<&Workload::egressTbPerMonth>(index, m_intake.measured.egress.amount * share, 6);
            // The bill has the checkpoints' egress in it.
            if (m_scenario.workloads[index].checkpointEgressShare > 0)
                m_intake.give<&Workload::checkpointEgressShare>(index, 0);
        }
    }

    /// The curve of the rows' means stands only for use that is steady within them.
    void assumePattern(int index, Pattern pattern)
    {
        struct Shape {
            double utilization;
            double burstiness;
        };
        constexpr std::array<Shape, 3> shapes{{{1, 0}, {0.65, 0.4}, {0.35, 0.65}}};
        Workload& work = m_scenario.workloads[index];
        const Shape shape = shapes[static_cast<size_t>(pattern)];
        work.utilization = inputOf<&Workload::utilization>().valid.nearestTo(
            std::round(work.utilization * shape.utilization * 100) / 100);
        work.burstiness = shape.burstiness;
        work.measured = {};
        for (const Input* input : {&inputOf<&Workload::utilization>(), &inputOf<&Workload::burstiness>()})
            InputRef{input, index}.setSource(m_scenario,
                                             assumedNow(QT_TRANSLATE_NOOP("Text", "From the pattern that you chose")));
    }

    void giveDemand(int index, const Demand& demand, const PlacedModel& model)
    {
        shareData(index, demand, demand.gpuHours / m_intake.measured.whole.gpuHours);
        Workload& work = m_scenario.workloads[index];
        // What was measured is the average of all months.
        work.monthlyFactors.clear();
        work.periods.clear();
        work.measured = demand.curve;
        work.measured.about = m_intake.source.text;
        work.measured.date = m_intake.source.date;
        work.runsOn = m_scenario.options[model.options.countedIn].id;
        if (const QString& gpu = m_scenario.options[model.options.countedIn].gpu; work.speedOn(gpu) == 0)
            work.gpuSpeeds.removeIf([&](GpuSpeeds::iterator speed) { return isSameName(speed.key(), gpu); });
        work.preemptible = work.preemptible || model.options.spot;
        m_intake.give<&Workload::averageGpus>(index, demand.averageGpus);
        useMeasuredCurve(m_scenario, index, Hold::Spend);
        // Work that is only taken to wait would fill a commitment's idle hours, and staying put would not match the
        // bill.
        const auto isCapacity = [this](int held) { return m_scenario.options[held].isDedicated(); };
        if (std::ranges::any_of(model.options.held, isCapacity) &&
            isOnlyAssumed(m_scenario, {&inputOf<&Workload::waitingShare>(), index}))
            m_scenario.workloads[index].waitingShare = 0;
        if (m_intake.takes(Extra::Jobs)) {
            m_intake.give<&Workload::runHours>(index, demand.runHours.value_or(m_scenario.workloads[index].runHours),
                                               3);
            m_intake.give<&Workload::jobGpus>(index, demand.jobGpus.value_or(m_scenario.workloads[index].jobGpus), 6);
        }
        if (m_intake.takes(Extra::Trend))
            m_intake.give<&Workload::growth>(index, yearlyGrowth(m_intake.measured.trend.value_or(0)), 3);
        if (std::optional<WholeJobs>& replay = m_scenario.workloads[index].measured.wholeJobs)
            replay->runHours = m_scenario.workloads[index].runHours;
        const Pattern pattern =
            m_intake.usage.hidesPeak() ? m_intake.adoption.pattern.value_or(Pattern::Steady) : Pattern::Steady;
        if (pattern != Pattern::Steady)
            assumePattern(index, pattern);
        m_scenario.workloads[index].caveats = caveatsOf(model).join(u' ');
    }

    QStringList caveatsOf(const PlacedModel& model) const
    {
        QStringList caveats;
        for (const Remark& remark : m_intake.measured.warnings)
            caveats << remark.caveat;
        if (m_intake.usage.hidesPeak())
            caveats << Text::tr("Its peak was not measured, and follows from an assumed pattern.");
        if (m_intake.usage.isPriceDoubtful && m_intake.takes(Extra::Price))
            caveats << Text::tr("The bill’s price may not be the whole price.");
        if (model.options.lacksSpeed)
            caveats << Text::tr(
                "Nothing says how fast its GPUs are beside others, so it stays on them until you enter its speeds.");
        caveats << model.options.caveats;
        caveats.removeAll(QString());
        caveats.removeDuplicates();
        return caveats;
    }

    /// No work moves to or from a model whose speed is not known.
    void keepModelsApart()
    {
        for (const PlacedModel& model : m_models) {
            const QString own = m_scenario.options[model.options.countedIn].gpu;
            for (Workload& work : m_scenario.workloads) {
                for (const Option& option : std::as_const(m_scenario.options)) {
                    if (model.options.lacksSpeed && !option.gpu.isEmpty() &&
                        model.work.contains(work.id) != isSameName(option.gpu, own))
                        work.gpuSpeeds[option.gpu] = 0;
                }
            }
        }
    }

    Intake& m_intake;
    Scenario& m_scenario;
    const Selection& m_selection;
    const std::span<PlacedModel> m_models;
    const Placing m_placing = m_intake.adoption.placing.value_or(usualPlacing(m_scenario, m_intake.adoption.workload));
    QStringList m_kept;
};

} // namespace

QStringList makeWorkloads(Intake& intake, const Selection& selection, std::span<PlacedModel> models)
{
    return WorkMaker(intake, selection, models).run();
}

} // namespace rackoner::importing
