#include "model/decision/todays_bill.h"

#include "model/costs/ledger/figures.h"

namespace rackoner {

TodaysBill::Gap TodaysBill::gapTo(double invoice) const
{
    const std::array<std::pair<Gap, double>, 6> readings{{{Gap::None, total},
                                                          {Gap::Credits, total - credits},
                                                          {Gap::PrepaidRent, total + prepaidRent},
                                                          {Gap::OwnExtras, total + extraCosts},
                                                          {Gap::OwnedHardware, total - ownedHardware},
                                                          {Gap::OnlyGpus, gpus}}};
    const auto agrees = [&](const auto& reading) {
        return !costsMore(std::abs(reading.second - invoice), invoice * tolerance);
    };
    const auto* const first = std::ranges::find_if(readings, agrees);
    return first == readings.end() ? Gap::Unexplained : first->first;
}

TodaysBill todaysBill(const Evaluation& evaluation)
{
    const Forecast forecast(evaluation.scenario);
    const Figures staying(forecast, evaluation.today, evaluation.options[evaluation.today].decisions);
    TodaysBill bill;
    for (const Usage<double>& usage : staying.costs.usages) {
        const TodaysBill::Item item{
            usage.option, usage.contract ? usage.contract->gpus[1] : usage.gpuHours[1] / hoursPerMonth,
            staying.invoice(usage.option, InvoicePart::Gpus), staying.invoice(usage.option, InvoicePart::Rest)};
        if (item.gpus > 0 || item.forTheRest > 0)
            bill.items.push_back(item);
        bill.ownedHardware += forecast.option(usage.option).isOwned() ? item.forGpus + item.forTheRest : 0;
    }
    const auto inMonth = [&](auto counts) { return staying.total(staying.firstMonth(), Discounting::None, counts); };
    bill.total = staying.invoice({}, InvoicePart::All);
    bill.gpus = staying.invoice({}, InvoicePart::Gpus);
    bill.credits = -inMonth([](const Entry& row) { return row.charge == &charges::credits; });
    bill.prepaidRent = inMonth([](const Entry& row) { return row.charge == &charges::prepaidRentUsed; });
    bill.extraCosts = inMonth([](const Entry& row) { return row.isRunning() && row.line() == Line::Extras; });
    return bill;
}

} // namespace rackoner
