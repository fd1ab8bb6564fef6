#pragma once

#include "model/text/text_table.h"

#include <QWidget>

namespace rackoner {

void openTableDialog(QWidget& parent, const QString& title, const QString& subtitle, const TextTable& content,
                     const std::function<void(const Topic&)>& explain);

} // namespace rackoner
