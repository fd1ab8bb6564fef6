#pragma once

#include <QSqlQuery>
#include <QVariantList>

#include <functional>

namespace rackoner {

/// One connection to the SQLite file that holds the catalog and the library, for one thread. Several may be open at
/// once, in one program or many. Every failure is an Error that names the file and leaves it as it was.
class Database {
public:
    /// Creates the file on first use, and migrates an older one.
    explicit Database(QString path = defaultPath());

    Q_DISABLE_COPY_MOVE(Database)

    /// In the user's data folder.
    static QString defaultPath();

    /// Values are bound to the question marks, and never become SQL.
    QSqlQuery run(const QString& sql, const QVariantList& values = {}) const;
    /// Moves to the next row. False after the last.
    bool next(QSqlQuery& query) const;
    /// The first value of the first row, or 0.
    int number(const QString& sql) const;
    /// All or nothing, with the write lock held from the start.
    void transaction(const std::function<void()>& work) const;

private:
    /// Owns the connection's name, so that it is given up even if the constructor throws.
    struct Connection {
        Connection();
        ~Connection();
        Q_DISABLE_COPY_MOVE(Connection)

        QString name;
    };

    [[noreturn]] void fail(const QSqlError& error) const;
    int checkedVersion() const;

    QString m_path;
    Connection m_connection;
};

} // namespace rackoner
