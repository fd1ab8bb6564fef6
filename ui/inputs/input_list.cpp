#include "ui/inputs/input_list.h"

#include "ui/inputs/input_row.h"
#include "ui/widgets/option_chooser.h"

#include <QBoxLayout>

namespace rackoner {

InputList::InputList(Document& document, OptionChooser& chooser, std::vector<const Input*> inputs, Filter counts)
    : RebuiltView(document), m_document(document), m_chooser(chooser), m_inputs(std::move(inputs)),
      m_counts(std::move(counts))
{
    connect(&chooser, &OptionChooser::chosen, this, &InputList::rebuildIfNeeded);
}

std::vector<InputRef> InputList::shown() const
{
    const std::optional<int> option = m_chooser.option();
    std::vector<InputRef> refs;
    for (const Input* input : m_inputs) {
        const InputRef ref{input, input->field.section == Section::Workload ? m_document.steering().workload
                                                                            : option.value_or(0)};
        if (option && ref.applies(m_document.scenario()) && (!m_counts || m_counts(m_document.scenario(), ref)))
            refs.push_back(ref);
    }
    return refs;
}

QList<int> InputList::shape() const
{
    QList<int> parts;
    for (const InputRef& ref : shown())
        parts << static_cast<int>(std::ranges::find(m_inputs, ref.input) - m_inputs.begin()) << ref.index;
    return parts;
}

void InputList::build(QVBoxLayout& column)
{
    column.setContentsMargins(0, 4, 0, 2);
    column.setSpacing(4);
    for (const InputRef& ref : shown())
        column.addWidget(new InputRow(m_document, Binding::to(ref)));
    column.addStretch();
}

} // namespace rackoner
