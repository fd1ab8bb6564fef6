#include "model/base/text.h"
#include "model/import/prices/listing.h"
#include "model/import/prices/quote_columns.h"
#include "model/import/vocabulary/gpu_names.h"
#include "model/scenario/inputs/inputs.h"

#include <QRegularExpression>

namespace rackoner::importing {
namespace {

using Per = PriceWords::Per;

/// A cell that cannot be read.
struct FaultIn {
    int column = absent;
};

/// What a row says of all its prices.
struct Quote : PriceWords {
    QString provider;
    QString gpu;
    /// In a node, or 0.
    double gpus = 0;
    bool hasCountInName = false;
};

class QuoteRows {
public:
    QuoteRows(const DataSource& source, DataTable& table, const ColumnRoles& roles, Notation& notation,
              const ImportOptions& options, Listing& listing)
        : m_source(source), m_table(table), m_roles(roles), m_notation(notation), m_options(options), m_listing(listing)
    {
    }

    void read(const QList<OfferColumn>& offers)
    {
        if (!m_roles.has(Role::Provider) && m_options.provider.isEmpty())
            throw Question(Setting::Provider, Text::tr("The table has no column of providers. Name the provider."));
        while (m_table.next()) {
            ++m_listing.rowsRead;
            const auto isMissing = [this](const OfferColumn& offer) {
                return text(offer.column).isEmpty() || amountIn(offer.column) == 0;
            };
            try {
                if (!m_table.isAligned(m_roles.one(Role::GpuType)))
                    throw FaultIn{};
                m_listing.missing += std::ranges::all_of(offers, isMissing) ? 1 : 0;
                for (const OfferColumn& offer : offers) {
                    if (!isMissing(offer))
                        take(offer);
                }
            } catch (const FaultIn& fault) {
                m_listing.reject(m_table, fault.column);
            }
        }
        if (m_longestBareTerm > 0 && m_longestBareTerm <= 5)
            throw Question(Setting::TermUnit,
                           Text::tr("The terms are bare numbers up to %1, which could be months or years.")
                               .arg(m_longestBareTerm));
    }

private:
    QString text(int column) const
    {
        return isBlank(m_table[column]) ? QString() : oneLine(textOf(m_table[column])).trimmed();
    }
    QString text(Role role) const { return text(m_roles.one(role)); }

    template <typename T>
    T required(const std::optional<T>& value, int column) const
    {
        return value && *value >= 0 ? *value : throw FaultIn{column};
    }

    /// Without the unit that may follow it.
    std::optional<double> amountIn(int column)
    {
        static const QRegularExpression unit(R"(\s*(?:/|\bper\b|\bpro\b).*)",
                                             QRegularExpression::CaseInsensitiveOption);
        return m_notation.number(text(column).remove(unit).toStdString());
    }

