#pragma once

#include "ui/document/workbench.h"

#include <QDialog>
#include <QSet>

class QLabel;
class QTreeWidget;
class QTreeWidgetItem;

namespace rackoner {

/// One number's formula, in words and with its values, opening out down to the inputs. It stays open beside the
/// window and follows the scenario.
class ExplainDialog : public QDialog {
    Q_OBJECT

public:
    ExplainDialog(Workbench& bench, QWidget* parent);

    void showNumber(const ExplainRequest& request);

private:
    void refresh();
    void showFormula(const Expression& formula, const Scenario& scenario);
    void addItem(QTreeWidgetItem& parent, const Expression& formula);
    void fill(QTreeWidgetItem* item);
    void openEditor(QTreeWidgetItem* item);

    Workbench& m_bench;
    QLabel* m_heading;
    QLabel* m_caption;
    QTreeWidget* m_tree;
    ExplainRequest m_request;
    QString m_optionId;
    Scenario m_scenario;
    /// The paths of labels that are open, so that they stay so when the numbers change.
    QSet<QStringList> m_expanded;
    JobRunner m_runner{this, JobRunner::Superseded::Delivers};
};

} // namespace rackoner
