#include "ui/window/pin_list.h"

#include "model/base/text.h"
#include "model/scenario/edits/pins.h"
#include "ui/style/text_painting.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>

namespace rackoner {

PinList::PinList(Workbench& bench, int width) : RebuiltView(bench.document), m_bench(bench), m_width(width) {}

QList<int> PinList::shape() const
{
    return {countOf(m_bench.document.scenario().pins)};
}

void PinList::build(QVBoxLayout& column)
{
    column.setSpacing(0);
    for (int i = 0; i < countOf(m_bench.document.scenario().pins); ++i)
        column.addLayout(makeRow(i));
}

QLayout* PinList::makeRow(int index)
{
    const QString number = QString::number(index + 1);
    QPushButton* name = linkButton({});
    name->setObjectName("pin" + number);
    QPushButton* ghost = linkButton(tr("Ghost"));
    ghost->setObjectName("ghost" + number);
    ghost->setToolTip(toolTipOf(tr("Show it behind the live charts, or stop showing it.")));
    QPushButton* more = linkButton({});
    more->setObjectName("pinMenu" + number);
    more->setAccessibleName(tr("Rename or remove"));
    more->setFixedWidth(24);
    more->setMenu(new QMenu(more));
    fillMenu(*more->menu(), index);

    const auto show = [this, index, number, name, ghost, more] {
        const Scenario& scenario = m_bench.document.scenario();
        if (index >= scenario.pins.size())
            return;
        const Pin& pin = scenario.pins[index];
        const bool isLive = haveSameInputs(*pin.state, scenario);
        name->setFont(fontFor(isLive ? TextRole::SmallStrong : TextRole::Small));
        const int room = m_width - textWidth(TextRole::SmallStrong, ghost->text()) - more->maximumWidth() - 40;
        name->setText(
            withoutMnemonics(name->fontMetrics().elidedText(number + "  " + oneLine(pin.name), Qt::ElideMiddle, room)));
        name->setToolTip(toolTipOf(index < 9 ? tr("Switch to “%1” (Alt+%2).").arg(pin.name, number)
                                             : tr("Switch to “%1”.").arg(pin.name)));
        setLinkColor(*name, isLive ? theme().text : theme().accent);
        const bool haunts = m_bench.ghost.name() == pin.name;
        ghost->setFont(fontFor(haunts ? TextRole::SmallStrong : TextRole::Small));
        ghost->setEnabled(pin.state->currency == scenario.currency);
        setLinkColor(*ghost, haunts ? theme().accent : theme().muted);
    };
    show();
    connect(&m_bench.results, &LiveResults::evaluated, name, show);
    connect(&m_bench.ghost, &Ghost::replaced, name, show);
    connect(name, &QPushButton::clicked, this,
            [this, index] { m_bench.switchTo(m_bench.document.scenario().pins[index]); });
    connect(ghost, &QPushButton::clicked, this, [this, index] {
        const QString& chosen = m_bench.document.scenario().pins[index].name;
        m_bench.ghost.show(m_bench.ghost.name() == chosen ? QString() : chosen);
    });

    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    row->addWidget(name);
    row->addStretch();
    row->addWidget(ghost);
    row->addWidget(more);
    return row;
}

void PinList::fillMenu(QMenu& menu, int index)
{
    menu.addAction(tr("Rename…"), this, [this, index] { rename(index); });
    menu.addAction(tr("Replace with the Inputs as They Are Now"), this, [this, index] {
        m_bench.tryEdit(tr("Replace a what-if"),
                        [&](Scenario& scenario) { scenario.pins[index].state = stateOf(scenario); });
    });
    // Queued, since it takes this menu away.
    connect(
        menu.addAction(tr("Remove")), &QAction::triggered, this,
        [this, index] {
            m_bench.tryEdit(tr("Remove a what-if"), [&](Scenario& scenario) { scenario.pins.removeAt(index); });
        },
        Qt::QueuedConnection);
}

void PinList::rename(int index)
{
    auto* dialog = new QInputDialog(window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Rename the what-if"));
    dialog->setLabelText(tr("Name"));
    dialog->setTextValue(m_bench.document.scenario().pins[index].name);
    dialog->resize(380, 0);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, index](const QString& name) {
        const bool haunts = m_bench.ghost.name() == m_bench.document.scenario().pins[index].name;
        if (m_bench.tryEdit(tr("Rename the what-if"), [&](Scenario& scenario) { scenario.pins[index].name = name; }) &&
            haunts)
            m_bench.ghost.show(name);
    });
    dialog->open();
}

} // namespace rackoner