    /// Nothing for a choice of terms, such as "12-36 months".
    std::optional<double> termInWords(const QString& words)
    {
        static const QRegularExpression months(R"(^\d+ ?m$)", QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression oneNumber(R"(^\D*\d+\D*$)");
        if (words.contains(months))
            return words.chopped(1).toDouble();
        if (const std::optional<double> seconds = m_notation.duration(words.toStdString(), {}))
            return *seconds / secondsIn(TimeUnit::Months);
        const double named = words.contains(oneNumber) ? priceWordsIn(words).termMonths : 0;
        return named > 0 ? named : termNamed(words);
    }

    /// A column that does not say so may have the GPUs of all the nodes that are offered.
    double gpusOfOneNode(const Quote& quote)
    {
        const int column = m_roles.one(Role::Gpus);
        const QString words = column == absent ? QString() : headingWords(m_table.heading(column));
        const double nodes = m_notation.number(m_table[m_roles.one(Role::Nodes)]).value_or(0);
        const bool isLarge = quote.gpus > Option().gpusPerNode;
        if (quote.hasCountInName || m_options.columns.contains(Role::Gpus) ||
            meaningOf(words, Role::Gpus, RowKind::Quotes).value_or(HeadingMeaning()).fit == Fit::Sure || nodes == 1 ||
            (nodes == 0 && !isLarge))
            return quote.gpus;
        if (nodes > 1 && std::fmod(quote.gpus, nodes) == 0 && (isLarge || hints(words, Hint::IsTotal)))
            return quote.gpus / nodes;
        throw Question(
            Setting::PriceColumns,
            Text::tr(
                "In line %1, “%2” could be the GPUs of one node or of all. Choose it as the GPUs if they are one node’s, or else add a column “GPUs per node”.")
                .arg(QString::number(m_table.line()), oneLine(m_table.heading(column))));
    }

    double termMonths()
    {
        const int column = m_roles.one(Role::Term);
        if (text(column).isEmpty() || meansNoTerm(text(column)))
            return 0;
        const std::optional<double> bare = m_notation.number(m_table[column]);
        if (!bare)
            return required(termInWords(text(column)), column);
        const std::optional<TimeUnit> unit = m_options.durationUnit ? m_options.durationUnit : m_roles.unit(Role::Term);
        m_longestBareTerm = std::max(m_longestBareTerm, unit ? 0 : *bare);
        return *bare * secondsIn(unit.value_or(TimeUnit::Months)) / secondsIn(TimeUnit::Months);
    }

    /// A column of kinds or of tiers may also name a term or a GPU's variant.
    void qualify(Quote& quote, int column, bool isTier) const
    {
        const QString cell = text(column);
        const PriceWords words = priceWordsIn(cell);
        if (priceWordsIn(m_table.heading(column)).kind == OptionKind::Spot)
            quote.kind = meansYes(cell) ? OptionKind::Spot : quote.kind;
        else if (words.kind || words.termMonths > 0)
            std::tie(quote.kind, quote.termMonths) =
                std::tuple(words.kind ? words.kind : quote.kind, std::max(quote.termMonths, words.termMonths));
        else if (isGpuVariant(cell))
            quote.gpu += u' ' + cell;
        else if (!isPlainTier(cell))
            quote.provider += isTier ? QStringLiteral(" (%1)").arg(headingWords(cell)) : throw FaultIn{column};
    }

    Quote quoteInRow()
    {
        const int count = m_roles.one(Role::Gpus);
        Quote quote{priceWordsIn(text(Role::Unit)),
                    text(Role::Provider).isEmpty() ? m_options.provider : text(Role::Provider), text(Role::GpuType)};
        if (quote.provider.isEmpty() || quote.gpu.isEmpty())
            throw FaultIn{m_roles.one(quote.gpu.isEmpty() ? Role::GpuType : Role::Provider)};
        const double named = takeGpuCount(quote.gpu);
        quote.hasCountInName = named > 0;
        quote.gpus = named > 0 || text(count).isEmpty() ? named : required(m_notation.number(m_table[count]), count);
        quote.termMonths = termMonths();
        quote.kind = quote.kind ? quote.kind : priceWordsIn(text(Role::Term)).kind;
        for (const Role role : {Role::Kind, Role::Tier}) {
            for (const int column : m_roles.columns.value(role))
                qualify(quote, column, role == Role::Tier);
        }
        const double memory = QString(text(Role::Memory)).remove(QRegularExpression("[^\\d.]")).toDouble();
        quote.gpu = catalogGpuName(quote.gpu, memoryOfOneGpu(memory, quote.gpus));
        return quote;
    }

    /// The row's own words come before its heading's.
    QString currencyOf(int price)
    {
        static const QRegularExpression code(R"(^[A-Za-z]{3}$|(?<![A-Za-z])(?!GPU|SXM)[A-Z]{3}(?![A-Za-z]))");
        NamedCurrency found;
        for (const auto& [words, isHeading] : {std::pair(text(Role::Currency), false),
                                               {text(price), false},
                                               {m_table.heading(price), true},
                                               {m_options.currency, true}}) {
            NamedCurrency named = currencyIn(words);
            if (const QString other = code.match(words).captured().toUpper();
                named.codes.isEmpty() && !other.isEmpty() && (!isHeading || words == m_options.currency))
                named = {{other}, other};
            if (named.codes.isEmpty() || (found.codes.size() == 1 && isHeading))
                continue;
            named.codes.removeIf(
                [&](const QString& each) { return !found.codes.isEmpty() && !found.codes.contains(each); });
            if (named.codes.isEmpty() && isHeading)
                continue;
            if (named.codes.isEmpty())
                throw FaultIn{price};
            found = {named.codes, named.codes.size() == 1 ? named.codes.front() : named.usual};
        }
        static const QRegularExpression sign(R"([\p{Sc}\x{fffd}])");
        if (found.usual.isEmpty() &&
            QString(text(price) + m_table.heading(price) + text(Role::Currency)).contains(QChar::ReplacementCharacter))
            throw Question(
                Setting::Encoding,
                Text::tr("The currency in line %1 cannot be read. Choose the file’s encoding, such as windows-1252.")
                    .arg(m_table.line()));
        if (found.usual.isEmpty() &&
            (!found.codes.isEmpty() || text(price).contains(sign) || !text(Role::Currency).isEmpty()))
            throw Question(
                Setting::Currency,
                Text::tr("The currency in line %1 could be one of several. Give its code.").arg(m_table.line()));
        return found.usual;
    }

    double lessDiscount(double price, const OfferColumn& offer)
    {
        const int column = m_roles.one(Role::Discount);
        const double discount =
            text(column).isEmpty() || meansNoTerm(text(column))
                ? 0
                : std::abs(m_notation.number(text(column).remove(" off").toStdString()).value_or(100));
        if (discount == 0 || offer.basis == PriceWords::Basis::Net || m_options.discounting == Discounting::Included)
            return price;
        if (offer.basis != PriceWords::Basis::List && !m_options.discounting)
            throw Question(Setting::Discounting,
                           Text::tr("Line %1 has a discount beside its price. Say whether it is already in the price.")
                               .arg(m_table.line()));
        if (!currencyIn(text(column)).codes.isEmpty())
            return discount < price ? price - discount : throw FaultIn{column};
        const bool isPercent = QString(text(column) + m_table.heading(column)).contains(u'%') || discount >= 1;
        return discount < 100 ? price * (1 - (isPercent ? discount / 100 : discount)) : throw FaultIn{column};
    }

    [[noreturn]] void askForUnit() const
    {
        throw Question(Setting::PricePer,
                       Text::tr("The price in line %1 could be for a GPU or a node, and for an hour or a month.")
                           .arg(m_table.line()));
    }

    double gpusInNode(const Quote& quote)
    {
        if (quote.gpus > 0)
            return gpusOfOneNode(quote);
        if (!comesInEights(quote.gpu))
            throw Question(
                Setting::PriceColumns,
                Text::tr(
                    "The price in line %1 is for a node, and nothing says how many GPUs that has. Add a column “GPUs per node”.")
                    .arg(m_table.line()));
        const double usual = Option().gpusPerNode;
        m_listing.remark(
            {Text::tr("A node whose GPUs are not given was taken to have %n.", nullptr, static_cast<int>(usual))});
        return usual;
    }

    /// What the price has to be divided by, and whether some of that was guessed.
    std::pair<double, bool> gpuHoursPriced(const Quote& quote)
    {
        if (m_options.pricePer && !(quote.per && quote.time))
            return {(m_options.pricePer == QuoteUnit::GpuHour ? 1 : gpusInNode(quote)) *
                        hoursIn(m_options.pricePer == QuoteUnit::NodeMonth ? TimeUnit::Months : TimeUnit::Hours),
                    false};
        if (!quote.per && !quote.hasCountInName &&
            (quote.gpus > 1 || (quote.gpus == 0 && quote.time > TimeUnit::Hours)))
            askForUnit();
        if (!quote.per && !quote.time && !text(Role::Unit).isEmpty())
            askForUnit();
        const bool isGuessed = !quote.time || (!quote.per && quote.gpus == 0);
        if (isGuessed)
            m_listing.remark({Text::tr("Prices that do not say so were taken to be for one GPU, and for an hour."),
                              Setting::PricePer});
        const bool isForNode = quote.per == Per::Node || (!quote.per && quote.hasCountInName);
        return {(isForNode ? gpusInNode(quote) : 1) * hoursIn(quote.time.value_or(TimeUnit::Hours)), isGuessed};
    }

    void setPrice(PriceRow& row, const Quote& quote, const OfferColumn& offer)
    {
        const double price = lessDiscount(
            required(amountIn(offer.column), offer.column) * scaleIn(m_table.heading(offer.column)), offer);
        const QString currency = currencyOf(offer.column);
        row.currency = currency.isEmpty() ? Scenario().currency : currency;
        if (currency.isEmpty())
            m_listing.remark(
                {Text::tr("Prices that name no currency were taken to be in US dollars."), Setting::Currency});
        if (row.kind == OptionKind::Owned) {
            // The catalog's nodes have eight GPUs.
            row.price = price * Option().gpusPerNode / (quote.per == Per::Gpu ? 1 : gpusInNode(quote));
            return;
        }
        const auto [gpuHours, isGuessed] = gpuHoursPriced(quote);
        row.price = price / gpuHours;
        constexpr double mostDollars = 100;
        if (row.price > mostDollars && isGuessed && isLikeDollars(row.currency))
            askForUnit();
        if (row.price > mostDollars && currency.isEmpty())
            throw Question(
                Setting::Currency,
                Text::tr(
                    "The price in line %1 names no currency, and is too high to be in US dollars. Give its currency.")
                    .arg(m_table.line()));
    }

    void take(const OfferColumn& offer)
    {
        Quote quote = quoteInRow();
        const PriceWords inCell = priceWordsIn(text(offer.column).remove(QRegularExpression(R"(^[^/]*\d)")));
        quote.per = inCell.per ? inCell.per : quote.per ? quote.per : offer.per;
        quote.time = inCell.time ? inCell.time : quote.time ? quote.time : offer.time;
        // A price's own column says more of its kind and term than the row does.
        const double term = offer.termMonths > 0 ? offer.termMonths : quote.termMonths;
        const bool isContract = offer.kind == OptionKind::Committed && quote.kind > OptionKind::Committed;
        PriceRow row;
        row.kind = (isContract || !offer.kind ? quote.kind : offer.kind)
                       .value_or(term > 0 ? OptionKind::Committed : OptionKind::OnDemand);
        if (!Range{0, 240}.holds(term))
            throw FaultIn{m_roles.one(Role::Term)};
        row.termMonths = !inputOf<&Option::termMonths>().appliesTo(row.kind) ? 0
                         : term > 0                      ? std::max(1, static_cast<int>(std::lround(term)))
                         : row.kind == OptionKind::Owned ? 36
                                                         : 12;
        if (row.termMonths > 0 && term == 0)
            m_listing.remark({Text::tr("Contracts with no term got 12 months, and hardware a life of 36.")});
        row.provider = quote.provider;
        row.gpu = quote.gpu;
        row.region = text(Role::Region).toLower();
        const int date = m_roles.one(Role::Date);
        const double dated = text(date).isEmpty() ? timeOf(m_listing.missingDate(m_source, m_options))
                                                  : required(m_notation.time(m_table[date]), date);
        row.source = {Origin::Entered, QT_TRANSLATE_NOOP("Text", "Imported quote"),
                      dateAt(dated).toString(Qt::ISODate)};
        setPrice(row, quote, offer);
        if (row.gpu.isEmpty() || !(row.price > 0))
            throw FaultIn{row.gpu.isEmpty() ? m_roles.one(Role::GpuType) : offer.column};
        // An offer with something paid in advance is another offer than the same without.
        const int advance = m_roles.one(Role::Payment);
        const bool paysAhead =
            !text(advance).isEmpty() && !meansNoTerm(text(advance)) && m_notation.number(m_table[advance]) != 0;
        const QString ahead = paysAhead ? oneLine(m_table.heading(advance)) + ": " + text(advance) : QString();
        row.provider += paysAhead ? QStringLiteral(" (%1)").arg(ahead) : QString();
        const bool isSum = paysAhead && !ahead.contains(u'%') && m_notation.number(m_table[advance]) > 100;
        m_listing.add({row, quote.gpus > 0 ? quote.gpus : Option().gpusPerNode,
                       isSum ? Text::tr("It leaves out “%1”").arg(ahead) : QString(), std::fmod(dated, secondsPerDay)});
    }

    const DataSource& m_source;
    DataTable& m_table;
    const ColumnRoles& m_roles;
    Notation& m_notation;
    const ImportOptions& m_options;
    Listing& m_listing;
    double m_longestBareTerm = 0;
};

} // namespace

bool isQuoteTable(const DataTable& table, const ImportOptions& options)
{
    const ImportOptions nothingChosen;
    const ColumnChoice usage(table, nothingChosen, RowKind::Jobs, Setting::None);
    const auto has = [&](Role role) { return !usage.candidates(role).isEmpty(); };
    const QuoteColumns columns = quoteColumnsIn(table, options);
    const bool hasProvider = columns.choice.roles().has(Role::Provider);
    const bool hasHours = has(Role::GpuHours) && !columns.choice.roles().columns[Role::Price].contains(
                                                     usage.candidates(Role::GpuHours).front().column);
    const bool isUsage = hasHours || (has(Role::JobId) && has(Role::Start)) ||
                         (!hasProvider && has(Role::Start) && (has(Role::End) || has(Role::Duration)));
    return options.columns.contains(Role::Price) ||
           (columns.choice.roles().has(Role::GpuType) && !columns.prices.isEmpty() && !isUsage);
}

void readQuoteTable(const DataSource& source, DataTable& table, Notation& notation, const ImportOptions& options,
                    Listing& listing, std::optional<Preview>& preview)
{
    const QuoteColumns columns = quoteColumnsIn(table, options);
    preview = preview ? preview : columns.choice.preview();
    const ColumnRoles roles = columns.choice.settle(table);
    QuoteRows(source, table, roles, notation, options, listing).read(columns.prices);
}

} // namespace rackoner::importing
