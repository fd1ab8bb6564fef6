#include "ui/pdf/logo.h"

#include "model/scenario/error.h"
#include "model/scenario/text.h"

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

} // namespace

QByteArray logoFrom(const QString& path)
{
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    pictureIn(reader).save(&buffer, "PNG");
    return buffer.data();
}

QImage logoPicture(const QByteArray& png)
{
    QBuffer buffer;
    buffer.setData(png);
    QImageReader reader(&buffer, "PNG");
    return png.isEmpty() ? QImage() : pictureIn(reader);
}

} // namespace rackoner
