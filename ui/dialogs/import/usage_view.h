#pragma once

#include "model/import/measure/measurement.h"

#include <QWidget>

class QLabel;

namespace rackoner {

class CurvePlot;
class Table;

/// The figures and the three charts of a measurement.
class DemandView : public QWidget {
    Q_OBJECT

public:
    DemandView();
    void showMeasurement(const importing::Usage& usage, const importing::Measurement& measured);

private:
    struct Figure {
        QLabel* value;
        QLabel* label;
        QLabel* note;
    };

    std::array<Figure, 6> m_figures{};
    CurvePlot* m_overTime;
    CurvePlot* m_week;
    CurvePlot* m_duration;
    QWidget* m_charts;
};

/// What became of the rows, the columns and the money, and the GPU-hours by label.
class BreakdownView : public QWidget {
    Q_OBJECT

public:
    BreakdownView();
    void showMeasurement(const importing::Usage& usage, const importing::Measurement& measured,
                         std::optional<importing::Facet> splitBy);

private:
    Table* m_rows;
    Table* m_parts;
    Table* m_spending;
    Table* m_columns;
    QLabel* m_ignored;
    importing::PerFacet<Table*> m_labels;
};

} // namespace rackoner
