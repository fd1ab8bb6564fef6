#pragma once

#include "model/export/workbook/input_sheet.h"

#include <unordered_map>

namespace rackoner {

/// Prints expressions as the formulas of one sheet. Each step with a name gets a cell of its own: in a column if it has
/// a value in each month, and otherwise in a list under the months. A quantity is a fixed value there.
class Workings {
public:
    /// Workings come before quantities, and otherwise stand in the order in which they come up.
    struct Column {
        QString heading;
        bool isQuantity = false;
    };

    /// Formulas refer to columns that come to light only later. So a dry run with no `columns` finds them, and a second
    /// one writes the sheet. Steps that concern another option than `lead` say so. Indexes go on the sheet of
    /// `indexes`.
    Workings(Sheet& sheet, const Scenario& scenario, int lead, const InputSheet& inputs, Workings* indexes,
             int firstColumn, std::vector<Column> columns = {});

    CellFormula formulaOf(const Expression& expression);
    /// Says that one of the sheet's own cells holds it, so that a later step of that month needs no cell of its own.
    void reuse(int month, int column, const CellFormula& formula);
    /// Gives it a line of the list, for use on other sheets.
    CellFormula result(const QString& label, const CellFormula& formula);
    /// In the order for a second run.
    std::vector<Column> columns() const;
    QStringList headings() const;
    int firstListRow() const { return Sheet::firstMonthRow + m_scenario.finance.horizonMonths + 4; }

private:
    struct Cell {
        int row = 0;
        int column = 0;
    };
    enum class Binding { Sum, Product, Whole };

    QString textOf(const Expression& expression, Binding least = Binding::Sum);
    QString callOf(const char* function, const Expression& expression);
    Cell cellOf(const Expression& named);
    Cell placeOf(const QString& label, const Caption& caption, const QString& text);

    Sheet& m_sheet;
    const Scenario& m_scenario;
    int m_lead;
    const InputSheet& m_inputs;
    Workings* m_indexes;
    int m_firstColumn;
    std::vector<Column> m_columns;
    /// What the cells hold, by column and month, and in the list.
    std::map<std::pair<int, int>, QString> m_texts;
    std::map<std::pair<QString, QString>, int> m_listRows;
    std::map<std::pair<int, QString>, int> m_reused;
    /// Each expression is kept with its cell, so that its address stays its own.
    std::unordered_map<const Expression::Node*, std::pair<Cell, Expression>> m_cells;
};

} // namespace rackoner
