#include "model/scenario/scenario.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/scenario/joint_log.h"

#include <algorithm>

namespace rackoner {
namespace {

template <typename Owner>
std::optional<int> findById(const QList<Owner>& owners, const QString& id)
{
    for (int i = 0; i < countOf(owners); ++i) {
        if (owners[i].id == id)
            return i;
    }
    return std::nullopt;
}

QString nameOrId(const QString& name, const QString& id)
{
    const QString shown = oneLine(name);
    return isolated(shown.isEmpty() ? oneLine(id) : shown);
}

const QString todayRowId = QStringLiteral("plan.today");
const QString ownMixRowId = QStringLiteral("plan.own");
const QString bestMixRowId = QStringLiteral("plan.best");

/// Whether a workload counts in the totals.
bool isRegular(const Workload& work, const QList<Workload>& all)
{
    return !work.isCampaign() || std::ranges::all_of(all, &Workload::isCampaign);
}

} // namespace

bool isSameName(QStringView first, QStringView second)
{
    return first.trimmed().compare(second.trimmed(), Qt::CaseInsensitive) == 0;
}

bool isSameModel(const QString& first, const QString& second)
{
    const auto bare = [](QString name) { return name.removeIf([](QChar each) { return !each.isLetterOrNumber(); }); };
    return isSameName(bare(first), bare(second));
}

double Workload::speedOn(const QString& gpu) const
{
    for (auto speed = gpuSpeeds.begin(); speed != gpuSpeeds.end(); ++speed) {
        if (isSameName(speed.key(), gpu))
            return *speed;
    }
    return 1;
}

bool Workload::usesMeasuredCurve() const
{
    constexpr double tolerance = 1e-6;
    return !measured.isEmpty() && std::abs(utilization / measured.utilization() - 1) < tolerance &&
           std::abs(burstiness - measured.burstiness()) < tolerance;
}

QString Workload::displayName() const
{
    return nameOrId(name, id);
}

bool Option::canRun(const Workload& work) const
{
    return isApi() ? work.isInTokens() && (model.isEmpty() || work.model.isEmpty() || isSameModel(model, work.model))
                   : work.speedOn(gpu) > 0;
}

void Option::setNetPrice(double price)
{
    const auto listed = listPrice();
    if (isApi() && this->*listed > 0)
        scalePrices(price / this->*listed);
    this->*listed = price;
    discount = 0;
}

void Option::changePrices(const std::function<double(double)>& changed)
{
    for (double* price : {&pricePerGpuHour, &nodePrice, &pricePerMillionInput, &pricePerMillionOutput})
        *price = *price == notGiven ? *price : changed(*price);
    if (pricePerMillionCached)
        pricePerMillionCached = changed(*pricePerMillionCached);
}

void Option::scalePrices(double factor)
{
    changePrices([factor](double price) { return price * factor; });
}

bool Option::chargesTokensFor(const Workload& work) const
{
    return isApi() && servesWorkload(work);
}

QString Option::displayName() const
{
    return nameOrId(name, id);
}

std::optional<int> Scenario::findOption(const QString& id) const
{
    return findById(options, id);
}

std::optional<int> Scenario::findWorkload(const QString& id) const
{
    return findById(workloads, id);
}

SmallList<int, 4> Scenario::holdings() const
{
    SmallList<int, 4> held;
    for (const QString& id : today) {
        if (const auto index = findOption(id)) {
            held.push_back(*index);
            continue;
        }
        QStringList ids;
        for (const Option& option : options)
            ids << oneLine(option.id);
        if (findOption(id.trimmed()))
            throw Error(Text::tr("today has a space before or after “%1”. Remove it.").arg(oneLine(id)));
        throw Error(Text::tr("today is “%1”, but must be the id of an option: %2.").arg(oneLine(id), ids.join(u", ")));
    }
    if (held.isEmpty())
        throw Error(Text::tr("today must name at least one option that is in use now."));
    return held;
}

int Scenario::runsOn(int workload) const
{
    const Workload& work = workloads[workload];
    if (const auto named = work.runsOn.isEmpty() ? std::nullopt : findOption(work.runsOn))
        return *named;
    const SmallList<int, 4> held = holdings();
    const auto first =
        std::ranges::find_if(held, [&](int o) { return options[o].hasGpus() && options[o].servesWorkload(work); });
    if (first != held.end())
        return *first;
    return options[held.front()].hasGpus() && options[held.front()].canRun(work) ? held.front() : fallbackOf(workload);
}

std::optional<int> Scenario::apiInUseFor(int workload) const
{
    const SmallList<int, 4> held = holdings();
    const auto first =
        std::ranges::find_if(held, [&](int o) { return options[o].servesWorkload(workloads[workload]); });
    const auto isOwn = [&](int o) {
        return options[o].isDedicated() && options[o].servesWorkload(workloads[workload]);
    };
    return first != held.end() && options[*first].isApi() && std::ranges::none_of(held, isOwn) ? std::optional(*first)
                                                                                               : std::nullopt;
}

int Scenario::fallbackOf(int workload) const
{
    const auto takesIt = [&](int o) {
        return options[o].kind == OptionKind::OnDemand && options[o].servesWorkload(workloads[workload]);
    };
    for (const int held : holdings()) {
        if (takesIt(held))
            return held;
    }
    for (int o = 0; o < countOf(options); ++o) {
        if (takesIt(o))
            return o;
    }
    if (std::ranges::count(options, OptionKind::OnDemand, &Option::kind) == 0)
        throw Error(Text::tr(
            "options must hold at least one option of kind on_demand, to price work that has no other place."));
    throw Error(
        Text::tr(
            "No on-demand option can run %1. Each workload needs one, to price the work that finds no other place. Let one serve it, on a GPU model whose speed is above 0.")
            .arg(workloads[workload].displayName()));
}

QString Scenario::rowId(int row) const
{
    return leaderOf(row)         ? options[row].id
           : row == bestMixRow() ? bestMixRowId
           : row == ownMixRow()  ? ownMixRowId
                                 : todayRowId;
}

QString Scenario::rowName(int row) const
{
    return leaderOf(row)         ? options[row].displayName()
           : row == bestMixRow() ? Text::tr("Best mix")
           : row == ownMixRow()  ? Text::tr("Your mix")
                                 : Text::tr("Today’s fleet");
}

std::optional<int> Scenario::findRow(const QString& id) const
{
    return id == todayRowId     ? todayRow()
           : id == bestMixRowId ? bestMixRow()
           : id == ownMixRowId  ? ownMixRow()
                                : findOption(id);
}

QDate Scenario::startOr(QDate day) const
{
    const QDate start = firstMonth.isValid() ? firstMonth : report.dateOr(day).addMonths(1);
    return {start.year(), start.month(), 1};
}

int Scenario::largestWorkload() const
{
    const auto size = [](const Workload& work) { return std::pair(!work.isCampaign(), work.averageGpus); };
    return static_cast<int>(std::ranges::max_element(workloads, {}, size) - workloads.begin());
}

bool Scenario::serves(int option, WorkloadKind kind) const
{
    return std::ranges::any_of(
        workloads, [&](const Workload& work) { return work.kind == kind && options[option].servesWorkload(work); });
}

WorkloadSet Scenario::servedBy(int option) const
{
    WorkloadSet served;
    for (int w = 0; w < countOf(workloads); ++w)
        served[w] = options[option].servesWorkload(workloads[w]);
    return served;
}

QStringList Scenario::idsOf(WorkloadSet work) const
{
    QStringList ids;
    for (int w = 0; w < countOf(workloads); ++w) {
        if (work[w])
            ids << workloads[w].id;
    }
    return ids;
}

double Scenario::averageGpus() const
{
    double sum = 0;
    for (const Workload& workload : workloads)
        sum += isRegular(workload, workloads) ? workload.averageGpus : 0;
    return sum;
}

double Scenario::peakGpus() const
{
    double sum = 0;
    std::vector<int> joined;
    for (const JointLog& log : JointLog::allIn(workloads)) {
        std::vector<double> averages(workloads.size());
        for (const JointLog::Member& member : log.members()) {
            const Workload& work = workloads[member.workload];
            averages[member.workload] = isRegular(work, workloads) ? work.averageGpus : 0;
            joined.push_back(member.workload);
        }
        sum += log.peakGpus(averages);
    }
    for (int w = 0; w < countOf(workloads); ++w) {
        if (std::ranges::find(joined, w) == joined.end() && isRegular(workloads[w], workloads))
            sum += workloads[w].peakGpus();
    }
    return sum;
}

} // namespace rackoner
