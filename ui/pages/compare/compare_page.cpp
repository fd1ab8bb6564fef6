#include "ui/pages/compare/compare_page.h"

#include "model/base/text.h"
#include "model/scenario/edits/pins.h"
#include "model/storage/scenario_file.h"
#include "ui/charts/waterfall.h"
#include "ui/widgets/card.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/messages.h"
#include "ui/widgets/scroll_page.h"
#include "ui/widgets/table.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>

namespace rackoner {

ComparePage::ComparePage(Workbench& bench)
    : JobView(bench, Pace::Quick), m_forget(new QPushButton(tr("Take the files away"))), m_table(new Table({})),
      m_from(new QComboBox), m_to(new QComboBox),
      m_bridgeNote(plainLabel({}, TextRole::Small, theme().muted, Wrap::Yes)), m_waterfall(new Waterfall),
      m_bridgeCard(makeBridgeCard())
{
    m_table->setObjectName("comparison");
    m_table->setSelectionMode(QAbstractItemView::NoSelection);
    m_table->setLineHeight(24);
    auto* add = new QPushButton(tr("Add a file…"));
    add->setObjectName("compareFile");
    auto* cards = new QVBoxLayout;
    cards->addWidget(
        titledCard(plainLabel(tr("Verdicts, and the inputs that differ"), TextRole::Heading), new QWidget, m_table));
    cards->addWidget(m_bridgeCard);
    cards->addStretch();
    arrange({m_forget, add}, scrolledCards(cards));

    connect(add, &QPushButton::clicked, this, [this] {
        askForScenario(
            *this, tr("Compare with a scenario"), [this](const QString& path) { addFile(path); },
            this->bench().document.origin().folder());
    });
    connect(m_forget, &QPushButton::clicked, this, [this] {
        m_files.clear();
        restart();
    });
}

QWidget* ComparePage::makeBridgeCard()
{
    m_waterfall->setObjectName("inputWalk");
    m_waterfall->setHeading(tr("What each difference is worth"), inputBridgeKey());
    auto* heading = new QWidget;
    auto* line = new QHBoxLayout(heading);
    line->setContentsMargins({});
    line->setSpacing(8);
    line->addWidget(plainLabel(m_waterfall->accessibleName(), TextRole::Heading), 1);
    const auto offer = [&](QComboBox* list, QString& chosen, const char* name, const QString& label) {
        list->setObjectName(QLatin1String(name));
        list->setAccessibleName(label);
        list->setFixedWidth(220);
        connect(list, &QComboBox::textActivated, this, [this, &chosen](const QString& text) {
            chosen = text;
            restart();
        });
        line->addWidget(plainLabel(label, TextRole::Strong));
        line->addWidget(list);
    };
    offer(m_from, m_chosenFrom, "walkFrom", tr("From"));
    offer(m_to, m_chosenTo, "walkTo", tr("To"));
    return titledCard(heading, m_bridgeNote, m_waterfall);
}

void ComparePage::addFile(const QString& path)
{
    try {
        const Case added{oneLine(QFileInfo(path).fileName()), loadScenario(path).scenario};
        m_files << added;
        m_chosenTo = added.name;
        restart();
    } catch (const Error& error) {
        tell(window(), QMessageBox::Warning, tr("The file cannot be opened."), error.message());
    }
}

int ComparePage::choiceIn(QComboBox& list, const QStringList& names, const QString& chosen, int otherwise)
{
    setItems(list, names);
    list.setCurrentIndex(names.contains(chosen) ? static_cast<int>(names.lastIndexOf(chosen)) : otherwise);
    return list.currentIndex();
}

JobRunner::Job ComparePage::jobFor(const Scenario& scenario)
{
    const QList<Case> cases = casesOf(scenario) + m_files;
    QStringList names;
    for (const Case& each : cases)
        names << each.name;
    // From the first pin to where the sliders are or, if they are there too, to the last case.
    const int from = choiceIn(*m_from, names, m_chosenFrom, scenario.pins.isEmpty() ? 0 : 1);
    const int to =
        choiceIn(*m_to, names, m_chosenTo, haveSameInputs(cases[from].scenario, scenario) ? countOf(cases) - 1 : 0);
    m_forget->setVisible(!m_files.isEmpty());
    m_bridgeCard->setVisible(cases.size() > 1);
    setFinding(
        cases.size() > 1
            ? tr("Each case has its options sized afresh. To sign for one demand and meet another, add a stress on the Risk page.")
            : tr("Pin a what-if under the sliders, or add a file, to compare with."));

    return [this, cases, from, to](const JobControl& control) -> JobRunner::Delivery {
        return [this, comparison = compare(cases, control.stop),
                bridge = inputBridge(cases[from], cases[to], control.stop),
                currency = cases[from].scenario.currency] { showComparison(comparison, bridge, currency); };
    };
}

void ComparePage::showComparison(const Comparison& comparison, const InputBridge& bridge, const QString& currency)
{
    TextTable table = comparison.verdicts;
    if (!comparison.inputs.rows.isEmpty())
        table.rows << TextTable::Row{{{tr("Inputs that differ"), {}, {}, true}}} << comparison.inputs.rows;
    m_table->setText(table);
    m_bridgeNote->setText(bridge.bridge ? inputBridgeKey() : bridge.obstacle);
    m_waterfall->setVisible(bridge.bridge.has_value());
    if (bridge.bridge)
        m_waterfall->setBridge(*bridge.bridge, currency, theme().faint, theme().faint);
}

} // namespace rackoner
