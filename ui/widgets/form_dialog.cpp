#include "ui/widgets/form_dialog.h"

#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace rackoner {

FormDialog::FormDialog(const QString& title, const QString& action, QWidget* parent)
    : QDialog(parent), m_body(new QVBoxLayout), m_problem(plainLabel({}, TextRole::Body, theme().bad, Wrap::Yes)),
      m_confirm(new QPushButton(action))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(title);
    m_problem->setObjectName("problem");
    m_confirm->setObjectName("confirm");
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(m_confirm, QDialogButtonBox::AcceptRole);
    buttons->addButton(tr("Cancel"), QDialogButtonBox::RejectRole)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(12);
    column->addLayout(m_body, 1);
    column->addWidget(m_problem);
    column->addWidget(buttons);
    m_confirm->setDefault(true);
    m_problem->hide();
}

void FormDialog::showProblem(const QString& message)
{
    m_problem->setText(message);
    m_problem->setVisible(!message.isEmpty());
}

QLineEdit* makeBox(const char* name, const QString& text)
{
    auto* box = new QLineEdit(text);
    box->setObjectName(QLatin1String(name));
    return box;
}

QComboBox* makeList(const char* name, const QStringList& items, int current)
{
    auto* list = new QComboBox;
    list->setObjectName(QLatin1String(name));
    list->addItems(items);
    list->setCurrentIndex(std::max(0, current));
    return list;
}

} // namespace rackoner
