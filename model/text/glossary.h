#pragma once

#include <QList>
#include <QString>

namespace rackoner {

/// A word of the trade, for someone who is not of it.
struct GlossaryEntry {
    QString word;
    QString meaning;
};

/// In the alphabet's order.
QList<GlossaryEntry> glossary();

/// Those whose word occurs in the text, also as a part of another.
QList<GlossaryEntry> glossaryFor(const QString& text);

} // namespace rackoner
