#include "ui/document/job_runner.h"

#include <QCoreApplication>
#include <QtConcurrentRun>

namespace rackoner {
namespace {

/// A few frames.
constexpr qint64 quickJobMs = 50;
constexpr int progressSteps = 10'000;

} // namespace

JobRunner::JobRunner(QObject* parent, Superseded superseded) : QObject(parent), m_superseded(superseded)
{
    m_patience.setSingleShot(true);
    m_reporting.setInterval(100);
    connect(&m_patience, &QTimer::timeout, &m_watcher, &QFutureWatcherBase::cancel);
    connect(&m_reporting, &QTimer::timeout, this, &JobRunner::report);
    connect(&m_watcher, &QFutureWatcherBase::finished, this, &JobRunner::finish);
}

JobRunner::~JobRunner()
{
    m_watcher.cancel();
}

void JobRunner::start(const Job& job)
{
    m_waiting = job;
    m_reporting.start();
    if (!m_clock.isValid())
        startWaiting();
    else if (m_superseded == Superseded::IsCancelled)
        m_watcher.cancel();
    else if (m_superseded == Superseded::DeliversIfQuick)
        m_patience.start(static_cast<int>(std::max<qint64>(0, quickJobMs - m_clock.elapsed())));
}

void JobRunner::cancel()
{
    if (!isRunning())
        return;
    m_waiting = {};
    m_watcher.cancel();
    m_reporting.stop();
    emit ended();
}

void JobRunner::deliverIfReady()
{
    QCoreApplication::sendPostedEvents(&m_watcher);
}

void JobRunner::startWaiting()
{
    m_clock.start();
    m_watcher.setFuture(QtConcurrent::run(&m_pool, [this,
                                                    job = std::exchange(m_waiting, {})](QPromise<Delivery>& promise) {
        promise.setProgressRange(0, progressSteps);
        try {
            promise.addResult(
                job({0, [&] { return promise.isCanceled(); },
                     [&](double share) { promise.setProgressValue(static_cast<int>(share * progressSteps)); }}));
        } catch (const std::exception& error) {
            promise.addResult(Delivery([this, message = QString::fromUtf8(error.what())] { emit failed(message); }));
        }
    }));
}

void JobRunner::finish()
{
    const Delivery delivery = m_watcher.isCanceled() ? Delivery() : m_watcher.future().takeResult();
    m_clock.invalidate();
    m_patience.stop();
    if (m_waiting)
        startWaiting();
    else
        m_reporting.stop();
    if (!delivery)
        return;
    delivery();
    if (!isRunning())
        emit ended();
}

void JobRunner::report()
{
    const double done = m_waiting ? 0 : static_cast<double>(m_watcher.progressValue()) / progressSteps;
    const double seconds = static_cast<double>(m_clock.elapsed()) / 1000;
    emit progressed(done, done > 0 && seconds > 0.3 ? seconds * (1 - done) / done : -1);
}

} // namespace rackoner
