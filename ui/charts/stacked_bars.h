#pragma once

#include "ui/charts/chart.h"
#include "ui/charts/plot_content.h"

class QBarCategoryAxis;
class QBarSet;
class QCategoryAxis;
class QChartView;

namespace rackoner {

/// One of the parts that every bar is made of.
struct BarPart {
    QString label;
    QColor color;
    std::optional<Slant> hatching = {};
};

struct StackedBar {
    int option = 0;
    QString name;
    bool excluded = false;
    bool strong = false;
    /// One for each part, and none negative.
    QList<double> lengths;
    double total = 0;
    QString totalText;
    /// Marked under the bar.
    std::optional<double> ghostTotal = {};
    /// One for each part, which is empty for nothing.
    QStringList partTexts = {};
};

/// A bar for each option, in parts. The only user of Qt Charts.
class StackedBars : public Chart {
    Q_OBJECT

public:
    /// The tooltip, as rich text, for one part of the bar at that place from the top.
    using ToolTip = std::function<QString(int bar, int part)>;

    explicit StackedBars(const QList<BarPart>& parts);

    static int heightFor(int bars) { return 66 + 30 * bars; }
    /// With no tooltip of its own, a bar lists its parts.
    void setBars(const QList<StackedBar>& bars, const TickWriter& write, Axes axes, ToolTip toolTip = {});
    TextTable table() const override;
    QString toolTipFor(int bar, int part) const;

signals:
    void clicked(int option, int part);

protected:
    void paintOn(QPaintDevice& device, Medium medium) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    class View;

    /// Where each part's entry of the legend starts.
    QList<QPoint> legendPlaces() const;
    void placePlotArea();
    double xOf(double value) const;
    void paintOverBars(QPainter& painter) const;
    void paintLabels(QPainter& painter) const;

    QList<BarPart> m_parts;
    QChartView* m_view;
    QList<QBarSet*> m_sets;
    QBarCategoryAxis* m_names;
    QCategoryAxis* m_values;
    QList<StackedBar> m_bars;
    ToolTip m_toolTip;
    Axis m_axis;
    int m_nameWidth = 0;
};

} // namespace rackoner
