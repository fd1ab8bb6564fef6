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

std::span<const Choice> choicesOf(DurationUnit)
{
    static constexpr std::array choices{
        Choice{"seconds", QT_TRANSLATE_NOOP("Text", "Seconds")},
        Choice{"minutes", QT_TRANSLATE_NOOP("Text", "Minutes")},
        Choice{"hours", QT_TRANSLATE_NOOP("Text", "Hours")},
        Choice{"days", QT_TRANSLATE_NOOP("Text", "Days")},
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
    };
    return choices;
}

} // namespace rackoner::importing
