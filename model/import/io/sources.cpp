#include "model/import/io/sources.h"

#include "model/base/conventions.h"
#include "model/base/files.h"
#include "model/base/text.h"
#include "model/import/io/archive.h"
#include "model/import/io/limits.h"
#include "model/import/io/sheets.h"
#include "model/import/vocabulary/unusable_files.h"
#include "model/storage/scenario_file.h"

#include <QDateTime>
#include <QDirIterator>
#include <QTemporaryFile>

namespace rackoner::importing {
namespace {

struct Place {
    QString name;
    /// It was found in an archive or a folder, and not named by the user.
    bool isFound = false;
    /// The stretch of the whole job that it takes.
    JobControl control = {};
    /// How many archives it lies in.
    int depth = 0;
    /// A tar and its compression count as one.
    bool isJustDecompressed = false;
};

/// The same place, inside the archives that have been found there.
Place unpacked(Place place, int times = 1)
{
    constexpr int deepest = 3;
    if ((place.depth += times) > deepest)
        throw Error(Text::tr("It is packed more than %n time(s) over. Unpack it first.", nullptr, deepest));
    place.isJustDecompressed = true;
    return place;
}

bool isClutter(const QString& name)
{
    return name.contains(u"__MACOSX/") || name.section(u'/', -1).startsWith(u'.');
}

class Unpacker {
public:
    Unpacker(const ImportOptions& options, SourceNotes& notes, const std::function<void(DataSource&)>& read)
        : m_options(options), m_notes(notes), m_read(read)
    {
    }

    void readAll(const QStringList& paths, const JobControl& control)
    {
        std::vector<std::pair<QFileInfo, bool>> files;
        for (const QString& path : paths) {
            QStringList found;
            for (QDirIterator inside(path, QDir::Files, QDirIterator::Subdirectories);
                 !path.isEmpty() && inside.hasNext() && found.size() <= mostFiles;)
                found << inside.next();
            found.sort();
            for (const QString& each : found.isEmpty() ? QStringList(path) : found)
                files.emplace_back(QFileInfo(each), !found.isEmpty());
        }
        checkFileCount(countOf(files));
        m_hasCompany = files.size() > 1;
        double total = 1;
        for (const auto& [file, isFound] : files)
            total += static_cast<double>(file.size());
        double done = 0;
        for (const auto& [file, isFound] : files) {
            const double from = std::exchange(done, done + static_cast<double>(file.size()) / total);
            const Place place{file.filePath(), isFound, control.part(from, done)};
            m_modified = file.lastModified().date();
            at(place, [&, path = file.filePath()] { readFileAt(path, place); });
        }
        if (m_passedOver.isEmpty() && m_sourcesRead == 0)
            throw Unrecognized(aboutFile(paths.value(0), Text::tr("The file is empty.")));
        if (m_sourcesRead == 0)
            throw Unrecognized(m_passedOver.front());
        if (!m_passedOver.isEmpty())
            m_notes.remarks.append(
                {Text::tr("%n file(s) were passed over. The first: %1", nullptr, countOf(m_passedOver))
                     .arg(m_passedOver.front())});
    }

private:
    /// Gives what goes wrong the name of the innermost place.
    void at(const Place& place, const std::function<void()>& action)
    {
        const auto named = [&](const Error& error) {
            return std::exchange(m_isNamed, true) ? error.message() : aboutFile(place.name, error.message());
        };
        try {
            action();
        } catch (const Question& question) {
            throw Question(question.about(), named(question));
        } catch (const Unrecognized& error) {
            if (!place.isFound)
                throw Unrecognized(named(error));
            m_passedOver << aboutFile(place.name, error.message());
        } catch (const Error& error) {
            throw Error(named(error));
        }
    }

    /// It can be stopped, and shows its progress if its size is known.
    static Bytes watched(Bytes bytes, const JobControl& control, qint64 size)
    {
        return [raw = std::move(bytes), control, size, count = qint64(0)]() mutable {
            if (control.stop())
                throw Error(Text::tr("The import was cancelled."));
            QByteArray piece = raw();
            count += piece.size();
            if (size > 0)
                control.progress(std::min(1.0, static_cast<double>(count) / static_cast<double>(size)));
            return piece;
        };
    }

    /// It counts against the limits, with all that has been unpacked to the same depth.
    Bytes counted(Bytes bytes, const Place& place, qint64 size = 0)
    {
        return [this, raw = watched(std::move(bytes), place.control, size), depth = place.depth] {
            QByteArray piece = raw();
            checkUnpackedSize(m_unpacked.at(depth) += piece.size(), m_unpacked[0]);
            return piece;
        };
    }

    void readFileAt(const QString& path, const Place& place)
    {
        const auto file = std::make_shared<QFile>(path);
        if (QFileInfo(path).isDir() || !file->open(QIODevice::ReadOnly | QIODevice::Unbuffered)) {
            readFile(path, 1);
            throw Error(Text::tr("The file cannot be opened."));
        }
        const qint64 size = file->size();
        checkUnpackedSize(size, size);
        const auto next = [file] {
            QByteArray piece = file->read(pieceBytes);
            if (file->error() != QFile::NoError)
                throw Error(Text::tr("The file cannot be opened."));
            return piece;
        };
        Bytes bytes = counted(next, place, size);
        // A pipe has no size, and can be read only once.
        if (size == 0 || !isZip(peek(bytes)))
            return readStream(std::move(bytes), place);
        m_unpacked[0] += size - file->pos();
        readZip(path, place);
    }

