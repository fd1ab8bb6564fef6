#include "ui/pages/reliability/losses_view.h"

#include "model/base/text.h"
#include "model/catalog/catalog_options.h"
#include "model/text/reliability_text.h"
#include "ui/charts/chart_options.h"
#include "ui/charts/reliability_charts.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/option_chooser.h"

namespace rackoner {
namespace {

QString tierLabel(const QString& tier)
{
    return tier == u"gold"          ? LossesView::tr("Gold")
           : tier == u"hyperscaler" ? LossesView::tr("Hyperscaler")
           : tier == u"silver"      ? LossesView::tr("Silver")
           : tier == u"own"         ? LossesView::tr("Self-run")
                                    : oneLine(tier);
}

} // namespace

LossesView::LossesView(Workbench& bench, OptionChooser& chooser)
    : OptionView(bench, chooser), m_options(makeTable("goodputs")), m_causes(makeTable("losses")),
      m_bars(new StackedBars(lossParts())), m_tiers(new QComboBox)
{
    m_options->setSelectionMode(QAbstractItemView::SingleSelection);
    const QString title = tr("Where the lost hours go");
    const QString subtitle = tr("As a share of the GPU-hours that the work takes");
    m_bars->setHeading(title, subtitle);
    auto* inputs = makeInputs<&Option::mtbfGpuHours, &Option::interruptionsPerDay, &Option::detectMinutes,
                              &Option::restartMinutes, &Option::repairHours, &Option::blastGpus>();
    arrange(
        {},
        pageOf(
            {rowOf(
                 {{titledCard(
                       tr("Useful work on each option"),
                       tr("Goodput is the share of working GPUs’ hours that does useful work. Losses are a month’s, spares included"),
                       m_options),
                   4},
                  {titledCard(tr("On the chosen option"), tr("In its first month. Click a number for its formula"),
                              m_causes),
                   3}}),
             rowOf(
                 {{titledCard(title, subtitle, m_bars), 3},
                  {titledCard(tr("How it fails"), tr("These describe the option, so they leave today’s bill as it is"),
                              columnOf({makeTiers(), inputs})),
                   2}})}));
    connect(m_options, &Table::keySelected, this, [this](std::optional<int> row) {
        const auto* badge = row ? std::get_if<BadgeMark>(&m_options->rows()[*row].cells.front().mark) : nullptr;
        if (badge && badge->option < this->bench().document.scenario().options.size())
            this->chooser().setOption(badge->option);
    });
    connect(m_bars, &StackedBars::clicked, this, [this](int option, int part) {
        explainTopic({.kind = Topic::Kind::LostHours,
                      .option = option,
                      .workload = this->bench().document.steering().workload,
                      .loss = static_cast<Loss>(part)});
    });
}

QWidget* LossesView::makeTiers()
{
    m_tiers->setObjectName("tier");
    m_tiers->setAccessibleName(tr("Provider tier"));
    m_tiers->setPlaceholderText(tr("Own figures"));
    m_tiers->setToolTip(toolTipOf(tr(
        "Gold, hyperscaler and silver are SemiAnalysis’s illustrative assumptions, not measurements. The first two fail alike.")));
    m_tiers->setFixedWidth(132);
    connect(m_tiers, &QComboBox::activated, this, [this](int tier) {
        editOption(tr("Provider tier"), [&](Scenario& scenario, int option) {
            applyTier(scenario, option, bench().store.catalog(), m_tierNames[tier]);
        });
    });
    return rowOf({{plainLabel(tr("Provider tier"), TextRole::Strong), 1}, {m_tiers, 0}});
}

JobRunner::Job LossesView::jobAbout(const Subject& subject)
{
    const Catalog& catalog = bench().store.catalog();
    m_tierNames = reliabilityTiers(catalog);
    const auto fits = [&](const QString& tier) {
        return !tier.isEmpty() && isOfTier(subject.scenario, subject.option, catalog, tier);
    };
    const QString picked = m_tierNames.value(m_tiers->currentIndex());
    QStringList labels;
    for (const QString& tier : std::as_const(m_tierNames))
        labels << tierLabel(tier);
    setItems(*m_tiers, labels);
    const auto fitting = std::ranges::find_if(std::as_const(m_tierNames), fits);
    m_tiers->setCurrentIndex(static_cast<int>(m_tierNames.indexOf(fits(picked)                    ? picked
                                                                  : fitting == m_tierNames.cend() ? QString()
                                                                                                  : *fitting)));

    return [this, subject](const JobControl&) -> JobRunner::Delivery {
        const Evaluation evaluation = evaluate(subject.scenario);
        return [this, evaluation, all = reliabilities(evaluation, subject.workload), option = subject.option,
                workload = subject.workload] {
            setFinding(lossSentence(evaluation, all, option, workload));
            m_options->setText(goodputTable(evaluation, all, workload));
            m_options->selectKey(
                static_cast<int>(std::ranges::find(evaluation.order, option) - evaluation.order.begin()));
            m_causes->setText(lossTable(evaluation, all[option], option, workload));
            m_bars->setMinimumHeight(StackedBars::heightFor(std::min(mostChartOptions, countOf(all))));
            showLosses(*m_bars, evaluation, all, option, axes());
        };
    };
}

} // namespace rackoner
