#include "model/scenario/inputs/list_rules.h"

#include "model/base/text.h"
#include "model/scenario/inputs/inputs.h"
#include "model/scenario/inputs/validation.h"

namespace rackoner {
namespace {

QString tooLong(int most)
{
    return Text::tr("It can have at most %1 entries.").arg(most);
}

QString monthFault()
{
    return Text::tr("Months count from 0, and must be whole numbers up to %1.").arg(fileNumber(listedMonths.high));
}

QString scheduleFault(const Tiers& steps, const Input& input)
{
    const bool isRamp = &input == &inputOf<&Option::ramp>();
    for (int i = 0; i < countOf(steps); ++i) {
        if (!listedMonths.holds(steps[i].from))
            return monthFault();
        if (i > 0 && steps[i].from <= steps[i - 1].from)
            return Text::tr("Each step must come later than the one before.");
        if (!input.valid.holds(steps[i].rate))
            return Text::tr("Each share must be from 0 to %1, which is %2%.")
                .arg(fileNumber(input.valid.high), fileNumber(100 * input.valid.high));
        if (isRamp && i > 0 && steps[i].rate < steps[i - 1].rate)
            return Text::tr("A ramp cannot fall. Each share is all that has been delivered by then.");
    }
    if (isRamp && !steps.isEmpty() && steps.back().rate != 1)
        return Text::tr("A ramp must end with the whole order, at 100%.");
    return {};
}

QString faultOf(const Tiers& tiers, const Input& input)
{
    if (input.isSchedule())
        return tiers.size() > mostTiers ? tooLong(mostTiers) : scheduleFault(tiers, input);
    double last = 0;
    const auto follows = [&](const Tier& tier) {
        return std::exchange(last, tier.from) < tier.from && Range().holds(tier.from) && input.valid.holds(tier.rate);
    };
    return tiers.size() <= mostTiers && std::ranges::all_of(tiers, follows) ? QString() : listShape(input);
}

QString faultOf(const RunPeriods& periods, const Input& input)
{
    if (periods.size() > mostPeriods)
        return tooLong(mostPeriods);
    double free = 0;
    for (const RunPeriod& period : periods) {
        if (!listedMonths.holds(period.fromMonth))
            return monthFault();
        if (!input.valid.holds(period.weeks))
            return Text::tr("A period needs a length, from %1 to %2 weeks.")
                .arg(fileNumber(input.valid.low), fileNumber(input.valid.high));
        if (period.fromMonth < free - countTolerance)
            return Text::tr("Each period must start after the one before has ended.");
        free = period.fromMonth + period.weeks / weeksPerMonth;
    }
    return {};
}

QString faultOf(const MonthlyFactors& factors, const Input& input)
{
    if (factors.size() > mostMonthlyFactors)
        return tooLong(mostMonthlyFactors);
    if (!std::ranges::all_of(factors, [&](double factor) { return input.valid.holds(factor); }))
        return Text::tr("Each month must be from 0 to %1 times the average.").arg(fileNumber(input.valid.high));
    if (!factors.isEmpty() && std::ranges::max(factors) == 0)
        return Text::tr("At least one month must have some demand.");
    return {};
}

QString faultOf(const GpuSpeeds& speeds, const Input& input)
{
    if (speeds.size() > mostGpuSpeeds)
        return tooLong(mostGpuSpeeds);
    constexpr double slowest = 0.001;
    const QStringList models = speeds.keys();
    for (const QString& model : models) {
        if (model.trimmed().isEmpty())
            return Text::tr("Each speed needs the name of a GPU model.");
        if (std::ranges::count_if(models, [&](const QString& other) { return isSameName(model, other); }) > 1)
            return Text::tr("It names %1 twice.").arg(oneLine(model));
        if (const double speed = speeds[model]; speed != 0 && !Range{slowest, input.valid.high}.holds(speed))
            return Text::tr("The speed on %1 must be from %2 to %3, or 0 if the work cannot run there.")
                .arg(oneLine(model), fileNumber(slowest), fileNumber(input.valid.high));
    }
    return {};
}

QString faultOf(const ExtraCosts& costs, const Input& input)
{
    if (costs.size() > mostExtraCosts)
        return tooLong(mostExtraCosts);
    for (const ExtraCost& cost : costs) {
        if (cost.name.trimmed().isEmpty())
            return Text::tr("Each extra cost needs a name.");
        if (const Range& valid = cost.basis == ExtraCost::Basis::Share ? extraShares : input.valid;
            !valid.holds(cost.amount))
            return Text::tr("“%1” must be a number from %2 to %3.")
                .arg(isolated(oneLine(cost.name)), fileNumber(valid.low), fileNumber(valid.high));
        if (!listedMonths.holds(cost.month))
            return monthFault();
    }
    return {};
}

} // namespace

QString faultIn(const Value& value, const Input& input)
{
    return std::visit(
        [&]<typename Held>(const Held& held) {
            if constexpr (std::is_class_v<Held> && requires { faultOf(held, input); })
                return faultOf(held, input);
            else
                return QString();
        },
        value);
}

QString listShape(const Input& input)
{
    const ValueType type = input.field.type;
    if (type == ValueType::TierList && !input.isSchedule())
        return Text::
            tr("It must be a list of at most %1 tiers, each with a rising “from” above 0 and a “rate” from %2 to %3.")
                .arg(QString::number(mostTiers), fileNumber(input.valid.low), fileNumber(input.valid.high));
    const char* example =
        type == ValueType::TierList     ? R"([{"from": 0, "share": 0.5}, {"from": 3, "share": 1}])"
        : type == ValueType::PeriodList ? R"([{"from_month": 3, "weeks": 6}])"
        : type == ValueType::FactorList ? "[1, 1.2, 0, 1.5]"
        : type == ValueType::SpeedList
            ? R"({"B200": 2.2, "A100": 0.5})"
            : R"([{"name": "A", "once": -5000, "month": 3}, {"name": "B", "monthly": 400}, {"name": "C", "share": 0.2}])";
    return Text::tr("It must be written like this, with whole months: %1").arg(QLatin1String(example));
}

} // namespace rackoner
