#pragma once

#include <QtGlobal>

namespace rackoner::importing {

// Each lies far above what real exports bring, and is refused as soon as it is passed.

constexpr qint64 megabyte = 1'000'000;
constexpr qint64 longestLineBytes = 4 * megabyte;
constexpr int mostColumns = 20'000;
constexpr int mostFiles = 10'000;
constexpr int mostSheets = 500;
constexpr qint64 mostUnpackedBytes = 100'000 * megabyte;
/// Bills pack to about a thirtieth, and a run of one byte to a thousandth.
constexpr int highestPackingRatio = 800;
/// Of what is held whole: one series of a query, a price list in JSON, the texts of a workbook.
constexpr qint64 largestPieceBytes = 256 * megabyte;
/// Jobs, samples, or distinct hours of a bill's accounts and types.
constexpr qint64 mostRecords = 50'000'000;
/// Combinations of partition, account and GPU type, and series of samples.
constexpr int mostLabels = 200'000;
constexpr int mostPrices = 50'000;
constexpr int longestSpanYears = 30;

// Each throws Error past its limit.
void checkLine(qint64 line, qint64 bytes, qint64 columns);
void checkRecordCount(size_t records);
void checkFileCount(qint64 files);
/// That is also too much for so few packed bytes.
void checkUnpackedSize(qint64 bytes, qint64 packedBytes);

} // namespace rackoner::importing
