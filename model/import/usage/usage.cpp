#include "model/import/usage/usage.h"

namespace rackoner::importing {

std::span<const Choice> choicesOf(DataFormat)
{
    static constexpr std::array choices{
        Choice{"sacct", QT_TRANSLATE_NOOP("Text", "Slurm log")},
        Choice{"job_table", QT_TRANSLATE_NOOP("Text", "Table of jobs")},
        Choice{"sample_table", QT_TRANSLATE_NOOP("Text", "Table of GPUs over time")},
        Choice{"focus", QT_TRANSLATE_NOOP("Text", "FOCUS bill")},
        Choice{"aws_cur_legacy", QT_TRANSLATE_NOOP("Text", "AWS bill (legacy CUR)")},
        Choice{"aws_cur_2", QT_TRANSLATE_NOOP("Text", "AWS bill (CUR 2.0)")},
        Choice{"azure", QT_TRANSLATE_NOOP("Text", "Azure cost details")},
        Choice{"google_cloud", QT_TRANSLATE_NOOP("Text", "Google Cloud bill")},
        Choice{"prometheus", QT_TRANSLATE_NOOP("Text", "Prometheus query")},
        Choice{"nvidia_smi", QT_TRANSLATE_NOOP("Text", "nvidia-smi log")},
        Choice{"monitoring_table", QT_TRANSLATE_NOOP("Text", "Monitoring export")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Facet)
{
    static constexpr std::array choices{
        Choice{"partition", QT_TRANSLATE_NOOP("Text", "Partition")},
        Choice{"account", QT_TRANSLATE_NOOP("Text", "Account")},
        Choice{"gpu-type", QT_TRANSLATE_NOOP("Text", "GPU type")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Skip)
{
    static constexpr std::array choices{
        Choice{"no_gpus", QT_TRANSLATE_NOOP("Text", "No GPUs")},
        Choice{"step", QT_TRANSLATE_NOOP("Text", "Steps of a job")},
        Choice{"not_started", QT_TRANSLATE_NOOP("Text", "Never started")},
        Choice{"no_end", QT_TRANSLATE_NOOP("Text", "No end or duration")},
        Choice{"no_value", QT_TRANSLATE_NOOP("Text", "No value")},
        Choice{"other_metric", QT_TRANSLATE_NOOP("Text", "Other metrics")},
        Choice{"storage_or_egress", QT_TRANSLATE_NOOP("Text", "Storage or egress, counted apart")},
        Choice{"repeats_hours", QT_TRANSLATE_NOOP("Text", "Add-ons and offsets that repeat hours")},
        Choice{"not_usage", QT_TRANSLATE_NOOP("Text", "Credits, tax and commitments’ fees")},
        Choice{"unknown_type", QT_TRANSLATE_NOOP("Text", "Unknown instance types")},
        Choice{"totals", QT_TRANSLATE_NOOP("Text", "Totals")},
        Choice{"repeated", QT_TRANSLATE_NOOP("Text", "Repeats of another row")},
        Choice{"misaligned", QT_TRANSLATE_NOOP("Text", "Too many or too few columns")},
        Choice{"unreadable", QT_TRANSLATE_NOOP("Text", "A value cannot be read")},
    };
    return choices;
}

} // namespace rackoner::importing
