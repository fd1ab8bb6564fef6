#include "model/import/usage/bills.h"

#include "model/base/format.h"
#include "model/base/text.h"
#include "model/import/usage/columns.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace rackoner::importing {
namespace {

/// The text that follows a key in a cell of JSON.
std::string_view valueAfter(std::string_view json, std::string_view key)
{
    const size_t at = json.find(key);
    if (at == std::string_view::npos)
        return {};
    json.remove_prefix(at + key.size());
    json.remove_prefix(std::min(json.size(), json.find_first_not_of("\"': \\=")));
    return json.substr(0, json.find_first_of("\"',}\\"));
}

} // namespace

/// The rows of one source.
class BillReader::Rows {
public:
    Rows(BillReader& reader, DataTable& table, const BillColumns& columns, Notation& notation)
        : m_reader(reader), m_collector(reader.m_collector), m_found(reader.m_found), m_table(table),
          m_columns(columns), m_notation(notation)
    {
    }

    void read()
    {
        for (const int last = m_columns.last(); m_table.next();) {
            if (m_collector.admit(m_table, last))
                take();
        }
    }

    Period span;

private:
    using Kind = BillItem::Kind;

    struct Meaning {
        LineType type = LineType::Usage;
        BillItem item;
    };

    /// A bill has few kinds of row, so each is worked out once.
    const Meaning& meaning(std::string_view unit)
    {
        constexpr size_t longest = 400;
        constexpr size_t mostRemembered = 50'000;
        const std::string_view type = m_table[m_columns.lineType].substr(0, longest);
        m_key.clear();
        const auto describe = [&](std::string_view text) {
            if (!isBlank(text))
                m_key.append(text.substr(0, longest)).append(" | ");
        };
        for (const int column : m_columns.details) {
            for (const char* key : {"ServiceType", "InstanceType", "instance_type\"", "capacitystatus"})
                describe(valueAfter(m_table[column], key));
        }
        for (const int column : m_columns.descriptions)
            describe(m_table[column]);
        const bool isFee = type.ends_with("Fee") || type == "Purchase" || type == "Upfront";
        if (isFee || m_key.empty())
            describe(m_table[m_columns.longDescription]);
        describe(isFee ? "fee" : "");
        const size_t described = m_key.size();
        m_key.append(type).append(1, '\0').append(unit.substr(0, longest));
        if (const auto known = m_meanings.find(m_key); known != m_meanings.end())
            return known->second;
        if (m_meanings.size() >= mostRemembered)
            m_meanings.clear();
        return m_meanings[m_key] = {lineTypeOf(type),
                                    itemOf(textOf({m_key.data(), described}),
                                           isBlank(unit) ? QString() : textOf(unit.substr(0, longest)),
                                           m_columns.format, m_reader.m_types)};
    }

    /// 0 for an empty cell. Nothing once the row has been rejected.
    std::optional<double> number(int column)
    {
        const std::optional<double> value = isBlank(m_table[column]) ? 0 : m_notation.number(m_table[column]);
        if (!value)
            m_collector.reject(m_table, column);
        return value;
    }

    int firstFilled(const std::vector<int>& columns) const
    {
        const auto found = std::ranges::find_if(columns, [this](int column) { return !isBlank(m_table[column]); });
        return found == columns.end() ? absent : *found;
    }

    std::optional<double> effectiveCost(LineType type)
    {
        const int own = type == LineType::SavingsPlanUsage ? firstFilled(m_columns.savingsPlanCost)
                        : type == LineType::ReservedUsage  ? firstFilled(m_columns.reservedCost)
                                                           : absent;
        m_found.lacksEffectiveCost =
            m_found.lacksEffectiveCost ||
            (own == absent && (type == LineType::SavingsPlanUsage || type == LineType::ReservedUsage));
        const std::optional<double> cost = number(own == absent ? firstFilled(m_columns.cost) : own);
        return cost ? std::optional(*cost + googleDiscounts()) : std::nullopt;
    }

    /// Google gives its discounts as credits. Promotions are no part of the price.
    double googleDiscounts()
    {
        const std::string_view cell = m_table[m_columns.credits];
        if (cell.size() <= 2 || cell.front() != '[') {
            m_found.credits -= isBlank(cell) ? 0 : m_notation.number(cell).value_or(0);
            return 0;
        }
        double discounts = 0;
        for (const QJsonValue credit : QJsonDocument::fromJson(QByteArray(cell.data(), countOf(cell))).array()) {
            const double amount = credit["amount"].toVariant().toDouble();
            const bool isPromotion = credit["type"].toString().isEmpty() || credit["type"] == "PROMOTION";
            if (std::abs(amount) < Range().high)
                (isPromotion ? m_found.credits : discounts) += isPromotion ? -amount : amount;
        }
        return discounts;
    }

