#pragma once

#include "ui/document/store.h"
#include "ui/widgets/form_dialog.h"

namespace rackoner {

/// Adds or edits one of the user's own rows of the catalog. It stays open until the row is stored.
class OwnPriceDialog : public FormDialog {
    Q_OBJECT

public:
    OwnPriceDialog(Store& store, const PriceRow& row, QWidget* parent);

    void accept() override;

signals:
    void stored(const QString& id);

private:
    PriceRow typedRow() const;

    Store& m_store;
    PriceRow m_row;
    QLineEdit* m_provider;
    QLineEdit* m_gpu;
    QLineEdit* m_region;
    QComboBox* m_kind;
    QLineEdit* m_term;
    QLineEdit* m_price;
    QComboBox* m_unit;
    QLineEdit* m_nodeGpus;
    QLineEdit* m_currency;
    QComboBox* m_meets;
    QComboBox* m_tier;
    QLineEdit* m_note;
    QLineEdit* m_date;
};

} // namespace rackoner
