#include "tests/benchmarks/measure.h"
#include "tests/support/programs.h"

#include <QDateTime>
#include <QRandomGenerator>
#include <QTemporaryDir>

#include <cstdio>

namespace rackoner::benchmark {
namespace {

constexpr qint64 gigabyte = 1'000'000'000;
constexpr int hoursInQuarter = 2208;

struct Shape {
    const char* name;
    /// Beside the ten that are read.
    int otherColumns;
    double gpuShare;
};

/// A legacy CUR of a quarter, from 40 accounts, in no order of time.
void writeBill(const QString& path, qint64 bytes, const Shape& shape)
{
    QByteArrayList stamps;
    const QDateTime first = QDateTime::fromString(u"2026-01-01T00:00:00Z", Qt::ISODate);
    for (int hour = 0; hour <= hoursInQuarter; ++hour)
        stamps << first.addSecs(hour * 3600LL).toString(Qt::ISODate).toLatin1();
    QByteArray text =
        "identity/LineItemId,lineItem/UsageAccountId,lineItem/LineItemType,lineItem/UsageStartDate,lineItem/UsageEndDate,lineItem/UsageType,lineItem/UsageAmount,lineItem/UnblendedCost,pricing/unit,lineItem/LineItemDescription";
    QByteArray others;
    for (int column = 0; column < shape.otherColumns; ++column) {
        text += ",product/attribute" + QByteArray::number(column);
        others += std::array{",", ",us-east-1", ",", ",0.0000000", ",Compute Instance"}[column % 5];
    }
    QRandomGenerator random(1);
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly))
        return;
    for (qint64 written = file.write(text + '\n'); written < bytes;) {
        const int hour = random.bounded(hoursInQuarter);
        const QByteArray type = random.generateDouble() < shape.gpuShare
                                    ? QByteArrayList{"p5.48xlarge", "p4d.24xlarge", "g5.xlarge"}[random.bounded(3)]
                                    : "m" + QByteArray::number(random.bounded(200)) + ".large";
        const QByteArrayList cells{QByteArray::number(random.generate64(), 36),
                                   QByteArray::number(111'122'220'000 + random.bounded(40)),
                                   "Usage",
                                   stamps[hour],
                                   stamps[hour + 1],
                                   "USE1-BoxUsage:" + type,
                                   QByteArray::number(random.generateDouble(), 'f', 8),
                                   QByteArray::number(random.bounded(55.0), 'f', 8),
                                   "Hrs",
                                   "\"Linux, on demand, " + type + '"'};
        written += std::max<qint64>(1, file.write(cells.join(',') + others + '\n'));
    }
}

/// The median seconds of three runs, and the peak in MB, by GNU time.
std::pair<double, double> timed(const QStringList& command)
{
    double megabytes = 0;
    const double milliseconds = medianMilliseconds(3, [&] {
        const test::Run run = test::runTool("/usr/bin/time", QStringList{"-f", "%M"} + command);
        megabytes = run.status == 0 ? run.err.trimmed().section('\n', -1).toDouble() * 1024 / 1e6 : -1;
    });
    return {milliseconds / 1000, megabytes};
}

} // namespace

void imports()
{
    const QTemporaryDir folder;
    const QString path = folder.filePath("bill.csv");
    for (const Shape& shape : {Shape{"100 columns, 5% GPUs", 90, 0.05}, Shape{"10 columns, all GPUs", 0, 1}}) {
        writeBill(path, gigabyte / 10, shape);
        const double tenth = timed({test::program(), "import", path}).first;

        writeBill(path, gigabyte, shape);
        const auto [seconds, megabytes] = timed({test::program(), "import", path});
        const auto [twice, twiceMegabytes] = timed({test::program(), "import", path, path});
        const auto [pandas, pandasMegabytes] =
            timed({"/usr/bin/python3", "-c", "import pandas, sys; pandas.read_csv(sys.argv[1])", path});
        std::printf(
            "A 1 GB bill, %s: %.2f s, %.0f MB, %.1f times a tenth of it. pandas: %.2f s, %.0f MB. Given twice: %.2f s, %.0f MB\n",
            shape.name, seconds, megabytes, seconds / tenth, pandas, pandasMegabytes, twice, twiceMegabytes);
    }
}

} // namespace rackoner::benchmark
