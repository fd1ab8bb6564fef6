#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

namespace rackoner {

/// The translation context of every string outside a widget. Tables mark theirs with QT_TRANSLATE_NOOP("Text", ...).
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// A user's text made fit for one line of a label or terminal: no control characters, and of bounded length.
QString oneLine(const QString& text);

/// "a, b and c", as the locale writes it.
QString listed(const QStringList& items);

/// The candidate that `typed` most likely stands for. Empty only if there are no candidates.
QString nearest(const QString& typed, const QStringList& candidates);

} // namespace rackoner
