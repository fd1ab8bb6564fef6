#include "ui/pages/money/loans_view.h"

#include "model/catalog/money_presets.h"
#include "model/text/money_text.h"
#include "ui/inputs/input_list.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace rackoner {
namespace {

template <typename Preset, typename Apply>
QPushButton* presetButton(const char* name, const QString& text, Apply apply)
{
    QPushButton* button = namedButton(name, text);
    button->setMenu(new QMenu(button));
    int index = 0;
    for (const Choice& choice : choicesOf(Preset{})) {
        button->menu()
            ->addAction(withoutMnemonics(labelOf(choice)), button,
                        [apply, preset = static_cast<Preset>(index++)] { apply(preset); })
            ->setObjectName(QLatin1String(name) + u'.' + QLatin1String(choice.key));
    }
    return button;
}

} // namespace

LoansView::LoansView(Workbench& bench, Choosers choosers)
    : MoneyView(bench, choosers), m_schedule(makeTable("loanSchedule", Table::Height::Scrolling)),
      m_scheduleCard(
          titledCard(tr("The schedule"), tr("Of all loans in this plan. Click any sum to see its formula"), m_schedule))
{
    m_schedule->setMinimumHeight(400);
    arrange({}, pageOf({rowOf({{makeLoanCard(), 1}, {makeTaxCard(), 1}}), m_scheduleCard}));
}

std::vector<int> LoansView::ownedOptions() const
{
    const Scenario& scenario = bench().document.scenario();
    const int row = planChooser().option().value_or(scenario.todayRow());
    std::vector<int> owned;
    for (int o = 0; o < countOf(scenario.options); ++o) {
        if (scenario.options[o].isOwned() && (o == row || scenario.isHeld(o) || scenario.isMix(row)))
            owned.push_back(o);
    }
    return owned;
}

QWidget* LoansView::makeLoanCard()
{
    auto* terms = new InputList(bench().document, [this](const Scenario& scenario) {
        std::vector<InputRef> refs = ofEachOption(
            scenario, {&inputOf<&Option::loanShare>(), &inputOf<&Option::loanRate>(), &inputOf<&Option::loanMonths>(),
                       &inputOf<&Option::loanBalloonShare>(), &inputOf<&Option::loanFeeShare>()});
        const std::vector<int> owned = ownedOptions();
        std::erase_if(refs, [&](const InputRef& ref) { return std::ranges::count(owned, ref.index) == 0; });
        if (!refs.empty())
            refs.push_back({&inputOf<&Finance::borrowingRate>()});
        return refs;
    });
    connect(&planChooser(), &OptionChooser::chosen, terms, &InputList::rebuildIfNeeded);
    m_loanPresets = presetButton<LoanPreset>("loanPresets", tr("Usual terms"), [this](LoanPreset preset) {
        const std::vector<int> owned = ownedOptions();
        if (owned.empty())
            return;
        const int row = planChooser().option().value_or(0);
        bench().tryEdit(tr("Usual terms"), [&](Scenario& scenario) {
            applyPreset(scenario, std::ranges::count(owned, row) > 0 ? row : owned.front(), preset);
        });
    });
    m_buysNothing = paragraph("buysNothing", theme().muted);
    m_buysNothing->setText(tr("This plan buys no hardware. Choose one that does, above."));
    return titledCard(tr("Loan or finance lease"), whyLoansSaveNothing(),
                      columnOf({rowOf({{m_loanPresets, 0}, {new QWidget, 1}}), m_buysNothing, terms}));
}

QWidget* LoansView::makeTaxCard()
{
    auto* rules = new InputList(bench().document, [](const Scenario& scenario) {
        std::vector<InputRef> refs{{&inputOf<&Finance::taxRate>()}, {&inputOf<&Finance::taxFromMonth>()}};
        for (const InputRef& ref :
             ofEachOption(scenario, {&inputOf<&Option::taxDepreciation>(), &inputOf<&Option::taxLifeMonths>()})) {
            const bool hasLife = scenario.options[ref.index].taxDepreciation <= TaxDepreciation::Declining;
            if (scenario.finance.taxRate > 0 && (hasLife || ref.input == &inputOf<&Option::taxDepreciation>()))
                refs.push_back(ref);
        }
        return refs;
    });
    QPushButton* presets = presetButton<TaxPreset>("taxPresets", tr("Your country"), [this](TaxPreset preset) {
        bench().tryEdit(tr("Tax"), [preset](Scenario& scenario) { applyPreset(scenario, preset); });
    });
    return titledCard(tr("Tax"),
                      tr("It counts for every plan. The presets are a start: your accountant has the last word"),
                      columnOf({rowOf({{presets, 0}, {new QWidget, 1}}), rules}));
}

JobRunner::Delivery LoansView::contentOf(const Subject& subject)
{
    return [this, text = loanText(subject.evaluation, subject.plan, subject.calendar)] {
        setFinding(text.finding);
        m_schedule->setText(text.schedule);
        m_scheduleCard->setVisible(!text.schedule.rows.isEmpty());
        m_loanPresets->setVisible(!ownedOptions().empty());
        m_buysNothing->setVisible(ownedOptions().empty());
    };
}

} // namespace rackoner
