#pragma once

#include "model/base/job_control.h"

#include <QElapsedTimer>
#include <QFutureWatcher>
#include <QThreadPool>
#include <QTimer>

namespace rackoner {

/// Runs jobs off the window's thread, and the latest wins: one runs, one waits, and a new one replaces that.
class JobRunner : public QObject {
    Q_OBJECT

public:
    /// Runs on the owner's thread, with the job's result, unless the job was cancelled.
    using Delivery = std::function<void()>;
    /// Must touch only its own copies. What it throws is told by `failed`.
    using Job = std::function<Delivery(const JobControl&)>;

    /// What becomes of the running job when another is started. One that delivers keeps a chart moving during a drag.
    enum class Superseded { IsCancelled, DeliversIfQuick, Delivers };

    explicit JobRunner(QObject* parent = nullptr, Superseded superseded = Superseded::IsCancelled);
    ~JobRunner() override;

    void start(const Job& job);
    void cancel();
    /// Something is still to be delivered.
    bool isRunning() const { return m_reporting.isActive(); }
    /// Without waiting for the event loop.
    void deliverIfReady();

signals:
    /// The seconds left are negative until they can be told.
    void progressed(double share, double secondsLeft);
    void failed(const QString& message);
    /// After a delivery, a failure or `cancel`, unless another job follows.
    void ended();

private:
    void startWaiting();
    void finish();
    void report();

    Superseded m_superseded;
    Job m_waiting;
    /// Of the running job. It is invalid while there is none.
    QElapsedTimer m_clock;
    QTimer m_patience;
    QTimer m_reporting;
    QFutureWatcher<Delivery> m_watcher;
    QThreadPool m_pool;
};

} // namespace rackoner
