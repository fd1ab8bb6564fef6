#pragma once

#include "model/import/tables/candidates.h"

#include <QTableWidget>

namespace rackoner {

/// The first rows of a plain table, under a list for each column that says what it holds.
class ColumnPreview : public QTableWidget {
    Q_OBJECT

public:
    explicit ColumnPreview(std::span<const importing::Role> roles);

    void showPreview(const importing::Preview& preview);

signals:
    /// All roles, as they are after the change.
    void chosen(const QMap<rackoner::importing::Role, QStringList>& columns);

private:
    void choose(int column, std::optional<importing::Role> role);

    std::span<const importing::Role> m_roles;
    importing::Preview m_preview;
};

} // namespace rackoner
