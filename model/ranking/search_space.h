#pragma once

#include "model/base/small_list.h"
#include "model/ranking/expectation.h"

namespace rackoner {

/// The values that are worth trying for what a scenario leaves open. A typed value is the only one.
class SearchSpace {
public:
    /// With staying put priced. The futures must outlive this.
    SearchSpace(const Futures& futures, bool mayStayPut);

    /// Small enough for every set of workloads to be tried, and any number of options in a plan.
    bool isSmall() const { return m_isSmall; }
    /// The work that an option serves and that its gates allow.
    WorkloadSet allowedOn(int option) const { return m_allowed[option]; }
    /// The work that no metered option is both allowed and sure to take, so that capacity has to hold all of it.
    WorkloadSet confined() const { return m_confined; }
    /// The sets that are tried one by one: each workload, or each kind of work if there are many.
    std::span<const WorkloadSet> groups() const { return m_groups; }
    /// The widest first.
    std::vector<WorkloadSet> servesToTry(int option) const;
    /// The months for which a move may wait: until work first runs where it is not allowed, or the contracts that are
    /// ruled out have ended. Gates are tried from the cutover on, so a plan could otherwise pass them by waiting.
    int grace() const { return m_grace; }
    /// In time for its first work, or as soon as it can be signed.
    int monthForWork(int option, WorkloadSet serves) const;
    /// That one, or an earlier one for the sake of the grace.
    int firstMonthToTry(int option, WorkloadSet serves) const;
    /// Whether a plan with this signing starts within the grace, or as soon as it can.
    bool isPrompt(const Signing& signing, int firstMonth) const;
    /// That one, and later ones that fit the end of a holding, the end of credits or the start of a period.
    std::vector<int> monthsToTry(int option, WorkloadSet serves) const;
    /// Whether two options may be in one mix, with that work.
    bool mayCombine(int first, WorkloadSet firsts, int second, WorkloadSet seconds) const;
    /// The holdings that share work with those signings, and may be renewed in one mix with all of them.
    HoldingSet renewableBeside(std::span<const Signing> signings) const;

private:
    int monthToStartAt(int option, int start) const;

    const Forecast& m_forecast;
    bool m_isSmall;
    int m_grace;
    SmallList<WorkloadSet, 16> m_allowed;
    WorkloadSet m_confined;
    SmallList<WorkloadSet, 4> m_groups;
    /// When credits expire, or staying put has used them up.
    SmallList<int, 4> m_creditEnds;
};

} // namespace rackoner
