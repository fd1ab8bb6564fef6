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
        Choice{"exit", QT_TRANSLATE_NOOP("Text", "Leaving")},
        Choice{"credits", QT_TRANSLATE_NOOP("Text", "Credits")},
    };
    static_assert(choices.size() == allLines.size());
    return choices;
}

std::span<const Choice> choicesOf(Charge)
{
    static constexpr std::array choices{
        Choice{"metered_gpus", QT_TRANSLATE_NOOP("Text", "GPUs by the hour")},
        Choice{"rent", QT_TRANSLATE_NOOP("Text", "Rent")},
        Choice{"prepaid_rent_used", QT_TRANSLATE_NOOP("Text", "Prepaid rent used")},
        Choice{"prepayment", QT_TRANSLATE_NOOP("Text", "Prepayment")},
        Choice{"purchase", QT_TRANSLATE_NOOP("Text", "Purchase, with extras")},
        Choice{"resale", QT_TRANSLATE_NOOP("Text", "Resale")},
        Choice{"closing_resale", QT_TRANSLATE_NOOP("Text", "Resale value at the horizon")},
        Choice{"closing_extras", QT_TRANSLATE_NOOP("Text", "Extras not used up at the horizon")},
        Choice{"closing_prepayment", QT_TRANSLATE_NOOP("Text", "Prepayment not used up at the horizon")},
        Choice{"closing_rent", QT_TRANSLATE_NOOP("Text", "Rent settled at the horizon")},
        Choice{"facility_fee", QT_TRANSLATE_NOOP("Text", "Facility fee")},
        Choice{"colocation", QT_TRANSLATE_NOOP("Text", "Colocation")},
        Choice{"standing_power", QT_TRANSLATE_NOOP("Text", "Power when idle")},
        Choice{"working_power", QT_TRANSLATE_NOOP("Text", "Extra power when busy")},
        Choice{"storage", QT_TRANSLATE_NOOP("Text", "Storage")},
        Choice{"egress", QT_TRANSLATE_NOOP("Text", "Egress")},
        Choice{"network_fee", QT_TRANSLATE_NOOP("Text", "Network fees")},
        Choice{"control_plane", QT_TRANSLATE_NOOP("Text", "Control plane")},
        Choice{"support_on_fixed", QT_TRANSLATE_NOOP("Text", "Support on rent and fees")},
        Choice{"support_on_use", QT_TRANSLATE_NOOP("Text", "Support on use")},
        Choice{"maintenance", QT_TRANSLATE_NOOP("Text", "Maintenance")},
        Choice{"staff", QT_TRANSLATE_NOOP("Text", "Engineers")},
        Choice{"debugging", QT_TRANSLATE_NOOP("Text", "Debugging")},
        Choice{"compliance", QT_TRANSLATE_NOOP("Text", "Compliance")},
        Choice{"setup_cost", QT_TRANSLATE_NOOP("Text", "Setup")},
        Choice{"overlap", QT_TRANSLATE_NOOP("Text", "Today’s bill during the overlap")},
        Choice{"until_cutover", QT_TRANSLATE_NOOP("Text", "Today’s bill until cutover")},
        Choice{"support_steps", QT_TRANSLATE_NOOP("Text", "Support tiers and least fee")},
        Choice{"turnover", QT_TRANSLATE_NOOP("Text", "Replacing engineers who leave")},
        Choice{"remaining_rent", QT_TRANSLATE_NOOP("Text", "Rent left on today’s contract")},
        Choice{"closing_remaining_rent", QT_TRANSLATE_NOOP("Text", "Today’s rent left at the horizon")},
        Choice{"exit_sale", QT_TRANSLATE_NOOP("Text", "Sale of today’s hardware")},
        Choice{"closing_exit_sale", QT_TRANSLATE_NOOP("Text", "Value of today’s hardware at the horizon")},
        Choice{"licence_on_capacity", QT_TRANSLATE_NOOP("Text", "Fault-tolerance licence")},
        Choice{"licence_on_use", QT_TRANSLATE_NOOP("Text", "Fault-tolerance licence")},
        Choice{"wear_while_waiting",
               QT_TRANSLATE_NOOP("Text", "Today’s hardware, past its life while waiting to sign")},
        Choice{"credits", QT_TRANSLATE_NOOP("Text", "Credits used")},
    };
    static_assert(choices.size() == static_cast<size_t>(Charge::Credits) + 1);
    return choices;
}

} // namespace rackoner
