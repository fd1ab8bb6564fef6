#pragma once

#include <QList>
#include <QString>

namespace rackoner {

/// How many GPUs a cloud's instance has, by which a bill's hours become GPU-hours.
struct InstanceType {
    QString name;
    QString provider;
    QString gpu;
    /// It may be a fraction. 0 says that the type is no GPU, and needs no reporting.
    double gpus = 0;
    bool shipped = false;

    bool isValid() const;
    bool operator==(const InstanceType&) const = default;
};

const QList<InstanceType>& shippedInstanceTypes();
/// From "p7.48xlarge=8xB400". Throws Error.
InstanceType parseInstanceType(const QString& text);

} // namespace rackoner
