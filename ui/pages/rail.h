#pragma once

#include "ui/document/live_results.h"

#include <QScrollArea>

class QComboBox;
class QPushButton;
class QVBoxLayout;

namespace rackoner {

class PatternPicker;

/// The column of sliders on the left, with the few other inputs that come up in a meeting folded away.
class Rail : public QScrollArea {
    Q_OBJECT

public:
    Rail(Document& document, LiveResults& results);

private:
    QWidget* makeWorkloadChooser();
    QPushButton* makePadlock();
    QPushButton* makeRegulationMenu();
    void addRunInputs(QVBoxLayout& rows);
    void addOtherInputs(QVBoxLayout& rows);
    void refresh();

    Document& m_document;
    QWidget* m_workloadLine = nullptr;
    QComboBox* m_workloads = nullptr;
    QPushButton* m_padlock = nullptr;
    PatternPicker* m_patterns;
};

} // namespace rackoner
