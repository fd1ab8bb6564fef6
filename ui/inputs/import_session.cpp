#include "ui/inputs/import_session.h"

namespace rackoner {

using namespace importing;

std::optional<Remark> problemOf(const std::function<void()>& action)
{
    try {
        action();
        return std::nullopt;
    } catch (const Question& question) {
        return Remark{question.message(), question.about()};
    } catch (const Error& error) {
        return Remark{error.message()};
    }
}

ImportSession::ImportSession(QObject* parent) : QObject(parent)
{
    connect(&m_job, &JobRunner::progressed, this, &ImportSession::progressed);
    connect(&m_job, &JobRunner::ended, this, &ImportSession::changed);
}

void ImportSession::addPaths(const QStringList& paths)
{
    m_paths << paths;
    m_paths.removeDuplicates();
    setOptions(m_options);
}

void ImportSession::clear()
{
    m_paths.clear();
    m_overview = {};
    ImportOptions fresh;
    fresh.instanceTypes = m_options.instanceTypes;
    setOptions(fresh);
}

void ImportSession::setOptions(const ImportOptions& options)
{
    m_options = options;
    m_usage.reset();
    // Its days and labels may not be those of the next reading.
    m_selection = {};
    start();
}

void ImportSession::setSelection(const Selection& selection)
{
    m_selection = selection;
    start();
}

void ImportSession::stop()
{
    m_problem = Remark{tr("The import was stopped. Nothing has changed.")};
    m_job.cancel();
}

void ImportSession::start()
{
    m_measured.reset();
    m_problem.reset();
    if (m_paths.isEmpty()) {
        m_job.cancel();
    } else {
        m_job.start([this, paths = m_paths, options = m_options, selection = m_selection, known = m_usage,
                     seen = m_overview](const JobControl& control) -> JobRunner::Delivery {
            std::shared_ptr<const Usage> usage = known;
            std::shared_ptr<const Measurement> measured;
            SourceOverview overview = seen;
            const std::optional<Remark> problem = problemOf([&] {
                usage = usage ? usage : std::make_shared<const Usage>(readUsage(paths, options, control, overview));
                measured = std::make_shared<const Measurement>(measure(*usage, selection));
            });
            return [this, usage, measured, overview, problem] {
                std::tie(m_usage, m_measured, m_overview, m_problem) = std::tie(usage, measured, overview, problem);
            };
        });
    }
    emit changed();
}

} // namespace rackoner
