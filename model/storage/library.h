#pragma once

#include "model/storage/database.h"
#include "model/storage/stored_verdict.h"

#include <QDateTime>

// Every save also keeps a revision here. The file stays the truth: nothing is read from here unless the user asks.

namespace rackoner {

struct Revision {
    qint64 id = 0;
    QDateTime savedAt;
    QString path;
    QString title;
    /// The verdict's sentence, and its present cost.
    QString verdict;
    std::optional<double> presentCost;
    QString currency;
};

/// Unless it is the same as that file's last.
void keepRevision(const Database& database, const QString& path, const Evaluation& evaluation, const QString& verdict,
                  const QDateTime& now);

constexpr int mostRevisionsListed = 500;
/// Newest first. Each word must occur in the title, the path or the verdict, in any letter case.
QList<Revision> findRevisions(const Database& database, const QString& words);

Scenario scenarioOf(const Database& database, const Revision& revision);
/// The same file as it was saved before that, if it was.
std::optional<Scenario> scenarioBefore(const Database& database, const Revision& revision);

} // namespace rackoner
