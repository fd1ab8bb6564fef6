#include "ui/pages/risk/simulation_view.h"

#include "model/analysis/risk/offered_ranges.h"
#include "model/scenario/inputs/what_if_validation.h"
#include "model/text/risk_text.h"
#include "ui/charts/curve_plot.h"
#include "ui/charts/simulation_charts.h"
#include "ui/pages/risk/ranges_dialog.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/option_chooser.h"
#include "ui/widgets/scroll_page.h"
#include "ui/widgets/table.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace rackoner {
namespace {

constexpr std::array trialCounts{10'000, 100'000, 1'000'000};

} // namespace

SimulationView::SimulationView(Workbench& bench)
    : JobView(bench, Pace::Slow), m_trialCount(new QComboBox),
      m_commitmentOption(new OptionChooser(bench.document, "commitmentOption", &Option::isDedicated)),
      m_forecast(new LiveText(TextRole::Small, theme().caution, 0, 3)), m_chances(new Table({})),
      m_advice(new LiveText(TextRole::Small, theme().muted, 1, 3)), m_importance(new Table({})),
      m_savings(makePanel("savings", tr("The saving"))), m_fan(makePanel("fan", tr("The range of the cash paid"))),
      m_commitment(makePanel("commitment", tr("How much to sign for"), m_commitmentOption))
{
    m_trialCount->setObjectName("trials");
    m_trialCount->setAccessibleName(tr("Trials"));
    m_trialCount->addItem(tr("Trials to suit its size"));
    for (const int count : trialCounts)
        m_trialCount->addItem(tr("%1 trials").arg(displayLocale().toString(count)));
    auto* ranges = new QPushButton(tr("Ranges…"));
    ranges->setObjectName("editRanges");
    m_forecast->setObjectName("simulationBasis");
    m_chances->setObjectName("chances");
    m_importance->setObjectName("importance");
    for (Table* table : {m_chances, m_importance})
        table->setSelectionMode(QAbstractItemView::NoSelection);

    QLabel* chancesTitle = plainLabel(tr("Each option’s chance, and its present cost"), TextRole::Heading);
    chancesTitle->setToolTip(toolTipOf(percentileKey()));
    QLabel* importanceTitle = plainLabel(tr("What to find out next"), TextRole::Heading);
    importanceTitle->setToolTip(toolTipOf(tr(
        "Worth knowing is what you would save on average by choosing with that knowledge. The share is of the variance in the verdict’s lead. Uncertainties act together, so the shares need not add up.")));
    auto* cards = new QVBoxLayout;
    const auto addRow = [&](QWidget* left, QWidget* right) {
        auto* row = new QHBoxLayout;
        for (QWidget* card : {left, right})
            card->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        row->addWidget(left, 60);
        row->addWidget(right, 40);
        cards->addLayout(row);
    };
    addRow(titledCard(chancesTitle, m_forecast, m_chances), titledCard(importanceTitle, m_advice, m_importance));
    addRow(m_fan.card, m_savings.card);
    cards->addWidget(m_commitment.card);
    arrange({m_trialCount, ranges}, scrolledCards(cards));

    connect(m_trialCount, &QComboBox::currentIndexChanged, this, &SimulationView::restart);
    connect(ranges, &QPushButton::clicked, this,
            [this] { (new RangesDialog(this->bench().document, window()))->open(); });
    connect(m_commitmentOption, &QComboBox::activated, this, [this] {
        m_chosenId = this->bench().document.scenario().options[m_commitmentOption->option().value_or(0)].id;
        if (isCurrent())
            refine(commitmentJob(m_trials));
    });
}

SimulationView::Panel SimulationView::makePanel(const char* name, const QString& title, QWidget* tool)
{
    Panel panel{new CurvePlot, new LiveText(TextRole::Small, theme().muted, 2, 3)};
    panel.plot->setObjectName(QLatin1String(name));
    panel.plot->setMinimumHeight(210);
    panel.plot->setHeading(title, {});
    auto* heading = new QWidget;
    auto* line = new QHBoxLayout(heading);
    line->setContentsMargins({});
    line->addWidget(plainLabel(title, TextRole::Heading), 1);
    if (tool)
        line->addWidget(tool);
    panel.card = titledCard(heading, panel.caption, panel.plot);
    return panel;
}

void SimulationView::showPanel(const Panel& panel, const std::optional<PlotContent>& content, const QString& caption)
{
    panel.plot->setContent(content.value_or(PlotContent()), Axes::Fit);
    panel.plot->setHeading(panel.plot->accessibleName(), caption);
    panel.caption->setText(caption);
}

JobRunner::Job SimulationView::jobFor(const Scenario& scenario)
{
    const int choice = m_trialCount->currentIndex();
    return [this, scenario, count = choice == 0 ? usualTrials(scenario) : trialCounts[choice - 1]](
               const JobControl& control) -> JobRunner::Delivery {
        const auto trials = std::make_shared<const Trials>(scenario, SimulationRequest{rangesInUse(scenario), count});
        const std::optional<Simulation> simulation = simulate(*trials, control.part(0, 0.98));
        const std::optional<CashFan> fan =
            simulation ? cashFan(*trials, *simulation, control.part(0.98, 1)) : std::nullopt;
        if (!simulation || !fan)
            return {};
        return [this, trials, evaluation = evaluate(scenario), simulation = *simulation, fan = *fan] {
            m_trials = trials;
            showSimulation(evaluation, simulation, fan);
            refine(commitmentJob(trials));
        };
    };
}

void SimulationView::showSimulation(const Evaluation& evaluation, const Simulation& simulation, const CashFan& fan)
{
    constexpr int fewestRows = 6;
    const Scenario& scenario = evaluation.scenario;
    QStringList sentences = chanceSentences(evaluation, simulation);
    setFinding(sentences.takeFirst());
    m_forecast->setText((sentences + whatIfWarnings(scenario)).join(u' '));
    m_forecast->relax();
    m_chances->setText(simulationTable(evaluation, simulation));
    m_advice->setText(importanceSentence(scenario, simulation));
    TextTable importance = importanceTable(scenario, simulation);
    importance.rows = importance.rows.mid(0, std::max(fewestRows, countOf(scenario.options)));
    m_importance->setText(importance);
    showPanel(m_savings,
              simulation.subject == simulation.reference ? std::nullopt
                                                         : std::optional(savingsChart(scenario, simulation)),
              savingSentence(evaluation, simulation));
    showPanel(m_fan, fanChart(scenario, simulation, fan), fanKey());
}

JobRunner::Job SimulationView::commitmentJob(const std::shared_ptr<const Trials>& trials)
{
    const Scenario& scenario = trials->scenario();
    std::optional<int> option = scenario.findOption(m_chosenId);
    if (!option || scenario.options[*option].isElastic())
        option = likeliestCommitment(*trials);
    if (option)
        m_commitmentOption->setOption(*option);
    m_commitment.card->setVisible(option.has_value());
    showPanel(m_commitment, std::nullopt, {});
    return [this, trials, option](const JobControl& control) -> JobRunner::Delivery {
        return [this, trials, curve = option ? commitmentCurve(*trials, *option, control) : std::nullopt] {
            if (curve)
                showPanel(m_commitment, commitmentChart(trials->scenario(), *curve),
                          commitmentSentence(trials->scenario(), *curve));
        };
    };
}

} // namespace rackoner
