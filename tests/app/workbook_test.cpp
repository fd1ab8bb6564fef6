#include "model/base/files.h"
#include "model/costs/ledger/figures.h"
#include "model/export/workbook/sheet.h"
#include "model/export/workbook/workbook.h"
#include "model/scenario/inputs/validation.h"
#include "model/start/starter.h"
#include "model/text/option_text.h"
#include "tests/support/programs.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace rackoner;
using namespace rackoner::test;

namespace {

/// The templates, and small cases for what they leave out: tiers, credits, discounts, and contracts under way.
QList<Scenario> scenarios()
{
    QList<Scenario> all;
    for (const ScenarioTemplate& each : scenarioTemplates())
        all << fromTemplate(each.id);
    const QString deals =
        "finance.horizon_months=30 finance.cost_per_fte=200k w.utilization=60% w.growth=40% w.egress_tb_per_month=40 cloud.egress_per_gb=0.09 cloud.egress_tiers=10:0.07;30:0.07 "
        "cloud.support_rate=10% cloud.support_tiers=20k:7%;50k:3% cloud.support_minimum=900 cloud.credits=90k cloud.credits_expire_months=7 lease.credits=30k "
        "lease.overflow=spot lease.review_months=3 lease.prepay_share=30% lease.lead_months=2 lease.overlap_months=1 spot.availability=70% spot.discount=5% own.gpus_per_fte=64 w.compliance=contract ";
    for (
        const char* more :
        {"", "finance.work_ends=true", "today=lease lease.months_left=7", "today=own own.months_left=12",
         "today=lease lease.months_left=9 own.migration_plan=true own.move_fte=2 own.transfer_tb=80 own.signature_month=1 spot.recovery=fault_tolerant",
         "today=lease,cloud lease.months_left=14 lease.term_months=24 lease.capacity_gpus=8 lease.exit_fee_share=40% lease.price_steps=12:90% cloud.included_egress_tb=5 own.extra_costs=A:once:-9000:2;B:monthly:400;C:share:10% cloud.extra_costs=D:share:20%",
         "finance.tax_rate=30% finance.tax_from_month=5 finance.borrowing_rate=8% own.loan_share=70% own.loan_rate=11% own.loan_months=18 own.loan_balloon_share=20% own.tax_depreciation=declining own.tax_life_months=30 lease.is_lease=true lease.price_steps=6:90%",
         "finance.tax_rate=25% finance.lease_standard=asc_842 today=own,lease own.months_left=8 own.loan_share=50% own.tax_depreciation=macrs_5 lease.months_left=5 lease.is_lease=true",
         "today=own own.months_left=2 lease.signature_month=5 lease.recovery=fault_tolerant spot.migration_plan=true"})
        all << twoWorkloads(deals + more + " own.serves=v");
    return all;
}

double& numberAt(Scenario& scenario, const QString& key)
{
    const InputRef ref = resolveKey(scenario, key.section('[', 0, 0));
    // The scenario's lists are its own once a value has been set in them.
    ref.set(scenario, ref.get(scenario));
    void* address = const_cast<void*>(ref.input->field.address(scenario, ref.index));
    if (!key.contains('['))
        return *static_cast<double*>(address);
    const int entry = key.section('[', 1).section(']', 0, 0).toInt();
    if (ref.input->field.type == ValueType::CostList)
        return (*static_cast<ExtraCosts*>(address))[entry].amount;
    Tier& tier = (*static_cast<Tiers*>(address))[entry];
    return key.endsWith("from") ? tier.from : tier.rate;
}

/// Gives every input cell a new value, zeros too, and returns them by cell.
QJsonObject changeInputs(const Spreadsheet::Sheet& inputs, Scenario& scenario, QRandomGenerator& random)
{
    QMap<int, QString> keys;
    for (const Spreadsheet::Cell& cell : inputs.cells)
        keys[cell.row] = cell.text;
    QJsonObject values;
    for (const Spreadsheet::Cell& cell : inputs.cells) {
        if (cell.style != Spreadsheet::Style::Input)
            continue;
        const QString& key = keys[cell.row];
        const InputRef ref = resolveKey(scenario, key.section('[', 0, 0));
        if (ref.input->valid.whole) {
            ref.set(scenario, cell.value + 1);
            values[addressOf(cell.row, cell.column)] = cell.value + 1;
            continue;
        }
        const double usual = ref.input->plausible.high;
        double& number = numberAt(scenario, key);
        number =
            std::clamp((number == 0 ? usual / 5 : number) * (0.8 + random.bounded(0.4)), cell.lowest, cell.highest);
        values[addressOf(cell.row, cell.column)] = number;
    }
    validate(scenario);
    return values;
}

/// Each first sheet as tab-separated text, with all digits.
Run convertSummaries(const QTemporaryDir& folder, const QStringList& files)
{
    return runTool("soffice",
                   QStringList{"-env:UserInstallation=file://" + folder.filePath("profile"), "--headless",
                               "--convert-to", "csv:Text - txt - csv (StarCalc):9,34,76,1,,1033,false,false,false",
                               "--outdir", folder.path()} +
                       files);
}

QList<QStringList> rowsOf(const QString& path)
{
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(readFile(path, 1'000'000)).remove("\"").split('\n'))
        rows << line.split('\t');
    return rows;
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT

private slots:
    void formulasCarryTheEnginesResults()
    {
        for (const Scenario& scenario : scenarios()) {
            const Evaluation evaluation = evaluate(scenario);
            int checked = 0;
            const Spreadsheet book = workbookOf(evaluation);
            for (const Spreadsheet::Cell& cell : book.sheets.front().cells) {
                if (cell.kind != Spreadsheet::Cell::Kind::Formula || cell.column > 7 || cell.column < 3)
                    continue;
                const OptionResult& result = evaluation.options[evaluation.order[cell.row - 4]];
                const std::array expected{result.presentCost, result.saving, result.statement.upfront,
                                          result.statement.committed, result.statement.total};
                COMPARE_MONEY(cell.value, expected[cell.column - 3]);
                ++checked;
            }
            QCOMPARE(checked, 5 * countOf(evaluation.order));
        }
    }