    void checkCurrency()
    {
        const std::string_view cell = m_table[m_columns.currency];
        if (cell == m_currency || isBlank(cell))
            return;
        m_currency = cell;
        QString& currency = m_collector.usage().currency;
        const QString own = headingKey(oneLine(textOf(cell)).normalized(QString::NormalizationForm_KC)).toUpper();
        if (!currency.isEmpty() && currency != own)
            throw Error(
                Text::tr("Some rows are in %1 and others in %2. Import one currency at a time.").arg(currency, own));
        currency = own;
    }

    /// It is empty if the bill gives no end. Nothing once the row has been skipped.
    std::optional<Period> period(bool isNeeded)
    {
        const std::optional<double> from = m_notation.time(m_table[m_columns.start]);
        const std::optional<double> end =
            isBlank(m_table[m_columns.end]) ? from : m_notation.time(m_table[m_columns.end]);
        learnFromDates(m_table, m_notation);
        if (!from || !end || *end < *from) {
            isNeeded ? m_collector.reject(m_table, from ? m_columns.end : m_columns.start)
                     : m_collector.skip(Skip::NoGpus);
            return std::nullopt;
        }
        // Some end a second before the next begins.
        const double to = std::fmod(*end - *from + 1, secondsPerHour) == 0 ? *end + 1 : *end;
        return Period{*from,
                      to + (m_columns.endIsLastDay || m_columns.format == DataFormat::Azure ? secondsPerDay : 0)};
    }

    void take()
    {
        const bool hasAmount = !isBlank(m_table[m_columns.amount]) || m_columns.pricingAmount == absent;
        const auto& [listed, item] = meaning(m_table[hasAmount ? m_columns.unit : m_columns.pricingUnit]);
        const std::string_view creditType = m_table[m_columns.creditType];
        const LineType type = m_table[m_columns.commitmentStatus] == "Unused" ? LineType::Unused
                              : isBlank(creditType)                           ? listed
                              : creditType == "PROMOTION"                     ? LineType::Credit
                                                                              : LineType::Discount;
        const bool isUsage = type <= LineType::ReservedUsage;
        const std::optional<Period> when = period(item.kind != Kind::Other);
        const std::optional<double> billed = when ? number(m_columns.billedCost) : std::nullopt;
        if (!when || !billed)
            return;
        checkCurrency();
        Usage& usage = m_collector.usage();
        usage.totalCost += *billed;
        if (isUsage && when->length() <= secondsPerDay)
            usage.whole = usage.whole.joined(*when);

        m_found.credits -= type == LineType::Credit ? *billed : 0;
        // The net columns have them in each row already.
        m_found.otherDiscounts -= type == LineType::Discount && item.kind == Kind::Other &&
                                          m_columns.creditType == absent && m_columns.cost.size() < 2
                                      ? *billed
                                      : 0;
        if (item.kind == Kind::Other)
            return m_collector.skip(Skip::NoGpus);
        if (item.kind == Kind::AddOn || type == LineType::Offset)
            return m_collector.skip(Skip::RepeatsHours);
        // Without its discounts, Google's usage is at list prices, and a commitment's fee would come on top.
        const bool isPaidFee =
            item.kind == Kind::CapacityBlockFee
                ? isUsage || type == LineType::Fee
                : isUsage && (m_table[m_columns.credits].starts_with('[') || m_columns.creditType != absent);
        const bool isFee = item.kind == Kind::CapacityBlockFee || item.kind == Kind::Commitment;
        if (isFee ? !isPaidFee : !isUsage && type != LineType::Discount)
            return noteOther(type, item, *billed);
        const int amountColumn = hasAmount ? m_columns.amount : m_columns.pricingAmount;
        if (isUsage && item.kind == Kind::Gpus && isBlank(m_table[amountColumn]))
            return m_collector.skip(Skip::NoValue);
        const std::optional<double> amount = isUsage && !isFee ? number(amountColumn) : 0;
        const std::optional<double> cost = amount ? effectiveCost(type) : std::nullopt;
        if (item.kind == Kind::Gpus && firstFilled(m_columns.cost) == absent && type == LineType::Usage &&
            !m_columns.cost.empty())
            m_found.lacksCosts = true;
        if (amount && cost)
            count(item, {*when, *amount * item.perUnit, *cost});
    }

