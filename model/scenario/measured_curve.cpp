#include "model/scenario/measured_curve.h"

#include "model/scenario/inputs/inputs.h"

#include <algorithm>

namespace rackoner {

bool WholeJobs::isValid() const
{
    Point last;
    for (const Point& point : points) {
        if (!(point.over > last.over && point.over < 1 && point.sentOut >= std::max(point.over, last.sentOut) &&
              point.sentOut <= 1))
            return false;
        last = point;
    }
    return !points.isEmpty() && points.size() <= mostPoints && runHours > 0;
}

MeasuredCurve::MeasuredCurve(QList<Step> steps) : m_steps(std::move(steps))
{
    double total = 0;
    for (const Step& step : std::as_const(m_steps))
        m_ends << (total += step.timeShare);
    for (int i = 0; i < countOf(m_steps); ++i) {
        m_ends[i] /= total;
        m_areas << m_utilization;
        m_utilization += m_steps.at(i).timeShare / total * m_steps.at(i).level;
    }
    for (double& area : m_areas)
        area /= m_utilization;
    m_utilization = std::min(m_utilization, 1.0);
    // The formula has (1 − u) × burstiness of its demand above its average.
    const double spread = 1 - m_utilization;
    m_burstiness = spread > countTolerance ? inputOf<&Workload::burstiness>().valid.nearestTo((1 - fit(1)) / spread)
                                           : Workload().burstiness;
}

bool MeasuredCurve::areValid(const QList<Step>& steps)
{
    double total = 0;
    double mean = 0;
    double last = 0;
    for (const Step& step : steps) {
        if (!(step.timeShare > 0) || !(step.level >= last))
            return false;
        total += step.timeShare;
        mean += step.timeShare * step.level;
        last = step.level;
    }
    return steps.size() <= mostSteps && last == 1 && std::abs(total - 1) < 1e-3 &&
           mean / total >= inputOf<&Workload::utilization>().valid.low;
}

MeasuredCurve::Point MeasuredCurve::at(double y) const
{
    const qsizetype i = std::min<qsizetype>(std::ranges::upper_bound(m_ends, y) - m_ends.begin(), m_ends.size() - 1);
    const double level = m_steps[i].level / m_utilization;
    return {level, m_areas[i] + level * (y - m_ends.value(i - 1))};
}

double MeasuredCurve::fit(double level) const
{
    const qsizetype i = std::ranges::upper_bound(m_steps, level * m_utilization, {}, &Step::level) - m_steps.begin();
    return i == m_steps.size() ? 1 : std::min(1.0, m_areas[i] + level * (1 - m_ends.value(i - 1)));
}

} // namespace rackoner
