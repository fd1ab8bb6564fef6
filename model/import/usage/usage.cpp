#include "model/import/usage/usage.h"

#include "model/base/text.h"
#include "model/import/io/notation.h"
#include "model/text/calendar.h"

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
        Choice{"pbs", QT_TRANSLATE_NOOP("Text", "PBS accounting log")},
        Choice{"aws_cost_explorer", QT_TRANSLATE_NOOP("Text", "AWS Cost Explorer")},
        Choice{"oci", QT_TRANSLATE_NOOP("Text", "Oracle Cloud cost report")},
        Choice{"opencost", QT_TRANSLATE_NOOP("Text", "OpenCost allocations")},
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
        Choice{"step", QT_TRANSLATE_NOOP("Text", "Steps and other records of a job")},
        Choice{"not_started", QT_TRANSLATE_NOOP("Text", "Never started")},
        Choice{"no_start", QT_TRANSLATE_NOOP("Text", "No start")},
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

std::span<const Choice> choicesOf(Payment)
{
    static constexpr std::array choices{
        Choice{"unstated", QT_TRANSLATE_NOOP("Text", "Not stated")},
        Choice{"on_demand", QT_TRANSLATE_NOOP("Text", "On demand")},
        Choice{"spot", QT_TRANSLATE_NOOP("Text", "Spot")},
        Choice{"savings_plan", QT_TRANSLATE_NOOP("Text", "Savings plan")},
        Choice{"reservation", QT_TRANSLATE_NOOP("Text", "Reservation")},
        Choice{"capacity_block", QT_TRANSLATE_NOOP("Text", "Capacity block")},
    };
    return choices;
}

std::span<const Choice> choicesOf(Purpose)
{
    static constexpr std::array choices{
        Choice{"gpus", QT_TRANSLATE_NOOP("Text", "GPUs")},
        Choice{"hosts", QT_TRANSLATE_NOOP("Text", "GPUs’ machines")},
        Choice{"unused_commitments", QT_TRANSLATE_NOOP("Text", "Unused commitments")},
        Choice{"unknown_types", QT_TRANSLATE_NOOP("Text", "Unknown instance types")},
        Choice{"gpu_fees", QT_TRANSLATE_NOOP("Text", "Licences and service fees on GPUs")},
        Choice{"storage", QT_TRANSLATE_NOOP("Text", "Storage")},
        Choice{"egress", QT_TRANSLATE_NOOP("Text", "Egress")},
        Choice{"other", QT_TRANSLATE_NOOP("Text", "Everything else")},
        Choice{"tax", QT_TRANSLATE_NOOP("Text", "Tax")},
        Choice{"credits", QT_TRANSLATE_NOOP("Text", "Credits")},
        Choice{"other_periods", QT_TRANSLATE_NOOP("Text", "Billed, but not for these hours")},
    };
    return choices;
}

QString dayText(const Usage& usage, double time)
{
    return usage.hasCalendar ? dateText(dateAt(time)) : Text::tr("day %1").arg(std::floor(time / secondsPerDay) + 1);
}

} // namespace rackoner::importing
