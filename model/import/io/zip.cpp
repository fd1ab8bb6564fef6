#include "model/import/io/zip.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/import/io/limits.h"

#include <QFile>

#include <algorithm>
#include <array>
#include <unzip.h>

namespace rackoner::importing {
namespace {

Error damagedArchive()
{
    return Error(Text::tr("The archive is damaged or cut short. Download or pack it again."));
}

} // namespace

void checkUnpackedSize(qint64 bytes, qint64 packedBytes)
{
    constexpr qint64 harmlessBytes = 32 * megabyte;
    if (bytes < 0 || bytes > mostUnpackedBytes)
        throw Error(Text::tr("It holds more than the limit of %1 GB. Export a shorter period, or only the GPUs’ rows.")
                        .arg(mostUnpackedBytes / megabyte / 1000));
    if (bytes > harmlessBytes && bytes / highestPackingRatio > packedBytes)
        throw Error(
            Text::tr("It unpacks to more than the limit of %1 times its size. If that is right, unpack it first.")
                .arg(highestPackingRatio));
}

Zip::Zip(const QString& path) : m_file(unzOpen64(QFile::encodeName(path).constData()), unzClose)
{
    if (!m_file)
        throw damagedArchive();
    qint64 total = 0;
    int status = unzGoToFirstFile(m_file.get());
    for (int count = 1; status == UNZ_OK; status = unzGoToNextFile(m_file.get()), ++count) {
        unz_file_info64 info{};
        std::array<char, 1024> name{};
        if (unzGetCurrentFileInfo64(m_file.get(), &info, name.data(), name.size() - 1, nullptr, 0, nullptr, 0) !=
            UNZ_OK)
            throw damagedArchive();
        if (count > mostFiles)
            throw Error(Text::tr("There are more files than the limit of %L1.").arg(mostFiles));
        const Member member{QString::fromUtf8(name.data()), static_cast<qint64>(info.uncompressed_size),
                            static_cast<qint64>(info.compressed_size), unzGetOffset64(m_file.get()),
                            (info.flag & 1U) != 0};
        checkUnpackedSize(member.bytes, member.packedBytes);
        total += member.bytes;
        if (!member.name.endsWith(u'/'))
            m_members.push_back(member);
    }
    if (status != UNZ_END_OF_LIST_OF_FILE)
        throw damagedArchive();
    checkUnpackedSize(total, QFile(path).size());
}

const Zip::Member* Zip::find(const QString& name) const
{
    const auto found = std::ranges::find_if(
        m_members, [&](const Member& member) { return member.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == m_members.end() ? nullptr : &*found;
}

Bytes Zip::read(const Member& member) const
{
    if (member.encrypted)
        throw Error(Text::tr("The archive has a password. Unpack it first."));
    if (unzSetOffset64(m_file.get(), member.offset) != UNZ_OK || unzOpenCurrentFile(m_file.get()) != UNZ_OK)
        throw Error(Text::tr("The archive is damaged, or packed by another method than Deflate. Unpack it first."));
    return [file = m_file, left = member.bytes, open = true]() mutable {
        if (!open)
            return QByteArray();
        QByteArray piece(pieceBytes, Qt::Uninitialized);
        const int size = unzReadCurrentFile(file.get(), piece.data(), pieceBytes);
        left -= size;
        open = size > 0;
        if (size < 0 || (!open && (left != 0 || unzCloseCurrentFile(file.get()) != UNZ_OK)))
            throw damagedArchive();
        piece.truncate(size);
        return piece;
    };
}

} // namespace rackoner::importing
