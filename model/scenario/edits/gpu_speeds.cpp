#include "model/scenario/edits/gpu_speeds.h"

namespace rackoner {

namespace {

double plainSpeedOf(const Scenario& scenario, const QString& model)
{
    const auto suits = [&](const Option& option) {
        return std::tuple(option.hasGpus(), isSameName(option.gpu, model), !option.isBareMetal(),
                          scenario.today.contains(option.id));
    };
    return std::ranges::max_element(scenario.options, {}, suits)->speed;
}

/// Work that cannot run on the reference is measured as if it could.
double referenceSpeed(const Scenario& scenario, int workload, const QString& reference)
{
    const double factor = scenario.workloads[workload].speedOn(reference);
    return plainSpeedOf(scenario, reference) * (factor > 0 ? factor : 1);
}

} // namespace

QStringList gpuModelsIn(const Scenario& scenario)
{
    QStringList models;
    for (const bool isHeld : {true, false}) {
        for (const Option& option : scenario.options) {
            if (const QString model = option.gpu.trimmed(); scenario.today.contains(option.id) == isHeld &&
                                                            !model.isEmpty() && option.hasGpus() &&
                                                            !models.contains(model, Qt::CaseInsensitive))
                models << model;
        }
    }
    return models;
}

double speedAgainst(const Scenario& scenario, int workload, const QString& model, const QString& reference)
{
    return plainSpeedOf(scenario, model) * scenario.workloads[workload].speedOn(model) /
           referenceSpeed(scenario, workload, reference);
}

void setSpeedAgainst(Scenario& scenario, int workload, const QString& model, const QString& reference, double speed)
{
    const double exact = speed * referenceSpeed(scenario, workload, reference) / plainSpeedOf(scenario, model);
    GpuSpeeds& speeds = scenario.workloads[workload].gpuSpeeds;
    speeds.removeIf([&](const GpuSpeeds::iterator& entry) { return isSameName(entry.key(), model); });
    if (const double factor = QString::number(exact, 'g', 9).toDouble(); factor != 1)
        speeds.insert(model, factor);
}

void enterSpeed(Scenario& scenario, int workload, const QString& model, const QString& reference, double speed)
{
    const Workload before = scenario.workloads.at(workload);
    const double estimate = plainSpeedOf(scenario, model);
    for (const QString& other : gpuModelsIn(scenario)) {
        const bool isAlike = speed > 0 && before.speedOn(model) == 1 && before.speedOn(other) == 1 &&
                             plainSpeedOf(scenario, other) == estimate && plainSpeedOf(scenario, reference) != estimate;
        if (isAlike || isSameName(other, model))
            setSpeedAgainst(scenario, workload, other, reference, speed);
    }
}

bool hasSpeedsByWorkload(const Scenario& scenario, int option)
{
    return std::ranges::any_of(scenario.workloads,
                               [&](const Workload& work) { return work.speedOn(scenario.options[option].gpu) != 1; });
}

} // namespace rackoner
