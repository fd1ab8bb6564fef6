#include "ui/pages/options/input_editor.h"

#include "model/base/format.h"
#include "model/costs/migration/fabric.h"
#include "ui/inputs/input_groups.h"
#include "ui/inputs/input_row.h"
#include "ui/inputs/quote_bindings.h"
#include "ui/widgets/card.h"
#include "ui/widgets/fold.h"
#include "ui/widgets/labels.h"

namespace rackoner {
namespace {

QString foldName(int group)
{
    return QStringLiteral("group%1").arg(group);
}

} // namespace

InputEditor::InputEditor(Workbench& bench) : RebuiltView(bench.document), m_bench(bench) {}

Owner InputEditor::owner() const
{
    return m_owner.existsIn(m_bench.document.scenario()) ? m_owner : Owner();
}

void InputEditor::setOwner(const Owner& owner)
{
    m_owner = owner.section == Section::Workload || owner.section == Section::Option ? owner : Owner();
    rebuildIfNeeded();
}

QList<int> InputEditor::shape() const
{
    const Owner shown = owner();
    QList<int> parts{static_cast<int>(shown.section), shown.index};
    if (shown.section == Section::Option) {
        const Option& option = m_bench.document.scenario().options[shown.index];
        parts << static_cast<int>(option.kind) << (option.hasMigrationPlan ? 1 : 0) << (option.hasLoan() ? 1 : 0)
              << (option.namesCurrency() ? 1 : 0);
    }
    return parts;
}

void InputEditor::build(QVBoxLayout& column)
{
    column.setSpacing(cardGap);
    auto* more = new Card;
    auto* folds = new QVBoxLayout(more);
    folds->setContentsMargins(cardPadding);
    folds->addWidget(plainLabel(tr("Advanced"), TextRole::Heading));
    int number = 0;
    for (InputGroup& group : inputGroups(owner().section)) {
        const QString name = foldName(number++);
        std::erase_if(group.inputs, [&](const Input* input) {
            return !InputRef{input, owner().index}.applies(m_bench.document.scenario());
        });
        if (group.inputs.empty())
            continue;
        if (group.advanced) {
            folds->addWidget(new Fold(name, group.title, [this, group](QVBoxLayout& rows) { addRows(rows, group); }));
            continue;
        }
        auto* card = new Card;
        auto* rows = new QVBoxLayout(card);
        rows->setContentsMargins(cardPadding + QMargins(0, 0, 0, 4));
        rows->addWidget(plainLabel(group.title, TextRole::Heading));
        addRows(*rows, group);
        column.addWidget(card);
    }
    column.addWidget(more);
    column.addStretch();
}

void InputEditor::addRows(QVBoxLayout& column, const InputGroup& group)
{
    column.setSpacing(8);
    for (const Input* input : group.inputs) {
        column.addWidget(new InputRow(m_bench.document, quoteBinding({input, owner().index}), InputRow::Detail::Full));
        if (input == &inputOf<&Option::fabricSwitchPorts>())
            column.addWidget(makeFabricEstimate(owner().index));
    }
}

QWidget* InputEditor::makeFabricEstimate(int option)
{
    QLabel* text = plainLabel({}, TextRole::Body, theme().text, Wrap::Yes);
    text->setObjectName("fabricEstimate");
    auto* use = new QPushButton(tr("Use as extras"));
    use->setObjectName("useFabric");
    const auto estimate = [this, option] {
        const Evaluation* evaluation = m_bench.results.evaluation();
        const bool known = evaluation && option < countOf(evaluation->scenario.options) &&
                           evaluation->scenario.options[option].isOwned();
        return known ? estimateFabric(evaluation->scenario.options[option], evaluation->options[option].capacityGpus)
                     : FabricEstimate();
    };
    const auto show = [this, estimate, text, use] {
        const Format format(m_bench.document.scenario().currency);
        const FabricEstimate fabric = estimate();
        text->setText(
            fabric.ports == 0
                ? tr("A single node needs no fabric.")
                : tr("A non-blocking fabric takes %1 ports, %2 switches and %3 cables, for %4: %5 of the nodes’ price. A node’s price may already include it.")
                      .arg(format.number(fabric.ports, 0), format.number(fabric.switches, 0),
                           format.number(fabric.cables, 0), format.money(fabric.cost),
                           format.percent(fabric.extrasShare)));
        use->setEnabled(fabric.cost > 0);
    };
    show();
    connect(&m_bench.results, &LiveResults::evaluated, text, show);
    connect(use, &QPushButton::clicked, this, [this, option, estimate] {
        const InputRef extras{&inputOf<&Option::extrasShare>(), option};
        m_bench.tryEdit(extras.input->label(), [&](Scenario& scenario) {
            extras.set(scenario, estimate().extrasShare);
            extras.setSource(scenario, Source{Origin::Estimate, QT_TRANSLATE_NOOP("Text", "The fabric estimate"),
                                              QDate::currentDate().toString(Qt::ISODate)});
        });
    });
    auto* box = new QWidget;
    auto* line = new QHBoxLayout(box);
    line->setContentsMargins({});
    line->addWidget(text, 1);
    line->addWidget(use);
    return box;
}

QWidget* InputEditor::reveal(const InputRef& ref)
{
    setOwner(ref.owner());
    QWidget* content = layout()->itemAt(0)->widget();
    const std::vector<InputGroup> groups = inputGroups(owner().section);
    for (int i = 0; i < countOf(groups); ++i) {
        if (auto* fold = content->findChild<QPushButton*>(foldName(i));
            fold && std::ranges::count(groups[i].inputs, ref.input) > 0)
            fold->setChecked(true);
    }
    for (InputControl* control : content->findChildren<InputControl*>()) {
        if (control->binding().input == ref.input)
            return control;
    }
    return nullptr;
}

} // namespace rackoner
