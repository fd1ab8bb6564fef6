#include "model/base/unit.h"

#include "model/base/text.h"

namespace rackoner {

Dimension dimensionOf(Unit unit)
{
    switch (unit) {
    case Unit::Share:
    case Unit::SharePerYear:
        return Dimension::Share;
    case Unit::Money:
    case Unit::MoneyPerMonth:
    case Unit::MoneyPerYear:
    case Unit::MoneyPerGpuHour:
    case Unit::MoneyPerMillionTokens:
    case Unit::MoneyPerGb:
    case Unit::MoneyPerTbMonth:
    case Unit::MoneyPerKwh:
    case Unit::MoneyPerKwMonth:
        return Dimension::Money;
    case Unit::Months:
        return Dimension::Months;
    case Unit::Weeks:
        return Dimension::Weeks;
    case Unit::Days:
        return Dimension::Days;
    case Unit::Hours:
        return Dimension::Hours;
    case Unit::Minutes:
        return Dimension::Minutes;
    default:
        return Dimension::Plain;
    }
}

QString unitPattern(Unit unit, bool one)
{
    switch (unit) {
    case Unit::None:
    case Unit::Share:
    case Unit::Money:
        break;
    case Unit::Factor:
        return Text::tr("%1×");
    case Unit::SharePerYear:
    case Unit::MoneyPerYear:
        return Text::tr("%1 / year");
    case Unit::MoneyPerMonth:
        return Text::tr("%1 / month");
    case Unit::MoneyPerGpuHour:
        return Text::tr("%1 / GPU-h");
    case Unit::MoneyPerMillionTokens:
        return Text::tr("%1 / M tokens");
    case Unit::TokensPerMonth:
        return Text::tr("%1 tokens / month");
    case Unit::MoneyPerGb:
        return Text::tr("%1 / GB");
    case Unit::MoneyPerTbMonth:
        return Text::tr("%1 / TB-month");
    case Unit::MoneyPerKwh:
        return Text::tr("%1 / kWh");
    case Unit::MoneyPerKwMonth:
        return Text::tr("%1 / kW-month");
    case Unit::Gpus:
        return one ? Text::tr("%1 GPU") : Text::tr("%1 GPUs");
    case Unit::GpuHours:
        return one ? Text::tr("%1 GPU-hour") : Text::tr("%1 GPU-hours");
    case Unit::People:
        return one ? Text::tr("%1 engineer") : Text::tr("%1 engineers");
    case Unit::Months:
        return one ? Text::tr("%1 month") : Text::tr("%1 months");
    case Unit::Weeks:
        return one ? Text::tr("%1 week") : Text::tr("%1 weeks");
    case Unit::Days:
        return one ? Text::tr("%1 day") : Text::tr("%1 days");
    case Unit::GigabitsPerSecond:
        return Text::tr("%1 Gbps");
    case Unit::Hours:
        return Text::tr("%1 h");
    case Unit::Minutes:
        return Text::tr("%1 min");
    case Unit::Milliseconds:
        return Text::tr("%1 ms");
    case Unit::PerDay:
        return Text::tr("%1 / day");
    case Unit::Gigabytes:
        return Text::tr("%1 GB");
    case Unit::Terabytes:
        return Text::tr("%1 TB");
    case Unit::TerabytesPerMonth:
        return Text::tr("%1 TB / month");
    case Unit::GigabytesPerSecond:
        return Text::tr("%1 GB/s");
    case Unit::TokensPerSecond:
        return Text::tr("%1 tokens/s");
    case Unit::Kilowatts:
        return Text::tr("%1 kW");
    }
    return QStringLiteral("%1");
}

} // namespace rackoner
