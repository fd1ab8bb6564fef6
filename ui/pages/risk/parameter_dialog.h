#pragma once

#include "model/scenario/edits/parameter.h"
#include "ui/document/document.h"
#include "ui/widgets/form_dialog.h"

namespace rackoner {

/// A dialog with a row for each of some of the scenario's numbers, which can be added and removed.
class ParameterDialog : public FormDialog {
    Q_OBJECT

public:
    void accept() override;

protected:
    /// A box for a number, which keeps all its digits unless it is typed over.
    struct NumberBox {
        QLineEdit* box;
        double value;
        Unit unit;
        Range valid;
    };

    ParameterDialog(Document& document, const QString& title, QWidget* parent);

    const Scenario& scenario() const { return m_document.scenario(); }
    /// The rows, under those headings, and below them the list to add from and `tool`.
    void addRows(const QList<std::pair<QString, int>>& headingsAndWidths, QWidget* tool = nullptr);
    /// One widget for each heading. The row goes when the user removes it.
    QWidget* addRow(const Parameter& parameter, const QList<QWidget*>& widgets);

    NumberBox numberBox(const char* name, double value, Unit unit, const Range& valid) const;
    /// Throws Error, naming `label`.
    double valueOf(const NumberBox& number, const QString& label) const;

    virtual void addNew(const Parameter& parameter) = 0;
    /// Throws Error.
    virtual void apply(Scenario& scenario) const = 0;

private:
    Document& m_document;
    QVBoxLayout* m_rows;
    QList<std::pair<QString, int>> m_columns;
};

} // namespace rackoner
