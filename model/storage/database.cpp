#include "model/storage/database.h"

#include "model/base/data_folder.h"
#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/text.h"
#include "model/storage/scenario_file.h"

#include <QDir>
#include <QSqlError>
#include <QUuid>

namespace rackoner {
namespace {

/// resources/schema-N.sql takes a database from version N − 1 to N. A released one is never edited.
constexpr int schemaVersion = 3;
/// "Rack", by which SQLite files of other programs are told apart.
constexpr int applicationId = 0x5261636b;
constexpr int lockWaitMs = 3000;

/// SQLite's primary result codes.
enum ResultCode { Busy = 5, Locked = 6, ReadOnly = 8, Corrupt = 11, Full = 13, CannotOpen = 14, NotADatabase = 26 };

} // namespace

Database::Connection::Connection() : name(QUuid::createUuid().toString())
{
    QSqlDatabase::addDatabase(QStringLiteral("QSQLITE"), name);
}

Database::Connection::~Connection()
{
    QSqlDatabase::removeDatabase(name);
}

QString Database::defaultPath()
{
    return dataFolder() + "/rackoner.sqlite";
}

Database::Database(QString path) : m_path(std::move(path))
{
    QDir().mkpath(QFileInfo(m_path).path());
    QSqlDatabase connection = QSqlDatabase::database(m_connection.name, false);
    connection.setDatabaseName(m_path);
    connection.setConnectOptions(QStringLiteral("QSQLITE_BUSY_TIMEOUT=%1").arg(lockWaitMs));
    if (!connection.open())
        fail(connection.lastError());
    const int found = checkedVersion();
    makePrivate(m_path);
    if (found == schemaVersion)
        return;
    transaction([this] {
        // Asked again under the lock, since another copy may have got here first.
        for (int version = checkedVersion() + 1; version <= schemaVersion; ++version) {
            for (const QString& statement :
                 QString::fromUtf8(readResource(QStringLiteral("schema-%1.sql").arg(version))).split(u';')) {
                if (!statement.trimmed().isEmpty())
                    run(statement);
            }
        }
        run(QStringLiteral("PRAGMA application_id = %1").arg(applicationId));
        run(QStringLiteral("PRAGMA user_version = %1").arg(schemaVersion));
    });
}

int Database::checkedVersion() const
{
    // One statement, so that all three are from one moment.
    QSqlQuery state = run(
        "SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master) FROM pragma_user_version, pragma_application_id");
    next(state);
    const int version = state.value(0).toInt();
    if (version > schemaVersion)
        throw Error(aboutFile(m_path, Text::tr("The database is from a newer Rackoner, and is left as it is.")));
    if (state.value(1).toInt() != applicationId && (state.value(2).toInt() > 0 || version != 0))
        throw Error(aboutFile(
            m_path,
            Text::tr("This database is not Rackoner’s, and is left as it is. Move it away to start a new one.")));
    return version;
}

void Database::fail(const QSqlError& error) const
{
    constexpr int primaryCode = 0xff;
    switch (error.nativeErrorCode().toInt() & primaryCode) {
    case Busy:
    case Locked:
        throw Error(aboutFile(m_path, Text::tr("The database is locked by another program. Try again in a moment.")));
    case ReadOnly:
        throw Error(aboutFile(m_path, Text::tr("The database is read-only.")));
    case Corrupt:
    case NotADatabase:
        throw Error(aboutFile(
            m_path, Text::tr("The database is damaged, and is left as it is. Move it away to start a new one.")));
    case Full:
        throw Error(aboutFile(m_path, Text::tr("The database cannot grow, since the disk is full.")));
    case CannotOpen:
    default:
        throw Error(aboutFile(m_path, Text::tr("The database cannot be used: %1.").arg(error.text())));
    }
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) const
{
    QSqlQuery query(QSqlDatabase::database(m_connection.name, false));
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        fail(query.lastError());
    // A null string would be bound as NULL.
    for (const QVariant& value : values)
        query.addBindValue(
            value.typeId() == QMetaType::QString && value.toString().isNull() ? QVariant(QStringLiteral("")) : value);
    if (!query.exec())
        fail(query.lastError());
    return query;
}

bool Database::next(QSqlQuery& query) const
{
    if (query.next())
        return true;
    if (query.lastError().isValid())
        fail(query.lastError());
    return false;
}

int Database::number(const QString& sql) const
{
    QSqlQuery query = run(sql);
    return next(query) ? query.value(0).toInt() : 0;
}

void Database::transaction(const std::function<void()>& work) const
{
    run("BEGIN IMMEDIATE");
    try {
        work();
        run("COMMIT");
    } catch (const Error&) {
        QSqlQuery(QSqlDatabase::database(m_connection.name, false)).exec("ROLLBACK");
        throw;
    }
}

} // namespace rackoner
