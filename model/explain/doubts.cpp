#include "model/explain/doubts.h"

#include "model/base/built_in_words.h"
#include "model/base/format.h"
#include "model/base/text.h"

namespace rackoner {
namespace {

constexpr int freshMonths = 6;

QString optionDoubt(const Scenario& scenario, const InputRef& ref, QDate today)
{
    const Option& option = scenario.options[ref.index];
    const auto is = [&](const Input& input) { return ref.input == &input; };
    if (is(inputOf<&Option::kind>()))
        return owningWarning(scenario, ref.index);
    if (is(inputOf<&Option::availability>()) && option.kind == OptionKind::Spot && option.availability == 1)
        return Text::tr("Spot capacity is rarely always there. At 100% it wins on paper too easily.");
    if (is(inputOf<&Option::monthsLeft>()) && option.monthsLeft && !scenario.isHeld(ref.index))
        return Text::tr("This counts only on an option that is in use today.");
    if (is(inputOf<&Option::startsInMonths>()) && option.startsInMonths > 0 && !scenario.isHeld(ref.index))
        return Text::tr("This counts only on an option that is in use today.");
    if (is(inputOf<&Option::monthsLeft>()) && option.monthsLeft && !option.capacityGpus)
        return Text::tr("Without a number of GPUs, today’s size is taken to be what the work needs.");
    if (is(inputOf<&Option::monthsLeft>()) && option.monthsLeft && option.isOwned())
        return Text::tr("By its term, the hardware is %n month(s) old, which sets its resale value.", nullptr,
                        option.termMonths - *option.monthsLeft);
    if (is(inputOf<&Option::quoteRate>()) && !option.quoteRate && !isSameName(option.quoteCurrency, scenario.currency))
        return Text::tr("Until there is a rate, the price counts as %1.").arg(oneLine(scenario.currency));
    if (is(inputOf<&Option::loanRate>()) && option.loanRate == 0)
        return Text::tr("At 0, the loan is free of interest.");
    const std::optional<Source> source = ref.source(scenario);
    if (ref == priceOf(scenario, ref.index) && source && isOld(source->date, today))
        return Text::tr("This price is more than six months old.");
    return {};
}

} // namespace

QString rangeDoubt(const Scenario& scenario, const InputRef& ref)
{
    const Input& input = *ref.input;
    const Value value = ref.get(scenario);
    const auto* number = std::get_if<double>(&value);
    if (!number || value == leftOutValue(input))
        return {};
    // The plausible ranges are in US dollars.
    const bool foreign =
        dimensionOf(input.unit) == Dimension::Money && scenario.currency.compare(u"USD", Qt::CaseInsensitive) != 0;
    if (foreign && !scenario.finance.exchangeRate)
        return {};
    const double rate = foreign ? scenario.finance.exchangeRate.value_or(1) : 1;
    const double low = input.plausible.low * rate;
    const double high = input.plausible.high * rate;
    if (*number >= low && *number <= high)
        return {};
    const Format format(scenario.currency);
    return Text::tr("Unusual: most lie between %1 and %2. Check the unit.")
        .arg(format.rounded(low, input.unit), format.rounded(high, input.unit));
}

QString sourceText(const std::optional<Source>& source)
{
    if (!source)
        return Text::tr("No source given");
    QStringList parts{labelOf(choiceOf(source->origin)), oneLine(builtInWords(source->text)), oneLine(source->date)};
    parts.removeAll(QString());
    return parts.join(u" · ");
}

bool isOld(const QString& date, QDate today)
{
    // A year or a month counts from its end.
    const QDate last = date.size() == 4   ? QDate(date.toInt(), 12, 31)
                       : date.size() == 7 ? QDate::fromString(date + "-01", Qt::ISODate).addMonths(1).addDays(-1)
                                          : QDate::fromString(date, Qt::ISODate);
    return last.isValid() && last.addMonths(freshMonths) < today;
}

QString doubtAbout(const Scenario& scenario, const InputRef& ref, QDate today)
{
    if (QString doubt = rangeDoubt(scenario, ref); !doubt.isEmpty())
        return doubt;
    if (ref.input == &inputOf<&Workload::utilization>() && scenario.workloads[ref.index].utilization > 0.9 &&
        !scenario.workloads[ref.index].usesMeasuredCurve())
        return Text::tr("Owners who planned for 95% usually reach 60% to 75%.");
    if (ref.input == &inputOf<&Finance::costPerFte>() && scenario.finance.costPerFte == 0)
        return Text::tr("At 0, no option pays for staff.");
    return ref.input->field.section == Section::Option ? optionDoubt(scenario, ref, today) : QString();
}

QString owningWarning(const Scenario& scenario, int option)
{
    const bool team = scenario.team.maturity != Maturity::None;
    if (!scenario.options[option].isOwned() || (team && scenario.team.hasFacility))
        return {};
    if (!team && !scenario.team.hasFacility)
        return Text::tr("Owning takes a team and a facility, and you have neither yet.");
    return team ? Text::tr("Owning takes a facility or colocation, and you have none yet.")
                : Text::tr("Owning takes a team, and you have none yet.");
}

bool isAnswered(const Scenario& scenario, const InputRef& ref)
{
    const std::optional<Source> source = ref.source(scenario);
    return source ? source->origin <= Origin::Published : ref.get(scenario) != leftOutValue(*ref.input);
}

std::vector<Trap> trapsOf(const Scenario& scenario, int option)
{
    const Option& quote = scenario.options[option];
    std::vector<Trap> traps;
    const auto flag = [&](bool suspicious, const Input& input, const QString& text) {
        if (const InputRef ref{&input, option}; suspicious && !isAnswered(scenario, ref))
            traps.push_back({ref, text});
    };
    const double nodeGpus = quote.gpusInQuotedNode();
    const bool multiNode = std::ranges::any_of(scenario.workloads, [&](const Workload& work) {
        return quote.servesWorkload(work) && work.kind == WorkloadKind::Training && work.jobGpus > nodeGpus;
    });
    flag(quote.hasGpus() && quote.egressPerGb == 0, inputOf<&Option::egressPerGb>(), Text::tr("No egress is counted."));
    flag(quote.hasGpus() && quote.minFte == 0 && !quote.gpusPerFte, inputOf<&Option::minFte>(),
         Text::tr("No staff is counted."));
    flag(quote.isBareMetal() && quote.networkPerMonth == 0, inputOf<&Option::networkPerMonth>(),
         Text::tr("Bandwidth may be billed apart."));
    flag(quote.isBareMetal() && quote.facilityPerMonth == 0, inputOf<&Option::facilityPerMonth>(),
         quote.isOwned() ? Text::tr("Remote hands may be billed apart.")
                         : Text::tr("Power and remote hands may be billed apart."));
    flag(quote.isOwned() && quote.powerPerKwh * quote.nodeKw == 0, inputOf<&Option::powerPerKwh>(),
         Text::tr("No power is counted."));
    flag(multiNode && quote.interconnect.isEmpty(), inputOf<&Option::interconnect>(),
         Text::tr("Training spans nodes, but no interconnect is named."));
    flag(true, inputOf<&Option::latencyMs>(), Text::tr("The latency is not known."));
    return traps;
}

} // namespace rackoner
