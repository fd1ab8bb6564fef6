#include "model/import/bills/bill_columns.h"

#include "model/base/text.h"
#include "model/import/io/json_objects.h"

namespace rackoner::importing {

std::optional<BillColumns> BillColumns::of(DataTable& table)
{
    const auto hasAll = [&](const char* keys) {
        return countOf(table.findAll(keys)) == QByteArray(keys).count(' ') + 1;
    };
    for (const BillFormat& kind : billFormats()) {
        if (std::ranges::any_of(kind.signatures, hasAll))
            return BillColumns(table, kind);
    }
    return std::nullopt;
}

BillColumns::BillColumns(DataTable& table, const BillFormat& kind) : m_kind(&kind), m_format(kind.format)
{
    using enum BillField;
    if (m_format == DataFormat::Aws2 && !table.layout().headings.filter("lineItem/", Qt::CaseInsensitive).isEmpty())
        m_format = DataFormat::AwsLegacy;
    m_first.fill(absent);
    for (const auto& [field, keys] : kind.columns) {
        std::vector<int>& columns = m_all[static_cast<size_t>(field)] = table.findAll(keys);
        // Of the others, a row may have a value in any.
        const bool isSingle = field <= Billed || field == Credits || (field >= Currency && field <= Provider) ||
                              (field == Cost && m_format != DataFormat::Focus);
        columns.resize(isSingle ? std::min<size_t>(1, columns.size()) : columns.size());
        for (const int column : columns)
            table.take(roleOf(field), column);
        m_first[static_cast<size_t>(field)] = columns.empty() ? absent : columns.front();
    }
    requireEnough();

    // Azure's CostUSD stands beside the currency of its other costs.
    const NamedCurrency headed =
        currencyIn(has(Billed) ? QString(table.heading(operator[](Billed))).replace("USD", " USD") : QString());
    if (headed.codes.size() == 1)
        m_first[static_cast<size_t>(Currency)] = absent;
    m_currency = headed.usual;
    for (const QStringList& title : table.layout().titles) {
        if (const QString named = currencyIn(title.value(1)).usual;
            headingKey(title.front()) == u"currency" && !named.isEmpty())
            m_currency = named;
    }
}

void BillColumns::requireEnough() const
{
    using enum BillField;
    const auto require = [this](bool isThere, const QString& what) {
        if (isThere)
            return;
        const QString advice = m_format == DataFormat::Google
                                   ? Text::tr("In Reports, group by date and SKU. Or export the bill to BigQuery.")
                               : m_format == DataFormat::Azure
                                   ? Text::tr("Download the usage and charges, or export the cost details.")
                                   : Text::tr("Export it again with all columns.");
        throw Error(Text::tr("This file (%1) lacks a column: %2. %3").arg(labelOf(choiceOf(m_format)), what, advice));
    };
    require(has(Start) || has(Month), Text::tr("the start of the usage"));
    require(has(Amount) || has(PricingAmount), Text::tr("the amount that was used"));
    require(has(LineType) || m_kind->format != DataFormat::Aws2, Text::tr("the line item’s type"));
    require(has(Description) || has(Details) || has(LongDescription),
            Text::tr("the instance type, or a description with it"));
    require(has(PricingUnit) || has(Amount) || m_format != DataFormat::Google, Text::tr("the unit of the usage"));
}

int BillColumns::last() const
{
    using enum BillField;
    int found = 0;
    for (const BillField field : {Start, Month, End, LastDay, LineType, Amount, Billed, Cost})
        found = std::max(found, (*this)[field]);
    return found;
}

bool isGoogleJson(const QByteArray& head)
{
    return head.contains("\"usage_start_time\"");
}

Records googleJsonRecords(Bytes text)
{
    return jsonRecords(std::move(text), "usage_start_time",
                       {"usage_start_time", "usage_end_time", "sku.description", "usage.amount_in_pricing_units",
                        "usage.pricing_unit", "usage.amount", "usage.unit", "cost", "currency", "cost_type",
                        "project.id", "credits", "consumption_model.description", "resource.name"});
}

} // namespace rackoner::importing
