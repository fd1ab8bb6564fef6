#pragma once

#include <QScrollArea>

class QBoxLayout;

namespace rackoner {

/// A column that scrolls, and whose content is built only after it has first been painted. So the first verdict waits
/// for no page, and a page that is never opened costs nothing.
class ScrollPage : public QScrollArea {
public:
    explicit ScrollPage(const QString& name);

protected:
    virtual void build(QWidget& content) = 0;
    void paintEvent(QPaintEvent* event) override;

private:
    void ensureBuilt();
};

/// A scroll area like a ScrollPage's, around content that already exists.
QScrollArea* scrolled(QWidget* content);
/// The same, around a column of cards with a page's margins.
QScrollArea* scrolledCards(QBoxLayout* cards);

} // namespace rackoner
