#include "ui/inputs/column_preview.h"

#include "model/base/text.h"
#include "ui/widgets/labels.h"

#include <QComboBox>
#include <QHeaderView>

namespace rackoner {

using namespace importing;

ColumnPreview::ColumnPreview(std::span<const Role> roles) : m_roles(roles)
{
    setObjectName("columns");
    setAccessibleName(tr("Columns"));
    styleAsList(*this);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setWordWrap(false);
    setShowGrid(false);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(24);
    horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    horizontalHeader()->setDefaultSectionSize(168);
}

void ColumnPreview::showPreview(const Preview& preview)
{
    constexpr int mostColumns = 200;
    const QStringList headings = preview.headings.mid(0, mostColumns);
    if (preview.headings != m_preview.headings || preview.rows != m_preview.rows) {
        clear();
        setColumnCount(countOf(headings));
        setRowCount(countOf(preview.rows) + 1);
        setRowHeight(0, 32);
        for (int column = 0; column < countOf(headings); ++column) {
            setHorizontalHeaderItem(column, new QTableWidgetItem(oneLine(headings[column])));
            auto* list = new QComboBox;
            list->setObjectName(QStringLiteral("role%1").arg(column + 1));
            list->setAccessibleName(tr("What “%1” holds").arg(oneLine(headings[column])));
            list->addItem(tr("Not used"));
            for (const Role role : m_roles)
                list->addItem(labelOf(choiceOf(role)));
            list->setMaxVisibleItems(list->count());
            connect(list, &QComboBox::activated, this, [this, column](int index) {
                choose(column, index > 0 ? std::optional(m_roles[index - 1]) : std::nullopt);
            });
            setCellWidget(0, column, list);
            for (int row = 0; row < countOf(preview.rows); ++row)
                setItem(row + 1, column, new QTableWidgetItem(oneLine(preview.rows[row].value(column))));
        }
    }
    m_preview = preview;
    for (int column = 0; column < countOf(headings); ++column) {
        const auto role = std::ranges::find_if(
            m_roles, [&](Role each) { return preview.roles.columns.value(each).contains(column); });
        auto* list = static_cast<QComboBox*>(cellWidget(0, column));
        list->setCurrentIndex(role == m_roles.end() ? 0 : static_cast<int>(role - m_roles.begin()) + 1);
        list->setFont(fontFor(role == m_roles.end() ? TextRole::Body : TextRole::Strong));
    }
}

void ColumnPreview::choose(int column, std::optional<Role> role)
{
    const auto isValue = [](std::optional<Role> each) {
        return each == Role::Gpus || each == Role::Busy || each == Role::GpuHours || each == Role::GpuList;
    };
    QMap<Role, QStringList> columns;
    for (const Role each : m_roles) {
        QList<int> places = m_preview.roles.columns.value(each);
        places.removeAll(column);
        // Only devices and their series come in numbers. Any other choice takes the place of the one before.
        if (each == role ? each != Role::Busy && each != Role::Device : isValue(each) && isValue(role))
            places.clear();
        if (each == role)
            places << column;
        QStringList& names = columns[each];
        for (const int place : std::as_const(places)) {
            const QString& heading = m_preview.headings.at(place);
            names << (m_preview.headings.count(heading) == 1 ? heading : QStringLiteral("#%1").arg(place + 1));
        }
    }
    emit chosen(columns);
}

} // namespace rackoner
