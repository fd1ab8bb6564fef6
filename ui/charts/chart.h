#pragma once

#include "model/text/text_table.h"
#include "ui/style/drawing.h"

#include <QWidget>

namespace rackoner {

enum class Axes { Fit, Hold };

/// On paper, which may be grey, lines also differ by their marks.
enum class Medium { Screen, Paper };

/// A chart that paints itself alike on the screen and into a drawing. Its menu copies and saves it, with its accessible
/// name and description as its heading.
class Chart : public QWidget {
    Q_OBJECT

public:
    Chart();

    void setHeading(const QString& title, const QString& subtitle);
    /// What it shows, for those who cannot see it or want the numbers.
    virtual TextTable table() const = 0;
    /// In a dialog.
    void showTable();

    /// At its present size.
    Drawing drawing(Medium medium);

signals:
    /// By a click on it, or from its table.
    void explainRequested(const rackoner::Topic& topic);

protected:
    virtual void paintOn(QPaintDevice& device, Medium medium) = 0;
    void paintEvent(QPaintEvent* event) override;
};

enum class Slant { Rising, Falling };

/// Diagonal lines across a box, which join up with those of its neighbours.
void addHatching(QPainterPath& lines, const QRectF& box, Slant slant, double pitch);

} // namespace rackoner
