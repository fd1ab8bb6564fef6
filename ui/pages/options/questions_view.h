#pragma once

#include "ui/document/workbench.h"
#include "ui/widgets/rebuilt_view.h"

namespace rackoner {

class OptionChooser;
struct VendorQuestion;

/// What to ask one provider, each question with the input that its answer fills in.
class QuestionsView : public RebuiltView {
    Q_OBJECT

public:
    /// The chooser stands outside, so that it outlives a rebuild.
    QuestionsView(Workbench& bench, OptionChooser& chooser);

protected:
    QList<int> shape() const override;
    void build(QVBoxLayout& column) override;

private:
    QWidget* makeSummary(int option);
    QLayout* makeRow(const VendorQuestion& question);

    Workbench& m_bench;
    OptionChooser& m_chooser;
};

} // namespace rackoner
