#pragma once

#include "ui/document/live_results.h"
#include "ui/widgets/card.h"

class QPushButton;

namespace rackoner {

class Table;

/// The options, cheapest first, with the excluded ones and their reasons below. Selecting one singles it out.
class RankingCard : public Card {
    Q_OBJECT

public:
    RankingCard(Document& document, LiveResults& results);

    Table& table() { return *m_table; }

private:
    /// `isBound` by contracts that are running.
    void setColumns(bool isUncertain, bool isBound);
    void refresh();

    Document& m_document;
    LiveResults& m_results;
    Table* m_table;
    QPushButton* m_all;
    std::optional<std::pair<bool, bool>> m_columnsFor;
};

} // namespace rackoner
