#pragma once

#include <QByteArray>

namespace rackoner {

/// Qt names each glyph of a PDF after the first character that the font draws with it. For many common kanji that is a
/// dictionary's radical, which no search finds. This puts the kanji back, and moves no byte.
QByteArray withSearchableKanji(QByteArray pdf);

} // namespace rackoner
