#include "ui/pages/fleet/holdings_view.h"

#include "model/catalog/catalog_options.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/edits/holding_dates.h"
#include "ui/inputs/month_chooser.h"
#include "ui/inputs/quote_bindings.h"
#include "ui/pages/fleet/grid_card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QGridLayout>
#include <QMenu>

namespace rackoner {

namespace {

constexpr int mostMonths = maxHorizonMonths;

MonthChooser* makeChooser(GridCard& card, Document& document, int option, const char* name, const QString& label,
                          const MonthChooser::Months& months, int (*read)(const Option&), void (*write)(Option&, int))
{
    auto* chooser = new MonthChooser(
        document, {Section::Option, option}, label, months,
        [=](const Scenario& scenario) { return read(scenario.options[option]); },
        [=](Scenario& scenario, int chosen) { write(scenario.options[option], chosen); });
    chooser->setObjectName(QLatin1String(name));
    QObject::connect(chooser, &MonthChooser::problemChanged, &card, &GridCard::showProblem);
    return chooser;
}

} // namespace

HoldingsView::HoldingsView(Workbench& bench) : RebuiltView(bench.document), m_bench(bench)
{
    setObjectName("holdings");
}

QList<int> HoldingsView::shape() const
{
    const Scenario& scenario = m_bench.document.scenario();
    QList<int> parts;
    for (const int held : scenario.holdings())
        parts << held << static_cast<int>(scenario.options[held].kind)
              << static_cast<int>(scenario.options[held].quotedPer);
    return parts << countOf(scenario.today);
}

QPushButton* HoldingsView::makeAddButton()
{
    QPushButton* button = namedButton("addHolding", tr("Add"));
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        for (const OptionKind kind : {OptionKind::OnDemand, OptionKind::Committed, OptionKind::Leased,
                                      OptionKind::Owned, OptionKind::Spot, OptionKind::PerToken}) {
            menu->addAction(labelOf(choiceOf(kind)), this, [this, kind] {
                if (m_bench.tryEdit(tr("Add a holding"), [&](Scenario& scenario) {
                        rackoner::addHolding(scenario, m_bench.store.catalog(), kind);
                    }))
                    focusNewestName();
            });
        }
        const Scenario& now = m_bench.document.scenario();
        QMenu* others = now.options.size() > now.today.size() ? menu->addMenu(tr("One of the options")) : nullptr;
        for (const Option& option : now.options) {
            if (others && !now.today.contains(option.id))
                others->addAction(withoutMnemonics(option.displayName()), this, [this, id = option.id] {
                    m_bench.tryEdit(tr("Add a holding"), [&](Scenario& scenario) {
                        setInput(scenario, {&inputOf<&Scenario::today>()}, scenario.today + QStringList(id));
                    });
                });
        }
    });
    return button;
}

void HoldingsView::build(QVBoxLayout& column)
{
    auto* card = new GridCard(
        m_bench, tr("In use today"),
        tr("Work fills contracts and your own hardware first, and then what is paid by the hour. Values in italics are estimates."),
        {{tr("Name"), 14},
         {tr("Provider"), 17},
         {tr("GPU model"), 11},
         {tr("GPUs"), 10},
         {tr("Price"), 10},
         {tr("Ends"), 17},
         {tr("Serves"), 17}},
        {makeAddButton()});
    for (const int held : m_bench.document.scenario().holdings())
        addHolding(*card, held);
    column.addWidget(card);
}

