#pragma once

#include "ui/document/live_results.h"
#include "ui/widgets/card.h"

class QPushButton;

namespace rackoner {

class Chip;
class LiveText;
class Table;

/// The rules of thumb that lean one way or the other, or all of them, and the own-or-lease check.
class MatrixCard : public Card {
    Q_OBJECT

public:
    MatrixCard(Document& document, LiveResults& results);

    Table& table() { return *m_table; }

private:
    void refresh();

    Document& m_document;
    LiveResults& m_results;
    Chip* m_lean;
    Table* m_table;
    QPushButton* m_showAll;
    LiveText* m_checks;
};

} // namespace rackoner
