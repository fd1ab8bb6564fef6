#include "model/base/format.h"

#include "model/base/conventions.h"
#include "model/base/text.h"

#include <algorithm>
#include <cmath>

namespace rackoner {
namespace {

constexpr QChar minus = u'−';
/// From here on a sum is written with an exponent: nobody reads more digits, and they would not fit.
constexpr double tooLong = 1e15;

QString symbolOf(const QString& currency)
{
    const QString code = currency.toUpper();
    if (code == u"USD")
        return QStringLiteral("$");
    if (code == u"EUR")
        return QStringLiteral("€");
    if (code == u"GBP")
        return QStringLiteral("£");
    if (code == u"JPY")
        return QStringLiteral("¥");
    return currency;
}

/// The decimals that show `significant` digits of the value.
int decimalsFor(double value, int significant)
{
    if (value == 0)
        return 0;
    const int whole = static_cast<int>(std::floor(std::log10(std::abs(value)))) + 1;
    return std::clamp(significant - whole, 0, 12);
}

double toThreeDigits(double value)
{
    const double step = thirdDigitOf(value);
    return std::round(value / step) * step;
}

} // namespace

Format::Format(const QString& currency, const QLocale& locale)
    : m_locale(locale), m_currency(oneLine(currency)), m_symbol(symbolOf(m_currency))
{
}

QString Format::digits(double value, int decimals, Zeros zeros) const
{
    const double size = std::abs(value);
    QString text;
    if (size >= tooLong) {
        text = m_locale.toString(size, 'e', 2);
    } else {
        double units = std::round(size * std::pow(10.0, decimals));
        if (units == 0)
            value = 0;
        for (; zeros == Zeros::Trim && decimals > 0 && std::fmod(units, 10) == 0; --decimals)
            units /= 10;
        text = m_locale.toString(units / std::pow(10.0, decimals), 'f', decimals);
    }
    return value < 0 ? minus + text : text;
}

QString Format::withSymbol(const QString& amount) const
{
    const bool negative = amount.startsWith(minus);
    const QString size = negative ? amount.mid(1) : amount;
    //: A sum of money: %1 is the currency's code, such as CHF, and %2 the amount.
    const QString coded = Text::tr("%1\u00a0%2", "currency code and amount");
    //: A sum of money: %1 is the currency's sign, such as $, and %2 the amount.
    const QString text =
        (!m_symbol.isEmpty() && m_symbol.back().isLetter() ? coded : Text::tr("%1%2")).arg(m_symbol, size);
    return negative ? minus + text : text;
}

QString Format::inUnit(const QString& amount, Unit unit) const
{
    return unitPattern(unit, amount == m_locale.toString(1)).arg(amount);
}

QString Format::compactMoney(double amount, Zeros zeros) const
{
    if (std::abs(amount) < 999.5 || std::abs(amount) >= tooLong * 0.9995) {
        const bool cents = std::abs(amount) < 10 && std::abs(amount - std::round(amount)) >= 0.005;
        return cents ? exactMoney(amount) : wholeMoney(amount);
    }
    return withSymbol(compact(amount, zeros));
}

QString Format::compact(double amount, Zeros zeros) const
{
    const double said = toThreeDigits(amount);
    const auto in = [&](double step, const QString& pattern) {
        return pattern.arg(digits(said / step, decimalsFor(said / step, 3), zeros));
    };
    // Japanese counts in steps of ten thousand.
    if (currentLanguage() == Language::Japanese)
        return std::abs(said) >= 1e12  ? in(1e12, QStringLiteral("%1兆"))
               : std::abs(said) >= 1e8 ? in(1e8, QStringLiteral("%1億"))
               : std::abs(said) >= 1e4 ? in(1e4, QStringLiteral("%1万"))
                                       : digits(amount, 0, zeros);
    if (std::abs(said) >= 1e12)
        return in(1e12, Text::tr("%1T", "trillions"));
    if (std::abs(said) >= 1e9)
        return in(1e9, Text::tr("%1B", "billions"));
    if (std::abs(said) >= 1e6)
        return in(1e6, Text::tr("%1M", "millions"));
    return in(1e3, Text::tr("%1k", "thousands"));
}

QString Format::count(double value) const
{
    return std::abs(value) < 999.5 ? number(value, 0) : compact(value, Zeros::Trim);
}

QString Format::money(double amount) const
{
    return compactMoney(amount, Zeros::Keep);
}

QString Format::shortMoney(double amount) const
{
    return compactMoney(amount, Zeros::Trim);
}

QString Format::wholeMoney(double amount) const
{
    return withSymbol(digits(amount, 0, Zeros::Keep));
}

QString Format::exactMoney(double amount) const
{
    return withSymbol(digits(amount, 2, Zeros::Keep));
}

QString Format::percent(double share) const
{
    const double points = std::abs(share * 100);
    const double fromEdge = std::min(points, std::abs(100 - points));
    const int decimals = fromEdge < 1 ? std::min(decimalsFor(fromEdge, 1), 3) : 0;
    return Text::tr("%1%", "percent").arg(number(share * 100, decimals));
}

QString Format::number(double value, int decimals) const
{
    return digits(value, decimals, Zeros::Trim);
}

QString Format::rounded(double value, Unit unit) const
{
    switch (dimensionOf(unit)) {
    case Dimension::Share:
        return inUnit(std::abs(value) < 0.001
                          ? percent(value)
                          : Text::tr("%1%", "percent").arg(number(value * 100, decimalsFor(value * 100, 3))),
                      unit);
    case Dimension::Money:
        return std::abs(value) < 100 ? typed(value == 0 ? 0 : toThreeDigits(value), unit)
                                     : inUnit(shortMoney(value), unit);
    default:
        return inUnit(number(value, decimalsFor(value, 3)), unit);
    }
}

QString Format::ofInput(double value, Unit unit) const
{
    const auto cutTo = [value](int significant) {
        const double scale = std::pow(10.0, decimalsFor(value, significant));
        return std::round(value * scale) / scale;
    };
    const bool wasTyped = std::abs(cutTo(6) - value) <= 1e-12 * std::abs(value);
    return typed(wasTyped || std::abs(cutTo(3)) == 1 ? value : cutTo(3), unit);
}

QString Format::typed(double value, Unit unit) const
{
    constexpr int significant = 6;
    switch (dimensionOf(unit)) {
    case Dimension::Share:
        return inUnit(Text::tr("%1%", "percent").arg(number(value * 100, decimalsFor(value * 100, significant))), unit);
    case Dimension::Money: {
        const QString trimmed = number(value, std::abs(value) >= 10'000 ? 0 : decimalsFor(value, significant));
        // Prices are written with two decimals or none, never one, and those of an hour always with them.
        if ((unit == Unit::MoneyPerGpuHour || unit == Unit::MoneyPerMillionTokens) && value == std::round(value))
            return inUnit(exactMoney(value), unit);
        return inUnit(trimmed.indexOf(m_locale.decimalPoint()) == trimmed.size() - 2 && trimmed.size() > 2
                          ? exactMoney(value)
                          : withSymbol(trimmed),
                      unit);
    }
    default:
        return inUnit(number(value, decimalsFor(value, significant)), unit);
    }
}

} // namespace rackoner
