#include "tests/fuzz/targets.h"

#include "model/analysis/effort.h"
#include "model/decision/evaluation.h"
#include "model/export/json/json_report.h"
#include "model/import/adoption/adoption.h"
#include "model/import/io/json_objects.h"
#include "model/import/measure/usage_text.h"
#include "model/import/prices/price_list.h"
#include "model/scenario/inputs/validation.h"
#include "model/storage/scenario_file.h"
#include "model/storage/scenario_format.h"
#include "model/text/terminal_report.h"
#include "tests/support/imports.h"
#include "tests/support/scenarios.h"

#include <QTemporaryFile>

namespace rackoner::test {
namespace {

using namespace importing;

Bytes inPieces(const QByteArray& bytes, qsizetype size)
{
    return [bytes, size, at = qsizetype(0)]() mutable { return bytes.mid(std::exchange(at, at + size), size); };
}

QList<QByteArrayList> rowsOf(Bytes bytes, const Dialect& dialect)
{
    QList<QByteArrayList> rows;
    for (RowReader reader(std::move(bytes), dialect); reader.next();) {
        rows.append({QByteArray::number(reader.line())});
        for (const std::string_view cell : reader.cells())
            rows.back().append(QByteArray(cell.data(), countOf(cell)));
    }
    return rows;
}

QString checkUsage(const Usage& usage)
{
    const Selection selection{.splitBy = Facet::Account};
    const Measurement measured = measure(usage, selection);
    const double sum = measured.whole.gpuHours + measured.whole.peakGpus + measured.gpus.cost +
                       measured.storage.amount + measured.trend.value_or(0);
    if (!std::isfinite(sum) || measured.rowsUsed < 0 || usage.rowsUsed() < 0 || usageJson(usage, measured).isEmpty())
        return "A figure is out of range.";
    double spent = 0;
    double size = 1;
    for (const Spending& line : usage.spending) {
        spent += line.amount;
        size += std::abs(line.amount);
    }
    if (usage.family == Family::Bills && !(std::abs(spent - usage.totalCost) < 0.05 + 1e-6 * size))
        return "The bill's money does not add up.";
    if (measured.isEmpty())
        return {};
    if (!MeasuredCurve::areValid(measured.whole.curve.steps()))
        return "The curve is not valid.";
    static const Scenario base = simple();
    Scenario scenario = base;
    adopt(scenario, usage, measured, selection,
          {0,
           Placing::Replace,
           {allExtras.begin(), allExtras.end()},
           Pattern::Steady,
           Payment::Reservation,
           {2027, 6, 1},
           2.5},
          {2026, 12, 25});
    validate(scenario);
    return scenario.workloads[0].usesMeasuredCurve() &&
                   std::isfinite(rank(Forecast(scenario)).options[Lease].presentCost)
               ? QString()
               : "The scenario does not use the curve.";
}

QString unlessRefused(const std::function<QString()>& check)
{
    try {
        return check();
    } catch (const Error& error) {
        return error.message().isEmpty() ? "An error has no message." : QString();
    }
}

} // namespace

QString fuzzImporters(const QByteArray& bytes)
{
    QString wrong = unlessRefused([&] {
        const Dialect dialect{bytes.size() % 2 == 0 ? "," : "|#"};
        const QByteArray start = bytes.left(600);
        return rowsOf(inPieces(start, 1 + bytes.size() % 7), dialect) == rowsOf(streamOf(start), dialect)
                   ? QString()
                   : "Rows depend on where the pieces end.";
    });
    wrong += unlessRefused([&] {
        SourceOverview overview;
        if (!bytes.left(512).contains('\0'))
            return checkUsage(readUsage(
                feedOf(bytes.size() % 5 == 0 ? QByteArrayList{bytes, bytes} : QByteArrayList{bytes}), {}, overview));
        QTemporaryFile file;
        return file.open() && file.write(bytes) >= 0 && file.flush()
                   ? checkUsage(readUsage({file.fileName()}, {}, {}, overview))
                   : QString("There is no temporary file.");
    });
    return wrong + unlessRefused([&] {
               const QList<PriceRow> rows = pricesIn(bytes).rows(true);
               return std::ranges::all_of(rows,
                                          [](const PriceRow& row) { return row.price > 0 && std::isfinite(row.price); })
                          ? QString()
                          : "A price is out of range.";
           });
}

QString fuzzScenarios(const QByteArray& bytes)
{
    std::optional<Scenario> scenario;
    QString wrong = unlessRefused([&] {
        scenario = readScenario(bytes).scenario;
        return QString();
    });
    if (!scenario)
        return wrong;
    // From here on, an Error is a fault too.
    if (readScenario(writeScenario(*scenario, {})).scenario != asSaved(*scenario))
        return "Saving changes the scenario.";
    if (effortOf(*scenario) > 20)
        return {};
    const Evaluation evaluation = evaluate(*scenario);
    const auto isFinite = [](const OptionResult& result) {
        return std::isfinite(result.presentCost + result.statement.total);
    };
    return std::ranges::all_of(evaluation.options, isFinite) && !evaluationJson(evaluation).isEmpty() &&
                   !evaluationText(evaluation).isEmpty()
               ? QString()
               : "A cost is out of range.";
}

QByteArray mangled(QByteArray bytes, QRandomGenerator& random)
{
    for (int edits = random.bounded(1, 5); edits > 0 && !bytes.isEmpty(); --edits) {
        const QByteArray piece = random.bounded(3) == 0 ? QByteArray(1, static_cast<char>(random.bounded(256)))
                                                        : bytes.mid(random.bounded(bytes.size()), random.bounded(12));
        bytes.replace(random.bounded(bytes.size()), random.bounded(4), piece);
    }
    return bytes;
}

} // namespace rackoner::test
