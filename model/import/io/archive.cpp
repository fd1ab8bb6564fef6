#include "model/import/io/archive.h"

#include "model/base/error.h"
#include "model/base/text.h"
#include "model/import/io/limits.h"

#include <QFile>

#include <archive.h>
#include <archive_entry.h>
#include <zlib.h>

namespace rackoner::importing {
namespace {

Error damagedArchive()
{
    return Error(Text::tr("The file is damaged or cut short. Download or pack it again."));
}

} // namespace

struct Archive::State {
    std::unique_ptr<archive, int (*)(archive*)> handle{archive_read_new(), archive_read_free};
    Bytes input;
    QByteArray piece;
    /// What the input threw, which must not pass through the library.
    std::exception_ptr failure;
    qint64 packedBytes = 0;
    qint64 statedBytes = 0;
    qint64 entries = 0;

    static la_ssize_t feed(archive*, void* self, const void** bytes)
    {
        State& state = *static_cast<State*>(self);
        try {
            checkUnpackedSize(archive_filter_bytes(state.handle.get(), 0), state.packedBytes);
            state.piece = state.input();
        } catch (...) {
            state.failure = std::current_exception();
            return ARCHIVE_FATAL;
        }
        state.packedBytes += state.piece.size();
        *bytes = state.piece.constData();
        return state.piece.size();
    }

    void require(bool hasWorked) const
    {
        if (failure)
            std::rethrow_exception(failure);
        if (!hasWorked)
            throw damagedArchive();
    }
};

Archive::Archive(const QString& path) : m_state(std::make_shared<State>())
{
    archive* const handle = m_state->handle.get();
    m_state->packedBytes = QFile(path).size();
    archive_read_support_format_zip_seekable(handle);
    m_state->require(archive_read_open_filename(handle, QFile::encodeName(path).constData(), pieceBytes) == ARCHIVE_OK);
}

Archive::Archive(Bytes bytes) : m_state(std::make_shared<State>())
{
    archive* const handle = m_state->handle.get();
    m_state->input = std::move(bytes);
    for (const auto support :
         {archive_read_support_filter_zstd, archive_read_support_filter_xz, archive_read_support_filter_bzip2,
          archive_read_support_format_tar, archive_read_support_format_raw, archive_read_support_format_empty})
        support(handle);
    m_state->require(archive_read_open(handle, m_state.get(), nullptr, State::feed, nullptr) == ARCHIVE_OK);
}

std::optional<Archive::Member> Archive::next()
{
    for (archive_entry* entry = nullptr;;) {
        const int status = archive_read_next_header(m_state->handle.get(), &entry);
        // A name in another encoding gives a warning.
        m_state->require(status == ARCHIVE_OK || status == ARCHIVE_WARN || status == ARCHIVE_EOF);
        if (status == ARCHIVE_EOF) {
            // The library also takes a tar that stops between two members, without the blank block that ends it.
            archive* const handle = m_state->handle.get();
            m_state->require(!isTar() || archive_filter_bytes(handle, 0) > archive_read_header_position(handle));
            return std::nullopt;
        }
        checkFileCount(++m_state->entries);
        const Member member{QString::fromUtf8(archive_entry_pathname(entry)), archive_entry_size(entry)};
        checkUnpackedSize(member.bytes, member.bytes);
        m_state->statedBytes += member.bytes;
        // A stream's size is not known yet, so only the holes in a sparse file count against it here.
        const bool isWhole = !m_state->input || archive_entry_sparse_count(entry) > 0;
        checkUnpackedSize(m_state->statedBytes, isWhole ? m_state->packedBytes : m_state->statedBytes);
        if (archive_entry_is_encrypted(entry) != 0)
            throw Error(Text::tr("The archive has a password. Unpack it first."));
        if (archive_entry_filetype(entry) == AE_IFREG && !archive_entry_hardlink(entry))
            return member;
    }
}

Bytes Archive::read() const
{
    return [state = m_state, hasEnded = false]() mutable {
        if (hasEnded)
            return QByteArray();
        QByteArray piece(pieceBytes, Qt::Uninitialized);
        const la_ssize_t size = archive_read_data(state->handle.get(), piece.data(), pieceBytes);
        state->require(size >= 0);
        hasEnded = size == 0;
        piece.truncate(size);
        return piece;
    };
}

bool Archive::isTar() const
{
    return (archive_format(m_state->handle.get()) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR;
}

int Archive::compressions() const
{
    return archive_filter_count(m_state->handle.get()) - 1;
}

bool isZip(const QByteArray& head)
{
    return head.startsWith("PK\x03\x04");
}

Bytes zipMember(const QString& path, const QString& name)
{
    Archive zip(path);
    while (const std::optional<Archive::Member> member = zip.next()) {
        if (member->name.compare(name, Qt::CaseInsensitive) == 0)
            return zip.read();
    }
    return nullptr;
}

bool isGzip(const QByteArray& head)
{
    return head.startsWith("\x1f\x8b");
}

Bytes gunzipped(Bytes bytes)
{
    constexpr int gzipOnly = 16;
    const std::shared_ptr<z_stream> stream(new z_stream{}, [](z_stream* used) {
        inflateEnd(used);
        delete used;
    });
    inflateInit2(stream.get(), gzipOnly + MAX_WBITS);
    return [stream, raw = std::move(bytes), input = QByteArray(), hasEnded = false]() mutable {
        QByteArray piece(pieceBytes, Qt::Uninitialized);
        stream->next_out = reinterpret_cast<Bytef*>(piece.data());
        for (stream->avail_out = pieceBytes; stream->avail_out == pieceBytes;) {
            if (stream->avail_in == 0) {
                input = raw();
                stream->next_in = reinterpret_cast<Bytef*>(input.data());
                stream->avail_in = static_cast<uInt>(input.size());
            }
            // Another gzip may follow, or padding.
            if (hasEnded && (stream->avail_in == 0 || *stream->next_in == 0 || inflateReset(stream.get()) != Z_OK))
                break;
            const int status = inflate(stream.get(), Z_NO_FLUSH);
            if (status != Z_OK && status != Z_STREAM_END)
                throw damagedArchive();
            hasEnded = status == Z_STREAM_END;
        }
        piece.chop(stream->avail_out);
        return piece;
    };
}

} // namespace rackoner::importing