    void noteOther(LineType type, const BillItem& item, double billed)
    {
        m_collector.skip(Skip::NotUsage);
        if (item.kind == Kind::Storage || item.kind == Kind::Egress)
            return;
        const auto valueIn = [&](int column) { return m_notation.number(m_table[column]).value_or(0); };
        if (type == LineType::Unused)
            m_found.unusedCommitments += valueIn(firstFilled(m_columns.cost));
        else if (item.kind == Kind::Commitment || (type == LineType::Fee && m_columns.format == DataFormat::Azure))
            m_found.purchases += billed;
        for (const int column : m_columns.unusedCost)
            m_found.unusedCommitments += valueIn(column);
    }

    void count(const BillItem& item, Interval interval)
    {
        if (item.kind == Kind::UnknownGpus) {
            constexpr int mostNames = 100;
            QMap<QString, UnknownType>& unknown = m_collector.usage().unknownTypes;
            const QString name = oneLine(textOf(item.name));
            UnknownType& type =
                unknown[unknown.size() < mostNames || unknown.contains(name) ? name : QStringLiteral("…")];
            type = {type.hours + interval.amount, type.cost + interval.cost};
            return m_collector.skip(Skip::UnknownType);
        }
        const Resource resource = item.kind == Kind::Storage  ? Resource::Storage
                                  : item.kind == Kind::Egress ? Resource::Egress
                                                              : Resource::Gpus;
        if (resource != Resource::Gpus)
            m_collector.skip(Skip::StorageOrEgress);
        if (item.kind == Kind::Gpus) {
            span = span.joined({interval.from, std::max(interval.to, interval.from + 1)});
            m_found.idleHours += item.isIdle ? interval.amount : 0;
            m_found.freeHours += interval.cost == 0 ? interval.amount : 0;
            m_found.lacksHost = m_found.lacksHost || item.lacksHost;
        }
        m_found.blockFees += item.kind == Kind::CapacityBlockFee ? interval.cost : 0;
        const std::string_view account = m_table[m_columns.account];
        interval.group = m_collector.groupOf({}, isBlank(account) ? std::string_view() : account, item.name, resource);
        interval.rows = resource == Resource::Gpus ? 1 : 0;
        m_reader.add(interval);
    }

    BillReader& m_reader;
    Collector& m_collector;
    Findings& m_found;
    DataTable& m_table;
    const BillColumns& m_columns;
    Notation& m_notation;
    std::unordered_map<std::string, Meaning> m_meanings;
    std::string m_key;
    std::string m_currency;
};

void BillReader::read(const DataSource& source, DataTable& table, const BillColumns& columns, Notation& notation)
{
    m_collector.begin(source, columns.format, Family::Bills, &table);
    if (columns.cost.empty()) {
        m_collector.usage().isPriceDoubtful = true;
        m_collector.remark(Text::tr("The bill has no column of costs, so it gives hours and no price."));
    } else if (columns.format == DataFormat::Focus && table.find({"effectivecost", "amortizedcost"}) == absent) {
        m_collector.remark(Text::tr(
            "The bill has no EffectiveCost, so BilledCost was used. That leaves out what was paid in advance."));
    }
    Rows rows(*this, table, columns, notation);
    rows.read();
    m_spans.push_back(rows.span);
}

void BillReader::add(const Interval& interval)
{
    m_collector.add(interval);
    if (m_collector.usage().intervals.size() >= m_compactAt)
        compact();
}

/// Adds up the intervals of one period and group.
void BillReader::compact()
{
    constexpr size_t leastBatch = 50'000;
    std::deque<Interval>& intervals = m_collector.usage().intervals;
    const auto key = [](const Interval& interval) { return std::tie(interval.from, interval.to, interval.group); };
    std::ranges::sort(intervals, {}, key);
    auto kept = intervals.begin();
    for (auto next = intervals.begin(); next != intervals.end(); ++kept) {
        for (*kept = *next++; next != intervals.end() && key(*next) == key(*kept); ++next) {
            kept->amount += next->amount;
            kept->cost += next->cost;
            kept->rows += next->rows;
        }
    }
    intervals.erase(kept, intervals.end());
    m_compactAt = 2 * intervals.size() + leastBatch;
}

