#include "ui/dialogs/import/usage_view.h"

#include "model/import/io/column_text.h"
#include "model/import/measure/usage_text.h"
#include "ui/charts/curve_plot.h"
#include "ui/charts/usage_charts.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/scroll_page.h"
#include "ui/widgets/table.h"

#include <QBoxLayout>
#include <QLabel>

namespace rackoner {

using importing::allFacets;
using importing::Facet;
using importing::Measurement;
using importing::Usage;

DemandView::DemandView()
    : m_overTime(new CurvePlot), m_week(new CurvePlot), m_duration(new CurvePlot), m_charts(new QWidget)
{
    auto* figures = new QHBoxLayout;
    figures->setSpacing(14);
    for (Figure& figure : m_figures) {
        figure = {plainLabel({}, TextRole::Headline), plainLabel({}, TextRole::Small),
                  plainLabel({}, TextRole::Small, theme().muted, Wrap::Yes)};
        figure.value->setObjectName(QStringLiteral("measured%1").arg(&figure - m_figures.data()));
        auto* words = new QVBoxLayout;
        words->setSpacing(0);
        for (QLabel* label : {figure.value, figure.label, figure.note})
            words->addWidget(label);
        words->addStretch();
        figures->addLayout(words, 1);
    }
    const auto titled = [](CurvePlot* plot, const char* name, const QString& title) {
        plot->setObjectName(QLatin1String(name));
        plot->setHeading(title, {});
        plot->setMinimumHeight(96);
        plot->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        auto* column = new QVBoxLayout;
        column->setSpacing(0);
        column->addWidget(plainLabel(title, TextRole::Strong));
        column->addWidget(plot, 1);
        return column;
    };
    auto* pair = new QHBoxLayout;
    pair->addLayout(titled(m_week, "byHourOfWeek", tr("Average GPUs by hour of the week")), 1);
    pair->addLayout(titled(m_duration, "durationCurve", tr("GPUs by share of the time")), 1);
    auto* charts = new QVBoxLayout(m_charts);
    charts->setContentsMargins({});
    charts->addLayout(titled(m_overTime, "overTime", tr("GPUs over time")), 1);
    charts->addLayout(pair, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(figures);
    column->addWidget(m_charts, 1);
    column->addStretch();
}

void DemandView::showMeasurement(const Usage& usage, const Measurement& measured)
{
    const QList<importing::UsageFigure> figures = usageFigures(usage, measured);
    for (int i = 0; i < countOf(m_figures); ++i) {
        m_figures[i].value->setText(figures.value(i).value);
        m_figures[i].label->setText(figures.value(i).label);
        m_figures[i].note->setText(figures.value(i).note);
    }
    m_charts->setVisible(!measured.isEmpty());
    if (measured.isEmpty())
        return;
    m_overTime->setContent(usageOverTime(usage, measured), Axes::Fit);
    m_week->setContent(usageByHourOfWeek(usage, measured), Axes::Fit);
    m_duration->setContent(usageDuration(measured), Axes::Fit);
}

BreakdownView::BreakdownView()
{
    const auto table = [](const QString& name) {
        auto* made = new Table({});
        made->setObjectName(name);
        made->setSelectionMode(QAbstractItemView::NoSelection);
        return made;
    };
    m_rows = table("unusedRows");
    m_parts = table("parts");
    m_spending = table("spending");
    m_columns = table("columnUses");
    m_ignored = paragraph("ignoredColumns", theme().muted);
    for (const Facet facet : allFacets)
        m_labels[facet] = table(keyOf(facet) + "Hours");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(scrolled(
        rowOf({{columnOf({m_rows, m_parts, m_columns, m_ignored}), 1},
               {new QWidget, 0},
               {columnOf({m_spending, m_labels[Facet::GpuType], m_labels[Facet::Partition], m_labels[Facet::Account]}),
                1}})));
}

void BreakdownView::showMeasurement(const Usage& usage, const Measurement& measured, std::optional<Facet> splitBy)
{
    const auto fill = [](Table* table, const TextTable& text) {
        table->setText(text);
        table->setVisible(!text.rows.isEmpty());
    };
    fill(m_rows, rowsTable(usage, measured));
    fill(m_spending, spendingTable(usage));
    fill(m_columns, columnsTable(usage.columns));
    setParagraph(*m_ignored, {ignoredColumnsSentence(usage.columns)});
    fill(m_parts, partsTable(usage, measured, splitBy.value_or(Facet::Partition)));
    for (const Facet facet : allFacets) {
        const bool isNamed = facet == Facet::GpuType || measured.byLabel[facet].size() > 1;
        fill(m_labels[facet], isNamed ? labelTable(usage, measured, facet) : TextTable());
    }
}

} // namespace rackoner
