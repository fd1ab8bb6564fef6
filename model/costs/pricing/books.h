#pragma once

#include "model/costs/demand/forecast.h"
#include "model/costs/ledger/ledger.h"

namespace rackoner {

/// Where one option's charges are posted, in one stage of a plan. What comes to nothing gets no row.
template <Arithmetic N>
class Books {
public:
    Books(const ForecastOf<N>& forecast, Ledger<N>& ledger, int option, Stage stage = Stage::Settled)
        : m_forecast(forecast), m_ledger(ledger), m_option(option), m_stage(stage), m_months(Arena::months()),
          m_firstRow(ledger.size())
    {
    }

    /// In each of the scope's months.
    Q_ALWAYS_INLINE void monthly(const Charge& charge, const Series<N>& amounts) { during(m_months, charge, amounts); }
    void once(int t, const Charge& charge, const N& amount) { during(Months::only(t), charge, amount); }

    Q_ALWAYS_INLINE void during(Months months, const Charge& charge, const Series<N>& amounts)
    {
        if (!isNothing(amounts) && !months.isEmpty())
            post(months, charge, amounts);
    }

    /// For what a site charges once, however many options are used there: only what exceeds their rows is posted.
    Q_ALWAYS_INLINE void monthlyForSite(const Charge& charge, const Series<N>& amounts)
    {
        if (!isNothing(amounts))
            monthly(charge, beyondPaid(charge, amounts));
    }

    /// For each month, the sum of the rows that `counts` accepts: of those that were posted here, or before.
    template <typename Counts>
    Series<N> posted(Counts counts) const
    {
        return monthlyTotalOf<N>(std::span(m_ledger).subspan(m_firstRow), counts);
    }
    template <typename Counts>
    Series<N> earlier(Counts counts) const
    {
        return monthlyTotalOf<N>(std::span(m_ledger).first(m_firstRow), counts);
    }

private:
    void post(Months months, const Charge& charge, Series<N> amounts)
    {
        m_ledger.push_back({{&charge, m_option, m_stage, months}, amounts.within(months)});
    }

    Series<N> beyondPaid(const Charge& charge, Series<N> amounts) const
    {
        const Market& market = m_forecast.market();
        const Series<N> paid = earlier([&](const Entry& row) {
            return row.charge == &charge && market[row.option].site == market[m_option].site;
        });
        return isNothing(paid)
                   ? amounts
                   : larger(0, amounts - named({QT_TRANSLATE_NOOP("Text", "Already paid at this site")}, paid));
    }

    const ForecastOf<N>& m_forecast;
    Ledger<N>& m_ledger;
    int m_option;
    Stage m_stage;
    Months m_months;
    size_t m_firstRow;
};

} // namespace rackoner
