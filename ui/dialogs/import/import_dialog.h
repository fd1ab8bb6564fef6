#pragma once

#include "ui/document/workbench.h"
#include "ui/inputs/import_session.h"
#include "ui/widgets/form_dialog.h"

class QMimeData;
class QProgressBar;

namespace rackoner {

class AdoptionForm;
class BreakdownView;
class ColumnPreview;
class DemandView;
class ReadingForm;
class Tabs;

/// Measures demand from files, and gives it to the scenario as one undoable step.
class ImportDialog : public FormDialog {
    Q_OBJECT

public:
    ImportDialog(Workbench& bench, QWidget* parent);

    ImportSession& session() { return m_session; }
    void accept() override;

protected:
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    enum View { Demand, Breakdown, Columns };

    QLayout* makeHeader();
    QWidget* makeChoices();
    QWidget* makeViews();
    void refresh();
    void showQuestion(const std::optional<importing::Remark>& problem);
    /// Returns the warnings. Throws Error.
    QStringList adoptInto(Scenario& scenario) const;
    /// On a copy of the scenario, to show its warnings or its question.
    void tryAdoption();
    void chooseFiles();

    Workbench& m_bench;
    ImportSession m_session;
    QLabel* m_heading = nullptr;
    QLabel* m_status = nullptr;
    QProgressBar* m_progress = nullptr;
    QPushButton* m_stop = nullptr;
    QPushButton* m_clear = nullptr;
    QWidget* m_guide = nullptr;
    QWidget* m_work = nullptr;
    QLabel* m_question = nullptr;
    QWidget* m_queries = nullptr;
    QWidget* m_selection = nullptr;
    QWidget* m_adoptionPart = nullptr;
    AdoptionForm* m_adoption = nullptr;
    ReadingForm* m_reading = nullptr;
    QPushButton* m_addType = nullptr;
    Tabs* m_tabs = nullptr;
    DemandView* m_demand = nullptr;
    BreakdownView* m_breakdown = nullptr;
    ColumnPreview* m_columns = nullptr;
    QLabel* m_warnings = nullptr;
    QWidget* m_warningBox = nullptr;
    bool m_hasLedToColumns = false;
};

/// The local files of a drag.
QStringList droppedFiles(const QMimeData& data);

} // namespace rackoner
