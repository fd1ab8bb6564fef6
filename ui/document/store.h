#pragma once

#include "model/scenario/error.h"
#include "model/storage/catalog_store.h"

#include <QPointer>
#include <QThreadPool>

namespace rackoner {

/// The database, off the window's thread, so that a lock or a large catalog holds nothing up. Jobs run in order.
class Store : public QObject {
    Q_OBJECT

public:
    using Failed = std::function<void(const QString&)>;

    Store();
    ~Store() override { m_pool.waitForDone(); }

    /// The built-in one until `loadCatalog` has delivered.
    const Catalog& catalog() const { return m_opened ? m_opened->catalog : shippedCatalog(); }
    const PriceIndex& index() const { return m_index; }
    QString catalogProblem() const { return m_opened ? m_opened->problem : QString(); }
    void loadCatalog();

    /// Passes what `work` returns to `done`, or its Error to `failed`, on this thread, if `context` still exists.
    template <typename Work, typename Done>
    void run(QObject* context, Work work, Done done, const Failed& failed)
    {
        m_pool.start([this, alive = QPointer(context), work, done, failed] {
            std::function<void()> deliver;
            try {
                deliver = [done, result = work(Database())] { done(result); };
            } catch (const Error& error) {
                deliver = [failed, message = error.message()] { failed(message); };
            }
            const auto ifAlive = [alive, deliver] {
                if (alive)
                    deliver();
            };
            QMetaObject::invokeMethod(this, ifAlive, Qt::QueuedConnection);
        });
    }

signals:
    void catalogChanged();

private:
    std::optional<OpenedCatalog> m_opened;
    PriceIndex m_index;
    QThreadPool m_pool;
};

} // namespace rackoner