    void readStream(Bytes bytes, const Place& place)
    {
        const QByteArray head = peek(bytes);
        refuseUnusableBytes(head);
        if (isGzip(head))
            return readStream(counted(gunzipped(std::move(bytes)), unpacked(place)), unpacked(place));
        if (isZip(head))
            return readZipFromCopy(bytes, place);
        Archive archive(std::move(bytes));
        std::optional<Archive::Member> member = archive.next();
        const Place inside = archive.compressions() > 0 ? unpacked(place, archive.compressions()) : place;
        if (!archive.isTar()) {
            const Bytes only = member ? archive.read() : streamOf({});
            return archive.compressions() > 0 ? readStream(counted(only, inside), inside) : readText(only, place);
        }
        m_hasCompany = true;
        for (const Place tar = inside.isJustDecompressed ? inside : unpacked(inside); member; member = archive.next())
            readMember(archive, *member, tar, tar.depth > place.depth, 0);
    }

    void readMember(const Archive& archive, const Archive::Member& member, const Place& place, bool counts, qint64 size)
    {
        const Place inside{place.name + u'/' + oneLine(member.name), true, place.control, place.depth};
        checkFileCount(++m_members);
        if (!isClutter(member.name))
            at(inside, [&] { readStream(counts ? counted(archive.read(), inside, size) : archive.read(), inside); });
    }

    void readZipFromCopy(const Bytes& bytes, const Place& place)
    {
        QTemporaryFile copy;
        bool written = static_cast<QIODevice&>(copy).open(QIODevice::ReadWrite | QIODevice::Unbuffered);
        for (QByteArray piece; written && !(piece = bytes()).isEmpty();)
            written = writeAll(copy, piece);
        if (!written)
            throw Error(Text::tr("It cannot be unpacked into the temporary folder: %1.").arg(copy.errorString()));
        readZip(copy.fileName(), place);
    }

    void readZip(const QString& path, const Place& place)
    {
        QMap<QString, qint64> sizes;
        for (Archive zip(path); const std::optional<Archive::Member> member = zip.next();)
            sizes[member->name.toLower()] = member->bytes;
        if (sizes.contains(Xlsx::mainPart))
            return readWorkbook(path, sizes, place);
        if (sizes.contains("content.xml") || sizes.contains("xl/workbook.bin") ||
            sizes.contains("index/document.iwa") || sizes.contains("word/document.xml"))
            throw Unrecognized(Text::tr("This kind of document cannot be read. Save the table as .xlsx or CSV."));
        m_hasCompany = m_hasCompany || sizes.size() > 1;
        Place inside = unpacked(place);
        double done = 0;
        for (Archive zip(path); const std::optional<Archive::Member> member = zip.next(); ++done) {
            inside.control = place.control.part(done / countOf(sizes), (done + 1) / countOf(sizes));
            readMember(zip, *member, inside, true, member->bytes);
        }
    }

    void readWorkbook(const QString& path, const QMap<QString, qint64>& sizes, const Place& place)
    {
        const Xlsx book([&](const QString& name) -> Bytes {
            const Bytes part = zipMember(path, name);
            if (!part)
                return nullptr;
            return [raw = watched(part, place.control, name.contains(u"worksheets/") ? sizes[name.toLower()] : 0),
                    packed = QFile(path).size(), count = qint64(0)]() mutable {
                QByteArray piece = raw();
                checkUnpackedSize(count += piece.size(), packed);
                return piece;
            };
        });
        readSheets(book, sizes, m_options.sheet, m_notes, [&](const Xlsx::Sheet& sheet, bool isOneOfSeveral) {
            m_hasCompany = m_hasCompany || isOneOfSeveral;
            deliver({isOneOfSeveral ? place.name + u'/' + oneLine(sheet.name) : place.name, nullptr, book.read(sheet)});
        });
    }

    void readText(Bytes bytes, const Place& place)
    {
        QStringDecoder decoder = decoderFor(peek(bytes), m_options.encoding);
        Bytes text = decoded(std::move(bytes), decoder);
        refuseUnusableText(peek(text));
        deliver({place.name, std::move(text)});
        if (decoder.hasError() && std::ranges::count(m_notes.remarks, Setting::Encoding, &Remark::about) == 0)
            m_notes.remarks.append(
                {aboutFile(
                     place.name,
                     Text::tr(
                         "Some bytes are not UTF-8. No number depends on them, but names may look wrong until an encoding is chosen, such as windows-1252.")),
                 Setting::Encoding});
    }

    void deliver(DataSource source)
    {
        source.hasCompany = m_hasCompany;
        source.modified = m_modified;
        m_read(source);
        ++m_sourcesRead;
    }

    const ImportOptions& m_options;
    SourceNotes& m_notes;
    const std::function<void(DataSource&)>& m_read;
    QStringList m_passedOver;
    QDate m_modified;
    /// By depth. The first are the files' own bytes.
    std::array<qint64, 4> m_unpacked{};
    int m_members = 0;
    int m_sourcesRead = 0;
    bool m_hasCompany = false;
    bool m_isNamed = false;
};

} // namespace

void forEachSource(const QStringList& paths, const ImportOptions& options, const JobControl& control,
                   SourceNotes& notes, const std::function<void(DataSource&)>& read)
{
    Unpacker(options, notes, read).readAll(paths, control);
}

} // namespace rackoner::importing
