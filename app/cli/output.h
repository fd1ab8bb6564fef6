#pragma once

#include "app/cli/command.h"
#include "model/export/replacing.h"

namespace rackoner::cli {

QCommandLineOption forceOption();

/// A file that a command is to write. It replaces an earlier export of its own kind, and a scenario once that has been
/// kept. Anything else takes --force.
class Output {
public:
    /// Throws UsageError if the path is one of the inputs, and Error if it holds something else. Asking first spares
    /// the user the wait.
    Output(const Arguments& arguments, QString path, FileContent content, const QStringList& inputs = {});

    const QString& path() const { return m_path; }
    /// Keeps the scenario that is there, and then calls `write` with the path. Throws Error.
    void replace(const std::function<void(const QString&)>& write);

    /// A line that says where the scenario was kept, or none.
    QStringList keptLines() const;
    /// With the field `kept`, if one was.
    QJsonObject withKept(QJsonObject json) const;

private:
    QString m_path;
    bool m_isEarlierExport = false;
    std::optional<KeptScenario> m_kept;
};

} // namespace rackoner::cli
