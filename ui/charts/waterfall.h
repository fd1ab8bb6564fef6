#pragma once

#include "model/base/format.h"
#include "model/explain/bridges.h"
#include "ui/charts/chart.h"

namespace rackoner {

/// A bridge from one sum to another, one row for each step. Clicking a row asks to explain it.
class Waterfall : public Chart {
    Q_OBJECT

public:
    Waterfall();

    static int heightFor(const Bridge& bridge);

    void setBridge(const Bridge& bridge, const QString& currency, const QColor& startColor, const QColor& endColor);
    /// The start, the steps and the end.
    const std::vector<Bridge::Step>& rows() const { return m_rows; }
    TextTable table() const override;

protected:
    void paintOn(QPaintDevice& device, Medium medium) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    bool isTotal(int row) const { return row == 0 || row + 1 == countOf(m_rows); }
    QString amountText(int row) const;

    std::vector<Bridge::Step> m_rows;
    bool m_hourly = false;
    bool m_explains = true;
    Format m_format{{}};
    QColor m_startColor;
    QColor m_endColor;
};

} // namespace rackoner
