#include "ui/widgets/option_chooser.h"

#include "model/text/option_text.h"
#include "ui/document/live_results.h"
#include "ui/widgets/labels.h"

namespace rackoner {

OptionChooser::OptionChooser(Document& document, const QString& name, std::function<bool(const Option&)> counts)
    : m_document(document), m_counts(std::move(counts))
{
    setObjectName(name);
    setAccessibleName(tr("Option"));
    setFixedWidth(220);
    connect(&document, &Document::changed, this, &OptionChooser::refresh);
    connect(this, &QComboBox::activated, this, &OptionChooser::chosen);
    refresh();
}

OptionChooser* OptionChooser::ofRows(Document& document, const LiveResults& results, const QString& name)
{
    auto* chooser = new OptionChooser(document, name);
    chooser->m_listsRows = true;
    chooser->m_results = &results;
    connect(&results, &LiveResults::evaluationArrived, chooser, &OptionChooser::refresh);
    chooser->refresh();
    return chooser;
}

std::optional<int> OptionChooser::option() const
{
    return m_document.scenario().findRow(m_ids.value(currentIndex()));
}

void OptionChooser::setOption(int option)
{
    const Scenario& scenario = m_document.scenario();
    setCurrentIndex(std::max(
        0, static_cast<int>(m_ids.indexOf(scenario.rowId(m_listsRows ? option : scenario.mainOption(option))))));
    emit chosen();
}

void OptionChooser::refresh()
{
    const QString current = m_ids.value(currentIndex());
    QStringList names;
    m_ids.clear();
    const Scenario& scenario = m_document.scenario();
    const Evaluation* latest = m_results ? m_results->evaluation() : nullptr;
    const bool hasBestMix = latest && latest->verdict.winner == latest->scenario.bestMixRow();
    for (int row = 0; row < scenario.rowCount() + (hasBestMix ? 1 : 0); ++row) {
        if (const Option* leader = scenario.leaderOf(row); leader ? !m_counts || m_counts(*leader) : m_listsRows) {
            m_ids << scenario.rowId(row);
            names << (m_listsRows ? optionLabel(scenario, row) : scenario.rowName(row));
        }
    }
    setItems(*this, names);
    setCurrentIndex(std::max(0, static_cast<int>(m_ids.indexOf(current))));
}

} // namespace rackoner
