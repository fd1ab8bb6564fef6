#include "ui/widgets/value_box.h"

#include "model/base/error.h"
#include "ui/style/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace rackoner {

ValueBox::ValueBox(Commit commit) : m_commit(std::move(commit))
{
    setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    // A file that is dropped here is meant for the window.
    setAcceptDrops(false);
}

void ValueBox::showValue(const QString& text)
{
    if (std::exchange(m_shown, text) != text)
        revert();
}

void ValueBox::revert()
{
    setText(m_shown);
    setCursorPosition(0);
    setProblem({});
}

bool ValueBox::commit()
{
    // The text shown is rounded, so only text that was typed may be applied.
    if (!isPending()) {
        setProblem({});
        return true;
    }
    try {
        m_commit(text());
    } catch (const Error& error) {
        setProblem(error.message());
        return false;
    }
    revert();
    return true;
}

bool ValueBox::commitAll(const QWidget& window)
{
    for (ValueBox* box : window.findChildren<ValueBox*>()) {
        if (!box->commit()) {
            box->setFocus();
            return false;
        }
    }
    return true;
}

void ValueBox::setProblem(const QString& message)
{
    if (std::exchange(m_problem, message) == message)
        return;
    QPalette colors = palette();
    colors.setColor(QPalette::Base, message.isEmpty() ? theme().card : theme().badWash);
    setPalette(colors);
    emit problemChanged(message);
}

bool ValueBox::event(QEvent* event)
{
    // With nothing typed, Undo and Redo are the document's.
    if (event->type() == QEvent::ShortcutOverride && !isPending()) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo))
            return false;
    }
    return QLineEdit::event(event);
}

void ValueBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        const bool typed = isPending();
        commit();
        selectAll();
        event->setAccepted(typed);
    } else if (event->key() == Qt::Key_Escape && isPending()) {
        revert();
        selectAll();
    } else {
        QLineEdit::keyPressEvent(event);
    }
}

void ValueBox::focusInEvent(QFocusEvent* event)
{
    QLineEdit::focusInEvent(event);
    // After the click has placed the cursor, so that typing replaces the number.
    if (event->reason() == Qt::MouseFocusReason && alignment().testFlag(Qt::AlignRight))
        QMetaObject::invokeMethod(this, &QLineEdit::selectAll, Qt::QueuedConnection);
}

void ValueBox::focusOutEvent(QFocusEvent* event)
{
    QLineEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason && event->reason() != Qt::ActiveWindowFocusReason)
        commit();
}

void ValueBox::paintEvent(QPaintEvent* event)
{
    // A box with no frame reads as a label, so text that does not fit ends as a label's would.
    const QRect room = rect().adjusted(2, 0, -2, 0);
    if (hasFrame() || hasFocus() || fontMetrics().horizontalAdvance(text()) <= room.width())
        return QLineEdit::paintEvent(event);
    QPainter(this).drawText(room, static_cast<int>(alignment()),
                            fontMetrics().elidedText(text(), Qt::ElideRight, room.width()));
}

void ValueBox::hideEvent(QHideEvent* event)
{
    if (!event->spontaneous() && !m_problem.isEmpty())
        revert();
    QLineEdit::hideEvent(event);
}

} // namespace rackoner
