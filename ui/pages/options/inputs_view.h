#pragma once

#include "ui/document/workbench.h"

#include <QWidget>

class QPushButton;
class QScrollArea;

namespace rackoner {

class InputEditor;
class Table;

/// The list of workloads and options, with the commands that change it, beside the editor of the selected one.
class InputsView : public QWidget {
    Q_OBJECT

public:
    explicit InputsView(Workbench& bench);

    /// Shows the input's editor, and gives it the focus.
    void reveal(const InputRef& ref);

protected:
    void showEvent(QShowEvent* event) override;

private:
    QWidget* makeList();
    void select(const Owner& owner);
    /// Runs an edit that adds a workload or an option, and starts on its name.
    void add(const QString& what, const std::function<Owner(Scenario&)>& change);
    void toggleRuledOut();
    void refresh();

    Workbench& m_bench;
    InputEditor* m_editor;
    QScrollArea* m_area;
    Table* m_list = nullptr;
    QPushButton* m_duplicate = nullptr;
    QPushButton* m_ruleOut = nullptr;
    QPushButton* m_remove = nullptr;
};

} // namespace rackoner
