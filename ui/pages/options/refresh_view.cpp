#include "ui/pages/options/refresh_view.h"

#include "model/base/format.h"
#include "ui/charts/curve_plot.h"
#include "ui/charts/refresh_chart.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/option_chooser.h"

#include <QBoxLayout>

namespace rackoner {

RefreshView::RefreshView(Workbench& bench, OptionChooser& chooser)
    : m_bench(bench), m_chooser(chooser), m_summary(new LiveText(TextRole::Heading, theme().text, 1, 2)),
      m_apply(new QPushButton), m_plot(new CurvePlot)
{
    m_summary->setObjectName("refreshSummary");
    m_apply->setObjectName("applyRefresh");
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_summary, 1);
    heading->addWidget(m_apply);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(cardPadding);
    column->setSpacing(2);
    column->addLayout(heading);
    column->addWidget(plainLabel(
        tr("Cumulative cash over six years, or your horizon if that is longer. Labels give the cost by which plans are ranked. Newer hardware counts only through the price trend, so without one, keeping is favoured."),
        TextRole::Small, theme().muted, Wrap::Yes));
    column->addWidget(m_plot, 1);

    connect(m_apply, &QPushButton::clicked, this, [this] {
        if (const std::optional<int> option = m_chooser.option())
            m_bench.tryEdit(m_apply->text(),
                            [&](Scenario& scenario) { keepFor(scenario.options[*option], m_bestYears); });
    });
    connect(m_plot, &CurvePlot::clicked, this, [this](int curve, int t) {
        const int years = m_policies[curve].years;
        emit m_bench.explainRequested({{.kind = Topic::Kind::Cash, .option = m_option, .to = t},
                                       underPolicy(m_scenario, m_option, years),
                                       tr("If it is kept for %n year(s)", nullptr, years)});
    });
    connect(&chooser, &OptionChooser::chosen, this, &RefreshView::refresh);
    connect(&bench.document, &Document::changed, this, &RefreshView::refresh);
    connect(&bench.results, &LiveResults::stalenessChanged, this,
            [this] { setVeiled(*m_plot, m_bench.results.isEvaluationStale()); });
}

void RefreshView::showEvent(QShowEvent*)
{
    refresh();
}

void RefreshView::refresh()
{
    if (!isVisible())
        return;
    m_runner.start([this, option = m_chooser.option(), scenario = m_bench.document.scenario()](const JobControl&) {
        return [this, scenario, option,
                policies = option ? refreshPolicies(scenario, *option) : std::vector<RefreshPolicy>()] {
            showPolicies(scenario, option.value_or(0), policies);
        };
    });
}

void RefreshView::showPolicies(const Scenario& scenario, int option, const std::vector<RefreshPolicy>& policies)
{
    m_scenario = scenario;
    m_option = option;
    m_policies = policies;
    m_plot->setContent(policies.empty() ? PlotContent() : refreshChart(scenario, policies),
                       m_bench.document.isInGesture() ? Axes::Hold : Axes::Fit);
    m_apply->setVisible(!policies.empty());
    if (policies.empty())
        return m_summary->setText(tr("This scenario has no owned option. Add one from the catalog."));
    const RefreshPolicy& best = *std::ranges::min_element(policies, {}, &RefreshPolicy::expectedCost);
    m_bestYears = best.years;
    m_summary->setText(tr("Keeping it for %n year(s) costs least: %1", nullptr, best.years)
                           .arg(Format(scenario.currency).money(best.expectedCost)));
    m_apply->setText(tr("Keep it for %n year(s)", nullptr, best.years));
    m_plot->setHeading(tr("Refresh policies"), m_summary->text());
    m_apply->setEnabled(scenario.options[option].termMonths != best.years * monthsPerYear);
}

} // namespace rackoner
