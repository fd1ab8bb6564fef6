#include "ui/document/background_runner.h"

#include <QElapsedTimer>

namespace rackoner {
namespace {

constexpr int patienceMs = 50;

} // namespace

BackgroundRunner::BackgroundRunner(QObject* owner) : QObject(owner)
{
    m_pool.setMaxThreadCount(1);
}

BackgroundRunner::~BackgroundRunner()
{
    m_superseded = true;
    m_pool.waitForDone();
}

void BackgroundRunner::request(Job job)
{
    m_waiting = std::move(job);
    m_superseded = true;
    if (!m_running)
        startWaiting();
}

void BackgroundRunner::startWaiting()
{
    m_running = true;
    m_superseded = false;
    m_pool.start([this, job = std::exchange(m_waiting, {})] {
        QElapsedTimer clock;
        clock.start();
        bool stopped = false;
        Delivery delivery = job([&] { return stopped = stopped || (m_superseded && clock.hasExpired(patienceMs)); });
        auto finish = [this, delivery = std::move(delivery), stopped] {
            m_running = false;
            if (m_waiting)
                startWaiting();
            if (!stopped)
                delivery();
        };
        QMetaObject::invokeMethod(this, std::move(finish), Qt::QueuedConnection);
    });
}

} // namespace rackoner
