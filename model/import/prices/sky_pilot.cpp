#include "model/base/text.h"
#include "model/import/prices/listing.h"
#include "model/import/usage/gpu_names.h"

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
    std::array<double, 2> prices{};
};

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
    const int instance = table.find({"instancetype"});
    const int accelerator = table.find({"acceleratorname"});
    const int region = table.find({"region"});
    const std::array numbers{table.find({"acceleratorcount"}), table.find({"price"}), table.find({"spotprice"})};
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
        if (!isRead)
            listing.reject(table, faulty);
        else if (text(accelerator).isEmpty() && !text(instance).contains(u'-'))
            ++listing.notGpus;
        else
            rows.push_back(
                {text(instance), text(accelerator), values[0], text(region).toLower(), {values[1], values[2]}});
    }
    return rows;
}

} // namespace

bool isSkyPilot(const DataTable& table)
{
    return table.findAll({"acceleratorname", "acceleratorcount", "price"}).size() == 3;
}

void readSkyPilot(const DataSource& source, DataTable& table, Notation& notation, const ImportOptions& options,
                  Listing& listing)
{
    static const QRegularExpression otherChip("tpu|inferentia|trainium|fpga",
                                              QRegularExpression::CaseInsensitiveOption);
    const std::vector<SkyRow> rows = skyRows(table, notation, listing);
    const QString provider = options.provider.isEmpty() && !rows.empty()
                                 ? providerOf(rows, InstanceTypeFinder(options.instanceTypes))
                                 : options.provider;
    const QString date = listing.missingDate(source, options).toString(Qt::ISODate);
    QHash<QString, std::array<double, 2>> hosts;
    for (const SkyRow& row : rows) {
        if (row.accelerator.isEmpty())
            hosts[row.instance + u'/' + row.region] = row.prices;
    }
    for (const SkyRow& row : rows) {
        if (row.accelerator.isEmpty() || row.gpus < 1 || row.accelerator.contains(otherChip)) {
            ++listing.notGpus;
            continue;
        }
        // Its plain A100 has 40 GB.
        const QString gpu = catalogGpuName(row.accelerator, 40);
        const InstanceType* host =
            row.instance.isEmpty() ? hostOf(row, gpu, QStringLiteral("Google Cloud"), options.instanceTypes) : nullptr;
        listing.missing += row.prices[0] == 0 && row.prices[1] == 0 ? 1 : 0;
        for (const OptionKind kind : {OptionKind::OnDemand, OptionKind::Spot}) {
            const size_t i = kind == OptionKind::Spot ? 1 : 0;
            const double hostPrice = host ? hosts.value(host->name + u'/' + row.region)[i] : 0;
            ListedPrice price{{},
                              row.gpus,
                              row.instance.isEmpty() && hostPrice == 0
                                  ? Text::tr("It leaves out the machine that holds the GPU")
                                  : QString()};
            price.row.provider = provider;
            price.row.gpu = gpu;
            price.row.region = row.region;
            price.row.kind = kind;
            price.row.price = (row.prices[i] + hostPrice) / row.gpus;
            price.row.source = {Origin::Published, QT_TRANSLATE_NOOP("Text", "SkyPilot’s catalog"), date};
            if (row.prices[i] > 0)
                listing.add(price);
        }
    }
}

} // namespace rackoner::importing
