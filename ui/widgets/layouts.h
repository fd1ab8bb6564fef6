#pragma once

#include "ui/style/theme.h"

#include <QLabel>
#include <QPushButton>

namespace rackoner {

/// A page of views under tabs, with choosers at the right.
QWidget* tabbedPage(const QString& name, const QList<std::pair<QString, QWidget*>>& views,
                    const QList<QWidget*>& choosers);

/// One under another, or side by side with widths in proportion.
QWidget* columnOf(const QList<QWidget*>& widgets);
QWidget* rowOf(const QList<std::pair<QWidget*, int>>& widgets);
/// A column that scrolls, with a page's margins.
QWidget* pageOf(const QList<QWidget*>& cards);

QLabel* paragraph(const char* name, const QColor& color = theme().text);
/// Hides it while there is nothing to say.
void setParagraph(QLabel& label, const QStringList& sentences, QChar between = u' ');
QPushButton* namedButton(const char* name, const QString& text);

} // namespace rackoner
