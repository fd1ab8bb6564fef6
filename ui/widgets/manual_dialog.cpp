#include "ui/widgets/manual_dialog.h"

#include "model/base/files.h"
#include "model/base/language.h"
#include "ui/widgets/labels.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFileInfo>
#include <QLineEdit>
#include <QListWidget>
#include <QRegularExpression>
#include <QScreen>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace rackoner {

namespace {

const QStringList& listedPages()
{
    static const QStringList pages{"/manual/first-decision.md", "/manual/guide.md",      "/manual/quotes.md",
                                   "/manual/fleet.md",          "/manual/api.md",        "/manual/negotiating.md",
                                   "/manual/importing.md",      "/manual/money.md",      "/manual/risk.md",
                                   "/manual/moving.md",         "/manual/meeting.md",    "/manual/reports.md",
                                   "/manual/files.md",          "/manual/settings.md",   "/manual/glossary.md",
                                   "/reference/risk.md",        "/reference/moving.md",  "/reference/reports.md",
                                   "/reference/model.md",       "/reference/finance.md", "/reference/file-format.md",
                                   "/reference/commands.md",    "/reference/imports.md", "/manual/installing.md"};
    return pages;
}

QString markdownOf(const QString& page)
{
    return QString::fromUtf8(readResource("manual" + page));
}

/// As GitHub names a heading in a link.
QString anchorOf(const QTextBlock& heading)
{
    static const QRegularExpression dropped(QStringLiteral(R"([^\w -])"));
    return heading.text().toLower().remove(dropped).replace(u' ', u'-');
}

/// Qt sets Markdown with no room around anything.
void spaceOut(QTextDocument& document)
{
    for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
        QTextCursor cursor(block);
        QTextBlockFormat format = block.blockFormat();
        const bool isTight = cursor.currentTable() || format.hasProperty(QTextFormat::BlockCodeLanguage);
        format.setTopMargin(isTight ? 0 : format.headingLevel() > 1 ? 22 : 8);
        format.setBottomMargin(isTight ? 0 : 8);
        format.setNonBreakableLines(false);
        format.setLineHeight(120, QTextBlockFormat::ProportionalHeight);
        cursor.setBlockFormat(format);
    }
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorderCollapse(true);
            format.setBorder(1);
            format.setBorderBrush(theme().controlBorder);
            format.setCellPadding(5);
            table->setFormat(format);
        }
    }
}

void fitPictures(QTextDocument& document, int width)
{
    for (QTextCursor cursor = document.find(QString(QChar::ObjectReplacementCharacter)); !cursor.isNull();
         cursor = document.find(QString(QChar::ObjectReplacementCharacter), cursor)) {
        QTextImageFormat format = cursor.charFormat().toImageFormat();
        const QString path = ":/manual/images/" + QFileInfo(format.name()).fileName();
        const QImage picture(path);
        document.addResource(QTextDocument::ImageResource, QUrl("qrc" + path),
                             picture.scaledToWidth(std::min(width, picture.width()), Qt::SmoothTransformation));
        format.setName("qrc" + path);
        cursor.setCharFormat(format);
        QTextBlockFormat block = cursor.blockFormat();
        block.setLineHeight(0, QTextBlockFormat::SingleHeight);
        cursor.setBlockFormat(block);
    }
}

} // namespace

ManualDialog::ManualDialog(QWidget* parent) : QDialog(parent), m_contents(new QListWidget), m_text(new QTextBrowser)
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Manual"));
    auto* search = new QLineEdit;
    search->setObjectName("manualSearch");
    search->setPlaceholderText(tr("Find in the manual"));
    search->setAccessibleName(search->placeholderText());
    styleAsList(*m_contents);
    m_contents->setAccessibleName(tr("Contents"));
    m_contents->setSpacing(3);
    m_contents->setWordWrap(true);
    m_contents->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const QString& page : listedPages())
        m_contents->addItem(markdownOf(page).section(u'\n', 0, 0).mid(2).trimmed());
    m_text->setObjectName("manualText");
    m_text->setAccessibleName(windowTitle());
    m_text->setFrameShape(QFrame::NoFrame);
    m_text->setOpenLinks(false);
    m_text->setTabChangesFocus(true);

    auto* side = new QVBoxLayout;
    side->addWidget(search);
    side->addWidget(m_contents, 1);
    if (currentLanguage() != Language::English)
        side->addWidget(plainLabel(tr("The manual is in English only."), TextRole::Small, theme().muted, Wrap::Yes));
    auto* row = new QHBoxLayout(this);
    row->setSpacing(18);
    row->addLayout(side, 1);
    row->addWidget(m_text, 3);
    resize(QSize(1080, 800).boundedTo(screen()->availableSize() - QSize(60, 70)));

    connect(m_contents, &QListWidget::currentRowChanged, this,
            [this](int page) { load(listedPages().value(page, m_page)); });
    connect(m_text, &QTextBrowser::anchorClicked, this, &ManualDialog::follow);
    connect(search, &QLineEdit::returnPressed, this, [this, search] { findNext(search->text()); });
    new QShortcut(QKeySequence::Find, this, [search] { search->setFocus(Qt::ShortcutFocusReason); });
}

void ManualDialog::showTopic(QWidget& window, const QString& link)
{
    auto* manual = window.findChild<ManualDialog*>({}, Qt::FindDirectChildrenOnly);
    if (!manual)
        manual = new ManualDialog(&window);
    manual->show();
    manual->activateWindow();
    manual->follow(QUrl(u'/' + link));
}

void ManualDialog::load(const QString& page)
{
    if (std::exchange(m_page, page) == page)
        return;
    m_contents->setCurrentRow(static_cast<int>(listedPages().indexOf(page)));
    // Qt would lay a table out again for each of its cells.
    m_text->document()->setLayoutEnabled(false);
    m_text->setMarkdown(markdownOf(page));
    spaceOut(*m_text->document());
    fitPictures(*m_text->document(), width() * 2 / 3);
    m_text->document()->setLayoutEnabled(true);
}

bool ManualDialog::follow(const QUrl& link)
{
    const QString page = QUrl(m_page).resolved(link).path();
    if (!QFileInfo(":/manual" + page).isFile())
        return false;
    load(page);
    for (QTextBlock block = m_text->document()->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 0 && (!link.hasFragment() || anchorOf(block) == link.fragment())) {
            // From below, so that the heading comes to stand at the top.
            m_text->moveCursor(QTextCursor::End);
            m_text->setTextCursor(QTextCursor(block));
            return true;
        }
    }
    return false;
}

void ManualDialog::findNext(const QString& words)
{
    if (words.isEmpty() || m_text->find(words))
        return;
    const QStringList& pages = listedPages();
    for (qsizetype step = 1, from = pages.indexOf(m_page); step <= pages.size(); ++step) {
        if (const QString& page = pages[(from + step) % pages.size()];
            markdownOf(page).simplified().contains(words, Qt::CaseInsensitive)) {
            follow(QUrl(page));
            if (m_text->find(words))
                return;
        }
    }
    QApplication::beep();
}

void offerManual(QDialog& dialog, const QString& link)
{
    new QShortcut(Qt::Key_F1, &dialog, [&dialog, link] { ManualDialog::showTopic(dialog, link); });
}

} // namespace rackoner
