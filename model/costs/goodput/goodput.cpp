#include "model/costs/goodput/goodput.h"

#include "model/costs/goodput/goodput_model.h"

namespace rackoner {
namespace {

GoodputModel<double> modelOf(const Workload& workload, const Option& option)
{
    return {Reading<double, Workload>(workload), Reading<double, Option>(option)};
}

} // namespace

double jobGpus(const Workload& workload)
{
    return jobGpusOf(Reading<double, Workload>(workload));
}

double failuresPerHour(const Workload& workload, const Option& option)
{
    return modelOf(workload, option).failuresPerHour();
}

double dalyIntervalHours(double failuresPerHour, double writeHours)
{
    return GoodputModel<double>::dalyInterval(failuresPerHour, writeHours);
}

double goodput(const Workload& workload, const Option& option)
{
    return modelOf(workload, option).goodput();
}

double checkpointWriteHours(const Workload& workload, const Option& option)
{
    return modelOf(workload, option).writeTime();
}

double checkpointIntervalHours(const Workload& workload, const Option& option)
{
    const GoodputModel model = modelOf(workload, option);
    return model.interval(model.writeTime());
}

PerLoss<double> lostShares(const Workload& workload, const Option& option)
{
    return modelOf(workload, option).lostShares();
}

std::span<const Choice> choicesOf(Loss)
{
    static constexpr std::array choices{
        Choice{"detection", QT_TRANSLATE_NOOP("Text", "Detection")},
        Choice{"repair", QT_TRANSLATE_NOOP("Text", "Repair")},
        Choice{"restart", QT_TRANSLATE_NOOP("Text", "Start and restart")},
        Choice{"redone_work", QT_TRANSLATE_NOOP("Text", "Redone work")},
        Choice{"checkpoint_writes", QT_TRANSLATE_NOOP("Text", "Checkpoint writes")},
        Choice{"tolerance_overhead", QT_TRANSLATE_NOOP("Text", "Tolerance overhead")},
        Choice{"idle_spares", QT_TRANSLATE_NOOP("Text", "Idle spares")},
    };
    return choices;
}

double checkpointEgressTb(const Workload& workload, const Option& option)
{
    return modelOf(workload, option).checkpointEgressTb();
}

} // namespace rackoner
