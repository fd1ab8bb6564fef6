#include "model/storage/library.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/storage/scenario_format.h"

namespace rackoner {
namespace {

std::optional<QByteArray> contentOf(const Database& database, const QString& sql, const QVariantList& values)
{
    QSqlQuery query = database.run(sql, values);
    return database.next(query) ? std::optional(qUncompress(query.value(0).toByteArray())) : std::nullopt;
}

} // namespace

void keepRevision(const Database& database, const QString& path, const Evaluation& evaluation, const QString& verdict,
                  const QDateTime& now)
{
    const Scenario& scenario = evaluation.scenario;
    const StoredVerdict stored = StoredVerdict::of(evaluation);
    const QByteArray content = writeScenario(scenario, stored);
    database.transaction([&] {
        if (contentOf(database, "SELECT content FROM revisions WHERE path = ? ORDER BY id DESC LIMIT 1", {path}) ==
            content)
            return;
        database.run("INSERT INTO revisions VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
                     {now.toUTC().toString(Qt::ISODate), path, scenario.title, verdict,
                      stored.presentCost ? QVariant(*stored.presentCost) : QVariant(), scenario.currency,
                      qCompress(content)});
    });
}

QList<Revision> findRevisions(const Database& database, const QString& words)
{
    const QStringList wanted = words.simplified().split(u' ', Qt::SkipEmptyParts);
    QList<Revision> found;
    // Matched here, since SQLite's LIKE knows letter case only for ASCII.
    QSqlQuery query = database.run(
        "SELECT id, saved_at, path, title, verdict, present_cost, currency FROM revisions ORDER BY id DESC");
    while (found.size() < mostRevisionsListed && database.next(query)) {
        const auto text = [&](int column) { return query.value(column).toString(); };
        const QString searched = QStringList{text(2), text(3), text(4)}.join(u'\n');
        if (std::ranges::all_of(wanted,
                                [&](const QString& word) { return searched.contains(word, Qt::CaseInsensitive); })) {
            found.append({query.value(0).toLongLong(), QDateTime::fromString(text(1), Qt::ISODate).toLocalTime(),
                          text(2), text(3), text(4),
                          query.isNull(5) ? std::nullopt : std::optional(query.value(5).toDouble()), text(6)});
        }
    }
    return found;
}

Scenario scenarioOf(const Database& database, const Revision& revision)
{
    const std::optional<QByteArray> content =
        contentOf(database, "SELECT content FROM revisions WHERE id = ?", {revision.id});
    if (!content || content->isEmpty())
        throw Error(Text::tr("This revision is missing or damaged."));
    return readScenario(*content, Misspelt::Keep).scenario;
}

std::optional<Scenario> scenarioBefore(const Database& database, const Revision& revision)
{
    const auto content =
        contentOf(database, "SELECT content FROM revisions WHERE path = ? AND id < ? ORDER BY id DESC LIMIT 1",
                  {revision.path, revision.id});
    return content ? std::optional(readScenario(*content, Misspelt::Keep).scenario) : std::nullopt;
}

} // namespace rackoner
