#pragma once

#include "model/analysis/sweep.h"

#include <QObject>
#include <QThreadPool>

#include <atomic>

namespace rackoner {

/// One job runs, one waits: a new request replaces the waiting one.
class BackgroundRunner : public QObject {
    Q_OBJECT

public:
    /// Runs on the owner's thread, with the job's result.
    using Delivery = std::function<void()>;
    /// Runs on the worker, and must touch only its own copies. It is asked to stop once a newer job is waiting and
    /// it has run for longer than a few frames. Nothing is delivered from a job that has been told so.
    using Job = std::function<Delivery(const StopRequest&)>;

    explicit BackgroundRunner(QObject* owner = nullptr);
    ~BackgroundRunner() override;

    void request(Job job);
    bool isRunning() const { return m_running; }

private:
    void startWaiting();

    Job m_waiting;
    bool m_running = false;
    std::atomic<bool> m_superseded = false;
    QThreadPool m_pool;
};

} // namespace rackoner
