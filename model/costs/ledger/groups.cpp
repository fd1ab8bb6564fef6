#include "model/costs/ledger/groups.h"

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
        Choice{"financing", QT_TRANSLATE_NOOP("Text", "Loans")},
        Choice{"tax", QT_TRANSLATE_NOOP("Text", "Tax")},
    };
    static_assert(choices.size() == allCostGroups.size());
    return choices;
}

std::span<const Choice> choicesOf(StackPart)
{
    static constexpr std::array choices{
        Choice{"gpus", QT_TRANSLATE_NOOP("Text", "GPUs")},
        Choice{"storage", QT_TRANSLATE_NOOP("Text", "Storage")},
        Choice{"network", QT_TRANSLATE_NOOP("Text", "Network")},
        Choice{"control_plane", QT_TRANSLATE_NOOP("Text", "Control plane")},
        Choice{"support", QT_TRANSLATE_NOOP("Text", "Support")},
        Choice{"goodput_loss", QT_TRANSLATE_NOOP("Text", "Goodput loss")},
        Choice{"setup", QT_TRANSLATE_NOOP("Text", "Setup and overlap")},
        Choice{"debugging", QT_TRANSLATE_NOOP("Text", "Debugging")},
        Choice{"facility", QT_TRANSLATE_NOOP("Text", "Facility and power")},
        Choice{"staff", QT_TRANSLATE_NOOP("Text", "Staff")},
        Choice{"rest", QT_TRANSLATE_NOOP("Text", "The rest")},
    };
    return choices;
}

} // namespace rackoner
