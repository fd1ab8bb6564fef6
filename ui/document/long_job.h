#pragma once

#include "model/analysis/work.h"

#include <QElapsedTimer>
#include <QThreadPool>
#include <QTimer>

#include <atomic>

namespace rackoner {

/// A job that may take long: off the window's thread, with its progress, and cancelled by the next.
class LongJob : public QObject {
    Q_OBJECT

public:
    /// Runs on the owner's thread, with the job's result, unless the job was cancelled.
    using Delivery = std::function<void()>;
    /// Must touch only its own copies. It may throw Error.
    using Job = std::function<Delivery(const Work&)>;

    explicit LongJob(QObject* parent = nullptr);
    ~LongJob() override;

    void start(const Job& job);
    void cancel();
    bool isRunning() const { return m_run != nullptr; }

signals:
    /// The seconds left are negative until they can be told.
    void progressed(double share, double secondsLeft);
    void failed(const QString& message);
    /// After its delivery, its failure or `cancel`, unless that has started another.
    void ended();

private:
    struct Run {
        std::atomic<bool> cancelled = false;
        std::atomic<double> done = 0;
    };

    void report();

    std::shared_ptr<Run> m_run;
    QElapsedTimer m_clock;
    QTimer m_reporting;
    QThreadPool m_pool;
};

} // namespace rackoner
