#include "ui/pages/money/funding_view.h"

#include "model/catalog/money_presets.h"
#include "model/scenario/inputs/list_rules.h"
#include "model/text/money_text.h"
#include "ui/inputs/input_list.h"
#include "ui/widgets/card.h"
#include "ui/widgets/layouts.h"
#include "ui/widgets/number_dialog.h"

#include <QPushButton>

namespace rackoner {

FundingView::FundingView(Workbench& bench, Choosers choosers)
    : MoneyView(bench, choosers), m_returns(makeTable("returns")), m_runways(makeTable("runways"))
{
    auto* cash = new InputList(bench.document, [](const Scenario&) {
        return std::vector<InputRef>{{&inputOf<&Finance::cashOnHand>()},
                                     {&inputOf<&Finance::monthlyBurn>()},
                                     {&inputOf<&Requirements::minRunwayMonths>()}};
    });
    QPushButton* grant = namedButton("addGrant", tr("A capital grant…"));
    QPushButton* overhead = namedButton("addOverhead", tr("A university’s overhead…"));
    connect(grant, &QPushButton::clicked, this, &FundingView::askForGrant);
    connect(overhead, &QPushButton::clicked, this, &FundingView::askForOverhead);
    arrange(
        {},
        pageOf(
            {titledCard(
                 tr("What it takes, and what it returns"),
                 tr("Peak funding is the most by which this plan has paid more than the other. Click any number to see its formula"),
                 m_returns),
             titledCard(tr("Runway"), tr("How long the cash on hand lasts under each plan, if the forecast comes true"),
                        rowOf({{cash, 1}, {columnOf({m_runways}), 2}})),
             titledCard(tr("Grants and overhead"),
                        tr("They become extra costs of the options, where you can change them"),
                        rowOf({{grant, 0}, {overhead, 0}, {new QWidget, 1}}))}));
}

JobRunner::Delivery FundingView::contentOf(const Subject& subject)
{
    const Evaluation& evaluation = subject.evaluation;
    return
        [this, finding = fundingFinding(evaluation, subject.plan, subject.calendar),
         returns = fundingTable(evaluation, subject.plan, subject.against, subject.calendar),
         runways = evaluation.scenario.finance.cashOnHand ? runwayTable(evaluation, subject.calendar) : TextTable()] {
            setFinding(finding);
            m_returns->setText(returns);
            m_runways->setText(runways);
            m_runways->setVisible(!runways.rows.isEmpty());
        };
}

void FundingView::askForGrant()
{
    Document& document = bench().document;
    auto* owned = new OptionChooser(document, "grantOption", &Option::isOwned);
    if (const std::optional<int> plan = planChooser().option(); plan && document.scenario().leaderOf(*plan))
        owned->setOption(*plan);
    const double granted = owned->option() ? grantOf(document.scenario().options[owned->option().value_or(0)]) : 0;
    auto* dialog = new NumberDialog(
        {tr("A capital grant"),
         tr("It pays for the first purchase, and for nothing else. Type 0 to remove a grant."),
         tr("Sum"),
         Unit::Money,
         {},
         granted > 0 ? std::optional(granted) : std::nullopt},
        Format(document.scenario().currency), window(), [&document, owned](double sum) {
            const std::optional<int> option = owned->option();
            if (!option)
                throw Error(tr("No option buys hardware. Add one on the Options page."));
            document.edit(tr("A capital grant"), [&](Scenario& scenario) { setGrant(scenario.options[*option], sum); });
        });
    dialog->addRow(tr("For"), owned);
    dialog->open();
}

void FundingView::askForOverhead()
{
    Document& document = bench().document;
    (new NumberDialog(
         {tr("A university’s overhead"),
          tr("Universities charge about half again on what is rented, and nothing on equipment. Some waive it. Type 0 to remove it."),
          tr("Share of the bill"),
          Unit::Share,
          {0, extraShares.high},
          usualOverhead},
         Format(document.scenario().currency), window(),
         [&document](double share) {
             document.edit(tr("A university’s overhead"), [&](Scenario& scenario) { setOverhead(scenario, share); });
         }))
        ->open();
}

} // namespace rackoner
