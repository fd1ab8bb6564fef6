#pragma once

#include "ui/document/workbench.h"
#include "ui/widgets/scroll_page.h"

namespace rackoner {

class OptionChooser;
class Table;
class Waterfall;

/// One option in full: why it differs from another, what an owned hour really costs, and every month's cash.
class LedgerPage : public ScrollPage {
    Q_OBJECT

public:
    explicit LedgerPage(Workbench& bench);

protected:
    void build(QWidget& content) override;
    void showEvent(QShowEvent* event) override;

private:
    void refresh();
    void showLedger(const QString& currency, int option, const CashByLine& ledger, const Statement& statement);

    Workbench& m_bench;
    OptionChooser* m_option = nullptr;
    OptionChooser* m_against = nullptr;
    Waterfall* m_difference = nullptr;
    Waterfall* m_owning = nullptr;
    QWidget* m_owningCard = nullptr;
    Table* m_table = nullptr;
    JobRunner m_runner{this, JobRunner::Superseded::Delivers};
};

} // namespace rackoner
