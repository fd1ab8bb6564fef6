#include "ui/pages/job_view.h"

#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace rackoner {

JobView::JobView(Workbench& bench, Pace pace)
    : m_bench(bench), m_pace(pace), m_finding(new LiveText(TextRole::Heading, theme().text, 1, 2)),
      m_status(plainLabel({}, TextRole::Small, theme().caution)), m_progress(new QProgressBar),
      m_button(new QPushButton)
{
    m_finding->setObjectName("finding");
    m_status->setObjectName("jobStatus");
    m_button->setObjectName("jobButton");
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(90, 8);
    m_delay.setSingleShot(true);
    m_delay.setInterval(250);
    m_lag.setSingleShot(true);
    m_lag.setInterval(forgivenLagMs);

    connect(&bench.document, &Document::replaced, this, [this] {
        m_hasContent = false;
        m_scenario.reset();
        m_finding->setText({});
        setStale(true);
    });
    connect(&bench.document, &Document::changed, this, &JobView::follow);
    connect(&bench.document, &Document::gestureEnded, this, [this] {
        if (m_refinement)
            launch(std::exchange(m_refinement, {}));
    });
    connect(&m_delay, &QTimer::timeout, this, &JobView::run);
    connect(&m_lag, &QTimer::timeout, this, [this] { setStale(true); });
    connect(&m_job, &JobRunner::progressed, this, [this](double share, double seconds) {
        m_progress->setValue(static_cast<int>(share * 100));
        if (seconds < 0 && !m_current)
            showStatus(tr("Working…"), true);
        else if (seconds >= 0)
            showStatus(seconds < 90
                           ? tr("About %n second(s) left", nullptr, static_cast<int>(std::ceil(seconds)))
                           : tr("About %n minute(s) left", nullptr, static_cast<int>(std::round(seconds / 60))),
                       true);
    });
    connect(&m_job, &JobRunner::failed, this, [this](const QString& message) { showStatus(message, false); });
    connect(m_button, &QPushButton::clicked, this, [this] {
        if (!m_job.isRunning())
            return run();
        m_job.cancel();
        showStatus(m_current ? tr("Cancelled") : tr("Cancelled, so this is out of date"), false);
    });
}

void JobView::arrange(const QList<QWidget*>& tools, QWidget* content)
{
    m_content = content;
    auto* line = new QHBoxLayout;
    line->setContentsMargins(cardGap + 4, 0, cardGap, 0);
    line->setSpacing(8);
    line->addWidget(m_finding, 1);
    for (QWidget* widget : QList<QWidget*>{m_status, m_progress, m_button} + tools)
        line->addWidget(widget);
    line->addStrut(m_button->sizeHint().height());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(8);
    column->addLayout(line);
    column->addWidget(content, 1);
    column->addStretch();
    showStatus({}, false);
}

Table* JobView::makeTable(const char* name, Table::Height height) const
{
    auto* table = new Table({}, height);
    table->setObjectName(QLatin1String(name));
    table->setSelectionMode(QAbstractItemView::NoSelection);
    connect(table, &Table::explainRequested, this, &JobView::explainTopic);
    return table;
}

void JobView::explainTopic(const Topic& topic)
{
    emit m_bench.explainRequested({topic});
}

void JobView::setFinding(const QString& text)
{
    m_finding->setText(text);
    if (!m_bench.document.isInGesture())
        m_finding->relax();
}

void JobView::showOnly(const QString& finding)
{
    m_hasContent = false;
    setStale(false);
    setFinding(finding);
}

bool JobView::stillHolds(const Scenario& earlier, const Scenario& now) const
{
    return haveSameInputs(earlier, now) && earlier.uncertainty == now.uncertainty && earlier.stresses == now.stresses &&
           earlier.pins == now.pins;
}

void JobView::showEvent(QShowEvent*)
{
    follow();
    if (!m_current)
        setStale(true);
}

void JobView::hideEvent(QHideEvent*)
{
    if (m_job.isRunning() || m_delay.isActive() || m_refinement)
        m_scenario.reset();
    m_refinement = {};
    m_delay.stop();
    m_job.cancel();
}

void JobView::follow()
{
    if (!isVisible())
        return;
    if (m_scenario && stillHolds(*m_scenario, m_bench.document.scenario()))
        return scenarioMoved();
    if (m_pace == Pace::Quick || !m_bench.document.isInGesture())
        return restart();
    m_scenario.reset();
    m_refinement = {};
    m_current = false;
    m_job.cancel();
    setStale(true);
    m_delay.start();
}

void JobView::restart()
{
    if (m_pace == Pace::Slow)
        setStale(true);
    else if (!m_lag.isActive())
        m_lag.start();
    run();
}

void JobView::run()
{
    m_delay.stop();
    m_current = false;
    m_scenario = m_bench.document.scenario();
    launch(jobFor(*m_scenario));
}

void JobView::refine(const JobRunner::Job& job)
{
    if (m_bench.document.isInGesture())
        m_refinement = job;
    else
        launch(job);
}

void JobView::launch(const JobRunner::Job& job)
{
    m_refinement = {};
    showStatus({}, false);
    m_job.start([this, job](const JobControl& control) -> JobRunner::Delivery {
        return [this, deliver = job(control)] {
            m_current = true;
            m_hasContent = true;
            m_lag.stop();
            setStale(false);
            showStatus({}, false);
            deliver();
        };
    });
}

void JobView::setStale(bool stale)
{
    setVeiled(*m_content, stale);
    setVeiled(*m_finding, stale);
    m_content->setVisible(m_hasContent);
}

void JobView::showStatus(const QString& text, bool running)
{
    m_status->setText(text);
    m_status->setVisible(!text.isEmpty());
    m_progress->setVisible(running);
    m_button->setText(running ? tr("Cancel") : tr("Run again"));
    m_button->setVisible(!text.isEmpty());
}

} // namespace rackoner
