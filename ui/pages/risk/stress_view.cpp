#include "ui/pages/risk/stress_view.h"

#include "model/base/text.h"
#include "model/text/stress_text.h"
#include "ui/pages/risk/stress_dialog.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/scroll_page.h"
#include "ui/widgets/table.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace rackoner {

StressView::StressView(Workbench& bench)
    : JobView(bench, Pace::Quick), m_table(new Table({})),
      m_key(plainLabel({}, TextRole::Small, theme().muted, Wrap::Yes)),
      m_own(new Table({{tr("Name"), {}, Qt::AlignLeft, TableColumn::Width::Shrinking, 160},
                       {tr("What it changes"), {}, Qt::AlignLeft, TableColumn::Width::Stretching, 0, 400}})),
      m_edit(new QPushButton(tr("Edit…"))), m_remove(new QPushButton(tr("Remove")))
{
    m_table->setObjectName("stresses");
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_own->setObjectName("ownStresses");
    auto* add = new QPushButton(tr("Add a stress…"));
    add->setObjectName("addStress");
    m_edit->setObjectName("editStress");
    m_remove->setObjectName("removeStress");

    auto* heading = new QWidget;
    auto* line = new QHBoxLayout(heading);
    line->setContentsMargins({});
    line->addWidget(plainLabel(tr("Your own stresses"), TextRole::Heading), 1);
    line->addWidget(m_edit);
    line->addWidget(m_remove);
    m_ownCard = titledCard(heading, new QWidget, m_own);
    auto* cards = new QVBoxLayout;
    cards->addWidget(titledCard(plainLabel(tr("Options against stresses"), TextRole::Heading), m_key, m_table));
    cards->addWidget(m_ownCard);
    cards->addStretch();
    arrange({add}, scrolledCards(cards));

    connect(add, &QPushButton::clicked, this,
            [this] { (new StressDialog(this->bench().document, std::nullopt, window()))->open(); });
    connect(m_edit, &QPushButton::clicked, this,
            [this] { (new StressDialog(this->bench().document, m_selected, window()))->open(); });
    connect(m_remove, &QPushButton::clicked, this, [this] {
        this->bench().tryEdit(tr("Remove a stress"),
                              [&](Scenario& scenario) { scenario.stresses.removeAt(m_selected); });
    });
    connect(m_own, &Table::keySelected, this, [this](std::optional<int> row) {
        m_selected = row.value_or(m_selected);
        m_own->selectKey(m_selected);
    });
}

void StressView::showOwn()
{
    const Scenario& scenario = bench().document.scenario();
    QList<TableRow> rows;
    for (const OwnStress& stress : scenario.stresses) {
        const QString description = stressDescription(scenario, stress);
        rows.append({countOf(rows), {{oneLine(stress.name), stress.name}, {description, description}}});
    }
    m_own->setRows(rows);
    m_selected = std::max(0, std::min(m_selected, countOf(rows) - 1));
    m_own->selectKey(m_selected);
    m_ownCard->setVisible(!rows.isEmpty());
}

JobRunner::Job StressView::jobFor(const Scenario& scenario)
{
    showOwn();
    return [this, scenario](const JobControl&) -> JobRunner::Delivery {
        const Evaluation evaluation = evaluate(scenario);
        const std::vector<StressedCosts> stresses = underAllStresses(scenario);
        return [this, table = stressTable(evaluation, stresses), key = stressTableKey(stresses),
                finding = leastRegretSentence(evaluation, stresses)] {
            m_table->setText(table);
            m_key->setText(key);
            setFinding(finding);
        };
    };
}

} // namespace rackoner
