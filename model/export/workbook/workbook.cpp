#include "model/export/workbook/workbook.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/format.h"
#include "model/base/text.h"
#include "model/export/board_report/disclosure.h"
#include "model/export/workbook/option_sheet.h"
#include "model/import/io/archive.h"
#include "model/storage/office_formats.h"
#include "model/text/option_text.h"
#include "model/text/verdict_text.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace rackoner {
namespace {

using Ledgers = std::vector<OptionSheet>;

struct Calculation {
    Sheet indexes;
    Ledgers ledgers = {};
};

/// `dry` is empty in the dry run itself.
Calculation calculationOf(const Evaluation& evaluation, const ForecastOf<Expression>& forecast,
                          const InputSheet& inputs, const Ledgers& dry)
{
    Calculation made{Sheet(Text::tr("Indexes"), Text::tr("Indexes"),
                           Text::tr("From the yearly rates. Month 0 is the start, and each month is paid at its end."),
                           {10, 16})};
    Workings indexes(made.indexes, evaluation.scenario, evaluation.today, inputs, nullptr, 1);
    for (int t = 0; t <= forecast.horizon(); ++t)
        made.indexes.addNumber(Sheet::firstMonthRow + t, 0, t, Sheet::Digits::AsTheyAre, Sheet::Style::Plain);
    for (const auto& [index, first] :
         {std::pair(forecast.discount(), 0), std::pair(forecast.priceIndex(), 0), std::pair(forecast.inflation(), 1)}) {
        // Each starts at 1, which formulas leave out.
        for (int t = first + 1; t <= forecast.horizon(); ++t)
            indexes.formulaOf(index[t]);
        if (first < forecast.horizon())
            made.indexes.addNumber(Sheet::firstMonthRow + first, countOf(indexes.headings()), 1,
                                   Sheet::Digits::Quantity, Sheet::Style::Plain);
    }
    made.indexes.addHeadings(Sheet::headingRow, QStringList(Text::tr("Month")) + indexes.headings());
    for (int o = 0; o < countOf(evaluation.options); ++o)
        made.ledgers.push_back(optionSheetOf(evaluation, Figures(forecast, o, evaluation.options[o].decisions), inputs,
                                             indexes, dry.empty() ? std::vector<Workings::Column>() : dry[o].workings));
    return made;
}

Sheet summaryOf(const Evaluation& evaluation, const Ledgers& ledgers)
{
    const Scenario& scenario = evaluation.scenario;
    Sheet sheet(
        Text::tr("Summary"), oneLine(scenario.title).isEmpty() ? Text::tr("Summary") : scenario.title,
        Text::tr(
            "Sums are in %1 over %n month(s), and follow the Inputs sheet. The sizes, the status and the verdict are fixed values, as of the export.",
            nullptr, scenario.finance.horizonMonths)
            .arg(oneLine(scenario.currency)),
        {34, 24, 10, 16});
    sheet.addText(
        2, 0,
        (QStringList(Text::tr("Verdict: %1.").arg(verdictHeadline(evaluation))) + verdictPlan(evaluation)).join(u' '),
        Sheet::Style::Strong);
    QStringList headings{Text::tr("Option"),
                         Text::tr("Status"),
                         Text::tr("GPUs signed for"),
                         Text::tr("Present cost"),
                         Text::tr("Saving against today"),
                         Text::tr("Up front"),
                         Text::tr("Committed"),
                         Text::tr("Total cash")};
    for (const Line line : allLines)
        headings << Text::tr("Cash, not discounted: %1").arg(labelOf(choiceOf(line)));
    headings << Text::tr("Payback, as of the export");
    const bool isUncertain = scenario.finance.demandUncertainty > 0;
    if (isUncertain)
        headings << Text::tr("Allowance for being locked in, as of the export") << Text::tr("Expected cost");
    sheet.addHeadings(Sheet::headingRow, headings);

    int row = Sheet::headingRow;
    for (const int o : evaluation.order) {
        const OptionResult& result = evaluation.options[o];
        const OptionSheet& ledger = ledgers[o];
        const bool wins = o == evaluation.verdict.winner;
        const Sheet::Style style = wins ? Sheet::Style::Strong : Sheet::Style::Plain;
        sheet.addText(++row, 0, optionLabel(evaluation.scenario, o), style);
        sheet.addText(row, 1,
                      wins                ? Text::tr("Recommended")
                      : result.eligible() ? Text::tr("Eligible")
                                          : Text::tr("Excluded: %1").arg(gateNames(result)),
                      Sheet::Style::Settled);
        sheet.addNumber(row, 2, result.capacityGpus, Sheet::Digits::AsTheyAre, Sheet::Style::Settled);
        int column = 3;
        const CellFormula& staying = ledgers[evaluation.today].presentCost;
        const CellFormula saving{staying.text + u'-' + ledger.presentCost.text,
                                 staying.value - ledger.presentCost.value};
        for (const CellFormula& sum : {ledger.presentCost, saving, ledger.upfront, ledger.committed, ledger.total})
            sheet.addFormula(row, column++, sum, Sheet::Digits::Money, style);
        for (const CellFormula& line : ledger.lines)
            sheet.addFormula(row, column++, line);
        if (o != evaluation.today)
            sheet.addText(row, column, paybackText(Format(scenario.currency), result.payback), Sheet::Style::Settled);
        if (!isUncertain)
            continue;
        const CellFormula allowance =
            sheet.addNumber(row, column + 1, result.allowance(), Sheet::Digits::Money, Sheet::Style::Settled);
        sheet.addFormula(row, column + 2,
                         {ledger.presentCost.text + u'+' + allowance.text, ledger.presentCost.value + allowance.value},
                         Sheet::Digits::Money, style);
    }
    return sheet;
}

/// libxlsxwriter does not notice when one of its temporary files is cut short, and packs what there is.
bool areAllPartsWhole(const QString& path)
{
    importing::Archive zip(path);
    while (zip.next()) {
        const QByteArray xml = importing::whole(zip.read()).trimmed();
        const QByteArray root = xml.left(200).split('<').value(2).split(' ').front();
        if (!xml.endsWith("</" + root + '>'))
            return false;
    }
    return true;
}

} // namespace

