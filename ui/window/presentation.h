#pragma once

#include "ui/document/workbench.h"

#include <QGraphicsView>

namespace rackoner {

class LiveText;

/// The sliders, the verdict and one chart, enlarged to fill a screen. It works on a copy of the scenario, and deletes
/// itself when closed.
class Presentation : public QGraphicsView {
    Q_OBJECT

public:
    Presentation(const Workbench& from, QWidget* parent);
    ~Presentation() override;

    Workbench& bench() { return m_bench; }
    QWidget& stage() { return *m_stage; }

signals:
    /// On closing, if the sliders were left where neither a pin nor the scenario has them.
    void leftAt(const rackoner::Scenario& scenario);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;

private:
    void build();
    void stepBy(int slides);
    void showHeading();

    Workbench m_bench;
    /// The pins, after the scenario itself unless it is one of them.
    QList<Pin> m_slides;
    int m_slide = 0;
    QWidget* m_stage;
    LiveText* m_heading;
    LiveText* m_caption;
};

} // namespace rackoner
