#include "model/import/io/import_options.h"

namespace rackoner::importing {

std::span<const Choice> choicesOf(DateOrder)
{
    static constexpr std::array choices{
        Choice{"dmy", QT_TRANSLATE_NOOP("Text", "Day first")},
        Choice{"mdy", QT_TRANSLATE_NOOP("Text", "Month first")},
    };
    return choices;
}

std::span<const Choice> choicesOf(DecimalMark)
{
    static constexpr std::array choices{
        Choice{"point", QT_TRANSLATE_NOOP("Text", "Point: 1,234.5")},
        Choice{"comma", QT_TRANSLATE_NOOP("Text", "Comma: 1.234,5")},
    };
    return choices;
}

std::span<const Choice> choicesOf(BareTime)
{
    static constexpr std::array choices{
        Choice{"seconds", QT_TRANSLATE_NOOP("Text", "Seconds")},
        Choice{"spreadsheet", QT_TRANSLATE_NOOP("Text", "Spreadsheet dates")},
        Choice{"yyyymmdd", QT_TRANSLATE_NOOP("Text", "Year, month and day")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Discounting)
{
    static constexpr std::array choices{
        Choice{"included", QT_TRANSLATE_NOOP("Text", "Already in the price")},
        Choice{"deduct", QT_TRANSLATE_NOOP("Text", "To be taken off")},
    };
    return choices;
}

std::span<const Choice> choicesOf(SampleKind)
{
    static constexpr std::array choices{
        Choice{"gpus", QT_TRANSLATE_NOOP("Text", "Numbers of GPUs")},
        Choice{"busy", QT_TRANSLATE_NOOP("Text", "How busy a GPU was")},
        Choice{"gpu_hours", QT_TRANSLATE_NOOP("Text", "GPU-hours")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Role)
{
    static constexpr std::array choices{
        Choice{"start", QT_TRANSLATE_NOOP("Text", "Start or time")},
        Choice{"end", QT_TRANSLATE_NOOP("Text", "End")},
        Choice{"duration", QT_TRANSLATE_NOOP("Text", "Duration")},
        Choice{"gpus", QT_TRANSLATE_NOOP("Text", "GPUs")},
        Choice{"busy", QT_TRANSLATE_NOOP("Text", "Busy share")},
        Choice{"gpu-hours", QT_TRANSLATE_NOOP("Text", "GPU-hours")},
        Choice{"nodes", QT_TRANSLATE_NOOP("Text", "Nodes, times GPUs")},
        Choice{"device", QT_TRANSLATE_NOOP("Text", "Host or device")},
        Choice{"partition", QT_TRANSLATE_NOOP("Text", "Partition")},
        Choice{"account", QT_TRANSLATE_NOOP("Text", "Account")},
        Choice{"gpu-type", QT_TRANSLATE_NOOP("Text", "GPU type")},
        Choice{"gpu-list", QT_TRANSLATE_NOOP("Text", "List of GPUs")},
        Choice{"cost", QT_TRANSLATE_NOOP("Text", "Cost")},
        Choice{"provider", QT_TRANSLATE_NOOP("Text", "Provider")},
        Choice{"price", QT_TRANSLATE_NOOP("Text", "Price")},
        Choice{"term", QT_TRANSLATE_NOOP("Text", "Term")},
        Choice{"date", QT_TRANSLATE_NOOP("Text", "Date")},
        Choice{"kind", QT_TRANSLATE_NOOP("Text", "Kind")},
        Choice{"tier", QT_TRANSLATE_NOOP("Text", "Service tier")},
        Choice{"discount", QT_TRANSLATE_NOOP("Text", "Discount")},
        Choice{"region", QT_TRANSLATE_NOOP("Text", "Region")},
        Choice{"memory", QT_TRANSLATE_NOOP("Text", "GPU memory")},
        Choice{"unit", QT_TRANSLATE_NOOP("Text", "Unit")},
        Choice{"currency", QT_TRANSLATE_NOOP("Text", "Currency")},
        Choice{"id", QT_TRANSLATE_NOOP("Text", "Telling rows apart")},
        Choice{"submit", QT_TRANSLATE_NOOP("Text", "Time of submission")},
        Choice{"suspended", QT_TRANSLATE_NOOP("Text", "Time suspended")},
        Choice{"item", QT_TRANSLATE_NOOP("Text", "What was bought")},
        Choice{"line-type", QT_TRANSLATE_NOOP("Text", "Type of charge")},
        Choice{"quantity", QT_TRANSLATE_NOOP("Text", "Quantity")},
        Choice{"payment", QT_TRANSLATE_NOOP("Text", "Way of paying")},
        Choice{"state", QT_TRANSLATE_NOOP("Text", "Whether GPUs were held")},
    };
    return choices;
}

void addUses(QList<ColumnUse>& uses, const QList<ColumnUse>& more)
{
    constexpr int mostUses = 2000;
    for (const ColumnUse& use : more.mid(0, mostUses)) {
        const auto known = std::ranges::find(uses, use.heading, &ColumnUse::heading);
        if (known != uses.end())
            known->role = known->role ? known->role : use.role;
        else if (uses.size() < mostUses)
            uses << use;
    }
}

} // namespace rackoner::importing
