#include "model/costs/charge.h"

namespace rackoner {

std::span<const Choice> choicesOf(Line)
{
    static constexpr std::array choices{
        Choice{"gpus", QT_TRANSLATE_NOOP("Text", "GPUs")},
        Choice{"facility", QT_TRANSLATE_NOOP("Text", "Facility and power")},
        Choice{"storage", QT_TRANSLATE_NOOP("Text", "Storage")},
        Choice{"network", QT_TRANSLATE_NOOP("Text", "Network")},
        Choice{"control_plane", QT_TRANSLATE_NOOP("Text", "Control plane")},
        Choice{"support", QT_TRANSLATE_NOOP("Text", "Support")},
        Choice{"staff", QT_TRANSLATE_NOOP("Text", "Staff")},
        Choice{"debugging", QT_TRANSLATE_NOOP("Text", "Debugging")},
        Choice{"compliance", QT_TRANSLATE_NOOP("Text", "Compliance")},
        Choice{"setup", QT_TRANSLATE_NOOP("Text", "Setup and overlap")},
        Choice{"until_cutover", QT_TRANSLATE_NOOP("Text", "Today’s bill until cutover")},
    };
    static_assert(choices.size() == allLines.size());
    return choices;
}

} // namespace rackoner
