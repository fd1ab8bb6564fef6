#pragma once

#include <QTabBar>

namespace rackoner {

/// Plain words, with a line under the one that is chosen.
class Tabs : public QTabBar {
public:
    Tabs(const QString& name, const QStringList& titles);

    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    QSize tabSizeHint(int index) const override;
    void paintEvent(QPaintEvent* event) override;
};

} // namespace rackoner
