#include "ui/inputs/forecast_dialog.h"

#include "model/base/error.h"
#include "model/scenario/edits/forecasts.h"
#include "model/scenario/inputs/list_rules.h"
#include "model/scenario/inputs/pasted_demand.h"
#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/list_editor.h"
#include "ui/widgets/scroll_page.h"
#include "ui/widgets/tabs.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLineEdit>
#include <QShortcut>
#include <QStackedWidget>
#include <QTableWidget>
#include <QVBoxLayout>

namespace rackoner {

namespace {

QWidget* explained(const QString& text, QWidget* content)
{
    auto* box = new QWidget;
    auto* column = new QVBoxLayout(box);
    column->setContentsMargins({});
    column->addWidget(plainLabel(text, TextRole::Small, theme().muted, Wrap::Yes));
    column->addWidget(content, 1);
    return box;
}

} // namespace

ForecastDialog::ForecastDialog(Document& document, int workload, bool forDates, QWidget* parent)
    : FormDialog(tr("Demand over time: %1").arg(document.scenario().workloads[workload].displayName()), tr("OK"),
                 parent),
      m_document(document), m_index(workload), m_work(document.scenario().workloads[workload]),
      m_calendar(document.scenario(), QDate::currentDate()), m_format(document.scenario().currency),
      m_tabs(new Tabs("forecastViews", {tr("A yearly rate"), tr("In phases"), tr("By month"), tr("Campaign dates")})),
      m_rate(makeBox("yearlyGrowth", m_format.typed(m_work.growth, Unit::Share)))
{
    setObjectName("forecastDialog");
    auto* views = new QStackedWidget;
    views->addWidget(explained(
        tr("GPUs, stored data and egress all grow at one rate. A negative rate makes them shrink."), new QWidget));
    views->addWidget(makePhases());
    views->addWidget(makeTable());
    views->addWidget(makeDates());

    QLabel* rateLabel = plainLabel({}, TextRole::Body, theme().text, Wrap::Yes);
    m_rate->setFixedWidth(90);
    body().addWidget(m_tabs);
    body().addWidget(views, 1);
    body().addWidget(rowOf({{rateLabel, 1}, {m_rate, 0}}));

    const auto showView = [this, views, rateLabel](int view) {
        views->setCurrentIndex(view);
        m_growthView = view == Dates ? m_growthView : static_cast<View>(view);
        rateLabel->setText(m_growthView == Rate
                               ? tr("Growth in a year")
                               : tr("After that, growth in a year (0% is flat). Stored data always follows this rate"));
        m_rate->setAccessibleName(rateLabel->text());
    };
    m_growthView = m_work.monthlyFactors.isEmpty() ? Rate : phasesOf(m_work.monthlyFactors) ? Phases : ByMonth;
    m_tabs->setCurrentIndex(forDates || m_work.isCampaign() ? Dates : m_growthView);
    showView(m_tabs->currentIndex());
    connect(m_tabs, &QTabBar::currentChanged, this, showView);
    resize(560, 480);
}

QWidget* ForecastDialog::makePhases()
{
    m_phases = new ListEditor("phases",
                              {{tr("Growth in a month"), {}, m_format.percent(0.08)},
                               {tr("For so many months"), {}, m_format.number(monthsPerYear, 0)}},
                              mostGrowthPhases);
    QList<ListEditor::Row> rows;
    for (const GrowthPhase& phase : phasesOf(m_work.monthlyFactors).value_or(QList<GrowthPhase>()))
        rows.append({{m_format.typed(phase.monthlyRate, Unit::Share)}, {m_format.number(phase.months, 0)}});
    m_phases->setRows(rows);
    return explained(
        tr("%1 has the average that you entered. Each phase follows the one before.").arg(m_calendar.month(0)),
        scrolled(m_phases));
}

QWidget* ForecastDialog::makeTable()
{
    m_months = new QTableWidget(0, 1);
    m_months->setObjectName("months");
    m_months->setAccessibleName(tr("By month"));
    m_months->setHorizontalHeaderLabels({tr("GPUs on average")});
    m_months->horizontalHeader()->setStretchLastSection(true);
    m_months->verticalHeader()->setDefaultSectionSize(24);
    m_months->setTabKeyNavigation(false);
    m_months->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::SelectedClicked |
                              QAbstractItemView::EditKeyPressed | QAbstractItemView::AnyKeyPressed);
    QList<double> gpus;
    for (const double factor : std::as_const(m_work.monthlyFactors))
        gpus << factor * m_work.averageGpus;
    showMonths(gpus);
    connect(m_months, &QTableWidget::cellChanged, this, [this] { m_areMonthsEdited = true; });

