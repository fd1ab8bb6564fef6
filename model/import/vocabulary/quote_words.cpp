#include "model/import/vocabulary/quote_words.h"

#include "model/base/conventions.h"
#include "model/import/vocabulary/headings.h"
#include "model/import/vocabulary/patterns.h"

namespace rackoner::importing {

PriceWords priceWordsIn(const QString& text)
{
    static const Vocabulary<OptionKind> kinds{
        {"on ?demand|à la demande|pay ?as ?you ?go|payg|^hourly$", OptionKind::OnDemand},
        {"spot|preempt|interrupt", OptionKind::Spot},
        {"lease|bare ?metal|dedicated", OptionKind::Leased},
        {"commit|reserv|savings|contract", OptionKind::Committed},
        {"^own|purchase|buy|kauf", OptionKind::Owned}};
    static const Vocabulary<PriceWords::Per> units{
        {"node|instance|serveu?r|machine|knoten|nœud|\\bvm\\b", PriceWords::Per::Node},
        {"gpu|accelerator|\\bcard\\b", PriceWords::Per::Gpu}};
    static const Vocabulary<PriceWords::Basis> bases{
        {R"(\blist|retail|public|msrp|before)", PriceWords::Basis::List},
        {R"(\bnet|discounted|final|effective|after|your|negotiated)", PriceWords::Basis::Net}};
    static const QRegularExpression term =
        pattern(R"(\b(\d+) ?(years?|yrs?|y|months?|mths?|mos?|jahre?|monate?|ans?|mois)\b)");
    // Of the units of one letter, only "h" is plain enough.
    static const QRegularExpression time = pattern(R"((?:\b|(?<=gpu|node|per|price|usd))(\p{L}{2,}|h$))");
    QString words = headingWords(text);
    PriceWords found{units.find(words), {}, kinds.find(words), 0, bases.find(words)};
    if (const auto match = term.match(words); match.hasMatch()) {
        found.termMonths = match.capturedView(1).toDouble() *
                           secondsIn(timeUnitNamed(match.captured(2)).value_or(TimeUnit::Years)) /
                           secondsIn(TimeUnit::Months);
        words.remove(match.capturedStart(), match.capturedLength());
    }
    for (qsizetype at = 0; at < words.size() && !found.time; ++at) {
        const auto match =
            time.match(words, at, QRegularExpression::NormalMatch, QRegularExpression::AnchorAtOffsetMatchOption);
        // "min" is as often a minimum.
        found.time = match.capturedView(1) == u"min" && !words.endsWith(u"min") ? std::nullopt
                                                                                : timeUnitNamed(match.captured(1));
    }
    return found;
}

bool meansNoTerm(const QString& text)
{
    static const QRegularExpression none =
        wholePattern("no(?:ne| .*)?|on.?demand|spot|hourly|payg|pay.as.you.go|keine?|aucune?|sans|なし|[–—]");
    return text.contains(none);
}

std::optional<double> termNamed(const QString& text)
{
    static const Vocabulary<double> terms(
        {{"annual(?:ly)?|yearly|jährlich|annuel", monthsPerYear}, {"month.to.month|monthly|monatlich|mensuel", 1}},
        wholePattern);
    return terms.find(text);
}

bool isPlainTier(const QString& text)
{
    static const QRegularExpression plain = wholePattern("|standard|default|regular|secure(?: cloud)?");
    return headingWords(text).contains(plain);
}

bool isGpuVariant(const QString& text)
{
    static const QRegularExpression variant = wholePattern(R"((?:(?:sxm\d?|pcie|nvl|hgx|\d+ ?gb)\W*)+)");
    return text.contains(variant);
}

bool meansYes(const QString& text)
{
    static const QRegularExpression yes = wholePattern("true|yes|[yt1]|ja|wahr|oui|vrai");
    return text.contains(yes);
}

} // namespace rackoner::importing
