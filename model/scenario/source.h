#pragma once

#include <QMap>
#include <QString>

#include <limits>

namespace rackoner {

/// How far a value can be trusted, the most first.
enum class Origin { Entered, Published, Estimate, Assumed };

/// The value of a required number until it is given. Validation refuses it wherever the number applies.
constexpr int notGiven = std::numeric_limits<int>::min();

/// Where a value came from, and when.
struct Source {
    Origin origin = Origin::Assumed;
    QString text = {};
    /// As far as it is known: 2026, 2026-05 or 2026-05-17.
    QString date = {};

    bool operator==(const Source&) const = default;
};
/// By key. A value without one has no known source.
using Sources = QMap<QString, Source>;

} // namespace rackoner
