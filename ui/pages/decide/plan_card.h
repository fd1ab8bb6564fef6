#pragma once

#include "model/analysis/fleet/plan_choices.h"
#include "ui/document/workbench.h"
#include "ui/widgets/card.h"

class QCheckBox;
class QVBoxLayout;

namespace rackoner {

class LiveText;
class Table;

/// The plan of the row that is selected: what each part of it saves, and the choices that can be fixed and freed.
class PlanCard : public Card {
    Q_OBJECT

public:
    explicit PlanCard(Workbench& bench);

private:
    struct Slot {
        int signing = 0;
        PlanChoice choice = PlanChoice::Size;
    };

    void refresh();
    void showChoices(const Evaluation& evaluation, int row);
    void fixOrFree(Slot slot, bool fixes);

    Workbench& m_bench;
    LiveText* m_title;
    LiveText* m_sentences;
    Table* m_parts;
    QWidget* m_hint;
    QVBoxLayout* m_choices;
    /// A box for each, and maybe some hidden ones.
    std::vector<Slot> m_slots;
    QList<QCheckBox*> m_boxes;
};

} // namespace rackoner
