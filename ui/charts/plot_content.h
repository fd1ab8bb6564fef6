#pragma once

#include "model/scenario/edits/scale.h"
#include "model/text/text_table.h"

#include <QColor>
#include <QLineF>
#include <QList>
#include <QPointF>
#include <QPolygonF>
#include <QString>

#include <functional>
#include <optional>

// What a line chart shows, without any widget. Each chart's own file fills this in, and CurvePlot draws it.

namespace rackoner {

struct Tick {
    double at = 0;
    QString label;

    bool operator==(const Tick&) const = default;
};

struct Axis {
    double low = 0;
    double high = 1;
    bool logarithmic = false;
    QList<Tick> ticks;

    /// Whether what was drawn on the other axis would be whole on this one, and still large enough to read.
    bool canStandFor(const Axis& other) const;
    bool operator==(const Axis&) const = default;
};

using TickWriter = std::function<QString(double)>;

/// An axis that holds `low` to `high`, widened to round ticks.
Axis roundAxis(double low, double high, const TickWriter& write);

/// An axis of exactly that range, with those of the candidates that lie on it.
Axis fixedAxis(double low, double high, bool logarithmic, const QList<double>& candidates, const TickWriter& write);

/// Of exactly that scale, with round ticks.
Axis scaleAxis(const Scale& scale, const TickWriter& write);

struct Curve {
    enum class Weight { Plain, Strong, Dashed, Ghost };

    /// Written at its right end. Empty for none.
    QString label;
    /// The option whose badge goes with the label.
    std::optional<int> option;
    QColor color;
    Weight weight = Weight::Plain;
    /// A y that is not a number leaves a gap.
    QList<double> x = {};
    QList<double> y = {};
    /// Fills the area down to zero, if it is valid.
    QColor fill = {};
    /// In place of `weight`, for the label alone.
    std::optional<Weight> labelWeight = {};

    /// On the line as it is drawn.
    double yAt(double at) const;
};

struct Marker {
    QPointF at;
    /// Hollow if it is not valid.
    QColor color = {};
    /// Written beside it if there is room, for the first markers first.
    QString callout = {};
    /// Shown when the pointer is near.
    QString toolTip = {};
};

/// What lies under the curves. All places are values on the axes.
struct Backdrop {
    struct Band {
        QPolygonF outline;
        QColor color;
    };

    /// Boxes of one colour.
    struct Region {
        QList<QRectF> boxes;
        QColor color;
    };

    struct Badge {
        QPointF at;
        int option = 0;
    };

    /// An entry of the key, to the right of the plot: an option, or else a colour, or else the hatching.
    struct Key {
        QString label;
        std::optional<int> option = {};
        QColor color = {};
    };

    /// A stretch of x over the whole height, with a label at its top.
    struct Span {
        double from = 0;
        double to = 0;
        QString label;
    };

    QList<Span> spans;
    QList<Band> bands;
    QList<Region> regions;
    QList<QRectF> hatched;
    QList<QLineF> borders;
    /// Dashed lines at values of x, and of y.
    QList<Tick> xGuides;
    QList<Tick> yGuides;
    QList<Badge> badges;
    QList<Key> keys;
};

struct HoverLine {
    QColor color;
    QString name;
    QStringList values;
    bool strong = false;
    bool excluded = false;
};

/// What a chart says about one place, in plain text: a tooltip, and a row of its table.
struct Hover {
    QString heading;
    QList<HoverLine> lines;

    QString richText() const;
};

struct PlotContent {
    Axis x;
    Axis y;
    Backdrop backdrop;
    /// Later ones are drawn on top.
    QList<Curve> curves;
    QList<Marker> markers;
    /// A vertical line with its label.
    std::optional<Tick> here;
    /// A held axis gives way when this value leaves it.
    double mustShow = 0;
    /// The x values that the pointer snaps to, and what is said about one of them.
    QList<double> hoverXs;
    std::function<Hover(int)> hover;
    /// In place of those, for a map, on which the pointer can also drag.
    std::function<Hover(QPointF)> hoverAnywhere;
    std::function<TextTable()> table;
};

/// A row for each of the hover's x values, unless the content brings its own table.
TextTable tableOf(const PlotContent& content);

} // namespace rackoner
