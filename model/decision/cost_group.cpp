#include "model/decision/cost_group.h"

namespace rackoner {

std::span<const Choice> choicesOf(CostGroup)
{
    static constexpr std::array choices{
        Choice{"useful_gpus", QT_TRANSLATE_NOOP("Text", "Useful GPUs")},
        Choice{"lost_gpus", QT_TRANSLATE_NOOP("Text", "Lost GPUs")},
        Choice{"idle_gpus", QT_TRANSLATE_NOOP("Text", "Idle GPUs")},
        Choice{"facility", QT_TRANSLATE_NOOP("Text", "Facility")},
        Choice{"data", QT_TRANSLATE_NOOP("Text", "Storage, network")},
        Choice{"services", QT_TRANSLATE_NOOP("Text", "Support, services")},
        Choice{"people", QT_TRANSLATE_NOOP("Text", "Staff")},
        Choice{"moving", QT_TRANSLATE_NOOP("Text", "Moving")},
        Choice{"until_cutover", QT_TRANSLATE_NOOP("Text", "Until cutover")},
        Choice{"credits", QT_TRANSLATE_NOOP("Text", "Credits")},
    };
    static_assert(choices.size() == allCostGroups.size());
    return choices;
}

CostGroup groupOf(Line line)
{
    switch (line) {
    case Line::Gpus:
        return CostGroup::UsefulGpus;
    case Line::Facility:
        return CostGroup::Facility;
    case Line::Storage:
    case Line::Network:
        return CostGroup::Data;
    case Line::ControlPlane:
    case Line::Support:
    case Line::Compliance:
        return CostGroup::Services;
    case Line::Staff:
    case Line::Debugging:
        return CostGroup::People;
    case Line::Setup:
    case Line::Exit:
        return CostGroup::Moving;
    case Line::Credits:
        return CostGroup::Credits;
    case Line::UntilCutover:
        break;
    }
    return CostGroup::UntilCutover;
}

double costOf(CostGroup group, const Breakdown& breakdown)
{
    if (group == CostGroup::UsefulGpus)
        return breakdown.usefulGpus;
    if (group == CostGroup::LostGpus)
        return breakdown.lostGpus;
    if (group == CostGroup::IdleGpus)
        return breakdown.idleGpus;
    double sum = 0;
    for (const Line line : allLines)
        sum += groupOf(line) == group ? breakdown[line] : 0;
    return sum;
}

} // namespace rackoner
