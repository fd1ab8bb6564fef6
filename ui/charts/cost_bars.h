#pragma once

#include "model/decision/evaluation.h"
#include "ui/charts/curve_plot.h"

class QBarCategoryAxis;
class QBarSet;
class QCategoryAxis;
class QChartView;

namespace rackoner {

/// Each option's present cost by line, as stacked bars. The only user of Qt Charts.
class CostBars : public QWidget {
    Q_OBJECT

public:
    CostBars();

    void setContent(const Evaluation& evaluation, std::optional<int> focus, Axes axes);
    /// The tooltip, as rich text, for one group of the bar at that place from the top.
    QString toolTipFor(int bar, CostGroup group) const;

signals:
    void clicked(int option, rackoner::CostGroup group);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Bar {
        int option = 0;
        QString name;
        bool excluded = false;
        bool strong = false;
        double presentCost = 0;
        Breakdown present;
    };
    class View;

    void placePlotArea();
    void paintLabels(QPainter& painter) const;

    QChartView* m_view;
    QList<QBarSet*> m_sets;
    QBarCategoryAxis* m_names;
    QCategoryAxis* m_money;
    QList<Bar> m_bars;
    Axis m_axis;
    QString m_currency;
    int m_nameWidth = 0;
};

} // namespace rackoner
