#include "model/text/matrix_text.h"

#include "model/base/text.h"
#include "model/scenario/edits/sliders.h"
#include "model/text/option_text.h"

namespace rackoner {
namespace {

struct Parts {
    QString value;
    QString band;
    QString rule;
};

QString under(const QString& threshold)
{
    return Text::tr("under %1").arg(threshold);
}

QString over(const QString& threshold)
{
    return Text::tr("over %1").arg(threshold);
}

QString upTo(const QString& threshold)
{
    return Text::tr("up to %1").arg(threshold);
}

QString orMore(const QString& threshold)
{
    return Text::tr("%1 or more").arg(threshold);
}

QString between(const QString& low, const QString& high)
{
    return Text::tr("%1 to %2").arg(low, high);
}

Parts partsOf(const Scenario& scenario, const Workload& work, const MatrixRow& row)
{
    const Format format(scenario.currency);
    const Thresholds& at = scenario.thresholds;
    const bool training = work.kind == WorkloadKind::Training;
    const auto pick = [&](const QString& cloud, const QString& neutral, const QString& bareMetal) {
        return row.lean == Lean::Cloud ? cloud : row.lean == Lean::Neutral ? neutral : bareMetal;
    };
    const auto share = [&](double value) { return format.rounded(value, Unit::Share); };
    const auto hours = [&](double value) { return format.rounded(value, Unit::Hours); };

    switch (row.rule) {
    case Rule::Utilization: {
        const QString low = share(at.lowUtilization);
        const QString high = share(at.highUtilization);
        return {share(work.utilization), pick(under(low), between(low, high), over(high)),
                Text::tr("Utilization under %1 leans to the cloud, and over %2 to bare metal.").arg(low, high)};
    }
    case Rule::RunLength: {
        const QString veryShort = hours(at.veryShortRunHours);
        const QString low = hours(at.shortRunHours);
        const QString high = hours(at.longRunHours);
        return {
            hours(work.runHours),
            pick(under(row.strength == Strength::Strong ? veryShort : low),
                 training ? between(low, high) : Text::tr("inference"), over(high)),
            Text::tr("Training runs under %1 lean to the cloud, strongly under %2, and those over %3 to bare metal.")
                .arg(low, veryShort, high)};
    }
    case Rule::Spend: {
        const QString line = format.shortMoney(at.monthlySpend);
        return {format.shortMoney(monthlySpend(scenario)), pick(upTo(line), {}, over(line)),
                Text::tr("GPU spend of up to %1 a month leans to the cloud, and more to bare metal.").arg(line)};
    }
    case Rule::Compliance:
        return {labelOf(choiceOf(scenario.requiredBy(work))), pick({}, Text::tr("no isolation"), Text::tr("isolation")),
                Text::tr("Needing a single tenant or your own premises decides for bare metal.")};
    case Rule::Latency: {
        const QString line = format.rounded(at.latencyMs, Unit::Milliseconds);
        return {work.maxLatencyMs ? format.rounded(*work.maxLatencyMs, Unit::Milliseconds) : Text::tr("No limit"),
                pick({}, over(line), upTo(line)),
                Text::tr("A latency limit of %1 or less decides for bare metal.").arg(line)};
    }
    case Rule::Team:
        return {
            labelOf(choiceOf(scenario.team.maturity)), pick(Text::tr("not staffed"), {}, Text::tr("staffed")),
            Text::tr(
                "Having no team leans to the cloud, though managed bare metal softens this. An MLOps or infrastructure team leans to bare metal.")};
    case Rule::Predictability:
        return {work.forecastable ? Text::tr("Forecastable") : Text::tr("Unknown", "how predictable demand is"),
                Text::tr("4 weeks"), Text::tr("Demand that cannot be forecast four weeks ahead leans to the cloud.")};
    case Rule::Workload:
        return {
            labelOf(choiceOf(work.kind)),
            pick(Text::tr("bursty"), training ? Text::tr("not steady") : Text::tr("not bursty"), Text::tr("steady")),
            Text::tr(
                "Inference with burstiness over %1 leans to the cloud, and training with %2 or less to bare metal. Yours is %3.")
                .arg(share(at.burstyInference), share(at.steadyTraining), share(work.burstiness))};
    case Rule::Scale: {
        const QString low = format.number(at.smallPeakGpus, 1);
        const QString high = format.number(at.largePeakGpus, 1);
        return {
            format.rounded(scenario.peakGpus(), Unit::Gpus), pick(under(low), between(low, high), orMore(high)),
            Text::tr("A peak under %1 GPUs leans to the cloud, and one of %2 or more to bare metal.").arg(low, high)};
    }
    case Rule::Horizon:
        break;
    }
    const QString line = format.number(at.shortHorizonMonths, 0);
    return {format.rounded(scenario.finance.horizonMonths, Unit::Months), pick(under(line), orMore(line), {}),
            Text::tr("A horizon under %n month(s) leans to the cloud.", nullptr, at.shortHorizonMonths)};
}

/// %1 lists the rules that lean, %2 is the best option on their side, and %3 how much more it costs.
QString dearerBareMetal(CostGroup cause)
{
    switch (cause) {
    case CostGroup::LostGpus:
        return Text::tr(
            "The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for work lost to failures.");
    case CostGroup::IdleGpus:
        return Text::tr(
            "The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for GPUs that stand idle.");
    case CostGroup::Facility:
        return Text::tr(
            "The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for space and power.");
    case CostGroup::Data:
        return Text::tr(
            "The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for storage and network.");
    case CostGroup::Services:
        return Text::tr(
            "The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for support and services.");
    case CostGroup::People:
        return Text::tr("The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for staff.");
    case CostGroup::Moving:
    case CostGroup::UntilCutover:
        return Text::tr("The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for the move.");
    case CostGroup::Credits:
        return Text::tr(
            "The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for the credits that it forgoes.");
    case CostGroup::Financing:
        return Text::tr("The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for its loan.");
    case CostGroup::UsefulGpus:
    case CostGroup::Tax:
        break;
    }
    return Text::tr(
        "The decision matrix leans to bare metal (%1), but %2 costs %3 more, above all for dearer GPU-hours.");
}

QString dearerCloud(CostGroup cause)
{
    switch (cause) {
    case CostGroup::LostGpus:
        return Text::tr(
            "The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for work lost to failures.");
    case CostGroup::IdleGpus:
        return Text::tr(
            "The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for GPUs that stand idle.");
    case CostGroup::Facility:
        return Text::tr(
            "The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for space and power.");
    case CostGroup::Data:
        return Text::tr(
            "The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for storage and network.");
    case CostGroup::Services:
        return Text::tr(
            "The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for support and services.");
    case CostGroup::People:
        return Text::tr("The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for staff.");
    case CostGroup::Moving:
    case CostGroup::UntilCutover:
        return Text::tr("The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for the move.");
    case CostGroup::Credits:
        return Text::tr(
            "The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for the credits that it forgoes.");
    case CostGroup::Financing:
        return Text::tr("The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for its loan.");
    case CostGroup::UsefulGpus:
    case CostGroup::Tax:
        break;
    }
    return Text::tr(
        "The decision matrix leans to the cloud (%1), but %2 costs %3 more, above all for dearer GPU-hours.");
}

/// The decisive rules if there are any, or else all that lean the matrix's way.
QString leaningRules(const Matrix& matrix)
{
    const bool decided = std::ranges::count(matrix.rows, Strength::Decisive, &MatrixRow::strength) > 0;
    QStringList names;
    for (const MatrixRow& row : matrix.rows) {
        if (decided ? row.strength == Strength::Decisive : row.lean == matrix.lean)
            names << labelOf(choiceOf(row.rule));
    }
    return names.join(u", ");
}

} // namespace

MatrixRowText matrixRowText(const Evaluation& evaluation, const MatrixRow& row)
{
    const Parts parts = partsOf(evaluation.scenario, evaluation.scenario.workloads[evaluation.matrix.workload], row);
    const QString lean = row.strength == Strength::Decisive ? Text::tr("Bare metal, decisively")
                         : row.strength == Strength::Strong ? Text::tr("Cloud, strongly")
                                                            : labelOf(choiceOf(row.lean));
    return {labelOf(choiceOf(row.rule)), parts.value, parts.band, lean, parts.rule};
}

QString overallLeanText(Lean lean)
{
    return lean == Lean::Cloud       ? Text::tr("Leans to the cloud")
           : lean == Lean::BareMetal ? Text::tr("Leans to bare metal")
                                     : Text::tr("Leans neither way");
}

QString reconciliationSentence(const Evaluation& evaluation)
{
    using Kind = Reconciliation::Kind;
    const Reconciliation& found = evaluation.reconciliation;
    const bool cloud = evaluation.matrix.lean == Lean::Cloud;
    switch (found.kind) {
    case Kind::NoVerdict:
        return {};
    case Kind::MatrixNeutral:
        return Text::tr("The decision matrix leans neither way.");
    case Kind::Agrees:
        return evaluation.scenario.options[evaluation.mainOption(evaluation.verdict.winner.value_or(0))].isOwned() &&
                       !evaluation.matrix.ownOrLease.favoursOwning()
                   ? Text::tr("The decision matrix also leans to bare metal, but would lease it.")
                   : Text::tr("The decision matrix leans the same way.");
    case Kind::NoneOffered:
        // There is always an on-demand option, so the side that is missing is bare metal.
        return Text::tr(
                   "The decision matrix leans to bare metal (%1), but this scenario has no leased or owned option.")
            .arg(leaningRules(evaluation.matrix));
    case Kind::AllExcluded:
        return (cloud
                    ? Text::tr("The decision matrix leans to the cloud (%1), but every cloud option is excluded.")
                    : Text::tr(
                          "The decision matrix leans to bare metal (%1), but every leased or owned option is excluded."))
            .arg(leaningRules(evaluation.matrix));
    case Kind::CostsMore:
        break;
    }
    const double cost = evaluation.options[found.rival].expectedCost;
    const double least = evaluation.options[evaluation.verdict.winner.value_or(0)].expectedCost;
    if (!costsMore(cost, least))
        return Text::tr("The decision matrix leans the other way, to %1, which costs the same.")
            .arg(evaluation.nameOf(found.rival));
    return (cloud ? dearerCloud(found.cause) : dearerBareMetal(found.cause))
        .arg(leaningRules(evaluation.matrix), evaluation.nameOf(found.rival),
             extraCostText(Format(evaluation.scenario.currency), cost, least));
}

QString ownOrLeaseSentence(const Evaluation& evaluation)
{
    const OwnOrLease& check = evaluation.matrix.ownOrLease;
    if (check.favoursOwning())
        return Text::tr(
            "The rules of thumb favour owning over leasing, given the scale, the utilization, the team and the facility.");
    const Format format(evaluation.scenario.currency);
    const Thresholds& at = evaluation.scenario.thresholds;
    QStringList missing;
    if (!check.largeFleet)
        missing << over(format.rounded(at.ownGpus, Unit::Gpus));
    if (!check.highUtilization)
        missing << Text::tr("over %1 utilization").arg(format.rounded(at.ownUtilization, Unit::Share));
    if (!check.infrastructureTeam)
        missing << Text::tr("an infrastructure team");
    if (!check.facility)
        missing << Text::tr("a facility");
    return Text::tr("The rules of thumb favour leasing over owning, which would take: %1.").arg(missing.join(u", "));
}

QString splitPatternSentence(const Matrix& matrix)
{
    return matrix.splitPattern
               ? Text::tr("Training leans to bare metal and inference to the cloud: the known pattern for a split.")
               : QString();
}

} // namespace rackoner
