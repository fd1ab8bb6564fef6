#pragma once

#include <QLineEdit>

#include <functional>

namespace rackoner {

/// A box that shows a value and takes a new one on Enter, or when it loses the focus. Text that is refused stays,
/// marked, until it is mended or Escape is pressed.
class ValueBox : public QLineEdit {
    Q_OBJECT

public:
    /// Applies the typed text, or throws Error.
    using Commit = std::function<void(const QString&)>;

    explicit ValueBox(Commit commit);

    /// Text that is being typed stays, unless the value itself has changed.
    void showValue(const QString& text);
    void revert();
    QString problem() const { return m_problem; }

    /// Applies what is still being typed anywhere in a window. If some is refused, gives its box the focus.
    static bool commitAll(const QWidget& window);

signals:
    /// Why the text was refused. Empty once that no longer holds.
    void problemChanged(const QString& message);

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool isPending() const { return isModified() && text() != m_shown; }
    bool commit();
    void setProblem(const QString& message);

    Commit m_commit;
    QString m_shown;
    QString m_problem;
};

} // namespace rackoner
