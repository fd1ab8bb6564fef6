#pragma once

#include "model/base/language.h"
#include "model/base/unit.h"

#include <QLocale>
#include <QString>

namespace rackoner {

/// Writes numbers for people. The one place where money is rounded.
class Format {
public:
    explicit Format(const QString& currency, const QLocale& locale = displayLocale());

    /// As people say it: $4.18M, $756k, $950.
    QString money(double amount) const;
    /// The same without trailing zeros, for axes and thresholds: $4M, $2.5M.
    QString shortMoney(double amount) const;
    /// To the whole unit: $3,168,396.
    QString wholeMoney(double amount) const;
    /// To the cent: $3,168,396.47, $6.02.
    QString exactMoney(double amount) const;

    /// A large number in the same way: 120B.
    QString count(double value) const;

    /// Whole percent, with more digits only where that would read as 0% or 100% and be neither.
    QString percent(double share) const;
    /// At most `decimals` decimals, without trailing zeros.
    QString number(double value, int decimals) const;

    /// A result in its unit, to about three digits: 23.9 GPUs, 27.6%, $85.3k.
    QString rounded(double value, Unit unit) const;
    /// An input in its unit, with the digits that someone would have typed: $120,000, 12.5% / year.
    QString typed(double value, Unit unit) const;
    /// As `typed`, except that a value which nobody would have typed, such as 43.589123, gets three digits.
    QString ofInput(double value, Unit unit) const;

    const QLocale& locale() const { return m_locale; }
    const QString& currency() const { return m_currency; }
    /// "$" for USD. For a currency with no well-known sign, its label.
    const QString& symbol() const { return m_symbol; }

private:
    enum class Zeros { Keep, Trim };

    QString digits(double value, int decimals, Zeros zeros) const;
    QString compactMoney(double amount, Zeros zeros) const;
    QString compact(double amount, Zeros zeros) const;
    QString withSymbol(const QString& amount) const;
    QString inUnit(const QString& amount, Unit unit) const;

    QLocale m_locale;
    QString m_currency;
    QString m_symbol;
};

} // namespace rackoner
