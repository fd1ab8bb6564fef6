#include "model/base/format.h"
#include "model/base/text.h"
#include "model/import/io/limits.h"
#include "model/import/prices/listing.h"
#include "model/import/usage/gpu_names.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/inputs/inputs.h"
#include "model/scenario/inputs/typing.h"

#include <QRegularExpression>

namespace rackoner::importing {
namespace {

int priceColumn(const DataTable& table)
{
    static const QRegularExpression named(
        ".*(price|preis|prix|^rate|^quote$|^cost|^(usd|eur|gbp)?(per)?(gpu|node)?(hr|hour|month)$|^hourly|^monthly).*");
    for (int column = 0; column < table.width(); ++column) {
        if (const QString& key = table.keys()[column];
            key.contains(named) && key != u"priceunit" && key != u"month" && key != u"hour")
            return column;
    }
    return absent;
}

int gpuColumn(const DataTable& table)
{
    return table.find({"gpu", "gputype", "gpumodel", "gpuname", "accelerator", "model"});
}

int countColumn(const DataTable& table)
{
    return table.find({"gpuspernode", "gpusperinstance", "gpus", "gpucount", "numgpus", "nodegpus"});
}

int providerColumn(const DataTable& table)
{
    return table.find({"provider", "vendor", "supplier", "cloud", "anbieter", "fournisseur"});
}

/// From a heading or a cell, such as "per node-month" or "$/GPU/hr". Nothing unless it names both halves.
std::optional<QuoteUnit> unitNamed(const QString& text)
{
    const QString key = headingKey(text);
    static const QRegularExpression node("node|instance|server|knoten");
    static const QRegularExpression hour("hour|hr|stunde|h$");
    if (key.contains(u"gpu") && !key.contains(node))
        return key.contains(hour) && !key.contains(u"month") ? std::optional(QuoteUnit::GpuHour) : std::nullopt;
    if (!key.contains(node))
        return std::nullopt;
    return key.contains(u"mon") ? std::optional(QuoteUnit::NodeMonth)
           : key.contains(hour) ? std::optional(QuoteUnit::NodeHour)
                                : std::nullopt;
}

std::optional<OptionKind> kindNamed(const QString& text, int termMonths)
{
    const QString key = headingKey(text);
    if (key.isEmpty())
        return termMonths > 0 ? OptionKind::Committed : OptionKind::OnDemand;
    for (const auto& [kind, words] : {std::pair(OptionKind::OnDemand, "ondemand|payasyougo|payg|hourly"),
                                      {OptionKind::Spot, "spot|preempt|interrupt"},
                                      {OptionKind::Leased, "lease|baremetal|dedicated"},
                                      {OptionKind::Committed, "commit|reserv|savings|contract"},
                                      {OptionKind::Owned, "^own|purchase|buy"}}) {
        if (key.contains(QRegularExpression(words)))
            return kind;
    }
    return std::nullopt;
}

QString currencyNamed(const QString& text)
{
    static const QRegularExpression code(
        R"((?<![A-Za-z])(USD|EUR|GBP|CHF|JPY|CAD|AUD|SEK|NOK|DKK|PLN|INR|SGD|CNY)(?![A-Za-z]))",
        QRegularExpression::CaseInsensitiveOption);
    const QString named = code.match(text).captured(1).toUpper();
    return !named.isEmpty()      ? named
           : text.contains(u'€') ? "EUR"
           : text.contains(u'£') ? "GBP"
           : text.contains(u'¥') ? "JPY"
           : text.contains(u'$') ? "USD"
                                 : "";
}

class QuoteRows {
public:
    QuoteRows(const DataSource& source, DataTable& table, Notation& notation, const ImportOptions& options,
              Listing& listing)
        : m_source(source), m_table(table), m_notation(notation), m_options(options), m_listing(listing)
    {
    }

    void read()
    {
        if (m_provider == absent && m_options.provider.isEmpty())
            throw Question(Setting::Provider, Text::tr("The table has no column of providers. Name the provider."));
        while (m_table.next()) {
            ++m_listing.rowsRead;
            if (!m_table.isAligned(m_gpu))
                m_listing.reject(m_table, absent);
            else if (isBlank(m_table[m_price]) || m_notation.number(m_table[m_price]) == 0)
                ++m_listing.missing;
            else if (const int faulty = take(); faulty != absent)
                m_listing.reject(m_table, faulty);
        }
    }

private:
    QString text(int column) const
    {
        return isBlank(m_table[column]) ? QString() : oneLine(textOf(m_table[column])).trimmed();
    }

    /// −1 if it cannot be read.
    double termMonths()
    {
        if (text(m_term).isEmpty())
            return 0;
        if (const std::optional<double> bare = m_notation.number(m_table[m_term]))
            return *bare * (m_table.keys()[m_term].contains(u"year") ? monthsPerYear : 1);
        try {
            return parseNumber(text(m_term), Unit::Months, Format({}, QLocale(QLocale::English)));
        } catch (const Error&) {
            return -1;
        }
    }

    QuoteUnit unit(double gpus)
    {
        if (const auto named = text(m_unit).isEmpty() ? unitNamed(m_table.heading(m_price)) : unitNamed(text(m_unit)))
            return *named;
        if (m_options.pricePer)
            return *m_options.pricePer;
        if (gpus > 1 || !text(m_unit).isEmpty() || m_table.keys()[m_price].contains(u"mon"))
            throw Question(Setting::PricePer,
                           Text::tr("The price in line %1 could be for a GPU or a node, and for an hour or a month.")
                               .arg(m_table.line()));
        m_listing.remark(
            {Text::tr("The prices name no unit, and were taken to be for a GPU-hour."), Setting::PricePer});
        return QuoteUnit::GpuHour;
    }

