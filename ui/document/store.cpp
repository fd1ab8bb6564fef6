#include "ui/document/store.h"

namespace rackoner {

Store::Store()
{
    m_pool.setMaxThreadCount(1);
}

void Store::loadCatalog()
{
    m_pool.start([this] {
        const OpenedCatalog opened = openCatalog();
        const auto deliver = [this, opened, index = PriceIndex(opened.catalog.prices)] {
            m_opened = opened;
            m_index = index;
            emit catalogChanged();
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
}

} // namespace rackoner
