#include "ui/pages/risk/parameter_dialog.h"

#include "model/scenario/inputs/typing.h"
#include "model/scenario/inputs/validation.h"
#include "ui/inputs/parameter_chooser.h"
#include "ui/style/glyphs.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/scroll_page.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QTimer>

namespace rackoner {
namespace {

constexpr int removeWidth = 28;

} // namespace

ParameterDialog::ParameterDialog(Document& document, const QString& title, QWidget* parent)
    : FormDialog(title, tr("Apply"), parent), m_document(document), m_rows(new QVBoxLayout)
{
}

void ParameterDialog::addRows(const QList<std::pair<QString, int>>& headingsAndWidths, QWidget* tool)
{
    m_columns = headingsAndWidths;
    auto* list = new QWidget;
    auto* column = new QVBoxLayout(list);
    column->setContentsMargins({});
    column->setSpacing(4);
    auto* headings = new QHBoxLayout;
    headings->addWidget(plainLabel(tr("Input"), TextRole::Small, theme().muted), 1);
    for (const auto& [heading, width] : headingsAndWidths) {
        QLabel* label = plainLabel(heading, TextRole::Small, theme().muted);
        label->setFixedWidth(width);
        headings->addWidget(label);
    }
    headings->addSpacing(removeWidth + column->spacing());
    column->addLayout(headings);
    column->addLayout(m_rows);
    column->addStretch();
    QScrollArea* area = scrolled(list);
    body().addWidget(area, 1);

    auto* chooser = new ParameterChooser(scenario());
    connect(chooser, &ParameterChooser::chosen, this, [this, area](const Parameter& parameter) {
        if (!findChild<QWidget*>(parameter.key(scenario())))
            addNew(parameter);
        auto* box = findChild<QWidget*>(parameter.key(scenario()))->findChild<QLineEdit*>();
        setTabOrderFromLayout(*this);
        // Once the layout has made room for it.
        QTimer::singleShot(20, box, [area, box] {
            area->ensureWidgetVisible(box);
            box->setFocus();
            box->selectAll();
        });
    });
    auto* tools = new QHBoxLayout;
    tools->addWidget(chooser);
    tools->addStretch();
    if (tool)
        tools->addWidget(tool);
    body().addLayout(tools);
}

QWidget* ParameterDialog::addRow(const Parameter& parameter, const QList<QWidget*>& widgets)
{
    auto* row = new QWidget;
    row->setObjectName(parameter.key(scenario()));
    auto* line = new QHBoxLayout(row);
    line->setContentsMargins({});
    line->setSpacing(4);
    auto* label = new LiveText(TextRole::Body, theme().text);
    label->setText(parameter.label(scenario()));
    line->addWidget(label, 1);
    for (int i = 0; i < countOf(widgets); ++i) {
        widgets[i]->setFixedWidth(m_columns[i].second);
        if (widgets[i]->focusPolicy() != Qt::NoFocus)
            widgets[i]->setAccessibleName(QStringList{label->text(), m_columns[i].first}.join(u" · "));
        line->addWidget(widgets[i]);
    }
    QPushButton* remove = linkButton({});
    remove->setObjectName("removeRow");
    remove->setIcon(iconOf(Glyph::Close, theme().muted));
    remove->setAccessibleName(tr("Remove"));
    remove->setFixedWidth(removeWidth);
    connect(remove, &QPushButton::clicked, row, &QObject::deleteLater);
    line->addWidget(remove);
    m_rows->addWidget(row);
    return row;
}

ParameterDialog::NumberBox ParameterDialog::numberBox(const char* name, double value, Unit unit,
                                                      const Range& valid) const
{
    QLineEdit* box = makeBox(name, Format(scenario().currency).typed(value, unit));
    box->setAlignment(Qt::AlignRight);
    return {box, value, unit, valid};
}

double ParameterDialog::valueOf(const NumberBox& number, const QString& label) const
{
    try {
        return number.box->isModified()
                   ? parseBoxNumber(number.box->text(), number.unit, number.valid, Format(scenario().currency))
                   : number.value;
    } catch (const Error& error) {
        number.box->setFocus();
        throw errorAbout(label, error);
    }
}

void ParameterDialog::accept()
{
    try {
        m_document.edit(windowTitle(), [this](Scenario& edited) { apply(edited); });
        FormDialog::accept();
    } catch (const Error& error) {
        showProblem(error.message());
    }
}

} // namespace rackoner
