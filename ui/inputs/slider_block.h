#pragma once

#include "ui/document/live_results.h"

#include <QWidget>

class QHBoxLayout;
class QLabel;

namespace rackoner {

class LiveText;
class TrackSlider;
class ValueBox;

/// One of the four sliders, with its box, its track and its caption.
class SliderBlock : public QWidget {
    Q_OBJECT

public:
    SliderBlock(Document& document, LiveResults& results, Slider slider);

    /// Puts a small control to the right of the caption.
    void addBesideCaption(QWidget* widget);

signals:
    /// Only for spend, whose caption holds costs.
    void captionClicked();

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    void moveTo(double value);
    void dragTo(double value);
    void showProblem(const QString& message);
    void showScenario();
    void showCaption();
    void showTrack();

    Document& m_document;
    LiveResults& m_results;
    Slider m_slider;
    QLabel* m_label;
    ValueBox* m_box;
    TrackSlider* m_track;
    LiveText* m_caption;
    QHBoxLayout* m_captionLine;
    QString m_problem;
};

} // namespace rackoner
