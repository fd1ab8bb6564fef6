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
    void showPattern(double utilization, double burstiness);

signals:
    void picked(double burstiness);

private:
    QButtonGroup m_buttons;
    LiveText* m_caption;
};

} // namespace rackoner
