#pragma once

#include <QList>
#include <QString>

namespace rackoner {

/// A key that means nothing where it stands, kept so that saving loses nothing.
struct KeptKey {
    QString key;
    QString json;

    bool operator==(const KeptKey&) const = default;
};
using KeptKeys = QList<KeptKey>;

} // namespace rackoner
