#include "model/import/io/sources.h"

#include "model/base/conventions.h"
#include "model/base/files.h"
#include "model/base/text.h"
#include "model/import/io/limits.h"
#include "model/import/io/xlsx.h"
#include "model/storage/scenario_file.h"

#include <QDateTime>
#include <QDirIterator>
#include <QTemporaryFile>

#include <zlib.h>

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
};

/// The same place, inside the archive that has been found there.
Place unpacked(Place place)
{
    constexpr int deepest = 3;
    if (++place.depth > deepest)
        throw Error(Text::tr("It is packed more than %n time(s) over. Unpack it first.", nullptr, deepest));
    return place;
}

bool isZip(const QByteArray& head)
{
    return head.startsWith("PK\x03\x04");
}

bool isClutter(const QString& name)
{
    return name.contains(u"__MACOSX/") || name.section(u'/', -1).startsWith(u'.');
}

void refuseOtherFormats(const QByteArray& head)
{
    if (head.startsWith("PAR1"))
        throw Error(Text::tr(
            "This is a Parquet file. Export the bill again as CSV: in AWS Data Exports choose “gzip – text/csv”, in Azure’s exports “CSV”, and in BigQuery “Save results”. Or convert it with DuckDB: COPY (FROM 'bill.parquet') TO 'bill.csv'."));
    if (head.startsWith("\xd0\xcf\x11\xe0"))
        throw Error(Text::tr("This is an old .xls workbook, or one with a password. Save it as .xlsx or CSV."));
    if (head.startsWith("%PDF"))
        throw Unrecognized(
            Text::tr("This is a PDF, which holds no usage by the hour. Export the detailed bill as CSV."));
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
        if (files.size() > mostFiles)
            throw Error(Text::tr("There are more files than the limit of %L1.").arg(mostFiles));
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
        if (m_passedOver.isEmpty())
            return;
        if (m_sourcesRead == 0)
            throw Unrecognized(m_passedOver.front());
        m_notes.remarks.append({Text::tr("%n file(s) were passed over. The first: %1", nullptr, countOf(m_passedOver))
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

    /// `share` says how far the stream has got after so many bytes.
    Bytes watched(Bytes bytes, const JobControl& control, std::function<double(qint64)> share)
    {
        return [this, raw = std::move(bytes), control, share = std::move(share), count = qint64(0)]() mutable {
            if (control.stop())
                throw Error(Text::tr("The import was cancelled."));
            QByteArray piece = raw();
            count += piece.size();
            m_unpacked += piece.size();
            checkUnpackedSize(m_unpacked, m_unpacked);
            control.progress(std::min(1.0, share(count)));
            return piece;
        };
    }

    Bytes watched(Bytes bytes, const JobControl& control, const Zip::Member& member)
    {
        return watched(std::move(bytes), control, [size = member.bytes](qint64 count) {
            return static_cast<double>(count) / static_cast<double>(size + 1);
        });
    }

    void readFileAt(const QString& path, const Place& place)
    {
        const qint64 size = QFileInfo(path).size();
        checkUnpackedSize(size, size);
        // It reads a file that is not packed as it is.
        const std::shared_ptr<gzFile_s> file(
            QFileInfo(path).isDir() ? nullptr : gzopen(QFile::encodeName(path).constData(), "rb"), gzclose);
        if (!file) {
            readFile(path, 1);
            throw Error(Text::tr("The file cannot be opened."));
        }
        const auto next = [file] {
            QByteArray piece(pieceBytes, Qt::Uninitialized);
            const int count = gzread(file.get(), piece.data(), pieceBytes);
            int status = Z_OK;
            gzerror(file.get(), &status);
            if (count < 0 || status != Z_OK)
                throw Error(Text::tr("The file is damaged or cut short. Download or pack it again."));
            piece.truncate(count);
            return piece;
        };
        Bytes bytes = watched(next, place.control, [file, size](qint64 count) {
            // A pipe has no offset.
            const qint64 packed = gzoffset(file.get()) < 0 ? count : gzoffset(file.get());
            checkUnpackedSize(count, packed);
            return static_cast<double>(packed) / static_cast<double>(size + 1);
        });
        const bool startsAsZip = isZip(peek(bytes));
        if (gzdirect(file.get()) == 0)
            readStream(std::move(bytes), unpacked(place));
        else if (startsAsZip && size > 0)
            readZip(path, place);
        else
            readStream(std::move(bytes), place);
    }

    void readStream(Bytes bytes, const Place& place)
    {
        const QByteArray head = peek(bytes);
        refuseOtherFormats(head);
        if (!isZip(head) && !head.startsWith("\x1f\x8b"))
            return deliver({place.name, decoded(std::move(bytes), m_options.encoding)});
        QTemporaryFile copy;
        bool written = static_cast<QIODevice&>(copy).open(QIODevice::ReadWrite | QIODevice::Unbuffered);
        for (QByteArray piece; written && !(piece = bytes()).isEmpty();)
            written = writeAll(copy, piece);
        if (!written)
            throw Error(Text::tr("It cannot be unpacked into the temporary folder: %1.").arg(copy.errorString()));
        readFileAt(copy.fileName(), place);
    }

    void readZip(const QString& path, const Place& place)
    {
        const Zip zip(path);
        if (Xlsx::isOne(zip))
            return readWorkbook(zip, place);
        if (zip.find("content.xml") || zip.find("xl/workbook.bin") || zip.find("Index/Document.iwa"))
            throw Unrecognized(Text::tr("This kind of document cannot be read. Save the table as .xlsx or CSV."));
        m_hasCompany = m_hasCompany || zip.members().size() > 1;
        const int depth = unpacked(place).depth;
        const double count = countOf(zip.members());
        for (int i = 0; i < count; ++i) {
            const Zip::Member& member = zip.members()[i];
            const Place inside{place.name + u'/' + oneLine(member.name), true,
                               place.control.part(i / count, (i + 1) / count), depth};
            if (!isClutter(member.name))
                at(inside, [&] { readStream(watched(zip.read(member), inside.control, member), inside); });
        }
    }

    /// The chosen sheet, or else the first that holds anything known.
    void readWorkbook(const Zip& zip, const Place& place)
    {
        const Xlsx book(zip, [&](Bytes bytes, const Zip::Member& member) {
            return watched(std::move(bytes),
                           member.name.contains(u"worksheets/") ? place.control : place.control.part(0, 0), member);
        });
        const QStringList& sheets = book.sheets();
        if (m_notes.sheets.isEmpty())
            m_notes.sheets = sheets;
        const auto readSheet = [&](int sheet) { deliver({place.name, book.read(sheet), true}); };
        if (!m_options.sheet.isEmpty()) {
            for (int sheet = 0; sheet < sheets.size(); ++sheet) {
                if (sheets[sheet].compare(m_options.sheet, Qt::CaseInsensitive) == 0)
                    return readSheet(sheet);
            }
            throw Question(Setting::Sheet, Text::tr("There is no sheet “%1”. The sheets are: %2.")
                                               .arg(oneLine(m_options.sheet), oneLine(listed(sheets))));
        }
        for (int sheet = 0;; ++sheet) {
            try {
                readSheet(sheet);
                if (sheets.size() > 1)
                    m_notes.remarks.append(
                        {Text::tr("Of the workbook’s %n sheet(s), only “%1” was read.", nullptr, countOf(sheets))
                             .arg(oneLine(sheets[sheet])),
                         Setting::Sheet});
                return;
            } catch (const Unrecognized&) {
                if (sheet + 1 == sheets.size())
                    throw;
            }
        }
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
    qint64 m_unpacked = 0;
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
