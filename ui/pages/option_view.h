#pragma once

#include "ui/charts/chart.h"
#include "ui/inputs/input_list.h"
#include "ui/pages/job_view.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/table.h"

namespace rackoner {

/// A view of the option that its page has chosen, and of the selected workload.
class OptionView : public JobView {
    Q_OBJECT

protected:
    /// What a job is about.
    struct Subject {
        Scenario scenario;
        int option = 0;
        int workload = 0;
    };
    struct Variant {
        Scenario scenario;
        QString caption;
    };

    OptionView(Workbench& bench, OptionChooser& chooser, Pace pace = Pace::Quick);

    virtual JobRunner::Job jobAbout(const Subject& subject) = 0;
    JobRunner::Job jobFor(const Scenario& scenario) final;
    bool stillHolds(const Scenario& earlier, const Scenario& now) const override;

    OptionChooser& chooser() const { return m_chooser; }
    Axes axes() const { return bench().document.isInGesture() ? Axes::Hold : Axes::Fit; }
    /// An edit of the chosen option, as one undoable step.
    void editOption(const QString& what, const std::function<void(Scenario&, int option)>& change);

    void explainTopic(const Topic& topic) override;
    /// The scenarios that topics name by their place.
    void setVariants(std::function<Variant(int)> variantAt) { m_variantAt = std::move(variantAt); }

    template <auto... members>
    InputList* makeInputs(InputList::Filter counts = {})
    {
        return new InputList(bench().document, m_chooser, {&inputOf<members>()...}, std::move(counts));
    }

private:
    OptionChooser& m_chooser;
    std::optional<int> m_option;
    int m_workload = 0;
    std::function<Variant(int)> m_variantAt;
};

} // namespace rackoner
