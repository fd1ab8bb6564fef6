#include "model/base/text.h"
#include "model/import/prices/listing.h"
#include "model/import/vocabulary/gpu_names.h"

#include <QRegularExpression>

namespace rackoner::importing {
namespace {

/// A row of the list, whose prices are for the whole instance.
struct SkyRow {
    QString instance;
    QString accelerator;
    double gpus = 0;
    QString region;
    /// On demand, and spot.
    std::array<std::optional<double>, 2> prices{};
    /// Of one GPU, if the list gives it.
    std::optional<double> memoryGb;
};

/// Its accelerators' names leave out variants, which an instance's name or the memory may show.
QString gpuOf(const SkyRow& row, const InstanceTypeFinder& types)
{
    const QString plain = gpuModelIn(row.accelerator);
    if (const InstanceType* type = types.find(row.instance);
        type && !plain.isEmpty() && type->gpu.startsWith(plain + u' '))
        return type->gpu;
    // Its plain A100 has 40 GB.
    const bool namesMemory = (row.accelerator + row.instance).contains(u"80g", Qt::CaseInsensitive);
    const std::optional<double> memory = row.memoryGb || namesMemory ? row.memoryGb : 40;
    const QString variant = gpuModelIn(row.instance, memory);
    const bool isVariant = !plain.isEmpty() && variant.startsWith(plain);
    return isVariant ? variant : catalogGpuName(row.accelerator, memory);
}

/// The file does not say whose prices it has, but the names of the instances may.
QString providerOf(const std::vector<SkyRow>& rows, const InstanceTypeFinder& types)
{
    for (const SkyRow& row : rows) {
        if (const InstanceType* type = types.find(row.instance); type && !type->provider.isEmpty())
            return type->provider;
        if (row.instance.startsWith(u"gpu_") && row.instance.contains(u"x_"))
            return QStringLiteral("Lambda");
    }
    throw Question(
        Setting::Provider,
        Text::tr(
            "SkyPilot’s lists do not name their provider, and its instance types do not show it. Name the provider."));
}

/// Google lists a GPU apart from the machine that holds it.
const InstanceType* hostOf(const SkyRow& row, const QString& gpu, const QString& provider,
                           const QList<InstanceType>& types)
{
    const bool isMega = row.accelerator.contains(u"mega", Qt::CaseInsensitive);
    const auto found = std::ranges::find_if(types, [&](const InstanceType& type) {
        return type.provider == provider && type.gpu == gpu && type.gpus == row.gpus &&
               (gpu != u"H100" || type.name.contains(isMega ? "mega" : "high"));
    });
    return found == types.end() ? nullptr : &*found;
}

std::vector<SkyRow> skyRows(DataTable& table, Notation& notation, Listing& listing)
{
    static const QRegularExpression memory(R"(SizeInMiB\W+(\d+))");
    const int instance = table.take(Role::Item, "instancetype");
    const int accelerator = table.take(Role::GpuType, "acceleratorname");
    const int region = table.take(Role::Region, "region");
    const int details = table.take(Role::Memory, "gpuinfo");
    const std::array numbers{table.take(Role::Gpus, "acceleratorcount"), table.take(Role::Price, "price"),
                             table.take(Role::Price, "spotprice")};
    std::vector<SkyRow> rows;
    while (table.next()) {
        ++listing.rowsRead;
        std::array<double, numbers.size()> values{};
        int faulty = table.isAligned(std::max(numbers[0], numbers[1])) ? 0 : absent;
        bool isRead = faulty != absent;
        for (size_t i = 0; isRead && i < numbers.size(); ++i) {
            faulty = numbers[i];
            values[i] = isBlank(table[faulty]) ? 0 : notation.number(table[faulty]).value_or(-1);
            isRead = values[i] >= 0;
        }
        const auto text = [&](int column) {
            return isBlank(table[column]) ? QString() : oneLine(textOf(table[column]));
        };
        const auto price = [&](size_t i) {
            return isBlank(table[numbers[i]]) ? std::nullopt : std::optional(values[i]);
        };
        const double gigabytes = memory.match(textOf(table[details])).capturedView(1).toDouble() / 1024;
        if (!isRead)
            listing.reject(table, faulty);
        else if (text(accelerator).isEmpty() && !text(instance).contains(u'-'))
            ++listing.notGpus;
        else
            rows.push_back({text(instance),
                            text(accelerator),
                            values[0],
                            text(region).toLower(),
                            {price(1), price(2)},
                            memoryOfOneGpu(gigabytes, values[0])});
    }
    return rows;
}

} // namespace

bool isSkyPilot(const DataTable& table)
{
    return table.findAll("acceleratorname acceleratorcount price").size() == 3;
}

void readSkyPilot(const DataSource& source, DataTable& table, Notation& notation, const ImportOptions& options,
                  Listing& listing)
{
    static const QRegularExpression otherChip("tpu|inferentia|trainium|fpga",
                                              QRegularExpression::CaseInsensitiveOption);
    const std::vector<SkyRow> rows = skyRows(table, notation, listing);
    const InstanceTypeFinder types(options.instanceTypes);
    const QString provider = options.provider.isEmpty() && !rows.empty() ? providerOf(rows, types) : options.provider;
    const QString date = listing.missingDate(source, options).toString(Qt::ISODate);
    QHash<QString, decltype(SkyRow::prices)> hosts;
    for (const SkyRow& row : rows) {
        if (row.accelerator.isEmpty())
            hosts[row.instance + u'/' + row.region] = row.prices;
    }
    for (const SkyRow& row : rows) {
        if (row.accelerator.isEmpty() || row.gpus < 1 || row.accelerator.contains(otherChip)) {
            ++listing.notGpus;
            continue;
        }
        const QString gpu = gpuOf(row, types);
        const InstanceType* host =
            row.instance.isEmpty() ? hostOf(row, gpu, QStringLiteral("Google Cloud"), options.instanceTypes) : nullptr;
        listing.missing += row.prices[0] <= 0 && row.prices[1] <= 0 ? 1 : 0;
        for (const OptionKind kind : {OptionKind::OnDemand, OptionKind::Spot}) {
            const size_t i = kind == OptionKind::Spot ? 1 : 0;
            // A host that is listed at 0 is in the GPU's price.
            const std::optional<double> hostPrice =
                host ? hosts.value(host->name + u'/' + row.region)[i] : std::nullopt;
            ListedPrice price{{},
                              row.gpus,
                              row.instance.isEmpty() && !hostPrice
                                  ? Text::tr("It leaves out the machine that holds the GPU")
                                  : QString()};
            price.row.provider = provider;
            price.row.gpu = gpu;
            price.row.region = row.region;
            price.row.kind = kind;
            price.row.price = (row.prices[i].value_or(0) + hostPrice.value_or(0)) / row.gpus;
            price.row.source = {Origin::Published, QT_TRANSLATE_NOOP("Text", "SkyPilot’s catalog"), date};
            if (row.prices[i] > 0)
                listing.add(price);
        }
    }
}

} // namespace rackoner::importing
