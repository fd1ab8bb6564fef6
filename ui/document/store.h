#pragma once

#include "model/base/error.h"
#include "model/catalog/catalog_store.h"

#include <QThreadPool>

namespace rackoner {

/// The database, off the window's thread, so that a lock or a large catalog holds nothing up. Jobs run in order.
class Store : public QObject {
    Q_OBJECT

public:
    using Failed = std::function<void(const QString&)>;

    Store();

    /// The built-in one until `loadCatalog` has delivered.
    const Catalog& catalog() const { return m_opened ? m_opened->catalog : shippedCatalog(); }
    const PriceIndex& index() const { return m_index; }
    QString catalogProblem() const { return m_opened ? m_opened->problem : QString(); }
    void loadCatalog();

    /// Passes what `work` returns to `done`, or its Error to `failed`, on this thread, if `context` still exists.
    template <typename Work, typename Done>
    void run(QObject* context, Work work, Done done, const Failed& failed)
    {
        start(
            context, [work, done]() -> Delivery { return [done, result = work(Database())] { done(result); }; },
            failed);
    }

signals:
    void catalogChanged();

private:
    using Delivery = std::function<void()>;

    void start(QObject* context, const std::function<Delivery()>& job, const Failed& failed);

    std::optional<OpenedCatalog> m_opened;
    PriceIndex m_index;
    QThreadPool m_pool;
};

} // namespace rackoner
