#include "ui/inputs/input_control.h"

#include "model/base/error.h"
#include "model/scenario/edits/edits.h"
#include "model/scenario/inputs/typing.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/value_box.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QMenu>

namespace rackoner {

InputControl::InputControl(Document& document, Binding binding) : m_document(document), m_binding(std::move(binding))
{
    QWidget* control = makeControl();
    control->setObjectName(QLatin1String(m_binding.input->key));
    control->setAccessibleName(m_binding.shownLabel());
    control->setAccessibleDescription(m_binding.shownHelp());
    if (!m_check)
        control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setToolTip(toolTipOf(m_binding.shownHelp()));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    // It is not made the focus proxy: Tab would then jump to it from wherever this lies in the chain.
    layout->addWidget(control);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

bool InputControl::namesAnOption() const
{
    return m_binding.input == &inputOf<&Scenario::today>() || m_binding.input == &inputOf<&Option::overflow>();
}

QStringList InputControl::candidateIds() const
{
    const bool overflow = m_binding.input == &inputOf<&Option::overflow>();
    QStringList ids(overflow ? 1 : 0);
    for (const Option& option : m_document.scenario().options) {
        if (!overflow || option.isElastic())
            ids << option.id;
    }
    return ids;
}

QWidget* InputControl::makeControl()
{
    const Input& input = *m_binding.input;
    if (input.field.type == ValueType::Flag) {
        m_check = new QCheckBox(withoutMnemonics(m_binding.shownLabel()));
        connect(m_check, &QCheckBox::clicked, this, [this](bool on) { applyOrSay(on); });
        return m_check;
    }
    if (input.field.type == ValueType::Choice || namesAnOption()) {
        m_list = new QComboBox;
        for (const Choice& choice : input.field.choices)
            m_list->addItem(labelOf(choice));
        connect(m_list, &QComboBox::activated, this, [this](int index) {
            applyOrSay(namesAnOption() ? Value(candidateIds().value(index)) : Chosen{index});
        });
        return m_list;
    }
    if (&input == &inputOf<&Option::serves>()) {
        m_workloads = new QPushButton;
        m_workloads->setMenu(new QMenu(m_workloads));
        connect(m_workloads->menu(), &QMenu::aboutToShow, this, &InputControl::fillWorkloadMenu);
        return m_workloads;
    }
    m_box = new ValueBox([this](const QString& text) { apply(parse(text)); });
    m_box->setPlaceholderText(input.blank());
    if (input.field.type != ValueType::Number)
        m_box->setAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    connect(m_box, &ValueBox::problemChanged, this, &InputControl::problemChanged);
    return m_box;
}

void InputControl::fillWorkloadMenu()
{
    const Scenario& scenario = m_document.scenario();
    const Option& option = scenario.options[m_binding.index()];
    m_workloads->menu()->clear();
    for (const Workload& toggled : scenario.workloads) {
        QStringList served;
        for (const Workload& workload : scenario.workloads) {
            if (option.servesWorkload(workload) != (workload.id == toggled.id))
                served << workload.id;
        }
        const Value value = served.size() == scenario.workloads.size() ? Value() : served;
        QAction* action = m_workloads->menu()->addAction(withoutMnemonics(toggled.displayName()), this,
                                                         [this, value] { applyOrSay(value); });
        action->setCheckable(true);
        action->setChecked(option.servesWorkload(toggled));
        action->setEnabled(!served.isEmpty());
    }
}

Value InputControl::parse(const QString& text) const
{
    const Input& input = *m_binding.input;
    const Format format(m_document.scenario().currency);
    if (input.blankText &&
        (text.trimmed().isEmpty() || text.trimmed().compare(input.blank(), Qt::CaseInsensitive) == 0))
        return leftOutValue(input);
    if (input.field.type != ValueType::Number)
        return parseValue(text.trimmed(), input, m_binding.shownLabel(), format);
    return parseBoxNumber(text, m_binding.unit.value_or(input.unit), input.valid, format) /
           (m_binding.factor ? m_binding.factor(m_document.scenario()) : 1);
}

void InputControl::apply(const Value& value)
{
    if (!m_binding.ref().owner().existsIn(m_document.scenario()))
        return;
    m_document.edit(m_binding.shownLabel(), [&](Scenario& scenario) {
        if (m_binding.apply)
            m_binding.apply(scenario, value);
        else
            setInput(scenario, m_binding.ref(), value);
    });
}

void InputControl::applyOrSay(const Value& value)
{
    try {
        apply(value);
        emit problemChanged({});
    } catch (const Error& error) {
        refresh();
        emit problemChanged(error.message());
    }
}

QString InputControl::boxText() const
{
    const Scenario& scenario = m_document.scenario();
    const Input& input = *m_binding.input;
    const Value value = m_binding.ref().get(scenario);
    if (input.blankText && value == leftOutValue(input))
        return {};
    if (!m_binding.factor)
        return valueText(scenario, m_binding.ref());
    return Format(scenario.currency)
        .typed(std::get<double>(value) * m_binding.factor(scenario), m_binding.unit.value_or(input.unit));
}

void InputControl::refresh()
{
    const Scenario& scenario = m_document.scenario();
    const InputRef ref = m_binding.ref();
    // Its page is about to be rebuilt.
    if (!ref.owner().existsIn(scenario))
        return;
    const Value value = ref.get(scenario);
    if (m_check) {
        m_check->setChecked(std::get<bool>(value));
    } else if (m_list && namesAnOption()) {
        QStringList names;
        for (const QString& id : candidateIds())
            names << (id.isEmpty() ? ref.input->blank()
                                   : scenario.options[scenario.findOption(id).value_or(0)].displayName());
        setItems(*m_list, names);
        m_list->setCurrentIndex(static_cast<int>(candidateIds().indexOf(std::get<QString>(value))));
    } else if (m_list) {
        m_list->setCurrentIndex(std::get<Chosen>(value).index);
    } else if (m_workloads) {
        const auto* served = std::get_if<QStringList>(&value);
        m_workloads->setText(served
                                 ? tr("%1 of %n workload(s)", nullptr, countOf(scenario.workloads)).arg(served->size())
                                 : ref.input->blank());
    } else {
        m_box->showValue(boxText());
        if (std::exchange(m_shownIndex, ref.index) != ref.index)
            m_box->revert();
    }
}

void InputControl::showEvent(QShowEvent* event)
{
    refresh();
    QWidget::showEvent(event);
}

} // namespace rackoner
