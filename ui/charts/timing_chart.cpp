#include "ui/charts/timing_chart.h"

#include "model/base/text.h"
#include "ui/charts/cash_chart.h"
#include "ui/style/theme.h"

namespace rackoner {
namespace {

QString guideLabel(const Format& format, const Milestone& milestone)
{
    switch (milestone.kind) {
    case Milestone::Kind::Crossover:
        return Text::tr("Crossover");
    case Milestone::Kind::SpendRule:
        return format.shortMoney(milestone.value);
    case Milestone::Kind::CreditsExpire:
        return Text::tr("Credits expire");
    case Milestone::Kind::ContractEnds:
        return Text::tr("Term ends");
    default:
        return format.typed(milestone.value, Unit::Gpus);
    }
}

} // namespace

PlotContent timingChart(const Scenario& scenario, const SigningScan& timing, const Calendar& calendar)
{
    const Format format(scenario.currency);
    const int today = scenario.todayRow();
    const int last = countOf(timing.months) - 1;
    Curve signing{scenario.options[timing.option].displayName(), timing.option, optionColor(timing.option),
                  Curve::Weight::Strong};
    PlotContent content;
    for (int month = 0; month <= last; ++month) {
        content.hoverXs << month;
        signing.y << timing.months[month].expectedCost;
    }
    signing.x = content.hoverXs;
    const Curve staying{scenario.rowName(today),
                        today,
                        optionColor(today),
                        timing.staying.eligible ? Curve::Weight::Plain : Curve::Weight::Dashed,
                        signing.x,
                        QList<double>(last + 1, timing.staying.expectedCost)};
    content.curves = {staying, signing};
    content.mustShow = signing.y[timing.best];
    content.x = monthAxis(format, std::max(1, last));
    const auto [least, most] = std::ranges::minmax(signing.y + staying.y);
    // Three digits would not tell the ticks of a narrow range apart.
    const bool isNarrow = most - least < 0.05 * std::abs(most);
    content.y = roundAxis(least, most,
                          [&](double value) { return isNarrow ? format.wholeMoney(value) : format.shortMoney(value); });
    const QString best = Text::tr("Best: %1").arg(calendar.month(timing.best));
    content.markers.append({{static_cast<double>(timing.best), content.mustShow}, signing.color, best, best});
    for (const Milestone& milestone : timing.milestones) {
        if (milestone.month > 0 && milestone.month <= last)
            content.backdrop.xGuides.append(
                {static_cast<double>(milestone.month.value_or(0)), guideLabel(format, milestone)});
    }
    std::ranges::stable_sort(content.backdrop.xGuides, {}, &Tick::at);
    content.hover = [format, calendar, signing, staying](int month) {
        return Hover{Text::tr("Signed in %1").arg(calendar.month(month)),
                     {{signing.color, signing.label, {format.wholeMoney(signing.y[month])}, true},
                      {staying.color, staying.label, {format.wholeMoney(staying.y[month])}}}};
    };
    return content;
}

} // namespace rackoner
