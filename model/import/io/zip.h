#pragma once

#include "model/import/io/bytes.h"

#include <memory>
#include <vector>

namespace rackoner::importing {

/// A .zip archive, through minizip. One member can be read at a time. Every failure is an Error.
class Zip {
public:
    struct Member {
        QString name;
        qint64 bytes = 0;
        qint64 packedBytes = 0;
        quint64 offset = 0;
        bool encrypted = false;
    };

    explicit Zip(const QString& path);

    /// Without its folders.
    const std::vector<Member>& members() const { return m_members; }
    const Member* find(const QString& name) const;
    /// Its checksum is checked at its end.
    Bytes read(const Member& member) const;

private:
    std::shared_ptr<void> m_file;
    std::vector<Member> m_members;
};

/// Throws Error if that is too much, or too much for so few packed bytes.
void checkUnpackedSize(qint64 bytes, qint64 packedBytes);

} // namespace rackoner::importing