    QPushButton* button = namedButton("paste", tr("Paste from a spreadsheet"));
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, &ForecastDialog::paste);
    new QShortcut(QKeySequence::Paste, m_months, this, &ForecastDialog::paste, Qt::WidgetShortcut);
    QWidget* view = explained(
        tr("Type the GPUs for as many months as you know, or paste a column or a row, with or without its months."),
        m_months);
    static_cast<QVBoxLayout*>(view->layout())->addWidget(button, 0, Qt::AlignLeft);
    return view;
}

void ForecastDialog::showMonths(const QList<double>& gpus)
{
    m_months->setRowCount(std::max(countOf(gpus), m_document.scenario().finance.horizonMonths));
    for (int month = 0; month < m_months->rowCount(); ++month) {
        m_months->setVerticalHeaderItem(month, new QTableWidgetItem(m_calendar.shortMonth(month)));
        m_months->setItem(month, 0,
                          new QTableWidgetItem(month < gpus.size() ? m_format.number(gpus[month], 3) : QString()));
    }
}

void ForecastDialog::paste()
{
    try {
        showMonths(parsePastedDemand(QGuiApplication::clipboard()->text(), m_calendar.dateAt(0), m_format));
        showProblem({});
    } catch (const Error& error) {
        showProblem(error.message());
    }
}

QWidget* ForecastDialog::makeDates()
{
    QStringList months;
    const int last = std::max(m_document.scenario().finance.horizonMonths - 1,
                              m_work.isCampaign() ? m_work.periods.back().fromMonth : 0);
    for (int month = 0; month <= last; ++month)
        months << m_calendar.shortMonth(month);
    m_dates = new ListEditor("dates", {{tr("Starts in"), months}, {tr("Weeks")}}, mostPeriods);
    QList<ListEditor::Row> rows;
    for (const RunPeriod& period : std::as_const(m_work.periods))
        rows.append({{{}, period.fromMonth}, {m_format.typed(period.weeks, Unit::None)}});
    m_dates->setRows(rows);
    return explained(
        tr("A campaign runs only in these weeks, and its average is that while it runs. With no dates, the work runs all the time."),
        scrolled(m_dates));
}

void ForecastDialog::apply(Workload& work) const
{
    if (m_rate->isModified())
        work.growth = parseBoxNumber(m_rate->text(), Unit::Share, inputOf<&Workload::growth>().valid, m_format);

    work.periods.clear();
    for (const ListEditor::Row& row : m_dates->rows())
        work.periods.append({row[0].choice, parseNumber(row[1].text, Unit::Weeks, m_format)});
    std::ranges::sort(work.periods, {}, &RunPeriod::fromMonth);

    if (m_growthView != ByMonth) {
        QList<GrowthPhase> phases;
        for (const ListEditor::Row& row : m_growthView == Phases ? m_phases->rows() : QList<ListEditor::Row>())
            phases.append(
                {parseBoxNumber(row[0].text, Unit::Share, {-0.9, 1}, m_format),
                 static_cast<int>(parseBoxNumber(row[1].text, Unit::Months, {1, maxHorizonMonths, true}, m_format))});
        if (phases != phasesOf(work.monthlyFactors))
            work.monthlyFactors = factorsOf(phases);
    } else if (m_areMonthsEdited) {
        QStringList lines;
        for (int month = 0; month < m_months->rowCount(); ++month)
            lines << m_months->item(month, 0)->text().trimmed();
        while (!lines.isEmpty() && lines.back().isEmpty())
            lines.removeLast();
        QList<double> gpus;
        for (const QString& line : std::as_const(lines))
            gpus << parseMonthsDemand(line, m_calendar.month(countOf(gpus)), m_format);
        setDemandByMonth(work, gpus);
    }
    for (const QString& fault : {faultIn(work.periods, inputOf<&Workload::periods>()),
                                 faultIn(work.monthlyFactors, inputOf<&Workload::monthlyFactors>())}) {
        if (!fault.isEmpty())
            throw Error(fault);
    }
}

void ForecastDialog::accept()
{
    try {
        // Ends any typing in the table.
        confirmButton().setFocus();
        m_document.edit(tr("Demand over time"), [this](Scenario& scenario) {
            Workload& work = scenario.workloads[m_index];
            apply(work);
            if (work.periods != m_work.periods || work.monthlyFactors != m_work.monthlyFactors)
                scenario.firstMonth = m_calendar.dateAt(0);
        });
        FormDialog::accept();
    } catch (const Error& error) {
        showProblem(error.message());
    }
}

} // namespace rackoner
