#pragma once

#include "ui/document/workbench.h"
#include "ui/widgets/rebuilt_view.h"

class QGridLayout;
class QMenu;
class QPushButton;

namespace rackoner {

/// Options as columns: each price as its vendor gave it, and what it comes to with everything counted.
class QuotesView : public RebuiltView {
    Q_OBJECT

public:
    explicit QuotesView(Workbench& bench);

signals:
    void questionsRequested(int option);

protected:
    QList<int> shape() const override;
    void build(QVBoxLayout& column) override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Result {
        QString text;
        QString toolTip = {};
        bool warns = false;
    };
    using Reader = std::function<Result(const Evaluation&, int option)>;

    /// As many as fit, in the scenario's order: those chosen last, today, the winner, and then the newest.
    QList<int> columns() const;
    void fillColumnMenu(QMenu& menu);
    QPushButton* makeAddButton(const char* name, const QString& text, OptionKind kind);
    void showTerms(int option);
    void addResults(QGridLayout& grid);
    void addResultRow(QGridLayout& grid, const QString& name, const QString& label, const Reader& read,
                      const std::function<void(int)>& open);
    void addInputs(QGridLayout& grid);

    Workbench& m_bench;
    /// The options of the verdict and of its runner-up.
    QStringList m_leading;
    QStringList m_chosen;
    QStringList m_hidden;
};

} // namespace rackoner
