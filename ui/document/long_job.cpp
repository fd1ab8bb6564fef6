#include "ui/document/long_job.h"

#include "model/scenario/error.h"

namespace rackoner {

LongJob::LongJob(QObject* parent) : QObject(parent)
{
    m_pool.setMaxThreadCount(1);

    m_reporting.setInterval(100);
    connect(&m_reporting, &QTimer::timeout, this, &LongJob::report);
}

LongJob::~LongJob()
{
    if (m_run)
        m_run->cancelled = true;
    m_pool.waitForDone();
}

void LongJob::start(const Job& job)
{
    if (m_run)
        m_run->cancelled = true;
    m_run = std::make_shared<Run>();
    m_clock.start();
    m_reporting.start();
    m_pool.clear();
    m_pool.start([this, job, run = m_run] {
        Delivery delivery;
        try {
            delivery = job({0, [&] { return run->cancelled.load(); }, [&](double share) { run->done = share; }});
        } catch (const Error& error) {
            delivery = [this, message = error.message()] { emit failed(message); };
        }
        auto finish = [this, run, delivery = std::move(delivery)] {
            if (run != m_run)
                return;
            m_run.reset();
            m_reporting.stop();
            delivery();
            if (!m_run)
                emit ended();
        };
        QMetaObject::invokeMethod(this, std::move(finish), Qt::QueuedConnection);
    });
}

void LongJob::cancel()
{
    if (!m_run)
        return;
    std::exchange(m_run, nullptr)->cancelled = true;
    m_reporting.stop();
    emit ended();
}

void LongJob::report()
{
    const double done = m_run->done;
    const double seconds = static_cast<double>(m_clock.elapsed()) / 1000;
    emit progressed(done, done > 0 && seconds > 0.3 ? seconds * (1 - done) / done : -1);
}

} // namespace rackoner
