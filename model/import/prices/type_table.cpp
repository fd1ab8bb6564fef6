#include "model/base/text.h"
#include "model/import/io/limits.h"
#include "model/import/prices/listing.h"

namespace rackoner::importing {
namespace {

constexpr const char* typesGpuKeys = "gpu gputype gpumodel gpuname accelerator model";
constexpr const char* typesCountKeys = "gpuspernode gpusperinstance gpus gpucount numgpus nodegpus";

} // namespace

bool isTypeTable(const DataTable& table)
{
    return table.find("instancetype") != absent && table.find(typesGpuKeys) != absent &&
           table.find(typesCountKeys) != absent && table.width() <= 4 && !isQuoteTable(table);
}

void readTypeTable(DataTable& table, Notation& notation, Listing& listing)
{
    const int name = table.take(Role::Item, "instancetype");
    const int provider = table.take(Role::Provider, "provider vendor supplier cloud anbieter fournisseur");
    const int gpu = table.take(Role::GpuType, typesGpuKeys);
    const int count = table.take(Role::Gpus, typesCountKeys);
    while (table.next() && listing.types.size() < mostPrices) {
        ++listing.rowsRead;
        const auto text = [&](int column) { return oneLine(textOf(table[column])); };
        const InstanceType type{text(name), text(provider), text(gpu), notation.number(table[count]).value_or(-1)};
        if (table.isAligned(count) && type.isValid())
            listing.types << type;
        else
            listing.reject(table, table.isAligned(count) ? count : absent);
    }
}

} // namespace rackoner::importing
