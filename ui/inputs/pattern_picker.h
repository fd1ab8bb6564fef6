#pragma once

#include <QButtonGroup>
#include <QWidget>

namespace rackoner {

class LiveText;

/// Asks for burstiness as a choice between pictures of a week's demand.
class PatternPicker : public QWidget {
    Q_OBJECT

public:
    PatternPicker();

    /// The pictures are drawn for this utilization.
    /// With a `measured` caption, none of the pictures is the one in use.
    void showPattern(double utilization, double burstiness, const QString& measured = {});

signals:
    void picked(double burstiness);

private:
    QButtonGroup m_buttons;
    LiveText* m_caption;
};

} // namespace rackoner
