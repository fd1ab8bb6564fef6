#include "ui/widgets/table_dialog.h"

#include "model/base/text.h"
#include "ui/widgets/copying.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/table.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QScreen>
#include <QVBoxLayout>

namespace rackoner {

void openTableDialog(QWidget& parent, const QString& title, const QString& subtitle, const TextTable& content,
                     const std::function<void(const Topic&)>& explain)
{
    auto* dialog = new QDialog(&parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(title);
    auto* table = new Table({}, Table::Height::Scrolling);
    table->setObjectName("tableOfChart");
    table->setAccessibleName(title);
    table->setText(content);
    QObject::connect(table, &Table::explainRequested, dialog, [dialog, explain](const Topic& topic) {
        dialog->accept();
        explain(topic);
    });

    auto* buttons = new QDialogButtonBox;
    QObject::connect(buttons->addButton(Text::tr("Copy the Table"), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, dialog, [content] { copyToClipboard(content); });
    buttons->addButton(Text::tr("Close"), QDialogButtonBox::RejectRole)->setDefault(true);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);

    auto* column = new QVBoxLayout(dialog);
    column->setContentsMargins(20, 16, 20, 16);
    column->addWidget(plainLabel(title, TextRole::Heading));
    column->addWidget(plainLabel(subtitle, TextRole::Small, theme().muted, Wrap::Yes));
    column->addWidget(table, 1);
    column->addWidget(buttons);
    dialog->resize(QSize(std::max(560, table->widthOfContent() + 60), 190 + 26 * countOf(content.rows))
                       .boundedTo(parent.screen()->availableSize() - QSize(60, 100)));
    dialog->open();
}

} // namespace rackoner
