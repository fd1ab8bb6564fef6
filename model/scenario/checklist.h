#pragma once

#include "model/scenario/kept_keys.h"

#include <QString>

#include <array>
#include <span>

namespace rackoner {

/// The phases of a move, in their order.
enum class Phase { Discovery, Validation, Training, Inference };
inline constexpr std::array allPhases{Phase::Discovery, Phase::Validation, Phase::Training, Phase::Inference};

struct ChecklistItem {
    const char* key;
    Phase phase;
    /// Untranslated.
    const char* text;
};

/// By phase. A key never changes between releases.
std::span<const ChecklistItem> checklistItems();

constexpr int longestChecklistNote = 2000;

/// What the user has said of one item.
struct ChecklistEntry {
    QString item;
    bool done = false;
    QString note = {};
    KeptKeys kept = {};

    bool operator==(const ChecklistEntry&) const = default;
};

/// Only the items that have been ticked or noted.
using Checklist = QList<ChecklistEntry>;

ChecklistEntry entryFor(const Checklist& checklist, const ChecklistItem& item);
void setEntry(Checklist& checklist, const ChecklistEntry& entry);

} // namespace rackoner
