#pragma once

#include "model/costs/forecast.h"
#include "model/costs/migration/migration.h"

namespace rackoner {

inline constexpr std::array allPlaces{Place::Own, Place::Second, Place::Fallback};

/// The work that an option has to place, month by month, whatever its size.
class Placement {
public:
    /// `signedAt` takes the place of the option's own month of signature.
    Placement(const Forecast& forecast, int index, std::optional<int> signedAt = {});

    const Forecast& forecast() const { return m_forecast; }
    int index() const { return m_options[0]; }
    const Option& option() const { return m_option; }
    int optionAt(Place place) const { return m_options[static_cast<size_t>(place)]; }
    /// False for a place that can get neither work nor data, whatever the size.
    bool uses(Place place) const { return static_cast<int>(place) < m_placeCount; }
    /// Whether GPUs are paid for by the hour there.
    bool isMetered(Place place) const { return place == Place::Own ? m_option.isElastic() : uses(place); }
    WorkloadSet served() const { return m_served; }
    bool servesRegulatedWork() const { return m_regulated; }

    /// Moving costs nothing, and takes no time, where the work already is.
    bool moves() const { return index() != m_forecast.today(); }
    const Migration& move() const { return m_move; }
    /// The months from now that pass before the option is billed: the wait for signature, and then the lead.
    int lead() const { return m_move.start(); }
    /// The last month within the horizon in which today's platform is paid for.
    int lastMovingMonth() const
    {
        return static_cast<int>(std::min<double>(roundUp(lead() + m_move.overlap), m_forecast.horizon()));
    }
    /// The part of such a month for which it is.
    double movingShare(int month) const { return std::min(1.0, lead() + m_move.overlap - (month - 1)); }
    /// When the first tranche starts. For today it lies in the past if months are left, unless it has only just begun.
    int firstStart() const { return isUnderway() ? m_forecast.monthsLeft().value_or(0) - m_option.termMonths : lead(); }
    /// The first tranche is there already, and what was paid for it is sunk.
    bool isUnderway() const { return !moves() && m_forecast.monthsLeft(); }
    /// Reviews keep in step with the first tranche's term.
    int reviewAfter(int t) const { return t + m_option.reviewPeriod() - (t - firstStart()) % m_option.reviewPeriod(); }
    /// Tiers, a least fee or credits at any place make the cost other than linear in the work placed there.
    bool hasStepsInPrice() const;
    bool starts() const { return lead() < m_forecast.horizon(); }

    /// The part of a workload that runs at `place`, when `share` of each served one runs on the option itself.
    double portion(Place place, bool served, double share) const
    {
        return portionAt(place, served ? share : 0, m_secondShare);
    }

    double gpuHours(Place place, int month, double share) const
    {
        return split(m_hours[static_cast<size_t>(place)], month, place, share);
    }
    double egressTb(Place place, int month, double share) const
    {
        return split(m_egress, month, place, share) + (place == Place::Own ? m_syncedTb : 0);
    }
    double storageTb(Place place, int month) const
    {
        return place == Place::Own      ? m_storage.served[month]
               : place == Place::Second ? m_storage.served[month] * m_option.overflowCopyShare + m_storage.others[month]
                                        : 0;
    }

private:
    /// Left without initializers, since only the months up to the horizon are ever set or read.
    struct Amounts {
        Columns served;
        Columns others;
    };

    double split(const Amounts& amounts, int month, Place place, double share) const
    {
        return amounts.served[month] * portion(place, true, share) +
               amounts.others[month] * portion(place, false, share);
    }
    template <typename InMonthOne>
    void addUp(Amounts& sums, InMonthOne inMonthOne) const;

    const Forecast& m_forecast;
    const Option& m_option;
    std::array<int, allPlaces.size()> m_options{};
    int m_placeCount = 1;
    double m_secondShare = 1;
    Migration m_move;
    double m_syncedTb = 0;
    WorkloadSet m_served;
    bool m_regulated = false;
    std::array<Amounts, allPlaces.size()> m_hours;
    Amounts m_egress;
    Amounts m_storage;
};

} // namespace rackoner
