#include "model/import/io/limits.h"

#include "model/base/text.h"
#include "model/import/io/import_options.h"

namespace rackoner::importing {

void checkLine(qint64 line, qint64 bytes, qint64 columns)
{
    if (bytes > longestLineBytes)
        throw Error(Text::tr("Line %1 is longer than the limit of %2 MB.").arg(line).arg(longestLineBytes / megabyte));
    if (columns > mostColumns)
        throw Error(Text::tr("Line %1 has more columns than the limit of %L2.").arg(line).arg(mostColumns));
}

void checkRecordCount(size_t records)
{
    if (records > mostRecords)
        throw Error(Text::tr("There are more jobs or samples than the limit of %L1. Export a shorter period.")
                        .arg(mostRecords));
}

void checkUnpackedSize(qint64 bytes, qint64 packedBytes)
{
    constexpr qint64 harmlessBytes = 32 * megabyte;
    if (bytes < 0 || bytes > mostUnpackedBytes)
        throw Question(
            Setting::Query,
            Text::tr(
                "It holds more than the limit of %1 GB. Reduce the bill where it is kept, with one of Rackoner’s queries for Athena, BigQuery and DuckDB.")
                .arg(mostUnpackedBytes / megabyte / 1000));
    if (bytes > harmlessBytes && bytes / highestPackingRatio > packedBytes)
        throw Error(
            Text::tr("It unpacks to more than the limit of %1 times its size. If that is right, unpack it first.")
                .arg(highestPackingRatio));
}

void checkFileCount(qint64 files)
{
    if (files > mostFiles)
        throw Error(Text::tr("There are more files than the limit of %L1.").arg(mostFiles));
}

} // namespace rackoner::importing
