#include "ui/widgets/notice_bar.h"

#include "ui/style/glyphs.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QPainter>

namespace rackoner {
namespace {

class NoticeRow : public QWidget {
public:
    Notice notice;

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintBox(painter, rect(), 8, theme().cautionWash, theme().cautionWash.darker(112));
    }
};

} // namespace

NoticeBar::NoticeBar()
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    hide();
}

void NoticeBar::add(const Notice& notice)
{
    remove(notice.text);
    auto* row = new NoticeRow;
    row->notice = notice;
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins(14, 5, 6, 5);
    auto* text = new LiveText(TextRole::Body, theme().text, 1, 3);
    text->setText(notice.text);
    line->addWidget(text, 1);
    if (!notice.actionLabel.isEmpty()) {
        QPushButton* button = linkButton(notice.actionLabel);
        button->setObjectName("noticeAction");
        connect(button, &QPushButton::clicked, this, [this, row, action = notice.action] {
            dismiss(row);
            action();
        });
        line->addWidget(button);
    }
    QPushButton* close = linkButton({});
    close->setIcon(iconOf(Glyph::Close, theme().muted));
    close->setAccessibleName(tr("Dismiss"));
    connect(close, &QPushButton::clicked, this, [this, row] { dismiss(row); });
    line->addWidget(close);
    layout()->addWidget(row);
    show();
}

void NoticeBar::remove(const QString& text)
{
    if (const qsizetype place = texts().indexOf(text); place >= 0)
        dismiss(layout()->itemAt(static_cast<int>(place))->widget());
}

void NoticeBar::dismiss(QWidget* row)
{
    layout()->removeWidget(row);
    row->hide();
    row->deleteLater();
    setVisible(layout()->count() > 0);
}

void NoticeBar::clear()
{
    while (layout()->count() > 0)
        dismiss(layout()->itemAt(0)->widget());
}

void NoticeBar::restyle()
{
    for (const Notice& notice : notices())
        add(notice);
}

QList<Notice> NoticeBar::notices() const
{
    QList<Notice> all;
    for (int i = 0; i < layout()->count(); ++i)
        all << static_cast<const NoticeRow*>(layout()->itemAt(i)->widget())->notice;
    return all;
}

QStringList NoticeBar::texts() const
{
    QStringList all;
    for (const Notice& notice : notices())
        all << notice.text;
    return all;
}

} // namespace rackoner
