#pragma once

#include "model/storage/library.h"
#include "ui/document/store.h"
#include "ui/widgets/form_dialog.h"

namespace rackoner {

class Table;

/// Every saved revision: search them, see what one changed, and restore it.
class LibraryDialog : public FormDialog {
    Q_OBJECT

public:
    LibraryDialog(Store& store, Scenario open, QWidget* parent);

signals:
    void restoreRequested(const rackoner::Scenario& scenario, const QString& path);

private:
    void search();
    void select(std::optional<int> row);
    void showChanges();

    Store& m_store;
    Scenario m_open;
    QLineEdit* m_search;
    Table* m_list;
    QComboBox* m_against;
    QLabel* m_summary;
    Table* m_changes;
    QList<Revision> m_revisions;
    qint64 m_selectedId = 0;
    QString m_path;
    std::optional<Scenario> m_selected;
    std::optional<Scenario> m_before;
};

} // namespace rackoner
