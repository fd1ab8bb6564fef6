#pragma once

#include "ui/inputs/input_control.h"
#include "ui/widgets/rebuilt_view.h"

namespace rackoner {

class OptionChooser;

/// Brief rows for some inputs, as far as they apply.
class InputList : public RebuiltView {
public:
    using Lister = std::function<std::vector<InputRef>(const Scenario&)>;
    using Filter = std::function<bool(const Scenario&, const InputRef&)>;

    /// Each row names its option, if there are several.
    InputList(Document& document, Lister lister);
    /// Of the chosen option and the selected workload.
    InputList(Document& document, OptionChooser& chooser, const std::vector<const Input*>& inputs,
              const Filter& counts = {});

protected:
    QList<int> shape() const override;
    void build(QVBoxLayout& column) override;

private:
    Document& m_document;
    Lister m_lister;
};

/// Those that apply, option by option.
std::vector<InputRef> ofEachOption(const Scenario& scenario, std::initializer_list<const Input*> inputs);

} // namespace rackoner
