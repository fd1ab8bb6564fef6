#pragma once

#include "model/text/calendar.h"
#include "ui/document/document.h"
#include "ui/widgets/form_dialog.h"

class QTableWidget;

namespace rackoner {

class ListEditor;
class Tabs;

/// A workload's demand over time: a yearly rate, phases or a table by month, and the dates of a campaign.
class ForecastDialog : public FormDialog {
    Q_OBJECT

public:
    /// It opens on the dates if they are asked for, or the workload has any.
    ForecastDialog(Document& document, int workload, bool forDates, QWidget* parent);

    void accept() override;

private:
    enum View { Rate, Phases, ByMonth, Dates };

    QWidget* makePhases();
    QWidget* makeTable();
    QWidget* makeDates();
    void showMonths(const QList<double>& gpus);
    void paste();
    void apply(Workload& work) const;

    Document& m_document;
    int m_index;
    Workload m_work;
    Calendar m_calendar;
    Format m_format;
    /// The last of the first three views that was shown, which is the one that counts.
    View m_growthView = Rate;
    Tabs* m_tabs;
    QLineEdit* m_rate;
    ListEditor* m_phases = nullptr;
    QTableWidget* m_months = nullptr;
    bool m_areMonthsEdited = false;
    ListEditor* m_dates = nullptr;
};

} // namespace rackoner
