#pragma once

#include <QWidget>

#include <functional>

class QGridLayout;

namespace rackoner {

/// Tab then follows what is on the screen, whenever its parts were made.
void setTabOrderFromLayout(QWidget& window);

/// For a grid in which each row is one thing. Tab goes down the columns of any other, as through a quote.
void tabAlongRows(QGridLayout& grid);

/// Makes a widget that is no control a stop for Tab, with a ring. Enter or Space then calls `activate`.
void makeTabStop(QWidget& widget, const std::function<void(Qt::KeyboardModifiers)>& activate = {});

/// Scrolls the pages around a widget until that place in it shows.
void scrollIntoView(const QWidget& widget, QPoint place);

/// Shows what resting the pointer on the focused control, or on its current cell, would show.
void showFocusedToolTip();

} // namespace rackoner
