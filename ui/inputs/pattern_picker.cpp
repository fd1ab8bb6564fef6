#include "ui/inputs/pattern_picker.h"

#include "model/analysis/sensitivity/demand_profile.h"
#include "model/base/format.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QPainter>

namespace rackoner {
namespace {

struct Pattern {
    double burstiness;
    const char* name;
    const char* meaning;
};

constexpr std::array patterns{
    Pattern{0.15, QT_TRANSLATE_NOOP("rackoner::PatternPicker", "Level"),
            QT_TRANSLATE_NOOP("rackoner::PatternPicker", "Near the average, with brief peaks and dips")},
    Pattern{0.4, QT_TRANSLATE_NOOP("rackoner::PatternPicker", "Waves"),
            QT_TRANSLATE_NOOP("rackoner::PatternPicker", "Rises and falls through each day")},
    Pattern{0.65, QT_TRANSLATE_NOOP("rackoner::PatternPicker", "Bursts"),
            QT_TRANSLATE_NOOP("rackoner::PatternPicker", "Mostly well above or well below the average")},
    Pattern{1, QT_TRANSLATE_NOOP("rackoner::PatternPicker", "On–off"),
            QT_TRANSLATE_NOOP("rackoner::PatternPicker", "Either the full peak or nothing")},
};

class WeekButton : public QAbstractButton {
public:
    explicit WeekButton(double burstiness) : m_burstiness(burstiness)
    {
        setCheckable(true);
        setCursor(Qt::PointingHandCursor);
        setFocusPolicy(Qt::TabFocus);
        setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }

    void setUtilization(double utilization)
    {
        // Finer steps would not show at this size, and each would cost a slider step a repaint.
        const double coarse = std::max(0.05, std::round(utilization * 10) / 10);
        if (std::exchange(m_utilization, coarse) != coarse)
            update();
    }

    QSize sizeHint() const override { return {56, 54}; }

protected:
    void paintEvent(QPaintEvent*) override
    {
        constexpr int labelHeight = 18;
        QPainter painter(this);
        const QColor ink = isChecked() ? theme().accent : theme().muted;
        paintBox(painter, rect(), 6, isChecked() ? theme().accentWash : theme().card,
                 isChecked() ? ink : theme().controlBorder);
        if (hasFocus())
            paintFocusRing(painter, rect(), theme().text);

        const QRectF plot = QRectF(rect()).adjusted(4, 6, -4, -labelHeight - 1);
        const std::array week = typicalWeek(m_utilization, m_burstiness);
        QPolygonF outline{plot.bottomLeft()};
        for (int hour = 0; hour < hoursPerWeek; ++hour)
            outline << QPointF(plot.left() + plot.width() * hour / (hoursPerWeek - 1),
                               plot.bottom() - plot.height() * week[hour]);
        outline << plot.bottomRight();
        painter.setPen(Qt::NoPen);
        painter.setBrush(isChecked() ? ink : theme().faint);
        painter.drawPolygon(outline);

        painter.setPen(ink);
        painter.setFont(fontFor(isChecked() ? TextRole::SmallStrong : TextRole::Small));
        painter.drawText(rect().adjusted(0, height() - labelHeight - 1, 0, -1), Qt::AlignCenter, text());
    }

private:
    double m_burstiness;
    double m_utilization = 0.5;
};

} // namespace

PatternPicker::PatternPicker() : m_caption(new LiveText(TextRole::Small, theme().muted, 1, 2))
{
    auto* row = new QHBoxLayout;
    row->setSpacing(6);
    for (int i = 0; i < countOf(patterns); ++i) {
        auto* button = new WeekButton(patterns[i].burstiness);
        button->setObjectName(QStringLiteral("pattern%1").arg(i));
        button->setText(tr(patterns[i].name));
        button->setToolTip(toolTipOf(tr("A week of demand, Monday to Sunday. %1.").arg(tr(patterns[i].meaning))));
        m_buttons.addButton(button, i);
        row->addWidget(button);
    }
    connect(&m_buttons, &QButtonGroup::idClicked, this, [this](int i) { emit picked(patterns[i].burstiness); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addLayout(row);
    column->addWidget(m_caption);
}

void PatternPicker::showPattern(double utilization, double burstiness, const QString& measured)
{
    const auto nearest = std::ranges::min_element(
        patterns, {}, [&](const Pattern& pattern) { return std::abs(pattern.burstiness - burstiness); });
    const bool exact = nearest->burstiness == burstiness && measured.isEmpty();
    // An exclusive group would not let go of its last button.
    m_buttons.setExclusive(false);
    for (int i = 0; i < countOf(patterns); ++i) {
        auto* button = static_cast<WeekButton*>(m_buttons.button(i));
        button->setUtilization(utilization);
        button->setChecked(exact && &patterns[i] == &*nearest);
    }
    m_buttons.setExclusive(exact);
    m_caption->setText(!measured.isEmpty() ? measured
                       : utilization == 1  ? tr("At 100% utilization, demand is flat")
                       : exact             ? tr(nearest->meaning)
                                           : tr("Its own: burstiness %1, nearest to “%2”")
                                     .arg(Format({}).rounded(burstiness, Unit::Share), tr(nearest->name)));
}

} // namespace rackoner