    void everyInputIsLiveInLibreOffice()
    {
        const QTemporaryDir folder;
        const QList<Scenario> all = scenarios();
        QList<Scenario> changed = all;
        QRandomGenerator random(3);
        QStringList files;
        for (int i = 0; i < countOf(all); ++i) {
            const Spreadsheet book = workbookOf(evaluate(all[i]));
            const QJsonObject values = changeInputs(book.sheets[1], changed[i], random);
            QVERIFY(values.size() > 30);
            files << folder.filePath(QString::number(i) + ".xlsx");
            writeFile(files.back(), xlsxOf(book));
            writeFile(folder.filePath(QString::number(i) + ".json"), QJsonDocument(values).toJson());
        }
        QCOMPARE(runTool("python3", {dataPath("app/retype_workbook.py"), folder.path()}).status, 0);
        QCOMPARE(convertSummaries(folder, files).status, 0);

        int departures = 0;
        for (int i = 0; i < countOf(all); ++i) {
            const Evaluation before = evaluate(all[i]);
            const QList<QStringList> rows = rowsOf(folder.filePath(QString::number(i) + ".csv"));
            const Forecast forecast(changed[i]);
            std::multimap<qint64, std::pair<int, qsizetype>> ranked;
            for (const int o : before.order) {
                const Figures figures(forecast, o, before.options[o].decisions);
                const auto place = std::ranges::find(rows, optionLabel(all[i], o),
                                                     [](const QStringList& cells) { return cells.front(); });
                const QStringList row = rows.value(place - rows.begin());
                if (before.options[o].eligible())
                    ranked.insert({std::llround(100 * (figures.presentCost() + before.options[o].allowance())),
                                   {o, place - rows.begin()}});
                QVERIFY(std::abs(figures.presentCost() - before.options[o].presentCost) > 1);
                QVERIFY2(std::abs(row.value(3).toDouble() - figures.presentCost()) <= halfCent,
                         qPrintable(QString("%1 in scenario %2 should cost %3")
                                        .arg(row.join(u' '))
                                        .arg(i)
                                        .arg(figures.presentCost(), 0, 'f', 2)));
                COMPARE_MONEY(row.value(5).toDouble(), figures.upfront());
                COMPARE_MONEY(row.value(6).toDouble(), figures.committed());
                COMPARE_MONEY(row.value(7).toDouble(), figures.cash({}));
            }
            QVERIFY(std::ranges::is_sorted(ranked, {}, [](const auto& entry) { return entry.second.second; }));
            const bool departs = !ranked.empty() && ranked.begin()->second.first != before.verdict.winner;
            departures += departs ? 1 : 0;
            QVERIFY2(rows[1].front().contains("another plan is cheaper") == departs,
                     readFile(folder.filePath(QString::number(i) + ".csv"), 1'000'000));
            if (!ranked.empty())
                QCOMPARE(rows[4].value(1), departs ? "Cheapest at these inputs" : "Recommended");
            QCOMPARE(rows.value(5 + countOf(before.order)).value(0),
                     "Inputs have been changed since the export. The accounts still tie.");
        }
        QVERIFY(departures > 0);
    }

    void theChecksTieAndTheSummaryPrintsOnOnePage()
    {
        const QTemporaryDir folder;
        const Spreadsheet book = workbookOf(evaluate(fromTemplate("loan-or-lease")));
        writeFile(folder.filePath("all.xlsx"), xlsxOf(book));
        // Typing nothing still makes LibreOffice work out every cell.
        writeFile(folder.filePath("all.json"), "{}");
        QCOMPARE(runTool("python3", {dataPath("app/retype_workbook.py"), folder.path()}).status, 0);
        QCOMPARE(convertSummaries(folder, {folder.filePath("all.xlsx")}).status, 0);
        VERIFY_CONTAINS(QString(readFile(folder.filePath("all.csv"), 1'000'000)), "All checks tie");
        QVERIFY(book.sheets.front().fitsOnePage);
    }

    void namesStayText()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("names.xlsx");
        QCOMPARE(run({"export", casePath("one-node"), "--output", path, "--set", "lease.name==1+1", "--set",
                      "cloud.name=It's [a]/b: a name that no sheet could have"})
                     .status,
                 0);
        QCOMPARE(convertSummaries(folder, {path}).status, 0);
        const QStringList first = rowsOf(folder.filePath("names.csv")).value(4);
        QCOMPARE(first.value(0), "=1+1");
        COMPARE_MONEY(first.value(3).toDouble(), 192'000);
    }
};

RACKONER_SUITE(WorkbookTest)
#include "workbook_test.moc"
