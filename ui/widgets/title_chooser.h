#pragma once

#include <QComboBox>

namespace rackoner {

/// A card's heading that is also a list of what else the card can show.
class TitleChooser : public QComboBox {
public:
    explicit TitleChooser(const QStringList& titles);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace rackoner
