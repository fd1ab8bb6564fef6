#include "model/report/explanation.h"

#include "model/report/formula_terms.h"
#include "model/report/walks.h"
#include "model/scenario/text.h"

namespace rackoner {
namespace {

using Filter = std::function<bool(const JournalEntry&)>;

/// One option, priced in formulas.
class Explained {
public:
    Explained(const Basis& basis, const Evaluation& evaluation, int option, const Journal& today)
        : m_evaluation(evaluation), m_placement(basis, option),
          m_plan(Planner(m_placement).plan(evaluation.options[option].signature)),
          m_terms(m_placement, m_plan, today, evaluation.todayCosts.nodes), m_pricing(m_terms, m_placement, m_plan)
    {
        m_pricing.post(m_journal);
    }

    const Journal& journal() const { return m_journal; }

    Formula presentCost() const
    {
        return byLine(Text::tr("Present cost of %1").arg(name()), true, [](const JournalEntry&) { return true; });
    }

    Formula perUsefulHour() const
    {
        return Formula::named(Text::tr("Cost of a useful GPU-hour on %1").arg(name()), Unit::Money,
                              presentCost() / m_terms.usefulGpuHours());
    }

    Formula perMillionTokens(const Workload& workload) const
    {
        const Formula tokens = workload.tokensPerGpuSecond ? m_terms.input(*workload.tokensPerGpuSecond) : Formula(1);
        return Formula::named(Text::tr("Cost of a million tokens of %1").arg(workload.displayName()), Unit::Money,
                              rackoner::perMillionTokens(perUsefulHour(), tokens));
    }

    Formula committed() const
    {
        return Formula::named(Text::tr("Committed on %1").arg(name()), Unit::Money, m_pricing.committed());
    }

    Formula monthlyCost() const
    {
        std::vector<Formula> parts;
        if (const Formula wear = m_pricing.monthlyWear(); wear.value() != 0)
            parts.push_back(Formula::named(Text::tr("Hardware, over its life"), Unit::Money, wear));
        for (const JournalEntry& entry : m_journal.entries) {
            if (entry.t == m_placement.lead() + 1 && isRunning(traitsOf(entry.charge).timing))
                parts.push_back(Formula::named(m_terms.labelOf(entry.charge, entry.place), Unit::Money, entry.amount));
        }
        return Formula::total(Text::tr("First month on %1, fully loaded").arg(name()), parts);
    }

    Formula cash(const Topic& topic) const
    {
        const QString label = topic.from == topic.to
                                  ? Text::tr("%1 · %2").arg(name(), timeLabel(topic.to))
                                  : Text::tr("%1 · Paid after %n month(s)", nullptr, topic.to).arg(name());
        return byLine(label, false, [&](const JournalEntry& entry) {
            return entry.t >= topic.from && entry.t <= topic.to &&
                   topic.line.value_or(traitsOf(entry.charge).line) == traitsOf(entry.charge).line;
        });
    }

    Formula group(CostGroup group) const
    {
        const QString label = Text::tr("%1 · %2").arg(name(), labelOf(choiceOf(group)));
        const bool isSlice = group <= CostGroup::IdleGpus;
        const auto counts = [&](const JournalEntry& entry) {
            return groupOf(traitsOf(entry.charge).line) == (isSlice ? CostGroup::UsefulGpus : group);
        };
        if (!isSlice)
            return byLine(label, true, counts);
        const Formula gpus = byLine(Text::tr("Present cost of the GPUs"), true, counts);
        const double slice = costOf(group, m_evaluation.options[m_placement.index()].statement.present);
        const Formula share(
            Formula::Node{Formula::Kind::Planned,
                          gpus.value() == 0 ? 0 : slice / gpus.value(),
                          {m_terms.usefulGpuHours()},
                          Text::tr("Share of the hours"),
                          Unit::Share,
                          Text::tr("Hours paid for are useful, lost to failures and checkpoints, or idle and spare")});
        return Formula::named(label, Unit::Money, gpus * share);
    }

private:
    QString name() const { return m_placement.option().displayName(); }

