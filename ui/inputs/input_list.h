#pragma once

#include "ui/inputs/input_control.h"
#include "ui/widgets/rebuilt_view.h"

namespace rackoner {

class OptionChooser;

/// Brief rows for some inputs of the chosen option and the selected workload, as far as they apply.
class InputList : public RebuiltView {
public:
    using Filter = std::function<bool(const Scenario&, const InputRef&)>;

    InputList(Document& document, OptionChooser& chooser, std::vector<const Input*> inputs, Filter counts = {});

protected:
    QList<int> shape() const override;
    void build(QVBoxLayout& column) override;

private:
    std::vector<InputRef> shown() const;

    Document& m_document;
    const OptionChooser& m_chooser;
    std::vector<const Input*> m_inputs;
    Filter m_counts;
};

} // namespace rackoner
