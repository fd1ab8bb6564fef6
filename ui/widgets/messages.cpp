#include "ui/widgets/messages.h"

#include "model/base/text.h"
#include "ui/widgets/value_box.h"

#include <QPushButton>

namespace rackoner {

void ask(QWidget* parent, QMessageBox::Icon icon, const QString& heading, const QString& text,
         const QList<Answer>& answers)
{
    auto* box = new QMessageBox(parent);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setIcon(icon);
    box->setWindowTitle(QStringLiteral("Rackoner"));
    box->setTextFormat(Qt::RichText);
    box->setText("<p><b>" + heading.toHtmlEscaped() + "</b></p><p>" +
                 text.toHtmlEscaped().replace(u'\n', QStringLiteral("<br>")) + "</p>");
    for (const Answer& answer : answers) {
        QPushButton* button = box->addButton(answer.label, answer.role);
        if (&answer == &answers.front())
            box->setDefaultButton(button);
        // Once the box has closed, so that the action may open another.
        QObject::connect(box, &QDialog::finished, parent, [box, button, action = answer.action] {
            if (action && box->clickedButton() == button)
                action();
        });
    }
    box->open();
}

void tell(QWidget* parent, QMessageBox::Icon icon, const QString& heading, const QString& text)
{
    ask(parent, icon, heading, text, {{Text::tr("OK")}});
}

bool commitBeforeWriting(QWidget& window)
{
    if (ValueBox::commitAll(window))
        return true;
    tell(&window, QMessageBox::Warning, Text::tr("Nothing was saved."),
         Text::tr("A value that you typed cannot be used. Mend it, or press Escape in its box, and save again."));
    return false;
}

} // namespace rackoner
