#include "ui/pages/risk/map_view.h"

#include "ui/charts/curve_plot.h"
#include "ui/widgets/card.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/scroll_page.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QLabel>

namespace rackoner {

MapView::MapView(Workbench& bench)
    : JobView(bench, Pace::Quick), m_across{new QComboBox, {}}, m_up{new QComboBox, {}},
      m_rules(new QCheckBox(tr("Rules of thumb"))), m_plot(new CurvePlot)
{
    m_plot->setObjectName("map");
    m_plot->setCursor(Qt::CrossCursor);
    m_plot->setMinimumHeight(260);
    m_rules->setObjectName("mapRules");
    m_rules->setToolTip(toolTipOf(tr("Draws the decision matrix’s thresholds for utilization, spend and run length.")));

    auto* choosers = new QHBoxLayout;
    choosers->setSpacing(8);
    const auto offer = [&](Chooser& chooser, Chooser& other, const char* name, const QString& label) {
        chooser.list->setObjectName(QLatin1String(name));
        chooser.list->setAccessibleName(label);
        chooser.list->setFixedWidth(270);
        chooser.list->setMaxVisibleItems(20);
        connect(chooser.list, &QComboBox::activated, this,
                [this, &chooser, &other](int index) { choose(chooser, other, index); });
        choosers->addWidget(plainLabel(label, TextRole::Strong));
        choosers->addWidget(chooser.list);
    };
    offer(m_across, m_up, "mapAcross", tr("Across"));
    offer(m_up, m_across, "mapUp", tr("Up"));
    choosers->addStretch();
    choosers->addWidget(m_rules);

    auto* card = new Card;
    auto* inner = new QVBoxLayout(card);
    inner->setContentsMargins(cardPadding);
    inner->addLayout(choosers);
    inner->addWidget(m_plot, 1);
    auto* cards = new QVBoxLayout;
    cards->addWidget(card);
    arrange({}, scrolledCards(cards));

    connect(m_rules, &QCheckBox::toggled, this, &MapView::showMap);

    connect(m_plot, &CurvePlot::draggedTo, this, &MapView::dragTo);
    connect(m_plot, &CurvePlot::dragFinished, &bench.document, &Document::endGesture);
}

void MapView::choose(Chooser& chooser, Chooser& other, int index)
{
    const QString key = m_parameters[index].key(bench().document.scenario());
    // Choosing what the other axis has swaps them.
    if (const QString before = std::exchange(chooser.key, key); other.key == key)
        other.key = before;
    restart();
}

bool MapView::stillHolds(const Scenario& earlier, const Scenario& now) const
{
    const auto sameKind = [](const Option& a, const Option& b) { return a.kind == b.kind; };
    return m_plane && m_steering == bench().document.steering() && earlier.workloads.size() == now.workloads.size() &&
           std::ranges::equal(earlier.options, now.options, sameKind) && m_plane->joins(earlier, now);
}

JobRunner::Job MapView::jobFor(const Scenario& scenario)
{
    m_steering = bench().document.steering();
    m_parameters = Parameter::allIn(scenario, m_steering);
    QStringList keys;
    QStringList labels;
    for (const Parameter& parameter : m_parameters) {
        keys << parameter.key(scenario);
        labels << parameter.label(scenario);
    }
    const int across = std::max(0, static_cast<int>(keys.indexOf(m_across.key)));
    int up = static_cast<int>(keys.indexOf(m_up.key));
    if (up < 0 || up == across)
        up = across == 1 ? 0 : 1;
    for (const auto& [chooser, index] : {std::pair(&m_across, across), {&m_up, up}}) {
        setItems(*chooser->list, labels);
        chooser->list->setCurrentIndex(index);
        chooser->key = keys[index];
    }
    return level(scenario, m_plane.emplace(scenario, m_parameters[across], m_parameters[up]), 0);
}

JobRunner::Job MapView::level(const Scenario& scenario, const Plane& plane, size_t step)
{
    return [this, scenario, plane, step](const JobControl& control) -> JobRunner::Delivery {
        const std::vector<int> sizes = mapSizes(scenario);
        return [this, scenario, step, isLast = step + 1 == sizes.size(),
                map = winnerMap(scenario, plane, sizes[step], control)] {
            if (!map)
                return;
            m_map = {scenario, *map};
            showMap();
            if (!isLast)
                refine(level(scenario, map->plane, step + 1));
        };
    };
}

void MapView::showMap()
{
    if (!m_map)
        return;
    const auto& [scenario, map] = *m_map;
    m_content = mapChart(scenario, map, m_rules->isChecked() ? Rules::Shown : Rules::Hidden);
    setFinding(tr("Who wins where. Drag the point to move the scenario."));
    m_plot->setHeading(tr("Who wins where"),
                       tr("“%1” across, and “%2” up").arg(map.plane.x.label(scenario), map.plane.y.label(scenario)));

    scenarioMoved();
}

void MapView::scenarioMoved()
{
    // Only a map that is current has inputs that the scenario is sure to have.
    if (isCurrent() && m_map)
        m_plot->setContent(withPlace(m_content, bench().document.scenario(), m_map->result.plane), Axes::Fit);
}

void MapView::dragTo(const QPointF& value)
{
    Document& document = bench().document;
    const std::optional<Scenario> moved =
        isCurrent() && m_map ? m_map->result.plane.around(document.scenario(), value.x(), value.y()) : std::nullopt;
    if (!moved)
        return;
    document.beginGesture();
    bench().tryEdit(tr("Move on the map"), [&](Scenario& scenario) { scenario = *moved; });
}

} // namespace rackoner
