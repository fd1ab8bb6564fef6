#include "app/cli/output.h"

#include "model/base/text.h"

#include <QDir>

namespace rackoner::cli {

QCommandLineOption forceOption()
{
    return {"force", Text::tr("Also replace an input, or a file that is neither a scenario nor such an export.")};
}

Output::Output(const Arguments& arguments, QString path, FileContent content, const QStringList& inputs)
    : m_path(std::move(path))
{
    const QFileInfo file(m_path);
    const bool isInput =
        file.exists() && std::ranges::any_of(inputs, [&](const QString& input) { return QFileInfo(input) == file; });
    const FileContent there = contentOf(m_path);
    m_isEarlierExport = there == content && there != FileContent::Scenario && !isInput;
    // Writing says what is wrong with a folder or a device.
    if (arguments.parser().isSet(QStringLiteral("force")) || !file.isFile())
        return;
    if (isInput)
        throw UsageError(aboutFile(
            m_path,
            Text::tr(
                "This is one of the command’s inputs, and is left as it is. Choose another name, or add --force.")));
    if (there != FileContent::Nothing && there != FileContent::Scenario && !m_isEarlierExport)
        throw Error(aboutFile(
            m_path,
            Text::tr(
                "This file is left as it is: it is no earlier output of this kind, or another program has changed it. Choose another name, or add --force.")));
}

void Output::replace(const std::function<void(const QString&)>& write)
{
    if (!m_isEarlierExport)
        m_kept = keepScenarioIn(m_path);
    write(m_path);
}

QStringList Output::keptLines() const
{
    if (!m_kept)
        return {};
    return {aboutFile(
        m_path,
        m_kept->place == KeptScenario::Place::Library
            ? Text::tr(
                  "The scenario that was here is kept in the library. To get it back, open the window and choose File, Library.")
            : Text::tr("The library cannot be used, so the scenario that was here is kept as %1.")
                  .arg(QDir::toNativeSeparators(m_kept->path)))};
}

QJsonObject Output::withKept(QJsonObject json) const
{
    if (m_kept)
        json["kept"] = QJsonObject{{"in", m_kept->place == KeptScenario::Place::Library ? "library" : "file"},
                                   {"path", m_kept->path}};
    return json;
}

} // namespace rackoner::cli
