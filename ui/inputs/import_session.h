#pragma once

#include "model/import/importer.h"
#include "model/import/measure/measurement.h"
#include "ui/document/job_runner.h"

namespace rackoner {

/// The files of one import and the choices about them, read and measured off the window's thread.
class ImportSession : public QObject {
    Q_OBJECT

public:
    explicit ImportSession(QObject* parent);

    const QStringList& paths() const { return m_paths; }
    const importing::ImportOptions& options() const { return m_options; }
    const importing::Selection& selection() const { return m_selection; }
    const importing::SourceOverview& overview() const { return m_overview; }
    /// Null until the files have been read, and while they are read again.
    const importing::Usage* usage() const { return m_usage.get(); }
    /// Null unless it is of the files and the choices as they are now.
    const importing::Measurement* measurement() const { return m_measured.get(); }
    /// What stopped it, and the choice that would help.
    const std::optional<importing::Remark>& problem() const { return m_problem; }
    bool isBusy() const { return m_job.isRunning(); }

    /// One that is there already is not added again.
    void addPaths(const QStringList& paths);
    /// Of the choices too.
    void clear();
    void setOptions(const importing::ImportOptions& options);
    void setSelection(const importing::Selection& selection);
    void stop();

signals:
    void changed();
    void progressed(double share);

private:
    /// It reads the files only if there is no usage.
    void start();

    QStringList m_paths;
    importing::ImportOptions m_options;
    importing::Selection m_selection;
    importing::SourceOverview m_overview;
    std::shared_ptr<const importing::Usage> m_usage;
    std::shared_ptr<const importing::Measurement> m_measured;
    std::optional<importing::Remark> m_problem;
    JobRunner m_job;
};

/// Runs `action`, and returns what it throws.
std::optional<importing::Remark> problemOf(const std::function<void()>& action);

} // namespace rackoner
