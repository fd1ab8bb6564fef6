#pragma once

#include <QDialog>
#include <QUrl>

class QListWidget;
class QTextBrowser;

namespace rackoner {

/// The pages under docs, which are built into the program.
class ManualDialog : public QDialog {
    Q_OBJECT

public:
    explicit ManualDialog(QWidget* parent);

    /// The one that belongs to that window, at a link such as "manual/guide.md#charts".
    static void showTopic(QWidget& window, const QString& link);
    /// False if there is no such page or heading.
    bool follow(const QUrl& link);

private:
    void findNext(const QString& words);
    void load(const QString& page);

    QListWidget* m_contents;
    QTextBrowser* m_text;
    QString m_page;
};

/// F1 in a dialog opens the manual there.
void offerManual(QDialog& dialog, const QString& link);

} // namespace rackoner
