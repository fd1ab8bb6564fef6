#pragma once

#include "model/analysis/sensitivity/tornado.h"
#include "model/base/format.h"
#include "ui/charts/chart.h"
#include "ui/charts/plot_content.h"

namespace rackoner {

/// A bar for each input, from the lead at its low value to the lead at its high one, and beside it where the verdict
/// flips.
class TornadoChart : public Chart {
    Q_OBJECT

public:
    struct Row {
        QString label;
        QString range;
        double lowLead = 0;
        double highLead = 0;
        QString flip;
        bool flips = false;
        QString toolTip;
    };

    TornadoChart();

    static int heightFor(const Tornado& tornado);
    void setTornado(const Scenario& scenario, const Tornado& tornado);
    const QList<Row>& rows() const { return m_rows; }
    TextTable table() const override;

protected:
    void paintOn(QPaintDevice& device, Medium medium) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QList<Row> m_rows;
    Format m_format{{}};
    double m_lead = 0;
    Axis m_axis;
};

} // namespace rackoner
