#pragma once

#include "ui/style/theme.h"

#include <QLabel>
#include <QPushButton>

class QAbstractItemView;
class QComboBox;

namespace rackoner {

enum class Wrap { No, Yes };

/// A label that never reads its text as markup.
QLabel* plainLabel(const QString& text, TextRole role, const QColor& color = theme().text, Wrap wrap = Wrap::No);

/// A small button that looks like a link.
QPushButton* linkButton(const QString& text);

void setLinkColor(QPushButton& link, const QColor& color);

/// No frame, one whole row selected at a time, and a quiet highlight.
void styleAsList(QAbstractItemView& view);

/// For menus and buttons, which read an ampersand as a shortcut.
QString withoutMnemonics(QString text);

/// Leaves the list alone if it already has these items.
void setItems(QComboBox& list, const QStringList& items);

/// Text that changes while a slider is dragged. Its box keeps the height that it has reached until `relax` is
/// called, so that nothing else moves and the window is not laid out again at each step.
class LiveText : public QWidget {
    Q_OBJECT

public:
    /// It takes up `fewestLines` even when empty. Text beyond `mostLines` is cut short, and shown as the tooltip.
    LiveText(TextRole role, const QColor& color, int fewestLines = 1, int mostLines = 1);

    QString text() const { return m_text; }
    void setText(const QString& text);
    void setRole(TextRole role);
    void setColor(const QColor& color);
    void relax();

    /// For sentences that each stand alone: leaving out the last ones then takes no ellipsis.
    void setSentencesOptional() { m_ellipsis.clear(); }

    /// Takes up exactly that many lines from now on.
    void setLines(int count);
    /// How many its text would take in that role, at its present width.
    int linesIn(TextRole role) const;
    static int lineHeightOf(TextRole role);
    bool isCutShort() const { return m_cutShort; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void breakLines();
    void wrap();

    QString m_text;
    TextRole m_role;
    QColor m_color;
    int m_fewestLines;
    int m_mostLines;
    int m_heldLines;
    QStringList m_lines;
    QString m_ellipsis = QStringLiteral("\u00a0…");
    bool m_cutShort = false;
};

/// A word or two on a tinted ground.
class Chip : public QWidget {
    Q_OBJECT

public:
    Chip();

    QString text() const { return m_text; }
    void set(const QString& text, const QColor& ink, const QColor& ground);
    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QString m_text;
    QColor m_ink;
    QColor m_ground;
};

} // namespace rackoner
