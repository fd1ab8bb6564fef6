#include "model/text/migration_text.h"

#include "model/base/text.h"
#include "model/text/option_text.h"

namespace rackoner {
namespace {

double transferCost(const MigrationReview& review)
{
    return review.setupParts[static_cast<size_t>(SetupPart::DataTransfer)];
}

QString engineersText(const Format& format, double engineers)
{
    return tenths(format, engineers, Unit::People);
}

} // namespace

std::vector<TimelineRow> timelineRows(const Scenario& scenario, int option, const Calendar& calendar)
{
    using Kind = TimelineRow::Kind;
    const Option& there = scenario.options[option];
    const Timeline timeline = timelineOf(scenario, option);
    const std::array inputs{&inputOf<&Option::discoveryWeeks>(), &inputOf<&Option::validationWeeks>(),
                            &inputOf<&Option::trainingWeeks>(), &inputOf<&Option::inferenceWeeks>()};
    const int signedAt = there.signatureMonth.value_or(0);
    std::vector<TimelineRow> rows;
    for (const Phase phase : allPhases) {
        rows.push_back({Kind::Phase, labelOf(choiceOf(phase)), timeline[phase], Text::tr("No such work moves"),
                        inputs[static_cast<size_t>(phase)], 1 + there.contingency});
        if (phase == Phase::Discovery && timeline.delivery.length() > 0)
            rows.push_back({Kind::Delivery,
                            Text::tr("Delivery"),
                            timeline.delivery,
                            {},
                            &inputOf<&Option::deliveryWeeks>(),
                            1 + there.contingency});
        if (phase == Phase::Validation && timeline.transferTb > 0) {
            rows.push_back({.kind = Kind::Data,
                            .label = Text::tr("Hot data"),
                            .weeks = timeline.hotData,
                            .late = timeline.hotDataLate() > countTolerance});
            rows.push_back({.kind = Kind::Data,
                            .label = Text::tr("The other data"),
                            .weeks = Weeks{timeline.hotData.to, timeline.allData.to},
                            .late = timeline.allDataLate() > countTolerance});
        }
        if (phase == Phase::Validation && timeline.overruns.length() > 0)
            rows.push_back({Kind::Overruns, Text::tr("Overruns"), timeline.overruns});
    }
    rows.push_back({Kind::Standby, Text::tr("Standby"), timeline.standby, {}, &inputOf<&Option::standbyWeeks>()});
    for (TimelineRow& row : rows) {
        if (const std::optional<Weeks> weeks = row.weeks)
            row.dates = Text::tr("%1 – %2", "two dates")
                            .arg(calendar.day(signedAt, weeks->from), calendar.day(signedAt, weeks->to));
    }
    return rows;
}

QString moveSentence(const Evaluation& evaluation, const MigrationReview& review, const Calendar& calendar)
{
    const Format format(evaluation.scenario.currency);
    const OptionResult& result = evaluation.options[review.option];
    const int signedAt = result.move.signedAt;
    const QString name = evaluation.nameOf(review.option);
    const QString overlap = tenths(format, result.move.overlap, Unit::Months);
    if (!review.timeline)
        return Text::tr("%1 has no plan yet. It is taken to need a lead of %2, an overlap of %3 and %4 of setup.")
            .arg(name, format.typed(result.move.lead, Unit::Months), overlap, format.money(result.statement.setupCost));
    return Text::tr("Signed on %1, the move to %2 is complete on %3, with %4 of paying for both and %5 of setup.")
        .arg(calendar.day(signedAt), name, calendar.day(signedAt, review.timeline->cutover()), overlap,
             format.money(result.statement.setupCost));
}

QStringList planProblems(const Scenario& scenario, int option)
{
    if (!scenario.moves(option) || !scenario.options[option].hasMigrationPlan)
        return {};
    const Format format(scenario.currency);
    const Timeline timeline = timelineOf(scenario, option);
    const Migration move = moveTo(scenario, option, scenario.options[option].signatureMonth.value_or(0));
    const int horizon = scenario.finance.horizonMonths;
    QStringList problems;
    if (const double cutover = std::max<double>(move.start(), move.signedAt + timeline.cutover() / weeksPerMonth);
        cutover >= horizon)
        problems
            << Text::tr(
                   "The cutover comes after %1, but the horizon ends after %2. Shorten the plan, sign earlier or look further ahead.")
                   .arg(tenths(format, cutover, Unit::Months), format.typed(horizon, Unit::Months));
    if (timeline.hotDataLate() > countTolerance)
        problems << Text::tr(
                        "The hot data arrives %1 after “%2” needs it. Use a faster link, or lengthen the validation.")
                        .arg(lengthText(format, timeline.hotDataLate()), labelOf(choiceOf(timeline.firstMove())));
    if (timeline.allDataLate() > countTolerance)
        problems << Text::tr(
                        "The last of the data arrives %1 after the cutover. Use a faster link, or lengthen the plan.")
                        .arg(lengthText(format, timeline.allDataLate()));
    return problems;
}

QString unevenPlansNote(const Evaluation& evaluation)
{
    const std::optional<int> winner = evaluation.verdict.winner;
    const auto isPlanned = [&](int o) {
        return evaluation.scenario.moves(o) && evaluation.scenario.options[o].hasMigrationPlan &&
               evaluation.options[o].eligible();
    };
    const auto planned = std::ranges::find_if(evaluation.order, isPlanned);
    if (!winner || !evaluation.scenario.moves(*winner) || isPlanned(*winner) || planned == evaluation.order.end())
        return {};
    return Text::tr("%1 has a migration plan and %2 has none, so the move to %2 may look cheaper than it is.")
        .arg(evaluation.nameOf(*planned), evaluation.nameOf(*winner));
}

TextTable moveTable(const Evaluation& evaluation, const MigrationReview& review)
{
    const Format format(evaluation.scenario.currency);
    const OptionResult& result = evaluation.options[review.option];
    TextTable table{{{{}, TextTable::Align::Left}, {evaluation.nameOf(review.option)}}};
    const auto add = [&](const QString& label, const TextTable::Cell& cell, Topic::Kind kind,
                         TextTable::RowKind row = TextTable::RowKind::Strong) {
        table.rows.append({{{label}, explained(cell, {kind, review.option})}, row});
    };
    add(Text::tr("Lead time"), {format.typed(result.move.lead, Unit::Months)}, Topic::Kind::Lead);
    add(Text::tr("Paying for both"),
        {tenths(format, result.move.overlap, Unit::Months), format.typed(result.move.overlap, Unit::Months)},
        Topic::Kind::Overlap);
    add(Text::tr("Setup cost"), wholeMoneyCell(format, result.statement.setupCost), Topic::Kind::Setup);
    for (size_t i = 0; review.timeline && i < setupPartNames.size(); ++i)
        add(Text::tr(setupPartNames[i].label), wholeMoneyCell(format, review.setupParts[i]), Topic::Kind::Setup,
            TextTable::RowKind::Plain);
    add(Text::tr("Present cost"), wholeMoneyCell(format, result.presentCost), Topic::Kind::PresentCost);
    add(Text::tr("Payback"), {paybackText(format, result.payback)}, Topic::Kind::Payback);
    return table;
}

QString transferSentence(const Scenario& scenario, const MigrationReview& review, const Calendar& calendar)
{
    if (!review.timeline || review.timeline->transferTb == 0)
        return Text::tr("There is no data to move.");
    const Format format(scenario.currency);
    const Timeline& timeline = *review.timeline;
    const int signedAt = review.signedAt();

    return Text::tr("Moving %1 takes %2 and costs %3. The hot data is there on %4, and the rest on %5.")
        .arg(format.rounded(timeline.transferTb, Unit::Terabytes), lengthText(format, timeline.allData.length()),
             format.wholeMoney(transferCost(review)), calendar.day(signedAt, timeline.hotData.to),
             calendar.day(signedAt, timeline.allData.to));
}

TextTable transferTable(const Scenario& scenario, const MigrationReview& review)
{
    const Format format(scenario.currency);
    const Timeline timeline = review.timeline.value_or(Timeline());
    const Topic time{Topic::Kind::Transfer, review.option};
    return {{{{}, TextTable::Align::Left}, {format.rounded(timeline.transferTb, Unit::Terabytes)}},
            {{{{Text::tr("Hot data")}, explained({lengthText(format, timeline.hotData.length())}, time)}},
             {{{Text::tr("All data")}, explained({lengthText(format, timeline.allData.length())}, time)}},
             {{{Text::tr("Cost")},
               explained(wholeMoneyCell(format, transferCost(review)), {Topic::Kind::Setup, review.option})}}}};
}

QStringList peopleSentences(const Scenario& scenario, const MigrationReview& review, const Calendar& calendar)
{
    const Format format(scenario.currency);
    const Option& there = scenario.options[review.option];
    QStringList sentences;
    if (const std::optional<double> weeks = review.planning.hiringWeeks) {
        const QString hires = engineersText(format, review.needs.hires());
        const QString day = calendar.day(review.signedAt(), -*weeks);
        sentences
            << (calendar.dateAt(review.signedAt(), -*weeks) < calendar.today()
                    ? Text::tr(
                          "To have %1 more when work starts to move, hiring had to begin on %2. Sign later, or borrow the people.")
                    : Text::tr("To have %1 more when work starts to move, begin hiring by %2."))
                   .arg(hires, day);
    } else {
        sentences << Text::tr("Nobody has to be hired.");
    }
    if (review.timeline && there.strideMonths > 0)
        sentences << Text::tr("The team is in full stride by %1.")
                         .arg(calendar.day(review.signedAt(),
                                           review.timeline->cutover() + there.strideMonths * weeksPerMonth));
    return sentences;
}

QString equipmentSentence(const Scenario& scenario, const MigrationReview& review)
{
    if (!review.needs.fabric)
        return {};
    return scenario.options[review.option].isOwned()
               ? Text::tr("The fabric and the power are in the option’s own costs already, and not in the setup.")
               : Text::tr("The provider owns the fabric and pays for the power. Check that the quote covers both.");
}

TextTable peopleTable(const Evaluation& evaluation, const MigrationReview& review)
{
    const Format format(evaluation.scenario.currency);
    const MigrationNeeds& needs = review.needs;
    TextTable table{{{{}, TextTable::Align::Left}, {Text::tr("Needed")}}};
    const auto add = [&](const QString& label, const TextTable::Cell& cell) { table.rows.append({{{label}, cell}}); };
    add(Text::tr("Engineers before"),
        explained({format.number(needs.engineersBefore, 2)}, {Topic::Kind::Engineers, evaluation.today}));
    add(Text::tr("Engineers after"),
        explained({format.number(needs.engineersAfter, 2)}, {Topic::Kind::Engineers, review.option}));
    if (needs.fabric && needs.fabric->ports > 0) {
        add(Text::tr("Fabric ports, one for each GPU"),
            explained({format.number(needs.fabric->ports, 0)}, {Topic::Kind::Capacity, review.option}));
        add(Text::tr("Switches, at three ports a GPU"), {format.number(needs.fabric->switches, 0)});
        add(Text::tr("Cables, two for each GPU"), {format.number(needs.fabric->cables, 0)});
    }
    if (needs.serverKw > 0) {
        add(Text::tr("Power of the nodes at full load"), {format.rounded(needs.serverKw, Unit::Kilowatts)});
        add(Text::tr("The same with cooling"), {format.rounded(needs.facilityKw, Unit::Kilowatts)});
    }
    return table;
}

QString overrunSentence(const Scenario& scenario, const OverrunEffect& effect)
{
    const Format format(scenario.currency);
    return effect.weeks > 0 ? Text::tr("It adds %1, and %2 of present cost.")
                                  .arg(lengthText(format, effect.weeks), format.money(effect.presentCost))
                            : Text::tr("It adds nothing to this plan.");
}

QString overrunDescription(Overrun overrun)
{
    return overrun == Overrun::Fabric         ? Text::tr("All-reduce runs at 60% until the fault is found.")
           : overrun == Overrun::SlowTransfer ? Text::tr("The link reaches 14% of its rate.")
                                              : Text::tr("GPUs slow down until the cooling is mended.");
}

TextTable scopeTable(const ScopeComparison& comparison)
{
    const Format format(comparison.scopes.front().scenario.currency);
    const int option = comparison.option;
    TextTable table{{{{}, TextTable::Align::Left}, {Text::tr("Move everything")}, {Text::tr("Move only training")}}};
    const auto add = [&](const QString& label, Topic::Kind kind, const auto& cellOf) {
        TextTable::Row& row = table.rows.emplace_back(TextTable::Row{
            {{label}}, kind == Topic::Kind::PresentCost ? TextTable::RowKind::Strong : TextTable::RowKind::Plain});
        for (int scope = 0; scope < countOf(comparison.scopes); ++scope)
            row.cells << explained(cellOf(comparison.scopes[scope].options[option]),
                                   {.kind = kind, .option = option, .variant = scope});
    };
    using Cell = TextTable::Cell;
    add(Text::tr("GPUs signed for"), Topic::Kind::Capacity,
        [&](const OptionResult& result) { return Cell{format.number(result.capacityGpus, 0)}; });
    add(Text::tr("Paying for both"), Topic::Kind::Overlap,
        [&](const OptionResult& result) { return Cell{tenths(format, result.move.overlap, Unit::Months)}; });
    add(Text::tr("Setup cost"), Topic::Kind::Setup,
        [&](const OptionResult& result) { return wholeMoneyCell(format, result.statement.setupCost); });
    add(Text::tr("Committed"), Topic::Kind::Committed,
        [&](const OptionResult& result) { return wholeMoneyCell(format, result.statement.committed); });
    add(costLabel(comparison.scopes.front().scenario), Topic::Kind::ExpectedCost,
        [&](const OptionResult& result) { return wholeMoneyCell(format, result.expectedCost); });
    table.rows.append({{{Text::tr("Of that, syncing weights")},
                        {noValue},
                        comparison.syncGpuHours > 0 && !costsMore(std::abs(comparison.syncCost), 0)
                            ? Cell{Text::tr("Fits in idle GPUs")}
                            : wholeMoneyCell(format, comparison.syncCost)}});
    table.rows.append(
        {{{Text::tr("GPU-hours a month spent syncing")}, {noValue}, {format.number(comparison.syncGpuHours, 0)}}});
    add(Text::tr("Saving against today"), Topic::Kind::Saving,
        [&](const OptionResult& result) { return wholeMoneyCell(format, result.saving); });
    add(Text::tr("Payback"), Topic::Kind::Payback,
        [&](const OptionResult& result) { return Cell{paybackText(format, result.payback)}; });
    TextTable::Row& status = table.rows.emplace_back(TextTable::Row{{{Text::tr("Status")}}});
    for (const Evaluation& scope : comparison.scopes)
        status.cells << Cell{scope.options[option].eligible()
                                 ? Text::tr("Eligible")
                                 : Text::tr("Excluded: %1").arg(gateNames(scope.options[option]))};
    return table;
}

QString scopeSentence(const ScopeComparison& comparison)
{
    const Evaluation& split = comparison.scopes.back();
    const Format format(split.scenario.currency);
    const double saving = comparison.scopes.front().options[comparison.option].expectedCost -
                          split.options[comparison.option].expectedCost;
    const QString name = split.nameOf(comparison.option);
    if (!costsMore(std::abs(saving), 0))
        return Text::tr("Moving everything to %1 costs the same as moving only training.").arg(name);
    return (saving > 0 ? Text::tr("Moving only training to %1 costs %2 less than moving everything.")
                       : Text::tr("Moving everything to %1 costs %2 less than moving only training."))
        .arg(name, format.money(std::abs(saving)));
}

TextTable checklistTable(const Checklist& checklist)
{
    TextTable table{{{Text::tr("Item"), TextTable::Align::Left}, {Text::tr("Status"), TextTable::Align::Left}}};
    std::optional<Phase> phase;
    for (const ChecklistItem& item : checklistItems()) {
        if (std::exchange(phase, item.phase) != item.phase)
            table.rows.append({{{labelOf(choiceOf(item.phase))}}, TextTable::RowKind::Heading});
        const ChecklistEntry entry = entryFor(checklist, item);
        table.rows.append(
            {{{Text::tr(item.text)}, {entry.done ? Text::tr("Done") : Text::tr("Open", "an item of a checklist")}}});
        if (!entry.note.trimmed().isEmpty())
            table.rows.append({{{plainText(entry.note).simplified()}}, TextTable::RowKind::Note});
    }
    return table;
}

} // namespace rackoner
