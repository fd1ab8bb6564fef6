#include "ui/inputs/workload_chooser.h"

#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>

namespace rackoner {

WorkloadChooser::WorkloadChooser(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_list(new QComboBox)
{
    m_list->setObjectName("workloadChooser");
    m_list->setAccessibleName(tr("Workload"));
    m_list->setToolTip(
        toolTipOf(tr("The workload that utilization, run length, the demand pattern and growth act on.")));
    m_list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(0, 0, 0, 10);
    line->setSpacing(16);
    line->addWidget(plainLabel(tr("Workload"), TextRole::Strong));
    line->addWidget(m_list, 1);

    connect(m_list, &QComboBox::activated, this, [this](int index) {
        m_document.setSteering({index, m_document.steering().hold});
    });
    connect(&document, &Document::changed, this, &WorkloadChooser::refresh);
    refresh();
}

void WorkloadChooser::refresh()
{
    QStringList names;
    for (const Workload& workload : m_document.scenario().workloads)
        names << workload.displayName();
    setItems(*m_list, names);
    m_list->setCurrentIndex(m_document.steering().workload);
    setVisible(names.size() > 1);
}

} // namespace rackoner
