#include "ui/pages/reliability/reliability_page.h"

#include "model/base/text.h"
#include "ui/pages/reliability/goodput_view.h"
#include "ui/pages/reliability/losses_view.h"
#include "ui/pages/reliability/responses_view.h"
#include "ui/pages/reliability/stack_view.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/option_chooser.h"

namespace rackoner {
namespace {

/// It selects the workload for the sliders too.
QComboBox* makeWorkloadChooser(Document& document)
{
    auto* list = new QComboBox;
    list->setObjectName("reliabilityWorkload");
    list->setAccessibleName(Text::tr("Workload"));
    list->setFixedWidth(130);
    const auto follow = [&document, list] {
        QStringList names;
        for (const Workload& workload : document.scenario().workloads)
            names << workload.displayName();
        setItems(*list, names);
        list->setCurrentIndex(document.steering().workload);
        list->setEnabled(names.size() > 1);
    };
    follow();
    QObject::connect(&document, &Document::changed, list, follow);
    QObject::connect(list, &QComboBox::activated, list, [&document](int workload) {
        document.setSteering({workload, document.steering().hold});
    });
    return list;
}

} // namespace

QWidget* makeReliabilityPage(Workbench& bench)
{
    auto* chooser = new OptionChooser(bench.document, "reliabilityOption", &Option::hasGpus);
    bench.preselect(*chooser,
                    [chooser](const Evaluation& evaluation) { chooser->setOption(evaluation.order.front()); });
    return tabbedPage("reliabilityViews",
                      {{Text::tr("Lost hours"), new LossesView(bench, *chooser)},
                       {Text::tr("Cost stack"), new StackView(bench, *chooser)},
                       {Text::tr("Size and checkpoints"), new GoodputView(bench, *chooser)},
                       {Text::tr("Failure responses"), new ResponsesView(bench, *chooser)}},
                      {makeWorkloadChooser(bench.document), chooser});
}

} // namespace rackoner
