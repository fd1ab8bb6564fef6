#include "model/costs/goodput.h"

#include "model/costs/goodput_model.h"

namespace rackoner {
namespace {

struct PlainNumbers {
    using Number = double;

    static double input(double member) { return member; }
    static double named(GoodputTerm, double value) { return value; }
    static double valueOf(double number) { return number; }
};

using Model = GoodputModel<PlainNumbers>;
constexpr PlainNumbers plain;

} // namespace

double jobGpus(const Workload& workload)
{
    return Model::jobGpus(plain, workload);
}

double failuresPerHour(const Workload& workload, const Option& option)
{
    return Model(plain, workload, option).failuresPerHour();
}

double dalyIntervalHours(double failuresPerHour, double writeHours)
{
    return Model::dalyInterval(failuresPerHour, writeHours);
}

double goodput(const Workload& workload, const Option& option)
{
    return Model(plain, workload, option).goodput();
}

double checkpointEgressTb(const Workload& workload, const Option& option)
{
    return Model(plain, workload, option).checkpointEgressTb();
}

} // namespace rackoner
