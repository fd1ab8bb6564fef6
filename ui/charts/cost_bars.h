#pragma once

#include "model/decision/evaluation.h"
#include "ui/charts/chart.h"
#include "ui/charts/plot_content.h"

class QBarCategoryAxis;
class QBarSet;
class QCategoryAxis;
class QChartView;

namespace rackoner {

/// Each option's present cost by line, as stacked bars. The only user of Qt Charts.
class CostBars : public Chart {
    Q_OBJECT

public:
    CostBars();

    /// A ghost's totals are marked on the bars of the same options.
    void setContent(const Evaluation& evaluation, std::optional<int> focus, Axes axes,
                    const Evaluation* ghost = nullptr);
    /// The tooltip, as rich text, for one group of the bar at that place from the top.
    QString toolTipFor(int bar, CostGroup group) const;

signals:
    void clicked(int option, rackoner::CostGroup group);

protected:
    void paintOn(QPaintDevice& device, Medium medium) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Bar {
        int option = 0;
        QString name;
        bool excluded = false;
        bool strong = false;
        double presentCost = 0;
        Breakdown present;
        std::optional<double> ghostCost;
    };
    class View;

    void placePlotArea();
    double xOf(double money) const;
    void paintOverBars(QPainter& painter) const;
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
