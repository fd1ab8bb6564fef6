#include "ui/document/store.h"

#include <QFutureWatcher>
#include <QtConcurrentRun>

namespace rackoner {

Store::Store()
{
    m_pool.setMaxThreadCount(1);
}

void Store::start(QObject* context, const std::function<Delivery()>& job, const Failed& failed)
{
    auto* watcher = new QFutureWatcher<Delivery>(context);
    connect(watcher, &QFutureWatcherBase::finished, context, [watcher] {
        watcher->deleteLater();
        watcher->result()();
    });
    watcher->setFuture(QtConcurrent::run(&m_pool, [job, failed]() -> Delivery {
        try {
            return job();
        } catch (const Error& error) {
            return [failed, message = error.message()] { failed(message); };
        }
    }));
}

void Store::loadCatalog()
{
    const auto open = [this]() -> Delivery {
        const OpenedCatalog opened = openCatalog();
        return [this, opened, index = PriceIndex(opened.catalog.prices)] {
            m_opened = opened;
            m_index = index;
            emit catalogChanged();
        };
    };
    start(this, open, {});
}

} // namespace rackoner
