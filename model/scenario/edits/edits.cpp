#include "model/scenario/edits/edits.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/edits/currency.h"
#include "model/scenario/edits/pins.h"
#include "model/scenario/tokens.h"

#include <QRegularExpression>

#include <numeric>

namespace rackoner {
namespace {

QString freeId(const Scenario& scenario, const QString& wanted)
{
    static const QRegularExpression separators(QStringLiteral("[^\\p{L}\\p{N}]+"));
    const QString stem = wanted.toLower().split(separators, Qt::SkipEmptyParts).join(u'-').left(40);
    const auto isTaken = [&](const QString& id) {
        return id.isEmpty() || scenario.findOption(id) || scenario.findWorkload(id) ||
               std::ranges::any_of(namedSections, [&](Section section) { return id == sectionKey(section); });
    };
    QString id = stem;
    for (int number = 2; isTaken(id); ++number)
        id = QStringLiteral("%1-%2").arg(stem, QString::number(number));
    return id;
}

template <typename Part>
int addTo(Scenario& scenario, QList<Part>& parts, Part part)
{
    const QString name = oneLine(part.displayName());
    for (int number = 2; std::ranges::count(std::as_const(parts), part.displayName(), &Part::displayName) > 0; ++number)
        part.name = QStringLiteral("%1 %2").arg(name.left(150), QString::number(number));
    part.id = freeId(scenario, part.id.isEmpty() ? part.name : part.id);
    parts << part;
    return countOf(parts) - 1;
}

void followId(Scenario& scenario, const QString& from, const QString& to)
{
    std::ranges::replace(scenario.today, from, to);
    std::ranges::replace(scenario.mix, from, to);
    for (Workload& work : scenario.workloads) {
        if (work.runsOn == from)
            work.runsOn = to;
    }
    for (Option& option : scenario.options) {
        if (option.overflow)
            std::ranges::replace(*option.overflow, from, to);
        if (option.serves)
            std::ranges::replace(*option.serves, from, to);
    }
    const auto follow = [&](QString& key) {
        if (key.startsWith(from + u'.'))
            key.replace(0, from.size(), to);
    };
    for (Uncertainty& range : scenario.uncertainty)
        follow(range.key);
    for (OwnStress& stress : scenario.stresses) {
        for (OwnStress::Setting& setting : stress.settings)
            follow(setting.key);
    }
}

void dropOverflowsTo(Scenario& scenario, const QString& id)
{
    for (Option& option : scenario.options) {
        if (option.overflow)
            option.overflow->removeAll(id);
    }
}

/// For an option that has become dedicated. Whoever sends work to it has to be given another place by the user.
void stopTakingOverflow(Scenario& scenario, int index)
{
    const Option changed = scenario.options.at(index);
    for (const Option& other : std::as_const(scenario.options)) {
        if (other.overflow && other.overflow->contains(changed.id))
            throw Error(
                Text::tr(
                    "%1 sends its peaks to %2, which takes an on-demand or spot option. Change that overflow first.")
                    .arg(other.displayName(), changed.displayName()));
    }
}

/// Starting points, marked as assumed, for what the option has not needed until now.
void fillRequired(Scenario& scenario, int index)
{
    const auto assume = [&](const Input& input, double value) {
        const InputRef ref{&input, index};
        if (ref.applies(scenario) && ref.get(scenario) == Value(static_cast<double>(notGiven))) {
            ref.set(scenario, value);
            ref.setSource(scenario, Source());
        }
    };
    assume(inputOf<&Option::termMonths>(), scenario.options.at(index).isOwned() ? 36 : 12);
    assume(inputOf<&Option::nodePrice>(), 250'000 * scenario.finance.exchangeRate.value_or(1));
    assume(inputOf<&Option::pricePerGpuHour>(), 3 * scenario.finance.exchangeRate.value_or(1));
    assume(inputOf<&Option::pricePerMillionInput>(), 0.5 * scenario.finance.exchangeRate.value_or(1));
    assume(inputOf<&Option::pricePerMillionOutput>(), 2 * scenario.finance.exchangeRate.value_or(1));
}

/// The option that a workload is best counted in when `gone` no longer is: one in use today, and of the same model.
int successorFor(const Scenario& scenario, int workload, int gone)
{
    std::vector<int> all(scenario.options.size());
    std::iota(all.begin(), all.end(), 0);
    return std::ranges::max(all, {}, [&](int o) {
        const Option& option = scenario.options[o];
        return std::tuple(o != gone, option.hasGpus(), option.servesWorkload(scenario.workloads[workload]),
                          scenario.isHeld(o), isSameName(option.gpu, scenario.options[gone].gpu),
                          option.kind == OptionKind::OnDemand);
    });
}

void stopCountingIn(Scenario& scenario, int option)
{
    for (int w = 0; w < countOf(scenario.workloads); ++w) {
        if (scenario.workloads.at(w).runsOn == scenario.options.at(option).id)
            recount(scenario, w, successorFor(scenario, w, option));
    }
}

void removeOption(Scenario& scenario, int index)
{
    const Option option = scenario.options.at(index);
    if (scenario.today == QStringList(option.id))
        throw Error(Text::tr("%1 is in use today. Choose another as today’s first.").arg(option.displayName()));
    if (option.kind == OptionKind::OnDemand &&
        std::ranges::count(std::as_const(scenario.options), option.kind, &Option::kind) == 1)
        throw Error(
            Text::tr("%1 is the only on-demand option, which prices work that has no other place. Rule it out instead.")
                .arg(option.displayName()));
    scenario.today.removeAll(option.id);
    scenario.mix.removeAll(option.id);
    stopCountingIn(scenario, index);
    scenario.options.removeAt(index);
    dropOverflowsTo(scenario, option.id);
}

void removeWorkload(Scenario& scenario, int index)
{
    const Workload workload = scenario.workloads.at(index);
    if (scenario.workloads.size() == 1)
        throw Error(Text::tr("A scenario needs at least one workload."));
    scenario.workloads.removeAt(index);
    for (Option& option : scenario.options) {
        if (option.serves && option.serves->removeAll(workload.id) > 0 && option.serves->isEmpty()) {
            throw Error(Text::tr("%1 serves only %2. Change or remove that option first.")
                            .arg(option.displayName(), workload.displayName()));
        }
    }
}

/// Does nothing that would leave the option without work, or the work without an on-demand option.
void setServed(Scenario& scenario, int index, int workload, bool served)
{
    const Workload work = scenario.workloads.at(workload);
    const Option option = scenario.options.at(index);
    QStringList ids;
    for (const Workload& each : std::as_const(scenario.workloads)) {
        if (each.id == work.id ? served : !option.serves || option.serves->contains(each.id))
            ids << each.id;
    }
    const bool hasFallback = std::ranges::any_of(std::as_const(scenario.options), [&](const Option& other) {
        return other.id != option.id && other.kind == OptionKind::OnDemand && other.servesWorkload(work);
    });
    if (served ? option.serves.has_value() : hasFallback && !ids.isEmpty())
        scenario.options[index].serves = ids;
}

/// Storage or egress that is only assumed, and has been scaled with the GPUs.
bool followsGpus(const InputRef& now, const Scenario& scenario, const InputRef& then, const Scenario& before)
{
    if (now.input != &inputOf<&Workload::storageTb>() && now.input != &inputOf<&Workload::egressTbPerMonth>())
        return false;
    const double factor = scenario.workloads[now.index].averageGpus / before.workloads[then.index].averageGpus;
    return areAlike(now.get(scenario), then.number(before).value_or(0) * factor);
}

/// GPUs that have changed so that the tokens stay the same.
bool followsThroughput(const InputRef& now, const Scenario& scenario, const InputRef& then, const Scenario& before)
{
    return now.input == &inputOf<&Workload::averageGpus>() &&
           (scenario.workloads[now.index].tokensPerGpuSecond != before.workloads[then.index].tokensPerGpuSecond ||
            now.source(scenario).value_or(Source()).text == QLatin1String(fromMonthlyTokens));
}

} // namespace

int addOption(Scenario& scenario, Option option)
{
    return addTo(scenario, scenario.options, std::move(option));
}

int addWorkload(Scenario& scenario, Workload workload, int like)
{
    const int index = addTo(scenario, scenario.workloads, std::move(workload));
    for (Option& option : scenario.options) {
        if (option.serves && option.serves->contains(scenario.workloads.at(like).id))
            *option.serves << scenario.workloads.at(index).id;
    }
    return index;
}

void keepFallbacks(Scenario& scenario, const Scenario& before)
{
    for (int w = 0; w < countOf(before.workloads); ++w) {
        const Workload& work = before.workloads[w];
        const auto takesIt = [&](const Option& each) {
            return each.kind == OptionKind::OnDemand && each.servesWorkload(work);
        };
        if (std::optional<QStringList>& serves = scenario.options[before.fallbackOf(w)].serves;
            serves && std::ranges::none_of(std::as_const(scenario.options), takesIt))
            serves->append(work.id);
    }
}

void anchorWork(Scenario& scenario)
{
    for (int w = 0; w < countOf(scenario.workloads); ++w) {
        if (scenario.workloads.at(w).runsOn.isEmpty())
            scenario.workloads[w].runsOn = scenario.options.at(scenario.runsOn(w)).id;
    }
    for (Pin& pin : scenario.pins) {
        Scenario state = *pin.state;
        anchorWork(state);
        pin.state = std::make_shared<const Scenario>(std::move(state));
    }
}

void placeWork(Scenario& scenario, int workload, int option)
{
    anchorWork(scenario);
    scenario.workloads[workload].runsOn = scenario.options.at(option).id;
    setServed(scenario, option, workload, true);
    if (!scenario.isHeld(option))
        return;
    const auto isLike = [&](int other) {
        const Option& home = scenario.options.at(option);
        return isSameName(scenario.options.at(other).gpu, home.gpu) &&
               isSameName(scenario.options.at(other).provider, home.provider);
    };
    for (const int held : scenario.holdings())
        setServed(scenario, held, workload, isLike(held));
    for (int w = 0; w < countOf(scenario.workloads) && scenario.options.at(option).isElastic(); ++w) {
        if (scenario.isHeld(scenario.runsOn(w)) && !isLike(scenario.runsOn(w)))
            setServed(scenario, option, w, false);
    }
}

void recount(Scenario& scenario, int workload, int option)
{
    const Option before = scenario.options.at(scenario.runsOn(workload));
    const Option after = scenario.options.at(option);
    Workload& work = scenario.workloads[workload];
    const auto speedOf = [&](const Option& each) {
        return speedWithSpares(each.speed * work.speedOn(each.gpu), each.spareShare);
    };
    if (const double factor = speedOf(after) > 0 ? speedOf(before) / speedOf(after) : 1; factor != 1) {
        work.averageGpus *= factor;
        if (work.tokensPerGpuSecond)
            *work.tokensPerGpuSecond /= factor;
    }
    work.runsOn = after.id;
}

Owner duplicate(Scenario& scenario, const Owner& owner)
{
    return {owner.section, owner.section == Section::Workload
                               ? addWorkload(scenario, scenario.workloads.at(owner.index), owner.index)
                               : addOption(scenario, scenario.options.at(owner.index))};
}

void remove(Scenario& scenario, const Owner& owner)
{
    if (owner.section == Section::Workload)
        removeWorkload(scenario, owner.index);
    else
        removeOption(scenario, owner.index);
    dropDanglingKeys(scenario);
}

void setInput(Scenario& scenario, const InputRef& ref, const Value& value)
{
    if (ref.input == &inputOf<&Option::id>() || ref.input == &inputOf<&Workload::id>()) {
        if (!std::get<QString>(value).isEmpty())
            followId(scenario, std::get<QString>(ref.get(scenario)), std::get<QString>(value));
    }
    if (ref.input == &inputOf<&Scenario::today>() ||
        (ref.input == &inputOf<&Option::serves>() && scenario.isHeld(ref.index)))
        anchorWork(scenario);
    setKeepingQuote(scenario, ref, value);
    // A typed interval would change nothing while the best one is merely assumed to be in use.
    if (const InputRef best{&inputOf<&Workload::optimizeCheckpoints>(), ref.index};
        ref.input == &inputOf<&Workload::checkpointHours>() && best.origin(scenario) == Origin::Assumed)
        best.set(scenario, false);
    if (ref.input == &inputOf<&Option::kind>()) {
        fillRequired(scenario, ref.index);
        if (scenario.options.at(ref.index).isDedicated())
            stopTakingOverflow(scenario, ref.index);
        if (scenario.options.at(ref.index).isApi())
            stopCountingIn(scenario, ref.index);
    }
}

double gpuHoursInQuote(const Option& option)
{
    const double gpus = option.gpusInQuotedNode();
    return option.quotedPer == QuoteUnit::GpuHour    ? 1
           : option.quotedPer == QuoteUnit::NodeHour ? gpus
                                                     : gpus * hoursPerMonth;
}

double inUnitsOfQuote(const Scenario& scenario, const Option& option)
{
    return (option.isOwned() || option.isApi() ? 1 : gpuHoursInQuote(option)) / rateOfQuote(scenario, option);
}

void setQuoteUnit(Option& option, QuoteUnit unit)
{
    const double shown = option.pricePerGpuHour * gpuHoursInQuote(option);
    option.quotedPer = unit;
    const Range& usual = inputOf<&Option::pricePerGpuHour>().plausible;
    if (!usual.holds(option.pricePerGpuHour) && usual.holds(shown / gpuHoursInQuote(option)))
        option.pricePerGpuHour = shown / gpuHoursInQuote(option);
}

void setQuotedNodeGpus(Option& option, double gpus)
{
    const double before = gpuHoursInQuote(option);
    (option.isElastic() ? option.quotedNodeGpus : option.gpusPerNode) = gpus;
    if (!option.isOwned())
        option.pricePerGpuHour *= before / gpuHoursInQuote(option);
}

Source assumedNow(const QString& why)
{
    return {Origin::Assumed, why, QDate::currentDate().toString(QStringLiteral("yyyy-MM"))};
}

void markEntered(Scenario& scenario, const Scenario& before, QDate date)
{
    const Source entered{Origin::Entered, {}, date.toString(Qt::ISODate)};
    // Ageing enters nothing.
    if (scenario.firstMonth != before.firstMonth && before.firstMonth.isValid())
        return;
    const bool sameOptions = scenario.options == before.options;
    for (const Owner& owner : ownersIn(scenario)) {
        const std::optional<Owner> earlier = owner.counterpart(scenario, before);
        if (!earlier || owner.section == Section::Top || (owner.section == Section::Option && sameOptions))
            continue;
        // What a GPU model or a provider brings along has a source of its own, even if that reads as the last one's.
        const bool isAnotherOffer =
            owner.section == Section::Option &&
            (scenario.options.at(owner.index).gpu != before.options[earlier->index].gpu ||
             scenario.options.at(owner.index).provider != before.options[earlier->index].provider);
        for (const Input& input : inputsOf(owner.section)) {
            const InputRef now{&input, owner.index};
            if (isAnotherOffer && now.source(scenario))
                continue;
            const InputRef then{&input, earlier->index};
            if (now.get(scenario) != then.get(before) && !followsGpus(now, scenario, then, before) &&
                !followsThroughput(now, scenario, then, before) && now.source(scenario) == then.source(before) &&
                QLatin1String(input.key) != u"name")
                now.setSource(scenario, entered);
        }
    }
}

} // namespace rackoner
