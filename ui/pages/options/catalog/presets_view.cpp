#include "ui/pages/options/catalog/presets_view.h"

#include "model/text/catalog_text.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table.h"

#include <QBoxLayout>
#include <QLineEdit>

namespace rackoner {

PresetsView::PresetsView(Store& store) : m_store(store), m_search(new QLineEdit)
{
    using Width = TableColumn::Width;
    QList<TableColumn> columns;
    for (const QString& heading : presetHeadings())
        columns.append({heading, {}, Qt::AlignLeft});
    columns[columns.size() - 2].width = Width::Shrinking;
    columns[columns.size() - 2].leastWidth = 170;
    m_table = new Table(columns, Table::Height::Scrolling);
    m_table->setObjectName("presets");
    m_table->setAccessibleName(tr("Presets"));
    m_search->setObjectName("presetSearch");
    m_search->setPlaceholderText(tr("Search GPUs, providers, regions and tiers"));
    m_search->setAccessibleName(m_search->placeholderText());

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_search);
    column->addWidget(m_table, 1);
    column->addWidget(plainLabel(
        tr("An option made from a price gets the values of its kind, tier, GPU and provider. Of two, the later wins."),
        TextRole::Small, theme().muted, Wrap::Yes));
    connect(m_search, &QLineEdit::textChanged, this, &PresetsView::refresh);
    connect(&store, &Store::catalogChanged, this, &PresetsView::refresh);
}

void PresetsView::showEvent(QShowEvent*)
{
    refresh();
}

void PresetsView::refresh()
{
    if (!isVisible())
        return;
    QList<TableRow> rows;
    for (const QStringList& texts : presetCells(m_store.catalog(), m_search->text())) {
        TableRow row{countOf(rows), {}};
        for (const QString& text : texts)
            row.cells.append({text, text});
        row.cells.back().emphasis = Emphasis::Muted;
        rows << row;
    }
    m_table->setRows(rows);
    m_table->relax();
}

} // namespace rackoner
