#include "model/scenario/joint_steps.h"

#include "model/scenario/measured_curve.h"

#include <algorithm>
#include <cmath>

namespace rackoner {

double JointSteps::meanLevel() const
{
    double time = 0;
    double area = 0;
    for (const Step& step : steps) {
        time += step.timeShare;
        area += step.timeShare * step.level;
    }
    return area / time;
}

bool JointSteps::hasValidSteps() const
{
    // Levels are divided by their mean, which must not overflow.
    constexpr double leastMean = 1e-15;
    double time = 0;
    for (const Step& step : steps) {
        if (!(step.timeShare > 0 && step.level >= 0 && step.level <= 1))
            return false;
        time += step.timeShare;
    }
    return steps.size() <= MeasuredCurve::mostSteps && std::abs(time - 1) < 1e-3 && meanLevel() >= leastMean;
}

bool JointSteps::isOfSameLog(const JointSteps& other) const
{
    return log == other.log && parts == other.parts &&
           std::ranges::equal(steps, other.steps, {}, &Step::timeShare, &Step::timeShare);
}

} // namespace rackoner
