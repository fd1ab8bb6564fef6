#include "model/text/resolution_text.h"

#include "model/analysis/negotiation/negotiation.h"
#include "model/base/error.h"
#include "model/base/text.h"
#include "model/decision/proposed_plan.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/inputs.h"
#include "model/scenario/inputs/typing.h"
#include "model/text/option_text.h"
#include "model/text/plan_text.h"
#include "model/text/verdict_text.h"

#include <QCryptographicHash>

namespace rackoner {
namespace {

/// Its contracts, or else all that it pays by use.
QList<int> optionsSignedBy(const Evaluation& evaluation, int row)
{
    const OptionResult& result = evaluation.options[row];
    QList<int> options;
    if (budgetMonths(evaluation, row) == 0) {
        for (const Deal& deal : result.deals)
            options << deal.role.option;
        return options;
    }
    for (const PlanPart& part : result.parts)
        options << part.option;
    return options;
}

/// The steps and the ramp, without which the sum does not follow from the price.
QStringList scheduleSentences(const Option& offer, bool isOneOfSeveral)
{
    const auto stepsOf = [](const Tiers& steps) {
        QStringList parts;
        for (const Tier& step : steps)
            parts << (step.from == 0 ? Text::tr("%1 at first")
                                     : Text::tr("%1 after %n month(s)", nullptr, qRound(step.from)))
                         .arg(Format({}).typed(step.rate, Unit::Share));
        return listed(parts);
    };
    QStringList sentences;
    if (offer.isElastic() || offer.isOwned())
        return sentences;
    if (!offer.priceSteps.isEmpty())
        sentences << Text::tr("Of that price, we pay %1.").arg(stepsOf(offer.priceSteps));
    if (!offer.ramp.isEmpty())
        sentences << Text::tr("Of the GPUs, we take and pay for %1.").arg(stepsOf(offer.ramp));
    for (QString& sentence : sentences)
        sentence = isOneOfSeveral ? Text::tr("%1: %2", "an option and a sentence").arg(offer.displayName(), sentence)
                                  : sentence;
    return sentences;
}

QString priceLine(const Evaluation& evaluation, int row)
{
    const Scenario& scenario = evaluation.scenario;
    QStringList prices;
    QStringList schedules;
    const QList<int> options = optionsSignedBy(evaluation, row);
    for (const int o : options) {
        const Option& offer = scenario.options[o];
        if (!canNegotiate(scenario, o))
            continue;
        schedules << scheduleSentences(offer, options.size() > 1);
        const QString price = quotedPriceText(scenario, offer, offer.netPrice());
        if (offer.isApi() && offer.pricePerMillionOutput > 0)
            prices << Text::tr("%1 for a million input tokens")
                          .arg(Format(scenario.currency)
                                   .ofInput(offer.pricePerMillionInput * (1 - offer.discount), Unit::Money));
        prices << (options.size() > 1 ? Text::tr("%1 on “%2”", "a price and an option").arg(price, offer.displayName())
                   : offer.gpu.isEmpty()
                       ? price
                       : Text::tr("%1 for the %2", "a price and a GPU model").arg(price, oneLine(offer.gpu)));
    }
    return prices.isEmpty() ? QString()
                            : (QStringList(Text::tr("Price: %1.").arg(listed(prices))) + schedules).join(u' ');
}

QString sumLine(const Evaluation& evaluation, int row)
{
    const Format format(evaluation.scenario.currency);
    const Authority authority = authorityFor(evaluation, row);
    const QString pattern =
        authority.months == 0
            ? Text::tr("Sum not to exceed: %1, which is %2 at that price plus a contingency of %3.")
            : Text::tr(
                  "Sum not to exceed: %1 in the first %n month(s), which is %2 for all costs plus a contingency of %3.",
                  nullptr, authority.months);
    const QString sum = pattern.arg(format.wholeMoney(authority.limit), format.money(authority.sum),
                                    format.typed(evaluation.scenario.report.proposal.contingency, Unit::Share));
    return authority.months > 0
               ? sum
               : sum + u' ' +
                     Text::tr("It covers the order and the move. Staff and whatever is billed by use come on top.");
}

} // namespace

std::optional<bool> isQuoted(const Scenario& scenario, int row)
{
    const std::optional<Source> source =
        scenario.leaderOf(row) ? priceOf(scenario, row).source(scenario) : std::nullopt;
    return source ? std::optional(source->origin == Origin::Entered) : std::nullopt;
}

QString draftCounterparty(const Evaluation& evaluation, int row)
{
    const Scenario& scenario = evaluation.scenario;
    const QString open = Text::tr("a vendor still to be chosen");
    QStringList names;
    for (const int o : optionsSignedBy(evaluation, row)) {
        const Option& option = scenario.options[o];
        if (option.isOwned() && option.heldUntil() > 0)
            continue;
        names << (namesVendor(option) ? isolated(oneLine(option.provider))
                  : scenario.isHeld(o) || isQuoted(scenario, o) != false
                      ? Text::tr("the vendor of “%1”").arg(option.displayName())
                      : open);
    }
    names.removeDuplicates();
    if (names.removeOne(open))
        names << open;
    return names.isEmpty() ? Text::tr("none", "no counterparty") : listed(names);
}

QString draftSignatory()
{
    return Text::tr("the chief financial officer");
}

QString draftConditions(const Evaluation& evaluation, int row)
{
    const Scenario& scenario = evaluation.scenario;
    const auto lacksQuote = [&](int option) { return isQuoted(scenario, option) != true; };
    QStringList conditions;
    if (const int months = budgetMonths(evaluation, row); months > 0)
        conditions << Text::tr("We review this decision within %n month(s).", nullptr, months);
    else if (std::ranges::any_of(optionsSignedBy(evaluation, row), lacksQuote))
        conditions << Text::tr("We get a written quote at that price or less.");
    else
        conditions << Text::tr("The contract matches the quote.");
    for (const PurchaseFunds& funds : evaluation.options[row].funds) {
        if (costsMore(funds.granted, 0))
            conditions << Text::tr("The grant is awarded.");
        if (costsMore(funds.borrowed, 0))
            conditions << Text::tr("The loan is agreed on these terms.");
    }
    conditions.removeDuplicates();
    if (!speedNotes(evaluation, row).isEmpty())
        conditions << Text::tr("A test on our own work confirms the speed of the GPUs.");
    if (const auto level = static_cast<ComplianceLevel>(sliderValue(scenario, Slider::Compliance, 0));
        level != ComplianceLevel::None)
        conditions
            << Text::tr("Counsel confirms that the plan meets the requirement “%1”.").arg(labelOf(choiceOf(level)));
    return conditions.join(u' ');
}

QString draftResolution(const Evaluation& evaluation, int row, const Calendar& calendar)
{
    const Proposal& proposal = evaluation.scenario.report.proposal;
    const auto ownOr = [](const QString& own, const QString& draft) {
        const QString words = plainText(own).simplified();
        return words.isEmpty() ? draft : isolated(words);
    };
    const QString party =
        Text::tr("Counterparty: %1.").arg(ownOr(proposal.counterparty, draftCounterparty(evaluation, row)));
    QStringList lines{planSentences(evaluation, row, calendar).join(u' '),
                      QString(party + u' ' + priceLine(evaluation, row)).trimmed(), sumLine(evaluation, row),
                      Text::tr("Who may sign: %1.").arg(ownOr(proposal.signatory, draftSignatory())),
                      Text::tr("Conditions: %1").arg(ownOr(proposal.conditions, draftConditions(evaluation, row)))};
    lines.removeAll(QString());
    return lines.join(u'\n');
}

QString resolutionStamp(const Evaluation& evaluation, int row, const Calendar& calendar)
{
    QStringList parts{evaluation.scenario.rowId(row), QString::number(authorityFor(evaluation, row).sum, 'f', 0),
                      QString::number(evaluation.scenario.report.proposal.contingency)};
    for (const PlanPart& part : evaluation.options[row].parts)
        parts << QStringLiteral("%1:%2:%3")
                     .arg(evaluation.scenario.options[part.option].id, QString::number(part.gpus),
                          monthKey(calendar.dateAt(part.fromMonth)));
    return QString::fromLatin1(
        QCryptographicHash::hash(parts.join(u' ').toUtf8(), QCryptographicHash::Sha256).left(8).toHex());
}

bool isWordingOutdated(const Evaluation& evaluation, int row, const Calendar& calendar)
{
    const Proposal& proposal = evaluation.scenario.report.proposal;
    return !proposal.wording.trimmed().isEmpty() && !proposal.wordingFor.isEmpty() &&
           proposal.wordingFor != resolutionStamp(evaluation, row, calendar);
}

QString resolutionText(const Evaluation& evaluation, int row, const Calendar& calendar)
{
    if (isWordingOutdated(evaluation, row, calendar))
        throw Error(Text::tr(
            "The plan, its dates or its sum have changed since you wrote the resolution. Check your wording in the board report’s settings."));
    const QString own = plainText(evaluation.scenario.report.proposal.wording).trimmed();
    return own.isEmpty() ? draftResolution(evaluation, row, calendar) : own;
}

} // namespace rackoner
