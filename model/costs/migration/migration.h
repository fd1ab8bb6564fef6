#pragma once

#include "model/scenario/scenario.h"

namespace rackoner {

/// The move to an option, as it was typed or as its migration plan gives it. All in months.
struct Migration {
    int signedAt = 0;
    /// From signature.
    int lead = 0;
    /// A plan's may end within a month.
    double overlap = 0;

    /// From now until the option is billed.
    int start() const { return signedAt + lead; }
    /// The last month within the horizon in which today's platform is paid for.
    int lastMonth(int horizon) const { return static_cast<int>(std::min<double>(roundUp(start() + overlap), horizon)); }
};

/// For an option that is not today's. `serves` is the work that moves, or else all that it serves. The lead is
/// `overrun` times as long as planned.
Migration moveTo(const Scenario& scenario, int option, int signedAt = 0, WorkloadSet serves = {}, double overrun = 1);

/// How long before signature the first step falls due.
struct PlanningLead {
    double preparationWeeks = 0;
    /// So that the engineers are there when work starts to move. Negative if after signature, and nothing without
    /// hires.
    std::optional<double> hiringWeeks;

    double weeks() const { return std::max(preparationWeeks, hiringWeeks.value_or(0)); }
    /// If planning starts now.
    int firstMonthToSign() const { return static_cast<int>(roundUp(weeks() / weeksPerMonth)); }
};

/// A team takes on a little more work without hiring.
double hiresFor(double engineersBefore, double engineersAfter);

PlanningLead planningLead(const Scenario& scenario, int option, bool hires);

/// A stretch of time, in weeks from signature.
struct Weeks {
    double from = 0;
    double to = 0;

    double length() const { return to - from; }
};

/// A migration plan, laid out in time.
struct Timeline {
    /// Nothing for a phase that has no work to move.
    std::array<std::optional<Weeks>, allPhases.size()> phases;
    Weeks delivery;
    /// They hold up the first phase that moves work.
    Weeks overruns;
    Weeks standby;
    /// The rest of the data follows it.
    Weeks hotData;
    Weeks allData;
    double transferTb = 0;

    const std::optional<Weeks>& operator[](Phase phase) const { return phases[static_cast<size_t>(phase)]; }
    double cutover() const { return standby.from; }
    Phase firstMove() const { return (*this)[Phase::Training] ? Phase::Training : Phase::Inference; }
    /// In weeks, and negative if it is early. No work moves without the hot data, and the cutover needs all.
    double hotDataLate() const { return hotData.to - overruns.to; }
    double allDataLate() const { return allData.to - cutover(); }
};

Timeline timelineOf(const Scenario& scenario, int option);

} // namespace rackoner
