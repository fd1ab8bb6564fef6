#pragma once

#include "model/text/comparison.h"
#include "ui/pages/job_view.h"

class QComboBox;

namespace rackoner {

class Table;
class Waterfall;

/// The scenario, its pins and other files side by side, and what each difference between two of them is worth.
class ComparePage : public JobView {
    Q_OBJECT

public:
    explicit ComparePage(Workbench& bench);

    /// Read once, as it is now.
    void addFile(const QString& path);

protected:
    JobRunner::Job jobFor(const Scenario& scenario) override;

private:
    QWidget* makeBridgeCard();
    /// Keeps the choice, by name, where the cases still have it.
    static int choiceIn(QComboBox& list, const QStringList& names, const QString& chosen, int otherwise);
    void showComparison(const Comparison& comparison, const InputBridge& bridge, const QString& currency);

    QList<Case> m_files;
    QPushButton* m_forget;
    Table* m_table;
    QComboBox* m_from;
    QComboBox* m_to;
    QString m_chosenFrom;
    QString m_chosenTo;
    QLabel* m_bridgeNote;
    Waterfall* m_waterfall;
    QWidget* m_bridgeCard;
};

} // namespace rackoner
