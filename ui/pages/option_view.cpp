#include "ui/pages/option_view.h"

#include "ui/widgets/option_chooser.h"

namespace rackoner {

OptionView::OptionView(Workbench& bench, OptionChooser& chooser, Pace pace) : JobView(bench, pace), m_chooser(chooser)
{
    connect(&chooser, &OptionChooser::chosen, this, [this] {
        if (isVisible())
            restart();
    });
}

JobRunner::Job OptionView::jobFor(const Scenario& scenario)
{
    m_option = m_chooser.option();
    m_workload = bench().document.steering().workload;
    if (m_option)
        return jobAbout({scenario, *m_option, m_workload});
    return [this](const JobControl&) -> JobRunner::Delivery {
        return [this] { showOnly(tr("There is no option to move to. Add one on the Options page.")); };
    };
}

bool OptionView::stillHolds(const Scenario& earlier, const Scenario& now) const
{
    return earlier == now && m_option == m_chooser.option() && m_workload == bench().document.steering().workload;
}

void OptionView::editOption(const QString& what, const std::function<void(Scenario&, int)>& change)
{
    if (const std::optional<int> option = m_chooser.option())
        bench().tryEdit(what, [&](Scenario& scenario) { change(scenario, *option); });
}

void OptionView::explainTopic(const Topic& topic)
{
    if (!topic.variant)
        return JobView::explainTopic(topic);
    const Variant variant = m_variantAt(*topic.variant);
    emit bench().explainRequested({topic, variant.scenario, variant.caption});
}

} // namespace rackoner
