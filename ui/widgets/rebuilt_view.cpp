#include "ui/widgets/rebuilt_view.h"

#include "ui/widgets/keyboard.h"

#include <QLineEdit>

namespace rackoner {

RebuiltView::RebuiltView(Document& document) : m_document(document)
{
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&document, &Document::changed, this, &RebuiltView::rebuildIfNeeded);
}

QList<int> RebuiltView::shape() const
{
    QList<int> parts{countOf(m_document.scenario().workloads)};
    for (const Option& option : m_document.scenario().options)
        parts << static_cast<int>(option.kind) << (option.hasMigrationPlan ? 1 : 0) << (option.namesCurrency() ? 1 : 0);
    return parts;
}

void RebuiltView::rebuildIfNeeded()
{
    if (!isVisible() || (m_content && shape() == m_shape))
        return;
    m_shape = shape();
    // One of the old widgets may be what has made the change, and is still at work.
    if (QWidget* old = std::exchange(m_content, new QWidget)) {
        layout()->removeWidget(old);
        old->hide();
        old->deleteLater();
    }
    auto* column = new QVBoxLayout(m_content);
    column->setContentsMargins({});
    build(*column);
    layout()->addWidget(m_content);
    m_content->show();
    setTabOrderFromLayout(*window());
}

void RebuiltView::showEvent(QShowEvent*)
{
    rebuildIfNeeded();
}

void RebuiltView::focusNewestName()
{
    if (const QList<QLineEdit*> names = m_content->findChildren<QLineEdit*>("name"); !names.isEmpty()) {
        names.back()->setFocus();
        names.back()->selectAll();
    }
}

} // namespace rackoner
