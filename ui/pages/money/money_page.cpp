#include "ui/pages/money/money_page.h"

#include "model/base/text.h"
#include "ui/pages/money/accounts_view.h"
#include "ui/pages/money/cash_view.h"
#include "ui/pages/money/funding_view.h"
#include "ui/pages/money/loans_view.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

namespace rackoner {

QWidget* makeMoneyPage(Workbench& bench)
{
    OptionChooser* plan = OptionChooser::ofRows(bench.document, bench.results, "moneyPlan");
    OptionChooser* against = OptionChooser::ofRows(bench.document, bench.results, "moneyAgainst");
    against->setAccessibleName(Text::tr("Compared with"));
    for (OptionChooser* chooser : {plan, against})
        chooser->setFixedWidth(190);
    bench.preselect(*plan, [plan, against](const Evaluation& evaluation) {
        const int first = evaluation.order.front();
        against->setOption(first != evaluation.today ? evaluation.today
                                                     : evaluation.verdict.runnerUp.value_or(evaluation.order.back()));
        plan->setOption(first);
    });
    const MoneyView::Choosers choosers{plan, against};
    return tabbedPage("moneyViews",
                      {{Text::tr("Cash"), new CashView(bench, choosers)},
                       {Text::tr("Accounts"), new AccountsView(bench, choosers)},
                       {Text::tr("Funding"), new FundingView(bench, choosers)},
                       {Text::tr("Loans and tax"), new LoansView(bench, choosers)}},
                      {plan, plainLabel(Text::tr("against", "between two plans"), TextRole::Body), against});
}

} // namespace rackoner
