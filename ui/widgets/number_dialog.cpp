#include "ui/widgets/number_dialog.h"

#include "model/base/error.h"
#include "model/scenario/inputs/typing.h"
#include "ui/widgets/labels.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace rackoner {

NumberDialog::NumberDialog(const Question& question, const Format& format, QWidget* parent,
                           std::function<void(double)> use)
    : FormDialog(question.title, tr("Apply"), parent), m_rows(new QFormLayout)
{
    QLineEdit* box = makeBox("number", question.usual ? format.typed(*question.usual, question.unit) : QString());
    m_use = [box, question, format, shown = box->text(), use = std::move(use)] {
        // What is shown of the usual value may be rounded.
        use(question.usual && box->text() == shown
                ? *question.usual
                : parseBoxNumber(box->text(), question.unit, question.valid, format));
    };
    setMinimumWidth(460);
    body().addWidget(plainLabel(question.about, TextRole::Body, theme().text, Wrap::Yes));
    body().addLayout(m_rows);
    addRow(question.label, box);
    box->setFocus();
}

void NumberDialog::addRow(const QString& label, QWidget* widget)
{
    widget->setAccessibleName(label);
    m_rows->addRow(plainLabel(label, TextRole::Body), widget);
}

void NumberDialog::accept()
{
    try {
        m_use();
        FormDialog::accept();
    } catch (const Error& error) {
        showProblem(error.message());
    }
}

} // namespace rackoner