Spreadsheet workbookOf(Evaluation evaluation, Notes notes)
{
    const InLanguage language(evaluation.scenario.report.language);
    if (notes == Notes::LeftOut)
        evaluation.scenario = withoutNotes(evaluation.scenario);
    const ForecastOf<Expression> forecast(evaluation.scenario);
    // A dry run finds which inputs the formulas read, and which columns each sheet has.
    const InputSheet trial(evaluation.scenario, {});
    const Ledgers dry = calculationOf(evaluation, forecast, trial, {}).ledgers;
    const InputSheet inputs(evaluation.scenario, trial.asked());
    const auto [indexes, ledgers] = calculationOf(evaluation, forecast, inputs, dry);

    Spreadsheet book{oneLine(evaluation.scenario.title),
                     {summaryOf(evaluation, ledgers).content(), inputs.sheet().content(), indexes.content()}};
    for (const OptionSheet& ledger : ledgers)
        book.sheets.push_back(ledger.sheet.content());
    return book;
}

QByteArray xlsxOf(const Spreadsheet& book)
{
    const QTemporaryDir folder;
    const QString path = folder.filePath(QStringLiteral("workbook.xlsx"));
    const QString problem = folder.isValid() ? officeFormats().writeXlsx(book, path) : folder.errorString();
    if (!problem.isEmpty())
        throw Error(Text::tr("Nothing was saved, since the workbook cannot be put together: %1").arg(problem));
    if (!areAllPartsWhole(path))
        throw Error(Text::tr(
            "Nothing was saved, since the temporary folder is full, or a limit on the size of files has been reached."));
    return readFile(path, QFileInfo(path).size());
}

bool isOwnWorkbook(const QString& path)
{
    const importing::Bytes part = importing::zipMember(path, "docProps/app.xml");
    // It lists the sheets, and the version that libxlsxwriter claims for itself.
    const QString about = part ? QString::fromUtf8(importing::whole(part)) : QString();
    for (int i = 0; i < languageCount && about.contains(u"<AppVersion>12.0000<"); ++i) {
        const InLanguage language(static_cast<Language>(i));
        const QStringList first{Text::tr("Summary"), Text::tr("Inputs"), Text::tr("Indexes")};
        if (about.contains(u'>' + first.join(u"</vt:lpstr><vt:lpstr>") + u'<'))
            return true;
    }
    return false;
}

} // namespace rackoner
