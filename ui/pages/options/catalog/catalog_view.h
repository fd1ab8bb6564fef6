#pragma once

#include "ui/document/workbench.h"
#include "ui/pages/options/catalog/price_table_model.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;
class QTableView;

namespace rackoner {

/// Dated prices to make options of, and the user's own quotes.
class CatalogView : public QWidget {
    Q_OBJECT

public:
    explicit CatalogView(Workbench& bench);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeFilters();
    QLayout* makeButtons();
    std::optional<PriceRow> selected() const;
    void showCatalog();
    void filter();
    void enableButtons();
    void say(const QString& message, bool problem);
    void addAsOption();
    void editOwnRow(const PriceRow& row);
    void removeSelected();

    Workbench& m_bench;
    PriceTableModel m_model;
    QString m_justStored;
    QTableView* m_view;
    QLabel* m_status;
    QLineEdit* m_search = nullptr;
    QComboBox* m_gpu = nullptr;
    QComboBox* m_region = nullptr;
    QComboBox* m_kind = nullptr;
    QComboBox* m_compliance = nullptr;
    QPushButton* m_add = nullptr;
    QPushButton* m_edit = nullptr;
    QPushButton* m_remove = nullptr;
};

} // namespace rackoner
