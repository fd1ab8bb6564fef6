#pragma once

#include "model/text/migration_text.h"
#include "ui/charts/chart.h"
#include "ui/charts/plot_content.h"

namespace rackoner {

/// A migration plan as bars on a calendar. The end of a bar that has an input can be dragged.
class TimelineChart : public Chart {
    Q_OBJECT

public:
    TimelineChart();

    static int heightFor(int rows);
    void setPlan(const Scenario& scenario, int option, const Calendar& calendar);
    const std::vector<TimelineRow>& rows() const { return m_rows; }
    QRectF barOf(int row) const;
    TextTable table() const override;

signals:
    /// To the half week, and before contingency.
    void draggedTo(const rackoner::Input* input, double weeks);
    void dragFinished();

protected:
    void paintOn(QPaintDevice& device, Medium medium) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QRectF area() const;
    double xOf(double weeks) const;
    std::optional<int> handleAt(const QPointF& place) const;
    void paintRow(QPainter& painter, int row, Medium medium) const;

    std::vector<TimelineRow> m_rows;
    int m_option = 0;
    Weeks m_both;
    double m_lastWeek = 1;
    QList<Tick> m_months;
    /// As it was at the press.
    std::optional<TimelineRow> m_dragged;
};

} // namespace rackoner
