#pragma once

#include <QCoreApplication>
#include <QString>
#include <QStringList>

namespace rackoner {

/// The translation context of every string outside a widget. Tables mark theirs with QT_TRANSLATE_NOOP("Text", ...).
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

/// A user's text without what could harm the text or the file around it: control characters other than line breaks,
/// the marks that steer the direction of writing, and code points that are no characters.
QString plainText(const QString& text);

/// The same, made fit for one line of a label or terminal, and of bounded length.
QString oneLine(const QString& text);

/// For a name in a sentence. One that is written from right to left is fenced off, so that it turns nothing around it.
/// `oneLine` takes the fence away again.
QString isolated(const QString& name);

/// "a, b and c", as the locale writes it.
QString listed(const QStringList& items);

/// A line for each, with a bullet.
QString bulleted(const QStringList& items);

/// A name as it can stand in a sentence: in quotation marks if a comma in it would mislead.
QString inSentence(const QString& name);

/// The candidate that `typed` most likely stands for. Empty only if there are no candidates.
QString nearest(const QString& typed, const QStringList& candidates);

/// Whether `typed` is `known` but for letter case, the marks between its words, and a slip or two of the fingers.
bool isSlipFor(const QString& typed, const QString& known);

} // namespace rackoner
