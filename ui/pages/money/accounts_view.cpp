#include "ui/pages/money/accounts_view.h"

#include "model/decision/fiscal_years.h"
#include "model/text/money_text.h"
#include "ui/inputs/fiscal_year_chooser.h"
#include "ui/inputs/input_list.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QLabel>

namespace rackoner {

AccountsView::AccountsView(Workbench& bench, Choosers choosers)
    : MoneyView(bench, choosers), m_table(makeTable("accounts")), m_key(paragraph("accountsKey", theme().muted))
{
    Document& document = bench.document;
    QComboBox* start = makeFiscalYearChooser(document);
    start->setFixedWidth(132);
    auto* rules = new InputList(document, [](const Scenario&) {
        return std::vector<InputRef>{{&inputOf<&Finance::leaseStandard>()}, {&inputOf<&Finance::borrowingRate>()}};
    });
    auto* leases = new InputList(
        document, [](const Scenario& scenario) { return ofEachOption(scenario, {&inputOf<&Option::isLease>()}); });
    arrange(
        {},
        pageOf(
            {titledCard(tr("By fiscal year"), tr("Click any sum to see its formula"), columnOf({m_table, m_key})),
             rowOf(
                 {{titledCard(tr("Your accounts"),
                              tr("Leases are discounted at the borrowing rate or, without one, at the discount rate"),
                              columnOf({rowOf({{plainLabel(start->accessibleName(), TextRole::Body), 1}, {start, 0}}),
                                        rules})),
                   1},
                  {titledCard(
                       tr("Which contracts are leases"),
                       tr("Bare metal for over 12 months probably is, and a savings plan is not. Ask your accountant"),
                       leases),
                   1}})}));
}

JobRunner::Delivery AccountsView::contentOf(const Subject& subject)
{
    return [this, text = accountsText(subject.evaluation, subject.plan, subject.against,
                                      fiscalCalendar(subject.evaluation.scenario, QDate::currentDate()))] {
        setFinding(text.finding);
        m_table->setText(text.table);
        m_key->setText(text.key);
    };
}

} // namespace rackoner
