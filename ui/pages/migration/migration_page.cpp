#include "ui/pages/migration/migration_page.h"

#include "model/base/text.h"
#include "model/decision/migration_review.h"
#include "ui/pages/migration/checklist_view.h"
#include "ui/pages/migration/resources_view.h"
#include "ui/pages/migration/scope_view.h"
#include "ui/pages/migration/timeline_view.h"
#include "ui/pages/migration/timing_view.h"
#include "ui/widgets/option_chooser.h"

namespace rackoner {

QWidget* makeMigrationPage(Workbench& bench)
{
    auto* chooser = new OptionChooser(bench.document, "migrationOption", [&bench](const Option& option) {
        return !bench.document.scenario().today.contains(option.id);
    });
    bench.preselect(*chooser, [chooser](const Evaluation& evaluation) {
        if (const std::optional<int> option = likeliestMove(evaluation))
            chooser->setOption(*option);
    });
    return tabbedPage("migrationViews",
                      {{Text::tr("Timeline"), new TimelineView(bench, *chooser)},
                       {Text::tr("Data and people"), new ResourcesView(bench, *chooser)},
                       {Text::tr("All or training"), new ScopeView(bench, *chooser)},
                       {Text::tr("When to sign"), new TimingView(bench, *chooser)},
                       {Text::tr("Checklist"), makeChecklist(bench.document)}},
                      {chooser});
}

} // namespace rackoner
