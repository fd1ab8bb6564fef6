#include "model/scenario/checklist.h"

#include <QCoreApplication>

#include <algorithm>

namespace rackoner {

std::span<const ChecklistItem> checklistItems()
{
    static constexpr std::array items{
        ChecklistItem{"audit_gpus", Phase::Discovery,
                      QT_TRANSLATE_NOOP("Text", "Audit the GPUs that each workload needs")},
        ChecklistItem{"locate_data", Phase::Discovery,
                      QT_TRANSLATE_NOOP("Text", "Find where its data lives, and which part is hot")},
        ChecklistItem{"cutover_tolerance", Phase::Discovery,
                      QT_TRANSLATE_NOOP("Text", "Ask whether it can bear a 24-hour cutover")},
        ChecklistItem{"design_nodes", Phase::Discovery,
                      QT_TRANSLATE_NOOP("Text", "Design the nodes and the fabric: InfiniBand or RoCE")},
        ChecklistItem{"design_storage", Phase::Discovery,
                      QT_TRANSLATE_NOOP("Text", "Design the storage and the peering")},
        ChecklistItem{"benchmark", Phase::Validation,
                      QT_TRANSLATE_NOOP("Text", "Benchmark the same model on both sides, for seven days")},
        ChecklistItem{"test_fabric", Phase::Validation,
                      QT_TRANSLATE_NOOP("Text", "Measure all-reduce throughput across the whole fabric")},
        ChecklistItem{"move_hot_data", Phase::Validation,
                      QT_TRANSLATE_NOOP("Text", "Start the transfer, hot data first")},
        ChecklistItem{"monitoring", Phase::Validation,
                      QT_TRANSLATE_NOOP("Text", "Replace monitoring: DCGM Exporter, Prometheus and Grafana")},
        ChecklistItem{"facility_monitoring", Phase::Validation,
                      QT_TRANSLATE_NOOP("Text", "Watch switches by SNMP, and power by PDU")},
        ChecklistItem{"alerts", Phase::Validation, QT_TRANSLATE_NOOP("Text", "Alert on XID errors and NVLink faults")},
        ChecklistItem{"scheduler", Phase::Training,
                      QT_TRANSLATE_NOOP("Text", "Replace the scheduler, with Slurm or Kueue")},
        ChecklistItem{"registry", Phase::Training, QT_TRANSLATE_NOOP("Text", "Move the container registry and CI")},
        ChecklistItem{"restore_checkpoint", Phase::Training,
                      QT_TRANSLATE_NOOP("Text", "Restore a run from a checkpoint on the new side")},
        ChecklistItem{"temperatures", Phase::Training,
                      QT_TRANSLATE_NOOP("Text", "Watch for 27 °C in the room and 85 °C on a GPU")},
        ChecklistItem{"blue_green", Phase::Inference,
                      QT_TRANSLATE_NOOP("Text", "Serve from both sides, and shift traffic step by step")},
        ChecklistItem{"latency", Phase::Inference,
                      QT_TRANSLATE_NOOP("Text", "Compare latency and error rates on both sides")},
        ChecklistItem{"rollback", Phase::Inference, QT_TRANSLATE_NOOP("Text", "Rehearse the way back")},
        ChecklistItem{"shut_down", Phase::Inference,
                      QT_TRANSLATE_NOOP("Text", "After the standby, shut the old platform down and delete its data")},
    };
    return items;
}

ChecklistEntry entryFor(const Checklist& checklist, const ChecklistItem& item)
{
    const QString key = QLatin1String(item.key);
    const auto found = std::ranges::find(checklist, key, &ChecklistEntry::item);
    return found == checklist.end() ? ChecklistEntry{key} : *found;
}

void setEntry(Checklist& checklist, const ChecklistEntry& entry)
{
    const auto found = std::ranges::find(checklist, entry.item, &ChecklistEntry::item);
    if (found == checklist.end())
        checklist << entry;
    else
        *found = entry;
    checklist.removeAll(ChecklistEntry{entry.item});
}

} // namespace rackoner
