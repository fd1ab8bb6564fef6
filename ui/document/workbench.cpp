#include "ui/document/workbench.h"

namespace rackoner {

bool Workbench::tryEdit(const QString& what, const Document::Change& change)
{
    try {
        document.edit(what, change);
        return true;
    } catch (const Error& error) {
        emit editRefused(error.message());
        return false;
    }
}

} // namespace rackoner
