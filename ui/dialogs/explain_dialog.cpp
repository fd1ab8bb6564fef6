#include "ui/dialogs/explain_dialog.h"

#include "ui/widgets/card.h"
#include "ui/widgets/copying.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QScrollBar>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace rackoner {
namespace {

enum Column { What, Amount, Gap, How };

class FormulaItem : public QTreeWidgetItem {
public:
    explicit FormulaItem(Expression of) : formula(std::move(of)) {}

    Expression formula;
};

/// Makes a row as tall as its wrapped text.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeWidget* tree) : QStyledItemDelegate(tree), m_tree(*tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        int width = m_tree.columnWidth(index.column()) - 12;
        for (QModelIndex above = index; index.column() == What && above.isValid(); above = above.parent())
            width -= m_tree.indentation();
        return {0, option.fontMetrics
                           .boundingRect(QRect(0, 0, std::max(60, width), 0), Qt::TextWordWrap, index.data().toString())
                           .height() +
                       9};
    }

private:
    const QTreeWidget& m_tree;
};

QStringList pathOf(const QTreeWidgetItem* item)
{
    return item ? pathOf(item->parent()) << item->text(What) : QStringList();
}

} // namespace

ExplainDialog::ExplainDialog(Workbench& bench, QWidget* parent)
    : QDialog(parent), m_bench(bench), m_heading(plainLabel({}, TextRole::Headline, theme().text, Wrap::Yes)),
      m_caption(plainLabel({}, TextRole::Small, theme().muted, Wrap::Yes)), m_tree(new QTreeWidget)
{
    setWindowTitle(tr("Explain this number"));
    m_heading->setObjectName("explained");
    m_tree->setObjectName("explanation");
    m_tree->setAccessibleName(tr("Explain this number"));
    m_tree->setHeaderLabels({tr("What"), tr("Value"), {}, tr("How it comes about")});
    m_tree->headerItem()->setTextAlignment(Amount, Qt::AlignRight | Qt::AlignVCenter);
    m_tree->setItemDelegate(new WrappingDelegate(m_tree));
    m_tree->setWordWrap(true);
    m_tree->setIndentation(16);
    m_tree->setColumnWidth(What, 350);
    m_tree->setColumnWidth(Amount, 160);
    m_tree->header()->setMinimumSectionSize(0);
    m_tree->setColumnWidth(Gap, 18);
    m_tree->setAllColumnsShowFocus(true);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    styleAsList(*m_tree);
    offerCopy(*m_tree, [this] { return textOf(*m_tree); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(20, 16, 20, 16);
    column->addWidget(m_heading);
    column->addWidget(m_caption);
    column->addWidget(m_tree, 1);
    resize(1040, 600);

    connect(m_tree, &QTreeWidget::itemExpanded, this, &ExplainDialog::fill);
    connect(m_tree, &QTreeWidget::itemCollapsed, this,
            [this](QTreeWidgetItem* item) { m_expanded.remove(pathOf(item)); });
    connect(m_tree, &QTreeWidget::itemClicked, this, &ExplainDialog::openEditor);
    auto* enter = new QAction(m_tree);
    enter->setShortcuts({Qt::Key_Return, Qt::Key_Enter});
    m_tree->addAction(enter);
    connect(enter, &QAction::triggered, this, [this] { openEditor(m_tree->currentItem()); });
    connect(m_tree->header(), &QHeaderView::sectionResized, m_tree, &QTreeWidget::doItemsLayout, Qt::QueuedConnection);
    connect(&bench.document, &Document::replaced, this, &QDialog::hide);
    connect(&bench.document, &Document::changed, this, [this] {
        if (isVisible() && !m_request.variant)
            refresh();
    });
    connect(&bench.results, &LiveResults::stalenessChanged, this, [this] {
        for (QWidget* part : std::initializer_list<QWidget*>{m_heading, m_tree})
            setVeiled(*part, m_bench.results.isEvaluationStale());
    });
}

void ExplainDialog::showNumber(const ExplainRequest& request)
{
    const Scenario& scenario = request.variant ? *request.variant : m_bench.document.scenario();
    if (request.topic.option > scenario.bestMixRow())
        return;
    m_request = request;
    m_optionId = scenario.rowId(request.topic.option);
    m_expanded.clear();
    m_tree->clear();
    m_heading->setText(tr("Working it out…"));
    const QString hint = tr("Click a row to open it. Inputs are blue: click one to edit it.");
    m_caption->setText(request.caption.isEmpty() ? hint : request.caption + u'\n' + hint);
    show();
    raise();
    activateWindow();
    refresh();
}

void ExplainDialog::refresh()
{
    const Scenario scenario = m_request.variant.value_or(m_bench.document.scenario());
    const std::optional<int> option = scenario.findRow(m_optionId);
    if (!option || m_request.topic.workload >= scenario.workloads.size() ||
        m_request.topic.against > scenario.bestMixRow())
        return hide();
    Topic topic = m_request.topic;
    topic.option = *option;
    m_runner.start([this, scenario, topic](const JobControl&) -> JobRunner::Delivery {
        const Evaluation evaluation = evaluate(scenario);
        if (std::max(topic.option, topic.against.value_or(0)) >= countOf(evaluation.options))
            return [this] { hide(); };
        return [this, scenario, formula = explain(evaluation, topic)] { showFormula(formula, scenario); };
    });
}

void ExplainDialog::showFormula(const Expression& formula, const Scenario& scenario)
{
    const int scrolledTo = m_tree->verticalScrollBar()->value();
    m_scenario = scenario;
    m_tree->clear();
    const ExplanationLine text = describe(formula, scenario);
    m_heading->setText(tr("%1: %2", "a number’s name and its value").arg(text.label, text.value));
    addItem(*m_tree->invisibleRootItem(), formula);
    // Down to the first row that has more than one part.
    for (QTreeWidgetItem* item = m_tree->topLevelItem(0); item;
         item = item->childCount() == 1 ? item->child(0) : nullptr)
        item->setExpanded(true);
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolledTo);
}

void ExplainDialog::addItem(QTreeWidgetItem& parent, const Expression& formula)
{
    const ExplanationLine text = describe(formula, m_scenario);
    auto* item = new FormulaItem(formula);
    item->setText(What, text.label);
    item->setText(Amount, text.value);
    item->setText(How, text.filledIn.isEmpty() ? text.inWords : text.inWords + "\n= " + text.filledIn);
    item->setTextAlignment(Amount, Qt::AlignRight | Qt::AlignVCenter);
    item->setForeground(How, theme().muted);
    if (formula.node().kind == Expression::Kind::Input)
        item->setForeground(What, theme().accent);
    if (!namedParts(formula).empty())
        item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    parent.addChild(item);
    if (m_expanded.contains(pathOf(item)))
        item->setExpanded(true);
}

void ExplainDialog::fill(QTreeWidgetItem* item)
{
    m_expanded.insert(pathOf(item));
    if (item->childCount() > 0)
        return;
    for (const Expression& part : namedParts(static_cast<FormulaItem*>(item)->formula))
        addItem(*item, part);
}

void ExplainDialog::openEditor(QTreeWidgetItem* item)
{
    if (!item)
        return;
    const Expression::Node& node = static_cast<FormulaItem*>(item)->formula.node();
    if (node.kind != Expression::Kind::Input)
        return item->setExpanded(!item->isExpanded());
    if (const std::optional<Owner> owner = node.input.owner().counterpart(m_scenario, m_bench.document.scenario())) {
        // It would cover the editor.
        hide();
        emit m_bench.editRequested({node.input.input, owner->index});
    }
}

} // namespace rackoner
