#include "ui/pdf/logo.h"

#include "model/base/error.h"
#include "model/base/text.h"

#include <QBuffer>
#include <QImageReader>

namespace rackoner {
namespace {

/// Over 400 dots an inch on the page, and under 1 MB however it compresses.
constexpr QSize largestLogo(720, 260);

QImage pictureIn(QImageReader& reader)
{
    const QImage image = reader.read().convertToFormat(QImage::Format_ARGB32);
    if (image.isNull())
        throw Error(Text::tr("The logo cannot be read as a picture: %1.").arg(reader.errorString()));
    return image.size().boundedTo(largestLogo) == image.size()
               ? image
               : image.scaled(largestLogo, Qt::KeepAspectRatio, Qt::SmoothTransformation);
}

/// Only the pixels: a picture's file may also name its author, or hold comments.
QByteArray pngOf(const QImage& image)
{
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QImage(image.constBits(), image.width(), image.height(), image.bytesPerLine(), image.format()).save(&buffer, "PNG");
    return buffer.data();
}

} // namespace

QByteArray logoFrom(const QString& path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    return pngOf(pictureIn(reader));
}

QByteArray logoAsPrinted(const QByteArray& png)
{
    return png.isEmpty() ? png : pngOf(logoPicture(png));
}

QImage logoPicture(const QByteArray& png)
{
    QBuffer buffer;
    buffer.setData(png);
    QImageReader reader(&buffer, "PNG");
    return png.isEmpty() ? QImage() : pictureIn(reader);
}

} // namespace rackoner
