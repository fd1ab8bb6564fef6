#include "ui/charts/usage_charts.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/costs/demand/demand_shape.h"
#include "model/import/io/notation.h"
#include "model/import/measure/cautions.h"
#include "ui/style/theme.h"

#include <limits>

namespace rackoner {

using namespace importing;

namespace {

constexpr double noData = std::numeric_limits<double>::quiet_NaN();

QString gpusText(double gpus)
{
    return std::isnan(gpus) ? Text::tr("No data") : Format({}).rounded(gpus, Unit::Gpus);
}

Curve filledCurve(const QString& label)
{
    return {label, {}, theme().accent, Curve::Weight::Plain, {}, {}, paled(theme().accent, 0.18)};
}

PlotContent gpuPlot(const QList<Curve>& curves, double most)
{
    PlotContent content;
    content.curves = curves;
    content.mustShow = most;
    content.y = roundAxis(0, most, [](double count) { return Format({}).number(count, 3); });
    return content;
}

void addStep(Curve& curve, double from, double to, double value)
{
    curve.x << from << to;
    curve.y << value << value;
}

QString clockText(double time)
{
    return QTime(0, 0).addSecs(static_cast<int>(std::fmod(time, secondsPerDay))).toString(u"HH:mm");
}

Axis timeAxis(const Usage& usage, const Period& span)
{
    constexpr std::array hours{1 / 60.0, 1 / 6.0, 0.5,   1.0,   3.0,    6.0,    24.0,
                               48.0,     168.0,   336.0, 672.0, 2184.0, 8736.0, 43680.0};
    const double step = secondsPerHour * *std::find_if(hours.begin(), hours.end() - 1,
                                                       [&](double each) { return span.hours() / each <= 7; });
    QList<double> ticks;
    for (double first = std::ceil(span.from / std::min(step, secondsPerDay)) * std::min(step, secondsPerDay);
         first + step * countOf(ticks) <= span.to;)
        ticks << first + step * countOf(ticks);
    return fixedAxis(span.from, span.to, false, ticks,
                     [&](double time) { return step < secondsPerDay ? clockText(time) : dayText(usage, time); });
}

} // namespace

PlotContent usageOverTime(const Usage& usage, const Measurement& measured)
{
    Curve average = filledCurve(Text::tr("Average"));
    Curve peak{Text::tr("Peak"), {}, theme().faint};
    QList<double> middles;
    QStringList times;
    for (const Bucket& bucket : measured.buckets) {
        addStep(average, bucket.from, bucket.to, bucket.average.value_or(noData));
        addStep(peak, bucket.from, bucket.to, bucket.average ? bucket.peak : noData);
        middles << std::midpoint(bucket.from, bucket.to);
        times << Text::tr("From %1, %2", "a day, and a time").arg(dayText(usage, bucket.from), clockText(bucket.from));
    }
    PlotContent content = gpuPlot({peak, average}, measured.whole.peakGpus);
    content.x = timeAxis(usage, {measured.buckets.front().from, measured.buckets.back().to});
    content.hoverXs = middles;
    content.hover = [times, average, peak](int i) {
        return Hover{times[i],
                     {{average.color, average.label, {gpusText(average.y[2 * i])}},
                      {peak.color, peak.label, {gpusText(peak.y[2 * i])}}}};
    };
    return content;
}

PlotContent usageByHourOfWeek(const Usage& usage, const Measurement& measured)
{
    Curve week = filledCurve({});
    QList<double> middles;
    double most = 0;
    for (int hour = 0; hour < countOf(measured.week); ++hour) {
        addStep(week, hour, hour + 1, measured.week[hour].value_or(noData));
        middles << hour + 0.5;
        most = std::max(most, measured.week[hour].value_or(0));
    }
    const auto dayName = [dated = usage.hasCalendar](double hour) {
        const int day = static_cast<int>(hour / hoursPerDay) + 1;
        return dated ? displayLocale().dayName(day, QLocale::ShortFormat) : QString::number(day);
    };
    PlotContent content = gpuPlot({week}, most);
    content.x = fixedAxis(0, countOf(measured.week), false, {12, 36, 60, 84, 108, 132, 156}, dayName);
    content.hoverXs = middles;
    content.hover = [week, dayName](int hour) {
        return Hover{dayName(hour) + u' ' + clockText(hour * secondsPerHour),
                     {{week.color, Text::tr("Average"), {gpusText(week.y[2 * hour])}}}};
    };
    return content;
}

PlotContent usageDuration(const Measurement& measured)
{
    constexpr int points = 100;
    const Format format({});
    const MeasuredCurve& curve = measured.whole.curve;
    const double average = measured.whole.averageGpus;
    Curve real = filledCurve(Text::tr("Measured"));
    for (qsizetype i = curve.steps().size() - 1; i >= 0; --i)
        addStep(real, 1 - curve.ends()[i], 1 - curve.ends().value(i - 1),
                curve.steps()[i].level * average / curve.utilization());
    Curve formula{Text::tr("Formula"), {}, theme().muted, Curve::Weight::Dashed};
    const DemandShape shape(curve.utilization(), curve.burstiness());
    for (int i = 0; i <= points; ++i) {
        formula.x << static_cast<double>(i) / points;
        formula.y << average * shape.at(1 - formula.x.back()).level;
    }
    PlotContent content = gpuPlot({real, formula}, real.y.front());
    content.x = fixedAxis(0, 1, false, {0, 0.5, 1}, [&](double share) { return format.percent(share); });
    content.hoverXs = formula.x;
    content.hover = [format, curve, average, formula](int i) {
        return Hover{
            Text::tr("For %1 of the time").arg(format.percent(formula.x[i])),
            {{theme().accent, Text::tr("Demand is at least"), {gpusText(average * curve.at(1 - formula.x[i]).level)}},
             {formula.color, formula.label, {gpusText(formula.y[i])}}}};
    };
    return content;
}

} // namespace rackoner
