#include "model/decision/cost_stack.h"

namespace rackoner {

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

StackPart stackPartOf(Line line)
{
    switch (line) {
    case Line::Gpus:
        return StackPart::Gpus;
    case Line::Storage:
        return StackPart::Storage;
    case Line::Network:
        return StackPart::Network;
    case Line::ControlPlane:
        return StackPart::ControlPlane;
    case Line::Support:
        return StackPart::Support;
    case Line::Setup:
        return StackPart::Setup;
    case Line::Debugging:
        return StackPart::Debugging;
    case Line::Facility:
        return StackPart::Facility;
    case Line::Staff:
        return StackPart::Staff;
    default:
        return StackPart::Rest;
    }
}

double costOf(StackPart part, const Breakdown& breakdown)
{
    if (part == StackPart::GoodputLoss)
        return breakdown.lostGpus;
    double sum = part == StackPart::Gpus ? -breakdown.lostGpus : 0;
    for (const Line line : allLines)
        sum += stackPartOf(line) == part ? breakdown[line] : 0;
    return sum;
}

} // namespace rackoner
