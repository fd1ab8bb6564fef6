#include "model/import/prices/quote_columns.h"

#include "model/base/text.h"
#include "model/import/vocabulary/gpu_names.h"

namespace rackoner::importing {
namespace {

class OfferColumns {
public:
    explicit OfferColumns(ColumnChoice& choice) : m_choice(choice)
    {
        const QList<int> columns = choice.isChosen(Role::Price) ? choice.roles().columns[Role::Price]
                                                                : columnsOf(choice.candidates(Role::Price));
        for (const int column : columns.mid(0, mostOffers)) {
            if (columns.size() == 1 || !choice.values(column).isEmpty())
                m_offers.append({priceWordsIn(choice.table().heading(column)), column});
        }
    }

    /// Without those that only say another's price again.
    QList<OfferColumn> distinct()
    {
        for (int a = 0; a < m_offers.size(); ++a) {
            for (int b = 0; b < m_offers.size() && !m_isSpare[a]; ++b)
                m_isSpare[b] = m_isSpare[b] || (a != b && makesSpare(m_offers[a], m_offers[b]));
        }
        QList<OfferColumn> kept;
        QList<int> columns;
        for (int i = 0; i < m_offers.size(); ++i) {
            if (m_isSpare[i])
                continue;
            kept << m_offers[i];
            kept.back().per = kept.back().per ? kept.back().per : m_shownPer;
            columns << m_offers[i].column;
        }
        for (const OfferColumn& offer : std::as_const(kept)) {
            if (std::ranges::count_if(kept, [&](const OfferColumn& other) { return isSameOffer(offer, other); }) > 1)
                m_choice.ask(Text::tr("Several columns could be “%1”. Choose one of: %2.")
                                 .arg(labelOf(choiceOf(Role::Price)), m_choice.namesOf(columns)));
        }
        m_choice.give(Role::Price, columns);
        return kept;
    }

private:
    static constexpr int mostOffers = 24;

    static bool isSameOffer(const OfferColumn& a, const OfferColumn& b)
    {
        const auto kindOf = [](const OfferColumn& each) {
            return each.kind.value_or(each.termMonths > 0 ? OptionKind::Committed : OptionKind::OnDemand);
        };
        return kindOf(a) == kindOf(b) && a.termMonths == b.termMonths;
    }

    /// Whether `b` is `a` times a row's GPUs to this power, in its own unit of time.
    bool agree(const OfferColumn& a, const OfferColumn& b, int power) const
    {
        const double hours = secondsIn(b.time.value_or(TimeUnit::Hours)) / secondsIn(a.time.value_or(TimeUnit::Hours));
        int compared = 0;
        for (int row = 0; row < m_choice.table().layout().sample.size(); ++row) {
            const auto valueIn = [&](int column) {
                return m_choice.valueIn(row, Role::Price, {{}, column}).value_or(0);
            };
            QString gpu = m_choice.table().layout().sample[row].value(m_choice.roles().one(Role::GpuType));
            const double gpus = std::max({1.0, valueIn(m_choice.roles().one(Role::Gpus)), takeGpuCount(gpu)});
            const bool hasBoth = valueIn(a.column) > 0 && valueIn(b.column) > 0;
            if (hasBoth && std::abs(valueIn(a.column) * hours * std::pow(gpus, power) / valueIn(b.column) - 1) > 0.03)
                return false;
            compared += hasBoth ? 1 : 0;
        }
        return compared > 0;
    }

    bool makesSpare(OfferColumn& a, const OfferColumn& b)
    {
        using enum PriceWords::Basis;
        using enum PriceWords::Per;
        if (!isSameOffer(a, b))
            return false;
        if (a.basis != List && b.basis != Net && a.basis != b.basis) {
            a.basis = Net;
            return true;
        }
        // The price of an hour is the exact one.
        if (a.time.value_or(TimeUnit::Hours) > b.time.value_or(TimeUnit::Hours) && b.time >= TimeUnit::Hours)
            return false;
        if (agree(a, b, 0)) {
            a.per = a.per ? a.per : b.per;
            return true;
        }
        const bool isForNode = a.per != Gpu && b.per != Node && agree(a, b, -1);
        if (!isForNode && !(a.per != Node && b.per != Gpu && agree(a, b, 1)))
            return false;
        // The columns that name no unit are for what this pair shows.
        if (isForNode ? !a.per : !b.per)
            m_shownPer = Node;
        a.per = isForNode ? Node : Gpu;
        return true;
    }

    ColumnChoice& m_choice;
    QList<OfferColumn> m_offers;
    std::array<bool, mostOffers> m_isSpare{};
    std::optional<PriceWords::Per> m_shownPer;
};

} // namespace

QuoteColumns quoteColumnsIn(const DataTable& table, const ImportOptions& options)
{
    ColumnChoice choice(table, options, RowKind::Quotes, Setting::PriceColumns);
    for (const Role role :
         {Role::Provider, Role::GpuType, Role::Unit, Role::Date, Role::Currency, Role::Region, Role::Memory})
        choice.takeFirst(role);
    choice.takeBest(Role::Gpus, choice.candidates(Role::Gpus));
    choice.takeBest(Role::Discount, choice.candidates(Role::Discount));
    // "Contract" may stand over terms or over kinds.
    QList<Candidate> terms = choice.candidates(Role::Term);
    terms.removeIf([&](const Candidate& each) {
        return std::ranges::any_of(choice.values(each.column), [](const QString& cell) {
            return priceWordsIn(cell).kind && !meansNoTerm(cell) &&
                   std::ranges::none_of(cell, [](QChar letter) { return letter.isDigit(); });
        });
    });
    choice.takeBest(Role::Term, terms);
    choice.takeFirst(Role::Payment);
    if (const QList<int> nodes = choice.freeColumns(
            [&](int column) { return countsThing(choice.words(column)) && choice.holds(column, Look::Number); });
        !nodes.isEmpty())
        choice.give(Role::Nodes, nodes.first(1));
    for (const Role role : {Role::Tier, Role::Kind}) {
        QList<int> columns = columnsOf(choice.candidates(role));
        columns.removeIf([&](int column) {
            return choice.holds(column, Look::Money) ||
                   (choice.holds(column, Look::Number) && !choice.holds(column, Look::YesOrNo));
        });
        if (!choice.isChosen(role))
            choice.give(role, columns);
    }
    const QList<OfferColumn> prices = OfferColumns(choice).distinct();
    const QList<int> periods = choice.freeColumns([&](int column) {
        return choice.holds(column, Look::Length) && !hints(choice.words(column), Hint::IsOtherPeriod) &&
               std::ranges::any_of(choice.values(column),
                                   [](const QString& cell) { return priceWordsIn(cell).termMonths > 0; });
    });
    if (!periods.isEmpty() && !choice.roles().has(Role::Term) && !choice.isChosen(Role::Term))
        choice.takeBest(Role::Term, {{{Fit::Doubtful}, periods.front()}});
    return {choice, prices};
}

} // namespace rackoner::importing
