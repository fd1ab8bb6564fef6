#include "model/import/bills/row_meanings.h"

#include "model/base/text.h"

namespace rackoner::importing {

std::string_view valueAfter(std::string_view json, std::string_view key)
{
    for (size_t at = 0; (at = json.find(key, at)) != std::string_view::npos; at += key.size()) {
        std::string_view rest = json.substr(at + key.size());
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of("\"'\\")));
        if (!rest.starts_with(':') && !rest.starts_with('='))
            continue;
        rest.remove_prefix(std::min(rest.size(), rest.find_first_not_of("\"': \\=")));
        return rest.substr(0, rest.find_first_of("\"',}\\"));
    }
    return {};
}

void RowMeanings::describe(std::string_view text)
{
    constexpr size_t longest = 400;
    if (!isBlank(text))
        m_key.append(text.substr(0, longest)).append(" | ");
}

void RowMeanings::describeAll(BillField field)
{
    for (const int column : m_columns.all(field))
        describe(m_table[column]);
}

RowMeaning& RowMeanings::ofRow(BillField unitField)
{
    using enum BillField;
    constexpr size_t mostRemembered = 50'000;
    const std::string_view type = m_table[m_columns[LineType]];
    m_key.clear();
    for (const int column : m_columns.all(Details)) {
        for (const char* key : {"ServiceType", "InstanceType", "instance_type", "capacitystatus", "marketoption"})
            describe(valueAfter(m_table[column], key));
    }
    describeAll(Description);
    const bool isFee = type.ends_with("Fee") || type == "Purchase" || type == "Upfront";
    if (isFee || m_key.empty())
        describeAll(LongDescription);
    describe(isFee ? "fee" : "");
    constexpr std::array parts{Service, LineType, PricingModel, CommitmentStatus, Term, Provider};
    std::array<size_t, parts.size() + 1> ends{m_key.size()};
    for (size_t i = 0; i < parts.size(); ++i) {
        describeAll(parts[i]);
        m_key.push_back('\0');
        ends[i + 1] = m_key.size();
    }
    const std::string_view unit = m_table[m_columns[unitField]];
    describe(unit);
    m_key.push_back(static_cast<char>(unitField));
    if (const auto known = m_known.find(m_key); known != m_known.end())
        return known->second;
    if (m_known.size() >= mostRemembered)
        m_known.clear();

    const auto part = [&](BillField field) {
        const auto i = std::ranges::find(parts, field) - parts.begin();
        return textOf(std::string_view(m_key).substr(ends[i], ends[i + 1] - ends[i] - 1));
    };
    const QString description = textOf(std::string_view(m_key).substr(0, ends[0]));
    const QString unitText =
        isBlank(unit) ? QString() : oneLine(textOf(unit)).normalized(QString::NormalizationForm_KC);
    RowMeaning& meaning = m_known[m_key];
    meaning.type = part(CommitmentStatus).startsWith(u"unused", Qt::CaseInsensitive)
                       ? importing::LineType::Unused
                       : lineTypeOf(isBlank(type) ? QString() : textOf(type));
    meaning.item = itemOf(description, unitText, part(Service).trimmed(), m_columns.format(), m_bill.types);
    // Elsewhere "100 Hours" is what the price is for, and the amounts are still hours.
    meaning.item.perUnit *=
        m_columns.format() == DataFormat::Focus && unitField == PricingUnit ? blockSizeOf(unitText) : 1;
    meaning.payment = paymentOf(description, part(LineType) + part(PricingModel) + part(CommitmentStatus))
                          .value_or(m_columns.kind().usualPayment);
    meaning.termMonths = termMonthsIn(part(Term) + part(PricingModel) + description);
    meaning.model = oneLine(meaning.item.name).toStdString();
    meaning.provider = m_columns.has(Provider) ? part(Provider).section(QLatin1String(" |"), 0, 0).toStdString()
                                               : m_columns.kind().provider;
    meaning.money = &moneyFor(meaning);
    return meaning;
}

double& RowMeanings::moneyFor(const RowMeaning& meaning)
{
    using Kind = BillItem::Kind;
    static const QMap<Kind, Purpose> purposes{{Kind::AddOn, Purpose::GpuFees},
                                              {Kind::UnknownGpus, Purpose::UnknownTypes},
                                              {Kind::Storage, Purpose::Storage},
                                              {Kind::Egress, Purpose::Egress}};
    BillSums& sums = m_bill.sums;
    if (meaning.type == LineType::Tax || meaning.type == LineType::Credit)
        return sums.money(meaning.type == LineType::Tax ? Purpose::Tax : Purpose::Credits);
    if (meaning.item.kind == Kind::Gpus)
        return sums.money(Purpose::Gpus, meaning.item.name, meaning.payment);
    if (meaning.item.kind == Kind::Host)
        return sums.money(Purpose::Hosts, meaning.item.name);
    return sums.money(purposes.value(meaning.item.kind, Purpose::Other));
}

} // namespace rackoner::importing