void HoldingsView::addHolding(GridCard& card, int option)
{
    const Scenario& scenario = m_bench.document.scenario();
    const Option& held = scenario.options[option];
    QGridLayout& grid = card.grid();
    if (grid.rowCount() > 1)
        grid.addWidget(hairline(Qt::Horizontal), grid.rowCount(), 0, 1, -1);
    const int row = grid.rowCount();
    const auto add = [&](int column, const Input& input) {
        grid.addWidget(card.control(quoteBinding({&input, option})), row, column);
    };
    add(0, inputOf<&Option::name>());
    add(1, inputOf<&Option::provider>());
    add(2, held.isApi() ? inputOf<&Option::model>() : inputOf<&Option::gpu>());
    if (held.isDedicated())
        add(3, inputOf<&Option::capacityGpus>());
    else
        grid.addWidget(plainLabel(tr("As needed"), TextRole::Small, theme().muted), row, 3, Qt::AlignHCenter);
    add(4, held.isApi() ? inputOf<&Option::pricePerMillionOutput>() : *priceOf(scenario, option).input);
    if (held.isDedicated())
        grid.addWidget(makeChooser(
                           card, m_bench.document, option, "ends", tr("Ends"),
                           {0, mostMonths, true, tr("Up for renewal")},
                           [](const Option& each) { return each.heldUntil(); }, setHeldUntil),
                       row, 5);
    else
        grid.addWidget(plainLabel(tr("No term"), TextRole::Small, theme().muted), row, 5, Qt::AlignHCenter);
    add(6, inputOf<&Option::serves>());

    QMenu* menu = card.addMenu(row, {&inputOf<&Option::name>(), option});
    menu->addAction(tr("Not in use: keep it as an option"), this,
                    [this, id = held.id] {
                        m_bench.tryEdit(tr("Remove a holding"), [&](Scenario& changed) {
                            QStringList rest = changed.today;
                            rest.removeAll(id);
                            setInput(changed, {&inputOf<&Scenario::today>()}, rest);
                        });
                    })
        ->setEnabled(scenario.today.size() > 1);
    menu->addAction(tr("Remove"), this, [this, option] {
        m_bench.tryEdit(tr("Remove a holding"), [&](Scenario& changed) { remove(changed, {Section::Option, option}); });
    });
    grid.addLayout(makeDetails(card, option), row + 1, 0, 1, -1);
}

QLayout* HoldingsView::makeDetails(GridCard& card, int option)
{
    const Option& held = m_bench.document.scenario().options[option];
    auto* line = new QHBoxLayout;
    line->setSpacing(6);
    auto* colour = new QWidget;
    colour->setFixedSize(10, 10);
    setBackground(*colour, optionColor(option));
    line->addWidget(colour);
    const QString priced = held.isApi()                            ? tr("%1, at the price of its output")
                           : held.isOwned()                        ? tr("%1, at the price of a new node")
                           : held.quotedPer == QuoteUnit::GpuHour  ? tr("%1, priced by the GPU-hour")
                           : held.quotedPer == QuoteUnit::NodeHour ? tr("%1, priced by the node-hour")
                                                                   : tr("%1, priced by the node-month");
    QLabel* kind = plainLabel(priced.arg(labelOf(choiceOf(held.kind))), TextRole::Small, theme().muted, Wrap::Yes);
    line->addWidget(kind, 1);

    const auto add = [&](const QString& label, QWidget* control, int width) {
        control->setFixedWidth(width);
        line->addSpacing(6);
        line->addWidget(plainLabel(label, TextRole::Small, theme().muted));
        line->addWidget(control);
    };
    const auto addInput = [&](const Input& input, int width) {
        add(input.label(), card.control(quoteBinding({&input, option})), width);
    };
    if (held.isApi())
        addInput(inputOf<&Option::pricePerMillionInput>(), 130);
    if (held.isElastic()) {
        addInput(inputOf<&Option::credits>(), 100);
        add(tr("Usable until"),
            makeChooser(
                card, m_bench.document, option, "creditsExpire", inputOf<&Option::creditsExpireMonths>().label(),
                {0, mostMonths, true, tr("No end")},
                [](const Option& each) { return each.creditsExpireMonths.value_or(0); },
                [](Option& each, int months) {
                    each.creditsExpireMonths = months > 0 ? std::optional(months) : std::nullopt;
                }),
            160);
        return line;
    }
    const QString since = held.isOwned() ? tr("Bought in") : tr("Since");
    add(since,
        makeChooser(card, m_bench.document, option, "since", since, {-mostMonths, 2 * monthsPerYear}, heldSince,
                    setHeldSince),
        110);
    addInput(held.isOwned() ? inputOf<&Option::minFte>() : inputOf<&Option::prepayShare>(), held.isOwned() ? 110 : 64);
    line->addSpacing(6);
    line->addWidget(card.control(Binding::to({&inputOf<&Option::renews>(), option})));
    return line;
}

} // namespace rackoner
