#include "ui/inputs/input_list.h"

#include "ui/inputs/input_row.h"
#include "ui/inputs/quote_bindings.h"
#include "ui/widgets/option_chooser.h"

#include <QBoxLayout>

namespace rackoner {

InputList::InputList(Document& document, Lister lister)
    : RebuiltView(document), m_document(document), m_lister(std::move(lister))
{
}

InputList::InputList(Document& document, OptionChooser& chooser, const std::vector<const Input*>& inputs,
                     const Filter& counts)
    : InputList(document, [&document, &chooser, inputs, counts](const Scenario& scenario) {
          const std::optional<int> option = chooser.option();
          std::vector<InputRef> refs;
          for (const Input* input : inputs) {
              const InputRef ref{input, input->field.section == Section::Workload ? document.steering().workload
                                                                                  : option.value_or(0)};
              if (option && ref.applies(scenario) && (!counts || counts(scenario, ref)))
                  refs.push_back(ref);
          }
          return refs;
      })
{
    connect(&chooser, &OptionChooser::chosen, this, &InputList::rebuildIfNeeded);
}

QList<int> InputList::shape() const
{
    QList<int> parts;
    for (const InputRef& ref : m_lister(m_document.scenario()))
        parts << static_cast<int>(qHashMulti(0, ref.input, ref.owner().displayName(m_document.scenario())))
              << ref.index;
    return parts;
}

void InputList::build(QVBoxLayout& column)
{
    column.setContentsMargins(0, 4, 0, 2);
    column.setSpacing(4);
    const std::vector<InputRef> refs = m_lister(m_document.scenario());
    for (const InputRef& ref : refs) {
        Binding binding = quoteBinding(ref);
        const auto isOfAnother = [&](const InputRef& other) { return other.input == ref.input && other != ref; };
        if (std::ranges::any_of(refs, isOfAnother) || ref.input == &inputOf<&Option::isLease>())
            binding.label = ref.label(m_document.scenario());
        column.addWidget(new InputRow(m_document, binding));
    }
    column.addStretch();
}

std::vector<InputRef> ofEachOption(const Scenario& scenario, std::initializer_list<const Input*> inputs)
{
    std::vector<InputRef> refs;
    for (int o = 0; o < countOf(scenario.options); ++o) {
        for (const Input* input : inputs) {
            if (const InputRef ref{input, o}; ref.applies(scenario))
                refs.push_back(ref);
        }
    }
    return refs;
}

} // namespace rackoner