    QString currency()
    {
        for (const QString& named :
             {text(m_currency).toUpper(), currencyNamed(text(m_price)), currencyNamed(m_table.heading(m_price))}) {
            if (!named.isEmpty())
                return currencyNamed(named).isEmpty() ? named : currencyNamed(named);
        }
        if (text(m_price).contains(QChar::ReplacementCharacter) ||
            m_table.heading(m_price).contains(QChar::ReplacementCharacter))
            m_doubt = Text::tr("Its currency cannot be read without another encoding");
        m_listing.remark({Text::tr("Prices that name no currency were taken to be in US dollars.")});
        return Scenario().currency;
    }

    /// Returns the column that cannot be read, if any.
    int take()
    {
        const double term = termMonths();
        if (!Range{0, 240, true}.holds(term))
            return m_term;
        const std::optional<OptionKind> kind = kindNamed(text(m_kind), static_cast<int>(term));
        const std::optional<double> gpus = isBlank(m_table[m_count]) ? 0 : m_notation.number(m_table[m_count]);
        const std::optional<double> price = m_notation.number(m_table[m_price]);
        const std::optional<double> dated = isBlank(m_table[m_dateColumn])
                                                ? timeOf(m_listing.missingDate(m_source, m_options))
                                                : m_notation.time(m_table[m_dateColumn]);
        if (!kind || !gpus || *gpus < 0 || !price || *price < 0 || !dated)
            return !kind ? m_kind : !price || *price < 0 ? m_price : !dated ? m_dateColumn : m_count;

        Option quote;
        quote.quotedPer = kind == OptionKind::Owned ? QuoteUnit::GpuHour : unit(*gpus);
        if (*gpus > 0)
            quote.quotedNodeGpus = *gpus;
        else if (quote.quotedPer != QuoteUnit::GpuHour)
            m_listing.remark({Text::tr("A node whose GPUs are not given was taken to have %n.", nullptr,
                                       static_cast<int>(quote.quotedNodeGpus))});
        m_doubt.clear();
        PriceRow row;
        row.provider = text(m_provider).isEmpty() ? m_options.provider : text(m_provider);
        row.gpu = catalogGpuName(text(m_gpu));
        row.region = text(m_region).toLower();
        row.kind = *kind;
        row.termMonths = !inputOf<&Option::termMonths>().appliesTo(*kind) ? 0
                         : term > 0                                       ? static_cast<int>(term)
                         : kind == OptionKind::Owned                      ? 36
                                                                          : 12;
        if (row.termMonths > 0 && term == 0)
            m_listing.remark({Text::tr("Contracts with no term got 12 months, and hardware a life of 36.")});
        // The catalog's nodes have eight GPUs.
        row.price = kind == OptionKind::Owned ? *price * Option().gpusPerNode / quote.quotedNodeGpus
                                              : *price / gpuHoursInQuote(quote);
        row.currency = currency();
        row.source = {Origin::Entered, QT_TRANSLATE_NOOP("Text", "Imported quote"),
                      dateAt(*dated).toString(Qt::ISODate)};
        if (row.provider.isEmpty() || row.gpu.isEmpty())
            return row.gpu.isEmpty() ? m_gpu : m_provider;
        m_listing.add({row, quote.quotedNodeGpus, m_doubt});
        return absent;
    }

    const DataSource& m_source;
    DataTable& m_table;
    Notation& m_notation;
    const ImportOptions& m_options;
    Listing& m_listing;
    const int m_provider = providerColumn(m_table);
    const int m_gpu = gpuColumn(m_table);
    const int m_price = priceColumn(m_table);
    const int m_count = countColumn(m_table);
    const int m_unit = m_table.find({"unit", "per", "quotedper", "priceunit"});
    const int m_kind = m_table.find({"kind", "type", "pricing", "offer", "contract"});
    const int m_term = m_table.find({"termmonths", "term", "months", "termyears", "commitment"});
    const int m_region = m_table.find({"region", "location"});
    const int m_currency = m_table.find({"currency", "währung", "devise"});
    const int m_dateColumn = m_table.find({"date", "quotedate", "datum"});
    QString m_doubt;
};

} // namespace

bool isQuoteTable(const DataTable& table)
{
    return gpuColumn(table) != absent && priceColumn(table) != absent &&
           table.keys().filter(QRegularExpression("start|time|duration|gpuhours")).isEmpty();
}

bool isTypeTable(const DataTable& table)
{
    return table.find({"instancetype"}) != absent && gpuColumn(table) != absent && countColumn(table) != absent &&
           table.width() <= 4 && priceColumn(table) == absent;
}

void readQuoteTable(const DataSource& source, DataTable& table, Notation& notation, const ImportOptions& options,
                    Listing& listing)
{
    QuoteRows(source, table, notation, options, listing).read();
}

void readTypeTable(DataTable& table, Notation& notation, Listing& listing)
{
    const int name = table.find({"instancetype"});
    const int provider = providerColumn(table);
    const int gpu = gpuColumn(table);
    const int count = countColumn(table);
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
