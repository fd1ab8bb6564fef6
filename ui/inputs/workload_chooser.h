#pragma once

#include "ui/document/document.h"

#include <QWidget>

class QComboBox;

namespace rackoner {

/// Says which workload the sliders move, and lets the user pick another. It is hidden while there is only one.
class WorkloadChooser : public QWidget {
    Q_OBJECT

public:
    WorkloadChooser(Document& document, QWidget* parent);

private:
    void refresh();

    Document& m_document;
    QComboBox* m_list;
};

} // namespace rackoner
