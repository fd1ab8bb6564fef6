#pragma once

#include "model/catalog/instance_types.h"

#include <QHash>

namespace rackoner::importing {

/// The GPU that a text names, as the catalog would: "NVIDIA H100 80GB HBM3" is an H100. The catalog's A100 has 80 GB,
/// and its H100 is the SXM model. Empty if the text names none that is known.
QString gpuModelIn(const QString& text, std::optional<double> memoryGb = {});
/// The same, or else the text itself in capitals.
QString catalogGpuName(const QString& text, std::optional<double> memoryGb = {});

/// Takes the count out of "8x H100" or "H100 x8". 0 if there is none.
double takeGpuCount(QString& gpu);
/// The share of a GPU that a MIG slice such as a100_3g.20gb is. 1 for a text that names no slice.
double sliceShare(const QString& text);

/// Whether the model is built on boards of eight.
bool comesInEights(const QString& model);

/// As the catalog spells it, if it is known by several names.
QString providerNamed(const QString& text);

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
