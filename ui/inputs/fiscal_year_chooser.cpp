#include "ui/inputs/fiscal_year_chooser.h"

#include "model/base/language.h"
#include "model/base/text.h"

namespace rackoner {

QComboBox* makeFiscalYearChooser(Document& document)
{
    auto* list = new QComboBox;
    list->setObjectName("fiscalYear");
    list->setAccessibleName(Text::tr("Fiscal year from"));
    for (int month = 1; month <= monthsPerYear; ++month)
        list->addItem(displayLocale().standaloneMonthName(month));
    const auto follow = [&document, list] { list->setCurrentIndex(document.scenario().report.fiscalYearStarts - 1); };
    follow();
    QObject::connect(&document, &Document::changed, list, follow);
    QObject::connect(list, &QComboBox::activated, list, [&document, list](int index) {
        document.edit(list->accessibleName(),
                      [index](Scenario& scenario) { scenario.report.fiscalYearStarts = index + 1; });
    });
    return list;
}

} // namespace rackoner
