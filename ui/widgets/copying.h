#pragma once

#include "model/text/text_table.h"

#include <functional>

class QAbstractItemView;
class QGridLayout;
class QWidget;

namespace rackoner {

/// As HTML for slides and emails, and as tab-separated text for spreadsheets.
void copyToClipboard(const TextTable& table);

/// Gives a widget a menu and the Copy key. What is faded, as out of date, is not copied.
void offerCopy(QWidget& widget, const std::function<TextTable()>& table);

/// Every row that a view lists, as it displays it.
TextTable textOf(const QAbstractItemView& view);
/// The labels, buttons and boxes of a grid, with its first row of text as the headings.
TextTable textOf(const QGridLayout& grid);

} // namespace rackoner
