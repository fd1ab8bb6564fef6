#include "model/import/vocabulary/commands.h"

#include "model/base/files.h"
#include "model/import/vocabulary/bill_formats.h"

namespace rackoner::importing {
namespace {

/// The keys of the columns that are read from a bill in Parquet, as a list in SQL.
QString keysInSql(bool areSummed)
{
    QStringList keys;
    for (const BillFormat& kind : billFormats()) {
        if (kind.format != DataFormat::Focus && kind.format != DataFormat::Aws2 && kind.format != DataFormat::Azure)
            continue;
        for (const auto& [field, words] : kind.columns) {
            const bool isNumber = roleOf(field) == Role::Cost || roleOf(field) == Role::Quantity;
            if (isNumber == areSummed && field != BillField::Resource)
                keys << QString::fromLatin1(words).split(u' ');
        }
    }
    keys.removeDuplicates();
    return u'\'' + keys.join(u"', '") + u'\'';
}

} // namespace

QString sacctCommand()
{
    return QStringLiteral(
        "SLURM_TIME_FORMAT=standard sacct -a -D -X -P -S now-90days -E now -o JobID,Partition,Account,Start,End,ElapsedRaw,AllocTRES > jobs.txt");
}

QString smiCommand()
{
    return QStringLiteral("nvidia-smi --query-gpu=timestamp,uuid,name,utilization.gpu --format=csv -l 60 > gpus.csv");
}

std::span<const Choice> choicesOf(Warehouse)
{
    static constexpr std::array choices{Choice{"athena", "Athena"}, Choice{"bigquery", "BigQuery"},
                                        Choice{"duckdb", "DuckDB"}};
    return choices;
}

QString billQuery(Warehouse warehouse)
{
    const QString query = QString::fromUtf8(readResource(QStringLiteral("queries/%1.sql").arg(keyOf(warehouse))));
    return warehouse == Warehouse::DuckDb ? query.arg(keysInSql(false), keysInSql(true)) : query;
}

} // namespace rackoner::importing
