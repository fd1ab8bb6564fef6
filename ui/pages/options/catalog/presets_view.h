#pragma once

#include "ui/document/store.h"

#include <QWidget>

class QLineEdit;

namespace rackoner {

class Table;

/// What each GPU, provider, region, reliability tier and kind brings to an option, with its source.
class PresetsView : public QWidget {
    Q_OBJECT

public:
    explicit PresetsView(Store& store);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void refresh();

    Store& m_store;
    QLineEdit* m_search;
    Table* m_table;
};

} // namespace rackoner
