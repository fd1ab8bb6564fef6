#include "ui/widgets/input_row.h"

#include "model/scenario/error.h"
#include "model/scenario/typing.h"
#include "ui/widgets/labels.h"
#include "ui/widgets/value_box.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>

namespace rackoner {
namespace {

constexpr int controlWidth = 132;

} // namespace

InputRow::InputRow(Document& document, Binding binding)
    : m_document(document), m_binding(std::move(binding)),
      m_problem(plainLabel({}, TextRole::Small, theme().bad, Wrap::Yes))
{
    if (m_binding.label.isEmpty())
        m_binding.label = m_binding.input->label();
    if (m_binding.help.isEmpty())
        m_binding.help = m_binding.input->help();
    setToolTip(toolTipOf(m_binding.help));

    QWidget* control = makeControl();
    control->setObjectName(QLatin1String(m_binding.input->key));
    control->setAccessibleName(m_binding.label);
    control->setAccessibleDescription(m_binding.help);
    auto* line = new QHBoxLayout;
    if (!m_check) {
        line->addWidget(plainLabel(m_binding.label, TextRole::Body, theme().text, Wrap::Yes), 1);
        control->setFixedWidth(controlWidth);
    }
    line->addWidget(control);

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(line);
    column->addWidget(m_problem);
    m_problem->hide();
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

QWidget* InputRow::makeControl()
{
    const Input& input = *m_binding.input;
    if (input.field.type == ValueType::Flag) {
        m_check = new QCheckBox(withoutMnemonics(m_binding.label));
        connect(m_check, &QCheckBox::clicked, this, [this](bool on) { applyOrSay(on); });
        return m_check;
    }
    if (input.field.type == ValueType::Choice) {
        m_list = new QComboBox;
        for (const Choice& choice : input.field.choices)
            m_list->addItem(labelOf(choice));
        connect(m_list, &QComboBox::activated, this, [this](int index) { applyOrSay(Chosen{index}); });
        return m_list;
    }
    m_box = new ValueBox([this](const QString& text) { apply(parse(text)); });
    m_box->setPlaceholderText(input.blank());
    connect(m_box, &ValueBox::problemChanged, this, &InputRow::showProblem);
    return m_box;
}

Value InputRow::parse(const QString& text) const
{
    const Input& input = *m_binding.input;
    if (input.blankText &&
        (text.trimmed().isEmpty() || text.trimmed().compare(input.blank(), Qt::CaseInsensitive) == 0))
        return leftOutValue(input);
    return parseBoxNumber(text, input.unit, input.valid, Format(m_document.scenario().currency));
}

void InputRow::apply(const Value& value)
{
    m_document.edit(m_binding.label, [&](Scenario& scenario) {
        if (m_binding.apply)
            m_binding.apply(scenario, value);
        else
            ref().set(scenario, value);
    });
}

void InputRow::applyOrSay(const Value& value)
{
    try {
        apply(value);
        showProblem({});
    } catch (const Error& error) {
        refresh();
        showProblem(error.message());
    }
}

void InputRow::showProblem(const QString& message)
{
    m_problem->setText(message);
    m_problem->setVisible(!message.isEmpty());
}

void InputRow::refresh()
{
    const Input& input = *m_binding.input;
    const Value value = ref().get(m_document.scenario());
    if (m_check) {
        m_check->setChecked(std::get<bool>(value));
    } else if (m_list) {
        m_list->setCurrentIndex(std::get<Chosen>(value).index);
    } else {
        const bool blank = input.blankText && value == leftOutValue(input);
        m_box->showValue(blank ? QString()
                               : Format(m_document.scenario().currency).typed(std::get<double>(value), input.unit));
        if (std::exchange(m_shownIndex, ref().index) != ref().index)
            m_box->revert();
    }
}

void InputRow::showEvent(QShowEvent* event)
{
    refresh();
    QWidget::showEvent(event);
}

} // namespace rackoner
