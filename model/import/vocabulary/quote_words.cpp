#include "model/import/vocabulary/quote_words.h"

#include "model/import/vocabulary/headings.h"
#include "model/import/vocabulary/patterns.h"

namespace rackoner::importing {

PriceWords priceWordsIn(const QString& text)
{
    static const Vocabulary<OptionKind> kinds{{"on ?demand|pay ?as ?you ?go|payg|^hourly$", OptionKind::OnDemand},
                                              {"spot|preempt|interrupt", OptionKind::Spot},
                                              {"lease|bare ?metal|dedicated", OptionKind::Leased},
                                              {"commit|reserv|savings|contract", OptionKind::Committed},
                                              {"^own|purchase|buy|kauf", OptionKind::Owned}};
    static const Vocabulary<PriceWords::Per> units{
        {"node|instance|server|machine|knoten|\\bvm\\b", PriceWords::Per::Node},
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
        wholePattern("no(?:ne| .*)?|on.?demand|spot|hourly|payg|pay.as.you.go|keine?|aucune?|[–—]");
    return text.contains(none);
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

double takeGpuCount(QString& gpu)
{
    static const QRegularExpression count = pattern(
        R"(^(\d{1,3}) ?(?:[x×*]|-?GPUs?\b)[ _-]?|(?:[ _(-] ?x|[×*:]) ?(\d{1,3})\)?$|[ (](\d{1,3}) ?(?:[x×]|GPUs)\)?(?= |$))");
    const auto match = count.match(gpu);
    if (match.hasMatch())
        gpu.replace(match.capturedStart(), match.capturedLength(), u' ');
    return match.captured(match.lastCapturedIndex()).toDouble();
}

} // namespace rackoner::importing
