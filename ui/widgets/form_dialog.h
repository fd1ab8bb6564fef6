#pragma once

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QVBoxLayout;

namespace rackoner {

/// A dialog with a body, a line for what went wrong, Cancel, and one button that acts. It deletes itself when closed.
class FormDialog : public QDialog {
    Q_OBJECT

public:
    /// The button that acts has the object name "confirm".
    FormDialog(const QString& title, const QString& action, QWidget* parent);

protected:
    QVBoxLayout& body() { return *m_body; }
    QPushButton& confirmButton() { return *m_confirm; }
    void showProblem(const QString& message);

private:
    QVBoxLayout* m_body;
    QLabel* m_problem;
    QPushButton* m_confirm;
};

QLineEdit* makeBox(const char* name, const QString& text);
QComboBox* makeList(const char* name, const QStringList& items, int current = 0);

} // namespace rackoner
