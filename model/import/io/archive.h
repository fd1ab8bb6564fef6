#pragma once

#include "model/import/io/bytes.h"

#include <memory>
#include <optional>

namespace rackoner::importing {

/// One pass over an archive's files, through libarchive. Every failure is an Error.
class Archive {
public:
    struct Member {
        QString name;
        /// As the archive states it, or 0.
        qint64 bytes = 0;
    };

    /// Of a zip file.
    explicit Archive(const QString& path);
    /// Of a tar or of any other bytes, which may be packed with zstd, xz or bzip2. Other bytes are its only member.
    explicit Archive(Bytes bytes);

    /// Without folders and links. Nothing at the end.
    std::optional<Member> next();
    /// The member that `next` gave. Its checksum is checked at its end.
    Bytes read() const;
    /// Once `next` has been called.
    bool isTar() const;
    /// How many times over its bytes are compressed.
    int compressions() const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

bool isZip(const QByteArray& head);
/// A member of a zip file, by its name in any letter case. Null if there is none.
Bytes zipMember(const QString& path, const QString& name);

bool isGzip(const QByteArray& head);
/// Through zlib, since libarchive does not check a gzip's checksum, and would give a damaged bill's wrong numbers.
Bytes gunzipped(Bytes bytes);

} // namespace rackoner::importing
