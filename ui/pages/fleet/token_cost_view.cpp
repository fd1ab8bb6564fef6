#include "ui/pages/fleet/token_cost_view.h"

#include "model/text/token_text.h"
#include "ui/charts/curve_plot.h"
#include "ui/charts/token_chart.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QLabel>

namespace rackoner {

TokenCostView::TokenCostView(Workbench& bench)
    : JobView(bench, Pace::Slow), m_plot(new CurvePlot), m_title(new LiveText(TextRole::Heading, theme().text))
{
    m_plot->setObjectName("tokenCosts");
    m_plot->setFixedHeight(270);
    auto* key = new LiveText(TextRole::Small, theme().muted, 2, 4);
    key->setText(tokenCostKey());
    arrange({}, titledCard(m_title, key, m_plot));
    connect(m_plot, &CurvePlot::clicked, this, &TokenCostView::explainPoint);
}

bool TokenCostView::stillHolds(const Scenario& earlier, const Scenario& now) const
{
    return JobView::stillHolds(earlier, now) && m_selected == bench().document.steering().workload;
}

JobRunner::Job TokenCostView::jobFor(const Scenario& scenario)
{
    m_selected = bench().document.steering().workload;
    const std::vector<int> served = workloadsWithApi(scenario);
    if (served.empty()) {
        const bool infers = std::ranges::count(scenario.workloads, WorkloadKind::Inference, &Workload::kind) > 0;
        const QString why = infers
                                ? tr("To compare, give the work a throughput, and add an API for the same model.")
                                : tr("An API can run only inference, and there is none. Add it under “What we need”.");
        return [this, why](const JobControl&) -> JobRunner::Delivery { return [this, why] { showOnly(why); }; };
    }
    const int workload = std::ranges::count(served, m_selected) > 0 ? m_selected : served.front();
    return [this, scenario, workload](const JobControl& control) -> JobRunner::Delivery {
        return [this, scenario, costs = tokenCosts(scenario, workload, control)] {
            m_shown = scenario;
            m_costs = costs;
            setFinding(tokenCostFinding(scenario, costs));
            m_title->setText(
                tr("Cost of a million tokens of %1").arg(scenario.workloads[costs.workload].displayName()));
            m_plot->setHeading(m_title->text(), tokenCostKey());
            m_plot->setContent(tokenChart(scenario, costs), Axes::Fit);
        };
    };
}

void TokenCostView::explainPoint(int curve, int point)
{
    const int apis = countOf(m_costs.apis);
    const Hosting hosting = curve < apis ? Hosting::Api : curve == apis ? Hosting::OwnGpus : Hosting::Best;
    const TokenCosts::Point& at = m_costs.points[point];
    emit bench().explainRequested(
        {{.kind = Topic::Kind::AddedTokenCost,
          .option = m_costs.apis[curve < apis ? curve : 0].option,
          .from = static_cast<int>(hosting),
          .workload = m_costs.workload},
         atVolume(m_shown, m_costs.workload, at.factor),
         tr("%1, at %2 tokens a month").arg(m_plot->content().curves[curve].label, Format({}).count(at.tokens))});
}

} // namespace rackoner
