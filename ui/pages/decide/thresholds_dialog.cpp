#include "ui/pages/decide/thresholds_dialog.h"

#include "ui/inputs/input_row.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/value_box.h"

#include <QDialogButtonBox>
#include <QGridLayout>

namespace rackoner {

ThresholdsDialog::ThresholdsDialog(Document& document, QWidget* parent) : QDialog(parent)
{
    setObjectName("thresholdsDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Thresholds of the decision matrix"));

    const std::span<const Input> inputs = inputsOf(Section::Thresholds);
    const int perColumn = (countOf(inputs) + 1) / 2;
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(32);
    grid->setVerticalSpacing(10);
    for (int i = 0; i < countOf(inputs); ++i) {
        auto* cell = new QVBoxLayout;
        cell->setSpacing(0);
        cell->addWidget(new InputRow(document, {&inputs[i]}));
        cell->addWidget(plainLabel(inputs[i].help(), TextRole::Small, theme().muted));
        grid->addLayout(cell, i % perColumn, i / perColumn, Qt::AlignTop);
    }

    auto* buttons = new QDialogButtonBox;
    QPushButton* restore = buttons->addButton(tr("Restore the usual values"), QDialogButtonBox::ResetRole);
    restore->setObjectName("restoreThresholds");
    restore->setAutoDefault(false);
    buttons->addButton(tr("Done"), QDialogButtonBox::AcceptRole)->setDefault(true);
    connect(buttons, &QDialogButtonBox::accepted, this, &ThresholdsDialog::accept);
    connect(restore, &QPushButton::clicked, this, [&document] {
        document.edit(
            tr("Thresholds"), [](Scenario& scenario) { scenario.thresholds = {.kept = scenario.thresholds.kept}; },
            Document::Marking::None);
    });

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->setSpacing(14);
    column->addWidget(plainLabel(
        tr("These rules of thumb are industry estimates, from vendors’ buying guides of 2025–26. They are saved with the scenario, and never change the verdict."),
        TextRole::Body, theme().text, Wrap::Yes));
    column->addLayout(grid);
    column->addWidget(buttons);
}

void ThresholdsDialog::accept()
{
    if (ValueBox::commitAll(*this))
        QDialog::accept();
}

} // namespace rackoner
