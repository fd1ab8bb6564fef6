#pragma once

#include "model/import/vocabulary/units.h"
#include "model/scenario/scenario.h"

// How quotes word what they offer.

namespace rackoner::importing {

/// What a heading or a cell, such as "1-year reserved, $/GPU/hr", says of a price.
struct PriceWords {
    enum class Per { Gpu, Node };
    enum class Basis { List, Net };

    std::optional<Per> per = {};
    std::optional<TimeUnit> time = {};
    std::optional<OptionKind> kind = {};
    /// 0 if it names none.
    double termMonths = 0;
    /// Before or after a discount.
    std::optional<Basis> basis = {};
};

PriceWords priceWordsIn(const QString& text);
/// A term that is none, such as "no commitment".
bool meansNoTerm(const QString& text);
/// In months, for a word such as "annual".
std::optional<double> termNamed(const QString& text);
/// A tier that is the provider's plain offer.
bool isPlainTier(const QString& text);
/// SXM, PCIe and the like.
bool isGpuVariant(const QString& text);
bool meansYes(const QString& text);

} // namespace rackoner::importing
