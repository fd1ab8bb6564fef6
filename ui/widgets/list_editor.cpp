#include "ui/widgets/list_editor.h"

#include "model/base/conventions.h"
#include "ui/style/glyphs.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>

namespace rackoner {

ListEditor::ListEditor(const QString& name, QList<Column> columns, int mostRows)
    : m_columns(std::move(columns)), m_mostRows(mostRows), m_add(linkButton(tr("Add a row")))
{
    setObjectName(name);
    m_add->setObjectName("addRow");
    m_add->setAutoDefault(false);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_add, 0, Qt::AlignLeft);
    column->addStretch();
    connect(m_add, &QPushButton::clicked, this, [this] {
        setRows(allRows() << Row());
        m_cells.back().front()->setFocus();
    });
    setRows({});
}

void ListEditor::setRows(const QList<Row>& rows)
{
    // One of the old widgets may be what has asked for this.
    if (QWidget* old = std::exchange(m_body, new QWidget)) {
        old->setParent(nullptr);
        old->deleteLater();
    }
    auto* grid = new QGridLayout(m_body);
    grid->setContentsMargins({});
    tabAlongRows(*grid);
    for (int c = 0; c < countOf(m_columns); ++c) {
        grid->addWidget(plainLabel(m_columns[c].heading, TextRole::SmallStrong, theme().muted), 0, c);
        grid->setColumnStretch(c, 1);
    }

    m_cells = QList<QList<QWidget*>>(std::max(1, countOf(rows)));
    for (int r = 0; r < countOf(m_cells); ++r) {
        for (int c = 0; c < countOf(m_columns); ++c) {
            const Column& column = m_columns[c];
            const Cell cell = rows.value(r).value(c);
            const QByteArray name = QStringLiteral("cell%1_%2").arg(r).arg(c).toLatin1();
            QWidget* made = column.choices.isEmpty() ? static_cast<QWidget*>(makeBox(name.constData(), cell.text))
                                                     : makeList(name.constData(), column.choices, cell.choice);
            if (auto* box = qobject_cast<QLineEdit*>(made); box && !column.example.isEmpty())
                box->setPlaceholderText(tr("Such as %1").arg(column.example));
            made->setAccessibleName(column.heading);
            grid->addWidget(made, r + 1, c);
            m_cells[r] << made;
        }
        QPushButton* remove = linkButton({});
        remove->setIcon(iconOf(Glyph::Close, theme().muted));
        remove->setAccessibleName(tr("Remove this row"));
        remove->setAutoDefault(false);
        connect(remove, &QPushButton::clicked, this, [this, r] {
            QList<Row> left = allRows();
            left.removeAt(r);
            setRows(left);
        });
        grid->addWidget(remove, r + 1, countOf(m_columns));
    }
    m_add->setEnabled(m_cells.size() < m_mostRows);
    static_cast<QVBoxLayout*>(layout())->insertWidget(0, m_body);
    m_body->show();
    setTabOrderFromLayout(*window());
}

QList<ListEditor::Row> ListEditor::allRows() const
{
    QList<Row> rows;
    for (const QList<QWidget*>& cells : m_cells) {
        Row& row = rows.emplace_back();
        for (const QWidget* cell : cells) {
            const auto* list = qobject_cast<const QComboBox*>(cell);
            row << (list ? Cell{{}, list->currentIndex()}
                         : Cell{static_cast<const QLineEdit*>(cell)->text().trimmed()});
        }
    }
    return rows;
}

QList<ListEditor::Row> ListEditor::rows() const
{
    QList<Row> filled = allRows();
    filled.removeIf([](const Row& row) { return std::ranges::all_of(row, &QString::isEmpty, &Cell::text); });
    return filled;
}

} // namespace rackoner