/// Rows with no end last an hour, or a day if they all begin at midnight.
void BillReader::giveEnds()
{
    Usage& usage = m_collector.usage();
    const auto isAtMidnight = [](const Interval& interval) {
        return !interval.isEmpty() || std::fmod(interval.from, secondsPerDay) == 0;
    };
    const double length = std::ranges::all_of(usage.intervals, isAtMidnight) ? secondsPerDay : secondsPerHour;
    double hours = 0;
    double weighted = 0;
    for (Interval& interval : usage.intervals) {
        const bool holdsGpus = usage.groups[interval.group].resource == Resource::Gpus && interval.amount > 0;
        if (interval.isEmpty()) {
            interval.to = interval.from + length;
            if (holdsGpus)
                m_collector.remark(length == secondsPerDay
                                       ? Text::tr("Rows have no end, and were taken to last a day.")
                                       : Text::tr("Rows have no end, and were taken to last an hour."));
        }
        hours += holdsGpus ? interval.amount : 0;
        weighted += holdsGpus ? interval.amount * interval.length() : 0;
    }
    usage.rowSeconds = hours > 0 ? weighted / hours : 0;
}

void BillReader::remarkOnFindings()
{
    Usage& usage = m_collector.usage();
    const Format format(usage.currency.isEmpty() ? Scenario().currency : usage.currency);
    const auto say = [&](double money, const QString& sentence) {
        if (money > halfCent)
            m_collector.remark(sentence.arg(format.exactMoney(money)));
    };
    for (const auto& [name, type] : usage.unknownTypes.asKeyValueRange())
        m_collector.remark(
            Text::tr(
                "“%1” looks like a GPU or another accelerator, but is not among the instance types. Its %2 and %3 are left out until it is added.")
                .arg(name, format.rounded(type.hours, Unit::Hours), format.exactMoney(type.cost)),
            Setting::InstanceTypes);
    say(m_found.blockFees,
        Text::tr(
            "Fees of %1 for capacity blocks add cost but no hours. The price is right only if the bill also covers all of the blocks’ hours."));
    say(m_found.credits,
        Text::tr(
            "Credits of %1 are not taken off the price, since they will run out. Enter what is left of them as the option’s credits."));
    say(m_found.otherDiscounts,
        Text::tr("Discounts of %1 name no GPU, and are not in the price. Export net costs to have them in it."));
    say(m_found.unusedCommitments, Text::tr("%1 was paid for commitments that went unused. That is not in the price."));
    say(m_found.purchases,
        Text::tr(
            "Commitments that cost %1 are not in the price. Export amortized costs, with all credits, to have them in it."));
    if (m_found.lacksCosts)
        m_collector.remark(Text::tr("Some GPU rows have no cost, so the price is too low."));
    if (m_found.lacksEffectiveCost)
        m_collector.remark(Text::tr(
            "Usage under a reservation or a savings plan has no effective cost in this bill, so its cost is 0 or the list price."));
    else if (m_found.freeHours > 0 && m_found.blockFees == 0 && !usage.isPriceDoubtful)
        m_collector.remark(Text::tr("%1 show a cost of 0. If a reservation covers them, export amortized costs.")
                               .arg(format.rounded(m_found.freeHours, Unit::GpuHours)));
    if (m_found.idleHours > 0)
        m_collector.remark(Text::tr("%1 were reserved but unused. They count, since they were held and paid for.")
                               .arg(format.rounded(m_found.idleHours, Unit::GpuHours)));
    if (m_found.lacksHost)
        m_collector.remark(Text::tr(
            "The machines that hold the older GPUs cannot be told from others, so the price leaves them out."));
    usage.isPriceDoubtful = usage.isPriceDoubtful || m_found.lacksCosts || m_found.lacksEffectiveCost ||
                            m_found.blockFees > 0 || m_found.purchases > 0;

    std::erase_if(m_spans, [](const Period& span) { return span.isEmpty(); });
    std::ranges::sort(m_spans, {}, &Period::from);
    const bool shareHours = std::ranges::adjacent_find(m_spans, [](const Period& first, const Period& second) {
                                return second.from < first.to;
                            }) != m_spans.end();
    if (shareHours && usage.skipped[static_cast<size_t>(Skip::Repeated)] == 0 && !m_collector.options().addOverlaps)
        m_collector.remark(Text::tr(
            "Several files cover the same hours with different rows, and were added up. That is right for parts of one export, and wrong for two exports of one month."));
}

void BillReader::finish()
{
    if (m_spans.empty())
        return;
    compact();
    giveEnds();
    remarkOnFindings();
}

} // namespace rackoner::importing
