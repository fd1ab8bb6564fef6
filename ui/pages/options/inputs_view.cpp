#include "ui/pages/options/inputs_view.h"

#include "model/catalog/catalog_options.h"
#include "model/scenario/edits/edits.h"
#include "model/start/starter.h"
#include "ui/pages/options/input_editor.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/scroll_page.h"
#include "ui/widgets/table.h"

#include <QBoxLayout>
#include <QLineEdit>
#include <QMenu>

namespace rackoner {
namespace {

// A row's key: 0 for the scenario, then the workloads, then the options.
constexpr int firstOptionKey = 1 + maxWorkloads;

int keyOf(const Owner& owner)
{
    return owner.section == Section::Option     ? firstOptionKey + owner.index
           : owner.section == Section::Workload ? 1 + owner.index
                                                : 0;
}

Owner ownerOf(int key)
{
    return key >= firstOptionKey ? Owner{Section::Option, key - firstOptionKey}
           : key > 0             ? Owner{Section::Workload, key - 1}
                                 : Owner();
}

} // namespace

InputsView::InputsView(Workbench& bench) : m_bench(bench), m_editor(new InputEditor(bench)), m_area(scrolled(m_editor))
{
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(cardGap, 0, 0, cardGap);
    row->setSpacing(cardGap);
    row->addWidget(makeList());
    row->addWidget(m_area, 1);
    connect(&bench.document, &Document::changed, this, &InputsView::refresh);
}

QWidget* InputsView::makeList()
{
    m_list = new Table({{tr("Workloads and options"), {}, Qt::AlignLeft, TableColumn::Width::Stretching}},
                       Table::Height::Scrolling);
    m_list->setObjectName("owners");
    m_list->setAccessibleName(tr("Workloads and options"));
    m_list->setLineHeight(28);
    connect(m_list, &Table::keySelected, this,
            [this](std::optional<int> key) { select(key ? ownerOf(*key) : m_editor->owner()); });

    auto* addButton = new QPushButton(tr("Add"));
    addButton->setObjectName("add");
    auto* menu = new QMenu(addButton);
    menu->addAction(tr("A vendor’s quote"), this, [this] {
        add(tr("Add a quote"), [this](Scenario& scenario) {
            return Owner{Section::Option, addQuote(scenario, m_bench.store.catalog())};
        });
    });
    menu->addAction(tr("An option from the catalog…"), &m_bench, &Workbench::catalogRequested);
    menu->addAction(tr("A workload"), this, [this] {
        add(tr("Add a workload"), [](Scenario& scenario) {
            return Owner{Section::Workload, addAssumedWork(scenario, NewWork::Training)};
        });
    });
    addButton->setMenu(menu);

    const auto button = [this](const char* name, const QString& text, const std::function<void()>& action) {
        auto* made = new QPushButton(text);
        made->setObjectName(QLatin1String(name));
        connect(made, &QPushButton::clicked, this, action);
        return made;
    };
    m_duplicate = button("duplicate", tr("Duplicate"), [this] {
        add(tr("Duplicate"), [this](Scenario& scenario) { return duplicate(scenario, m_editor->owner()); });
    });
    m_ruleOut = button("ruleOut", {}, [this] { toggleRuledOut(); });
    m_remove = button("remove", tr("Remove"), [this] {
        const Owner gone = m_editor->owner();
        if (m_bench.tryEdit(tr("Remove"), [&](Scenario& scenario) { remove(scenario, gone); }))
            select({gone.section, std::max(0, gone.index - 1)});
    });

    auto* card = new Card;
    card->setFixedWidth(250);
    auto* grid = new QGridLayout(card);
    grid->setContentsMargins(10, 8, 10, 10);
    grid->addWidget(m_list, 0, 0, 1, 2);
    grid->addWidget(addButton, 1, 0);
    grid->addWidget(m_duplicate, 1, 1);
    grid->addWidget(m_ruleOut, 2, 0);
    grid->addWidget(m_remove, 2, 1);
    return card;
}

void InputsView::add(const QString& what, const std::function<Owner(Scenario&)>& change)
{
    Owner added;
    if (m_bench.tryEdit(what, [&](Scenario& scenario) { added = change(scenario); }))
        reveal(
            {added.section == Section::Option ? &inputOf<&Option::name>() : &inputOf<&Workload::name>(), added.index});
}

void InputsView::toggleRuledOut()
{
    const InputRef reason{&inputOf<&Option::ruledOut>(), m_editor->owner().index};
    const bool wasOut = m_bench.document.scenario().options[reason.index].isRuledOut();
    m_bench.tryEdit(m_ruleOut->text(),
                    [&](Scenario& scenario) { reason.set(scenario, wasOut ? QString() : tr("No reason given")); });
    if (!wasOut)
        reveal(reason);
}

void InputsView::select(const Owner& owner)
{
    if (owner != m_editor->owner())
        m_area->ensureVisible(0, 0);
    m_editor->setOwner(owner);
    refresh();
}

void InputsView::reveal(const InputRef& ref)
{
    select(ref.owner());
    QWidget* control = m_editor->reveal(ref);
    if (!control)
        return;
    control->findChild<QWidget*>(QLatin1String(ref.input->key))->setFocus();
    if (auto* box = control->findChild<QLineEdit*>())
        box->selectAll();
    // Once the layouts have made room for it.
    QTimer::singleShot(30, control, [this, control] { m_area->ensureWidgetVisible(control, 0, m_area->height() / 3); });
}

void InputsView::showEvent(QShowEvent*)
{
    refresh();
}

void InputsView::refresh()
{
    if (!isVisible())
        return;
    const Scenario& scenario = m_bench.document.scenario();
    QList<TableRow> rows{{0, {{tr("General"), tr("Money, team and requirements"), Emphasis::Strong}}}};
    for (int w = 0; w < countOf(scenario.workloads); ++w)
        rows.append({keyOf({Section::Workload, w}), {{tr("Work: %1").arg(scenario.workloads[w].displayName())}}});
    for (int o = 0; o < countOf(scenario.options); ++o) {
        const Option& option = scenario.options[o];
        rows.append({keyOf({Section::Option, o}),
                     {{option.displayName(), option.displayName(),
                       option.isRuledOut() ? Emphasis::Muted : Emphasis::Plain, BadgeMark{o, option.isRuledOut()}}}});
    }
    m_list->setRows(rows);
    const Owner owner = m_editor->owner();
    m_list->selectKey(keyOf(owner));
    const bool isOption = owner.section == Section::Option;
    m_duplicate->setEnabled(owner.section != Section::Top);
    m_remove->setEnabled(owner.section != Section::Top);
    m_ruleOut->setEnabled(isOption);
    m_ruleOut->setText(isOption && scenario.options[owner.index].isRuledOut() ? tr("Rule in") : tr("Rule out"));
}

} // namespace rackoner
