#include "ui/inputs/input_row.h"

#include "model/explain/doubts.h"
#include "ui/widgets/labels.h"

#include <QBoxLayout>

namespace rackoner {

InputRow::InputRow(Document& document, const Binding& binding, Detail detail)
    : m_document(document), m_control(new InputControl(document, binding)),
      m_warning(plainLabel({}, TextRole::Small, theme().bad, Wrap::Yes))
{
    const bool full = detail == Detail::Full;
    m_warning->setObjectName(QLatin1String(binding.input->key) + "Warning");
    auto* words = new QVBoxLayout;
    words->setSpacing(1);
    words->addWidget(m_control->hasOwnLabel()
                         ? static_cast<QWidget*>(m_control)
                         : plainLabel(binding.shownLabel(), TextRole::Body, theme().text, Wrap::Yes));
    if (full) {
        m_source = plainLabel({}, TextRole::Small, theme().muted, Wrap::Yes);
        m_source->setObjectName(QLatin1String(binding.input->key) + "Source");
        words->addWidget(m_source);
    }
    auto* line = new QHBoxLayout;
    line->setSpacing(full ? 20 : 6);
    line->addLayout(words, 1);
    if (!m_control->hasOwnLabel()) {
        m_control->setFixedWidth(!full ? 132 : binding.input->field.type == ValueType::TierList ? 310 : 210);
        line->addWidget(m_control, 0, Qt::AlignVCenter);
    }

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(line);
    column->addWidget(m_warning);
    m_warning->hide();
    connect(m_control, &InputControl::problemChanged, this, [this](const QString& message) {
        m_problem = message;
        refresh();
    });
    connect(&document, &Document::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void InputRow::refresh()
{
    const Scenario& scenario = m_document.scenario();
    const Binding& binding = m_control->binding();
    const InputRef ref = binding.ref();
    if (!ref.owner().existsIn(scenario))
        return;
    const std::optional<Source> source = ref.source(scenario);
    const bool isLabel = ref.input->field.type == ValueType::Text || ref.input == &inputOf<&Option::kind>();
    const QString about = source || !isLabel ? binding.shownHelp() + u'\n' + sourceText(source) : binding.shownHelp();
    if (m_source) {
        m_source->setText(about);
    } else {
        setToolTip(toolTipOf(about));
        m_control->setToolTip(toolTip());
    }
    const QString warning = m_problem.isEmpty() ? doubtAbout(scenario, ref, QDate::currentDate()) : m_problem;
    setTextColor(*m_warning, m_problem.isEmpty() ? theme().caution : theme().bad);
    m_warning->setText(warning);
    m_warning->setVisible(!warning.isEmpty());
}

void InputRow::showEvent(QShowEvent* event)
{
    refresh();
    QWidget::showEvent(event);
}

} // namespace rackoner
