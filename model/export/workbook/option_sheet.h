#pragma once

#include "model/costs/charge.h"
#include "model/costs/plan.h"
#include "model/costs/terms.h"
#include "model/decision/evaluation.h"
#include "model/export/workbook/input_sheets.h"

namespace rackoner {

/// One option's ledger, as the engine's own pricing writes it when its numbers are cells. It is both pricing's terms
/// and its books.
class OptionSheet {
public:
    /// What a column holds, in the order in which they stand.
    struct ColumnKey {
        enum class Kind { Line, Charge, Memo, Today, Term, Quantity };

        Kind kind = Kind::Line;
        /// For a charge: its line.
        int group = 0;
        int which = 0;
        Place place = Place::Own;
        /// Tells apart two columns that would otherwise be one.
        int ordinal = 0;

        auto parts() const { return std::tie(kind, group, which, place, ordinal); }
        bool operator<(const ColumnKey& other) const { return parts() < other.parts(); }
        bool operator==(const ColumnKey&) const = default;
    };

    /// Formulas refer to columns that come to light only later. So a first run with no `columns` finds them, and a
    /// second one writes the sheet. `today` is null for today itself.
    OptionSheet(const Evaluation& evaluation, const Forecast& forecast, int option, const InputSheets& inputs,
                const OptionSheet* today, std::vector<ColumnKey> columns);

    std::vector<ColumnKey> columnsInOrder() const;
    const Sheet& sheet() const { return m_sheet; }

    /// For other sheets.
    CellFormula presentCost() const;
    CellFormula total() const;
    CellFormula total(Line line) const;
    const CellFormula& upfront() const { return m_upfront; }
    const CellFormula& committed() const { return m_committed; }

private:
    class Terms;

    struct Entry {
        CellFormula formula;
        /// A quantity of the plan, and no formula.
        bool settled = false;
    };

    /// One past the last, if it has no such column.
    int placeOf(const ColumnKey& key) const;
    /// Adds it if need be.
    int columnOf(const ColumnKey& key);
    CellFormula put(const ColumnKey& key, int t, const Entry& entry);
    /// In the first column of its kind that is free in that month, or already holds it.
    CellFormula putStep(ColumnKey key, int month, const Entry& entry);
    CellFormula putOneOff(const QString& label, Unit unit, const Entry& entry);
    void post(Charge charge, Place place, int t, const CellFormula& amount);
    template <typename Predicate>
    CellFormula sumOfCharges(int t, Predicate counts);
    void addSums();
    void write();
    QString headingOf(const ColumnKey& key) const;
    CellFormula fromOutside(const ColumnKey& key, int t) const;

    const InputSheets& m_inputs;
    const Placement m_placement;
    const int m_horizon;
    const double m_signedNodes;
    Sheet m_sheet;
    std::vector<ColumnKey> m_columns;
    std::map<ColumnKey, std::map<int, Entry>> m_cells;
    std::map<std::pair<QString, QString>, CellFormula> m_oneOffs;
    /// Of the columns, by their place on the sheet.
    std::map<int, double> m_totals;
    CellFormula m_upfront;
    CellFormula m_committed;
};

} // namespace rackoner
