#pragma once

#include "model/analysis/sensitivity/tracks.h"

#include <QSlider>

namespace rackoner {

/// A slider over a Scale, whose track shows which option wins where. It only asks for a value: its owner sets it.
class TrackSlider : public QSlider {
    Q_OBJECT

public:
    using Namer = std::function<QString(double value)>;

    /// `namer` writes a value, for tooltips and for the labels under a scale of few stops.
    explicit TrackSlider(Namer namer);

    void setScale(const Scale& scale);
    void setReading(double value);
    void setSegments(const std::vector<TrackSegment>& segments, const QStringList& optionNames);
    void setStale(bool stale);

    double reading() const { return m_reading; }
    QString readingText() const { return m_namer(m_reading); }
    const Scale& scale() const { return m_scale; }
    const std::vector<TrackSegment>& segments() const { return m_segments; }
    /// Which option wins at the reading, and how far that holds.
    QString winnerText() const { return m_stale ? QString() : toolTipAt(xOf(m_reading)); }
    /// Where a value lies, in the widget's pixels.
    double xOf(double value) const;

    /// Asks for the value that many stops away.
    void stepBy(int stops);
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {100, sizeHint().height()}; }

signals:
    /// Around a drag, or a key that is held.
    void gestureStarted();
    void gestureFinished();
    void moved(double value);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    bool hasFewStops() const { return m_stops.size() <= 6; }
    QRectF track() const;
    int stopNearest(double x) const;
    QRectF boxOf(size_t segment) const;
    void dragTo(double x);

    void finishGesture();
    void paintSegment(QPainter& painter, size_t segment) const;
    void paintStopLabels(QPainter& painter) const;
    QString toolTipAt(double x) const;

    Namer m_namer;
    Scale m_scale;
    std::vector<double> m_stops;
    double m_reading = 0;
    std::vector<TrackSegment> m_segments;
    QStringList m_optionNames;
    bool m_stale = false;
    /// From the pointer to the middle of the handle, while it is dragged.
    std::optional<double> m_grip;
};

} // namespace rackoner