    Formula atItsTime(const JournalEntry& entry, const QString& label, bool discounted) const
    {
        if (!discounted || entry.t == 0)
            return Formula::named(label, Unit::Money, entry.amount);
        return Formula::named(label, Unit::Money,
                              Formula::named(Text::tr("Cash"), Unit::Money, entry.amount) * m_terms.discount(entry.t));
    }

    /// Lines, then charges, then months. A level with a single part is left out.
    Formula byLine(const QString& label, bool discounted, const Filter& counts) const
    {
        std::map<Line, std::map<std::pair<Charge, Place>, std::vector<const JournalEntry*>>> sorted;
        for (const JournalEntry& entry : m_journal.entries) {
            if (traitsOf(entry.charge).timing != Timing::Prepaid && counts(entry))
                sorted[traitsOf(entry.charge).line][{entry.charge, entry.place}].push_back(&entry);
        }
        std::vector<Formula> lines;
        for (const auto& [line, charges] : sorted) {
            std::vector<Formula> parts;
            for (const auto& [charge, entries] : charges) {
                const QString chargeLabel = m_terms.labelOf(charge.first, charge.second);
                std::vector<Formula> months;
                for (const JournalEntry* entry : entries)
                    months.push_back(
                        atItsTime(*entry, entries.size() == 1 ? chargeLabel : timeLabel(entry->t), discounted));
                parts.push_back(months.size() == 1 ? months.front() : Formula::total(chargeLabel, months));
            }
            if (sorted.size() == 1 || parts.size() == 1)
                lines.insert(lines.end(), parts.begin(), parts.end());
            else
                lines.push_back(Formula::total(labelOf(choiceOf(line)), parts));
        }
        return Formula::total(label, lines);
    }

    const Evaluation& m_evaluation;
    Placement m_placement;
    Plan m_plan;
    FormulaTerms m_terms;
    Pricing<FormulaTerms> m_pricing;
    Journal m_journal;
};

} // namespace

QString timeLabel(int t)
{
    return t == 0 ? Text::tr("At signature") : Text::tr("Month %1").arg(t);
}

Formula explain(const Evaluation& evaluation, const Topic& topic)
{
    const Basis basis(evaluation.scenario);
    const Journal none;
    const Explained today(basis, evaluation, evaluation.today, none);
    const Explained option(basis, evaluation, topic.option, today.journal());
    switch (topic.kind) {
    case Topic::Kind::PerUsefulHour:
        return option.perUsefulHour();
    case Topic::Kind::PerMillionTokens:
        return option.perMillionTokens(evaluation.scenario.workloads[topic.workload]);
    case Topic::Kind::Saving:
        return Formula::named(Text::tr("Saving against today"), Unit::Money,
                              today.presentCost() - option.presentCost());
    case Topic::Kind::Committed:
        return option.committed();
    case Topic::Kind::MonthlyCost:
        return option.monthlyCost();
    case Topic::Kind::Group:
        if (!topic.against)
            return option.group(topic.group);
        return Formula::named(Text::tr("Difference in %1").arg(labelOf(choiceOf(topic.group))), Unit::Money,
                              option.group(topic.group) -
                                  Explained(basis, evaluation, *topic.against, today.journal()).group(topic.group));
    case Topic::Kind::OwningStep:
        if (const std::optional<Walk> walk = owningWalk(evaluation, topic.option);
            walk && topic.from <= countOf(walk->steps)) {
            const Walk::Step& step = topic.from == 0 ? walk->start : walk->steps[topic.from - 1];
            return Formula(Formula::Node{Formula::Kind::Planned,
                                         step.amount,
                                         {explain(evaluation, step.restsOn)},
                                         step.label,
                                         Unit::MoneyPerGpuHour,
                                         step.note});
        }
        return option.perUsefulHour();
    case Topic::Kind::Cash:
        return option.cash(topic);
    case Topic::Kind::PresentCost:
        break;
    }
    return option.presentCost();
}

Ledger ledgerOf(const Evaluation& evaluation, int option)
{
    const Basis basis(evaluation.scenario);
    const Placement placement(basis, option);
    return ledgerOf({basis, evaluation.todayCosts}, placement,
                    Planner(placement).plan(evaluation.options[option].signature));
}

} // namespace rackoner
