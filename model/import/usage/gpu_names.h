#pragma once

#include "model/catalog/instance_types.h"

#include <QHash>

namespace rackoner::importing {

/// The model that a text names, such as H100 in "NVIDIA H100 80GB HBM3". Empty if none.
QString gpuModelIn(const QString& text);
/// As the catalog would name it. Its A100 has 80 GB, and its H100 is the SXM model.
QString catalogGpuName(const QString& text, std::optional<double> memoryGb = {});

/// Finds instance types in the texts of a bill, however their parts are joined.
class InstanceTypeFinder {
public:
    /// Of two with one name, the first counts.
    explicit InstanceTypeFinder(const QList<InstanceType>& types);

    const InstanceType* find(const QString& text) const;
    /// The name of a type that looks as if it had GPUs or other accelerators. Empty if there is none.
    static QString lookalikeIn(const QString& text);

private:
    QHash<QString, InstanceType> m_types;
    qsizetype m_mostWords = 4;
};

} // namespace rackoner::importing
