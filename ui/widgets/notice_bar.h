#pragma once

#include <QWidget>

#include <functional>

namespace rackoner {

struct Notice {
    QString text;
    /// A button, if it has a label. Using it dismisses the notice.
    QString actionLabel = {};
    std::function<void()> action = {};
};

/// Things that the user should know, above the verdict, until each is dismissed. Hidden while there are none.
class NoticeBar : public QWidget {
    Q_OBJECT

public:
    NoticeBar();

    /// In place of any with the same text.
    void add(const Notice& notice);
    void remove(const QString& text);
    void clear();
    /// Makes the rows again, in the present theme.
    void restyle();
    QStringList texts() const;

private:
    QList<Notice> notices() const;
    void dismiss(QWidget* row);
};

} // namespace rackoner
