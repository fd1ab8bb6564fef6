#include "model/import/vocabulary/headings.h"

#include "model/import/vocabulary/gpu_names.h"
#include "model/import/vocabulary/patterns.h"

namespace rackoner::importing {
namespace {

enum class In { Usage, Jobs, Samples, Quotes, Any };

struct HeadingRule {
    Role role;
    In tables;
    /// Nothing if such a heading never has the role.
    std::optional<Fit> fit;
    /// Of all of a heading's words. A space may be left out, and each name in braces stands for its phrase.
    const char* words;
};

constexpr std::optional<Fit> never;

const QList<std::pair<const char*, QString>>& phrases()
{
    static const QList<std::pair<const char*, QString>> all{
        {"{of}", "(?:job|run|training|booking|period|usage|actual|workload|pod|task|window|interval)? "},
        {"{at}",
         " (?:time stamp|date time|time|date|at|on|ts|zeit|datum)? (?:utc|gmt|local|epoch|unix|cest|cet|[pe][sd]?t|s|sec|seconds|ms)?"},
        {"{unit}", " (?:in)? (?<unit>" + timeUnitWords() + ')'},
        {"{ran}",
         "(?:job|actual|total)? (?:duration|dauer|durée|laufzeit|elapsed (?:time)?|(?:run|running|execution|exec) time|(?:resources)? used wall time|wall time used)"},
        {"{gpus}", "(?:gpu|accelerator)(?: s)?"},
        {"{thing}",
         "(?:node|worker|task|replica|pod|instance|host|serveu?r|machine|process|rank|vm|container|knoten|nœud|noeud)"},
        {"{count}", "(?:n|nb|nr|no|num|number|nombre|anzahl|count) (?:of|de)? "},
        {"{held}", "(?:alloc|allocated|allocation|compute allocation|assigned|used|in use|active|consumed|belegte?)"},
        {"{money}",
         "(?:costs?|spend|spending|spent|prices?|preis|prix|kosten|charges?|bill|budget|fees?|invoiced?|paid|" +
             currencyWords() + ')'},
        {"{other}",
         "(?:mem|vram|temp|power|watt|fan|clock|encod|decod|fb used|fb free|cpu|disk|energy|kwh|cores|milli(?!s))"},
        {"{unheld}",
         "(?:capacity|avail|idle|free|pending|queue|wait|quota|install|unused|cumul|down|max|peak|min\\b)"}};
    return all;
}

/// For each role, the first rule that matches counts.
const std::vector<HeadingRule> headingRules{
    {Role::Start, In::Usage, Fit::Sure,
     "{of}(?:start|started|begin|beginn|début|from|von){at}|(?:time|date) (?:start|started)|first day|開始(?:日時|時刻|日)?"},
    {Role::Start, In::Jobs, Fit::Likely, "{of}(?:scheduled|launch|launched|dispatch|dispatched){at}"},
    {Role::Start, In::Usage, Fit::Likely,
     "(?:sample|usage)? (?:time stamp|date time|time|date|day|hour|ts|epoch|datum|zeit(?:punkt|stempel)?|uhrzeit|heure|jour)(?: (?:utc|local|s|ms|seconds|yyyymmdd))?"},
    {Role::Start, In::Usage, Fit::Fallback, "(?:usage|billing|invoice)? (?:week|month|monat|mois|period|quarter)"},
    {Role::Submit, In::Usage, Fit::Sure,
     "(?:job)? (?:submit|submitted|submission|queued?|created?|creation|arrival){at}"},
    {Role::End, In::Usage, Fit::Sure,
     "{of}(?:end|ended|ende|fin|finish|finished|stop|stopped|completed|completion|until|to|bis){at}|(?:time|date) (?:end|ended|finished)|last day|終了(?:日時|時刻|日)?"},
    {Role::End, In::Usage, Fit::Likely, "{of}(?:deleted|deletion|terminated|termination){at}"},
    {Role::Duration, In::Usage, Fit::Sure, "elapsed raw"},
    {Role::Duration, In::Usage, Fit::Sure, "{ran}(?:{unit}| h mm ss)?"},
    {Role::Duration, In::Usage, Fit::Sure, "{ran} (?<unit>h)h mm (?:ss)?"},
    {Role::Duration, In::Usage, Fit::Likely, "(?:job)? (?:wall (?:clock)? (?:time)?|length)(?:{unit})?"},
    {Role::Duration, In::Usage, Fit::Likely, "(?:run|wall)? (?<unit>hours|minutes|seconds)"},
    {Role::Suspended, In::Jobs, Fit::Sure, "(?:time)? (?:suspended|paused) (?:time)?(?:{unit})?"},

    {Role::GpuHours, In::Usage, never,
     ".*(?:{other}|{unheld}|\\b{money}\\b|\\bper\\b).*|(?:total)? {held}? {gpus} {held}?"},
    {Role::GpuHours, In::Usage, Fit::Sure,
     "(?:total)? {held}? {gpus} {held}? (?:time|usage)?{unit} {held}? (?:in)? (?:thousands|millions|k|000s?)?"},
    {Role::GpuHours, In::Usage, Fit::Doubtful, ".*\\bgpus?\\b.*\\b(?<unit>hours|hrs|minutes|seconds|days)\\b.*"},
    {Role::GpuList, In::Jobs, Fit::Sure,
     "{held}? (?:gpu|device) (?:ids?|idx|index|indexes|indices|list|uuids?)|(?:cuda)? visible devices|gpu devices"},
    {Role::GpuList, In::Jobs, Fit::Likely, "{held}? (?:gpus?|devices)"},
    {Role::Gpus, In::Usage, never,
     ".*(?:{other}|\\b{money}\\b|util|busy|load|index|\\bids?\\b|type|model|name|hours|\\bhrs|minutes|seconds|pct|percent|ratio|\\btime\\b).*"},
    {Role::Gpus, In::Usage, Fit::Likely, "gpu"},
    {Role::Gpus, In::Usage, Fit::Sure,
     "{count}? {held}? {gpus} (?:count|num|number|anzahl|数)? {held}?(?: per (?:job|run))?"},
    {Role::Gpus, In::Usage, Fit::Likely, "{count}? {gpus} (?:per|pro|par|je)? (?<per>{thing}|each)"},
    {Role::Gpus, In::Usage, Fit::Likely, "(?<per>{thing}) {gpus} (?:count|num)?"},
    {Role::Gpus, In::Usage, Fit::Doubtful, ".*gpus?.*\\bper\\b.*"},
    {Role::Gpus, In::Jobs, Fit::Sure, "total {gpus}|{gpus} total"},
    {Role::Gpus, In::Jobs, Fit::Likely,
     "{count}? (?:req|requested) {gpus}|{gpus} (?:compute)? (?:req|request|requests|requested|limit)"},
    {Role::Gpus, In::Usage, Fit::Doubtful, "(?=.*gpu).*(?:{unheld}|total|limit).*"},
    {Role::Gpus, In::Usage, Fit::Likely,
     ".*\\bgpus\\b.*|.*\\bgpu (?:count|num|number)|.*\\b(?:num|number of) gpu\\b.*"},
    {Role::Gpus, In::Usage, Fit::Doubtful, ".*gpu.*|count|qty|quantity|anzahl|menge|nombre"},
    {Role::State, In::Usage, Fit::Sure,
     "(?:job|pod|node|gpu)? (?:state|status|phase)|zustand|état|statut|metric|measure"},
    {Role::Busy, In::Samples, Fit::Sure,
     ".*(?:utili[sz]ation gpu|gpus? \\d* (?:util|busy|load)|dcgm fi prof (?:gr engine|sm) active).*|(?:util|utili[sz]ation|busy|sm) (?:pct|percent)?"},
    {Role::Cost, In::Usage, never, ".*(?:{other}|\\bper\\b|price|rate|unit|budget|storage|network).*"},
    {Role::Cost, In::Usage, Fit::Sure, "gpus? {money} {money}?"},
    {Role::Cost, In::Usage, Fit::Likely, "(?:total|net|invoice)? (?:{money}|amount|betrag|montant) {money}?"},
    {Role::Device, In::Samples, Fit::Sure,
     "(?:gpu)? (?:uuid|index|idx|serial|(?:pci)? bus id)|gpu (?:id)?|(?:host|node) (?:name)?|instance|server|machine|device"},
    {Role::Partition, In::Usage, Fit::Sure, "(?:partition|queue) (?:name)?"},
    {Role::Partition, In::Usage, Fit::Likely, "(?:cluster|(?:node)? pool|vc) (?:name)?"},
    {Role::Account, In::Usage, Fit::Sure, "(?:account|project) (?:id|name)?"},
    {Role::Account, In::Usage, Fit::Likely, "team|group|namespace|department"},
    {Role::GpuType, In::Any, Fit::Sure, "(?:gpu|accelerator) (?:type|typ|model|modell|name|kind)"},
    {Role::GpuType, In::Quotes, Fit::Likely, "gpu|accelerator|model"},
    {Role::GpuType, In::Any, Fit::Fallback, "gpus?|accelerator|model (?:name)?|name|type|product|hardware|card"},
    {Role::Provider, In::Any, Fit::Sure, "(?:cloud)? (?:provider|vendor|supplier|anbieter|fournisseur) (?:name)?"},
    {Role::Provider, In::Any, Fit::Likely, "cloud|company|seller"},
    {Role::Currency, In::Any, Fit::Sure, "currency (?:code)?|ccy|währung|devise"},
    {Role::JobId, In::Usage, Fit::Sure, "job (?:id|name)?|run id|workload"},

    {Role::Gpus, In::Quotes, Fit::Sure, "gpus? (?:per|pro|par|je)? (?<per>{thing})|node gpus"},
    {Role::Gpus, In::Quotes, Fit::Likely, "(?:total)? {count}? gpus (?:total)?|{count}gpu|gpu (?:count|num|数)"},
    {Role::Payment, In::Quotes, Fit::Sure,
     "(?!.*(?:price|rate|hour)).*(?:up front|prepay|prepaid|deposit|set up|anzahlung|acompte).*|payment (?:option|terms|plan)"},
    {Role::Price, In::Quotes, never,
     ".*(?:{other}|storage|egress|network|bandwidth|setup|support|total|upfront|deposit|exchange|interrupt\\w* rate|unit$|\\bram\\b|\\btb\\b|\\bgb\\b|change|discount rate|\\bdate|\\btype|\\bper$).*"},
    {Role::Price, In::Quotes, Fit::Sure, ".*(?:price|preis|prix|価格|単価|\\brate\\b|\\bcost).*|quote"},
    {Role::Price, In::Quotes, Fit::Likely,
     "(?:\\w+ )?(?:on demand|spot|reserved|committed|preemptible)\\b(?!.*(?:term|period|length)).*|{money}? (?:per)? (?:gpu|node|instance) (?:per)? (?:hr|hour|h|month|mo)|{money} (?:per)? (?:hr|hour|h|month|mo)|per (?:gpu|node|instance|hour|month)\\b.*|(?:hourly|monthly)\\b.*|\\d+ (?:yr|year|y|month|mo)s?\\b.*"},
    {Role::Unit, In::Quotes, Fit::Sure, "(?:price|pricing|billing)? unit|(?:price|quoted)? per|einheit|unité"},
    {Role::Kind, In::Quotes, Fit::Sure, "(?:is)? (?:spot|preemptible|interruptible)"},
    {Role::Kind, In::Quotes, Fit::Likely,
     "kind|market|(?:pricing|price|billing|purchase|contract|offer|rental)? (?:type|option)|(?:pricing|billing) (?:model)?|offer|contract"},
    {Role::Tier, In::Quotes, Fit::Sure,
     "(?:service|cloud|support)? (?:tier|level|class|plan)|cloud type|offering|edition|variant|form factor|sla"},
    {Role::Term, In::Quotes, Fit::Sure,
     "(?:min|minimum)? (?:contract|commitment|reservation|lease)? (?:term|length|duration|period|laufzeit|durée)(?:{unit})?"},
    {Role::Term, In::Quotes, Fit::Sure,
     "(?:min|minimum)? (?:contract|commitment|commit|engagement|lock in|(?:vertrags|mindest) laufzeit|契約期間)(?:{unit})?"},
    {Role::Term, In::Quotes, Fit::Sure, "(?<unit>months|years)"},
    {Role::Discount, In::Quotes, Fit::Sure, "(?:\\w+ )?(?:discount|rabatt|remise|rebate) (?:pct|percent|rate|off)?"},
    {Role::Region, In::Quotes, Fit::Sure, "region|location"},
    {Role::Memory, In::Quotes, Fit::Sure, "(?:gpu (?:memory|mem|ram)|vram) (?:gb|gib)?"},
    {Role::Date, In::Quotes, Fit::Sure, "(?:quote|price)? (?:date|datum)"},
    {Role::Date, In::Quotes, Fit::Likely,
     "(?:last)? (?:observed|updated|fetched|scraped|collected|retrieved|checked|quoted|snapshot|effective|as of|valid from){at}|time stamp (?:utc)?|day"}};

bool appliesTo(In tables, RowKind rows)
{
    return tables == In::Any ||
           (rows == RowKind::Quotes
                ? tables == In::Quotes
                : tables == In::Usage || tables == (rows == RowKind::Jobs ? In::Jobs : In::Samples));
}

QRegularExpression wordsPattern(const QString& words)
{
    QString text = words;
    // A phrase may be optional as a whole.
    for (const auto& [name, phrase] : phrases())
        text.replace(QLatin1String(name), "(?:" + phrase + ')');
    return wholePattern(text.replace(u' ', QLatin1String(" ?")));
}

} // namespace

QString headingWords(const QString& heading)
{
    static const QRegularExpression between(R"([^\p{L}\d]+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2}))");
    return heading.left(400).split(between, Qt::SkipEmptyParts).join(u' ').toLower();
}

std::optional<HeadingMeaning> meaningOf(const QString& words, Role role, RowKind rows)
{
    static const std::vector<QRegularExpression> patterns = [] {
        std::vector<QRegularExpression> all;
        all.reserve(std::size(headingRules));
        for (const HeadingRule& rule : headingRules)
            all.push_back(wordsPattern(QString::fromUtf8(rule.words)));
        return all;
    }();
    for (size_t i = 0; i < patterns.size(); ++i) {
        const HeadingRule& rule = headingRules[i];
        if (rule.role != role || !appliesTo(rule.tables, rows))
            continue;
        const auto match = patterns[i].match(words);
        if (!match.hasMatch())
            continue;
        if (!rule.fit)
            return std::nullopt;
        return HeadingMeaning{*rule.fit,
                              words.endsWith(u"raw") ? TimeUnit::Seconds : timeUnitNamed(match.captured(u"unit")),
                              match.captured(u"per")};
    }
    return std::nullopt;
}

bool countsThing(const QString& words, const QString& thing)
{
    return words.contains(
        wordsPattern(QStringLiteral("(?:{count}|alloc|total)? (?:%1e?s|%1 (?:count|num|number)|knoten)|{count}%1")
                         .replace("%1", thing.isEmpty() || thing == u"each" ? QStringLiteral("{thing}") : thing)));
}

bool hasLook(const QString& cell, Look look)
{
    static const QString date =
        R"(\d[-/.] ?\d\d?[-/.] ?\d|\d\.?[ -]\p{L}{3,9}\.?[ -]\d\d|\p{L}{3,9}\.? \d\d?(?:st|nd|rd|th)?,? \d\d|\d年|^\d{4}[-/]\d\d$|^\d\d?[-/.]\d{4}$|^\p{L}{3,9}\.?[ -]\d{4}$)";
    static const QString number = R"([-+]?[\d.,'’\s\x{a0}\x{202f}\x{fffd}]*\d(?:[eE][-+]?\d+)?\s*(?:k|Mil|Bil)?\s*)";
    static const QString sign = "(?:[A-Z]{0,3} ?[\\p{Sc}\\x{fffd}]+|(?-i:[A-Z]{3})|" + currencyWords() + ')';
    static const std::array looks{
        pattern("^(?!.*\\d:\\d\\d).*(?:" + date + ")|^(?:19|20)\\d\\d[01]\\d[0-3]\\d$"),
        pattern("^(?=.*\\d:\\d\\d).*(?:" + date + "|\\d{8}[ T])"),
        pattern(R"(^\d\d?(?::\d\d(?::\d\d(?:\.\d+)?)?)?(?: ?[AP]M)?(?: ?(?:[A-Z]{1,4}|[-+]\d\d:?\d\d))?$)"),
        pattern(R"(^(?:\d+(?:-|\s*d(?:ays?)?,?\s*))?\d+:\d\d|^P?T?[\d.,]+\s*(?:)" + timeUnitWords() + ")(?![a-su-z])"),
        wholePattern(number + "(?:GPUs?|h|hours?)?"),
        wholePattern(number + '%'),
        pattern("^\\(?-?" + sign + "\\s*-?[\\d.,]|^" + number + "(?!GPU)" + sign + "|^" + number + "(?:/|per )"),
        wholePattern(R"([\[(]?\s*(?:(?:\d+(?:-\d+)?|(?:GPU|MIG)-[\da-f-]+|(?:cuda:|gpu)\d+)[\s,;|+]*)++[\])]?)"),
        QRegularExpression(),
        pattern(R"(^(?:GPU-[0-9a-f-]{8,}|[0-9a-f]{4,8}:[0-9a-f]{2}:[0-9a-f]{2}\.\d)$)"),
        wholePattern("true|false|yes|no|[yntf01]|ja|nein|wahr|falsch|oui|non|vrai|faux")};
    if (QString name = cell; look == Look::Gpu || look == Look::CountedGpus)
        return !gpuModelIn(cell).isEmpty() && (look == Look::Gpu || takeGpuCount(name) > 0);
    return cell.normalized(QString::NormalizationForm_KC).contains(looks[static_cast<size_t>(look)]);
}

QList<Look> looksFor(Role role, Fit fit)
{
    switch (role) {
    case Role::Start:
    case Role::End:
    case Role::Submit:
    case Role::Date:
        return {Look::DateAndTime, Look::Date, Look::TimeOfDay, Look::Number};
    case Role::Duration:
    case Role::Suspended:
    case Role::GpuHours:
        return {Look::Length, Look::Number};
    case Role::Gpus:
        return {Look::Number, Look::CountedGpus};
    case Role::Nodes:
        return {Look::Number};
    case Role::GpuList:
        return {Look::IndexList};
    case Role::Busy:
    case Role::Discount:
        return {Look::Percent, Look::Number, Look::Money};
    case Role::Cost:
    case Role::Price:
        return {Look::Money, Look::Number};
    case Role::GpuType:
        return fit == Fit::Fallback ? QList{Look::Gpu} : QList<Look>();
    case Role::Kind:
        return fit == Fit::Sure ? QList{Look::YesOrNo} : QList<Look>();
    default:
        return {};
    }
}

bool hints(const QString& words, Hint hint)
{
    static const std::array all{
        wordsPattern("(?:job)? wall (?:time)?\\b.*"),
        wordsPattern(".*(?:month|monat|mois)"),
        wordsPattern(".*gpu \\d+|gpu \\d.*|.*uuid.*|.*\\bgpu [0-9a-f]{8}\\b.*|\\d+"),
        wordsPattern(".*(?:host|node|instance|server|machine).*"),
        wordsPattern(".*{other}.*"),
        wordsPattern(".*(?:dcgm fi prof|ratio|fraction).*"),
        wordsPattern(".*{unheld}.*"),
        wordsPattern(".*(?:total|gesamt).*"),
        wordsPattern(".*(?:cumul|kumul|running total|to date|ytd).*"),
        wordsPattern("gpu (?:fraction|share|portion|milli)"),
        wordsPattern("metric|measure"),
        wordsPattern(
            ".*(?:lead|deliver|liefer|livraison|warrant|garantie|valid|notice|avail|start|ramp|life|deprec).*"),
        wordsPattern(
            "pending|queued|waiting|rejected|denied|unschedulable|idle|down|drain(?:ed)?|offline|free|avail(?:able)?|capacity|allocatable|quota|unused")};
    return words.contains(all[static_cast<size_t>(hint)]);
}

} // namespace rackoner::importing
