#include "ui/style/text_painting.h"

#include <QCache>
#include <QCoreApplication>
#include <QPainter>
#include <QRegularExpression>
#include <QStaticText>

#include <cmath>

namespace rackoner {
namespace {

using Key = std::pair<int, QString>;

const QStaticText& shaped(TextRole role, const QString& text)
{
    constexpr int mostLines = 2000;
    // Emptied while the application, and with it the fonts, still exists.
    static QCache<Key, QStaticText> cache(mostLines);
    [[maybe_unused]] static const bool registered = (qAddPostRoutine([] { cache.clear(); }), true);

    const Key key(static_cast<int>(role), text);
    if (const QStaticText* known = cache.object(key))
        return *known;
    auto* line = new QStaticText;
    line->setTextFormat(Qt::PlainText);
    line->setText(text);
    line->prepare({}, fontFor(role));
    cache.insert(key, line);
    return *cache.object(key);
}

} // namespace

int textWidth(TextRole role, const QString& text)
{
    return text.isEmpty() ? 0 : static_cast<int>(std::ceil(shaped(role, text).size().width()));
}

QString shortenedName(const QFontMetrics& metrics, const QString& name, int width)
{
    static const QRegularExpression ending(QStringLiteral(R"((\s\d+)?\s\S+$)"));
    const QString tail = ending.match(name).captured();
    const int room = width - metrics.horizontalAdvance(tail);
    return room < width / 4 ? metrics.elidedText(name, Qt::ElideMiddle, width)
                            : metrics.elidedText(name.chopped(tail.size()), Qt::ElideRight, room) + tail;
}

void paintText(QPainter& painter, const QRectF& box, Qt::Alignment alignment, TextRole role, const QString& text)
{
    if (text.isEmpty())
        return;
    painter.setFont(fontFor(role));
    const bool fits = textWidth(role, text) <= box.width();
    const QStaticText& line =
        shaped(role, fits ? text : shortenedName(painter.fontMetrics(), text, static_cast<int>(box.width())));
    const double spare = box.width() - line.size().width();
    const double x = alignment.testFlag(Qt::AlignRight) ? spare : alignment.testFlag(Qt::AlignHCenter) ? spare / 2 : 0;
    painter.drawStaticText(QPointF(box.left() + x, std::round(box.center().y() - line.size().height() / 2)), line);
}

} // namespace rackoner
