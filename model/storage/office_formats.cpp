#include "model/storage/office_formats.h"

#include "model/base/error.h"
#include "model/base/text.h"

#include <QPluginLoader>

namespace rackoner {

const OfficeFormats& officeFormats()
{
    static const OfficeFormats* const formats = [] {
        QPluginLoader loader(QStringLiteral("rackoner_office"));
        const auto* loaded = qobject_cast<OfficeFormats*>(loader.instance());
        if (!loaded)
            throw Error(
                Text::tr("A part of Rackoner is missing, so please install it again: %1").arg(loader.errorString()));
        return loaded;
    }();
    return *formats;
}

} // namespace rackoner
