#include "model/export/workbook/workbook.h"

#include "model/base/error.h"
#include "model/base/files.h"
#include "model/base/format.h"
#include "model/base/text.h"
#include "model/decision/fiscal_years.h"
#include "model/export/board_report/disclosure.h"
#include "model/export/workbook/account_sheets.h"
#include "model/export/workbook/question_sheets.h"
#include "model/export/workbook/summary_sheets.h"
#include "model/import/io/archive.h"
#include "model/storage/office_formats.h"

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
        made.ledgers.push_back(optionSheetOf(evaluation, Accounts(forecast, o, evaluation.options[o].decisions), inputs,
                                             indexes, dry.empty() ? std::vector<Workings::Column>() : dry[o].workings));
    return made;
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

    const AccountSheets accounts =
        accountSheetsOf(evaluation, ledgers, inputs, fiscalCalendar(evaluation.scenario, QDate::currentDate()));
    const auto [summary, plans] = summarySheetsOf(evaluation, ledgers, accounts.checked);
    Spreadsheet book{oneLine(evaluation.scenario.title),
                     {summary.content(), inputs.sheet().content(), indexes.content(), accounts.years.content(),
                      plans.content(), accounts.checks.content()}};
    for (const OptionSheet& ledger : ledgers)
        book.sheets.push_back(ledger.sheet.content());
    std::ranges::move(questionSheetsOf(evaluation), std::back_inserter(book.sheets));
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
