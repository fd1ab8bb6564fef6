#pragma once

#include "ui/inputs/import_session.h"

#include <QWidget>

class QComboBox;
class QDateEdit;
class QPushButton;

namespace rackoner {

/// The days, the filters and the split.
class SelectionForm : public QWidget {
    Q_OBJECT

public:
    explicit SelectionForm(ImportSession& session);

private:
    void refresh();
    void fillMenu(importing::Facet facet);

    ImportSession& m_session;
    QDateEdit* m_from;
    QDateEdit* m_to;
    importing::PerFacet<QPushButton*> m_filters;
    QComboBox* m_split;
};

} // namespace rackoner
