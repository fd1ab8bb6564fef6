#include "ui/pages/fleet/grid_card.h"

#include "ui/inputs/quote_bindings.h"
#include "ui/widgets/keyboard.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/layouts.h"

#include <QGridLayout>
#include <QMenu>

namespace rackoner {

GridCard::GridCard(Workbench& bench, const QString& title, const QString& subtitle, const QList<Column>& columns,
                   const QList<QWidget*>& tools)
    : m_bench(bench), m_grid(new QGridLayout), m_problem(paragraph("problem", theme().bad)),
      m_lastColumn(countOf(columns))
{
    auto* words = new QVBoxLayout;
    words->setSpacing(2);
    words->addWidget(plainLabel(title, TextRole::Heading));
    words->addWidget(plainLabel(subtitle, TextRole::Small, theme().muted, Wrap::Yes));
    auto* top = new QHBoxLayout;
    top->addLayout(words, 1);
    for (QWidget* tool : tools)
        top->addWidget(tool, 0, Qt::AlignTop);

    tabAlongRows(*m_grid);
    m_grid->setHorizontalSpacing(6);
    m_grid->setVerticalSpacing(4);
    for (int c = 0; c < countOf(columns); ++c) {
        QLabel* heading = plainLabel(columns[c].heading, TextRole::SmallStrong, theme().muted, Wrap::Yes);
        if (columns[c].stretch > 0)
            heading->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
        m_grid->addWidget(heading, 0, c, Qt::AlignBottom);
        m_grid->setColumnStretch(c, columns[c].stretch);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(cardPadding + QMargins(0, 0, 0, 4));
    column->addLayout(top);
    column->addLayout(m_grid);
    column->addWidget(m_problem);
    m_problem->hide();
    connect(&bench.document, &Document::changed, this, [this] { showProblem({}); });
}

InputControl* GridCard::control(const Binding& binding)
{
    auto* made = new InputControl(m_bench.document, binding);
    slantEstimate(*made, m_bench.document);
    connect(made, &InputControl::problemChanged, this, &GridCard::showProblem);
    return made;
}

QMenu* GridCard::addMenu(int row, const InputRef& name)
{
    QPushButton* button = linkButton(tr("More"));
    button->setObjectName("more");
    auto* menu = new QMenu(button);
    menu->addAction(tr("All inputs…"), this, [this, name] { emit m_bench.editRequested(name); });
    button->setMenu(menu);
    m_grid->addWidget(button, row, m_lastColumn);
    return menu;
}

void GridCard::showProblem(const QString& message)
{
    setParagraph(*m_problem, {message});
}

} // namespace rackoner
