#pragma once

#include "model/export/workbook/sheet.h"
#include "model/scenario/inputs/inputs.h"

#include <map>
#include <set>

namespace rackoner {

/// The workbook's inputs, and the monthly indexes that follow from them.
class InputSheets {
public:
    /// `live` holds the addresses of the scenario's numbers that formulas read. Those get a cell to type in, and all
    /// others are listed as settled. The scenario must outlive it.
    InputSheets(const Scenario& scenario, const std::set<const void*>& live);

    /// The cell of a number within the scenario, or a stand-in of its own if it is not among the live ones.
    CellFormula cellOf(const double& member) const;
    /// All that `cellOf` has been asked for.
    const std::set<const void*>& asked() const { return m_asked; }

    CellFormula discount(int t) const { return index(t, Discount); }
    CellFormula priceIndex(int t) const { return index(t, Prices); }
    CellFormula inflation(int month) const { return index(month, Inflation, month); }

    const Sheet& inputs() const { return m_inputs; }
    const Sheet& indexes() const { return m_indexes; }

private:
    enum IndexColumn { Month, Discount, Prices, Inflation };

    void addLive(const InputRef& ref, const std::set<const void*>& live);
    void addLiveRow(const InputRef& ref, const double& member, const QString& label, const QString& suffix, Unit unit,
                    const Range& valid);
    void describeRow(const InputRef& ref, const QString& label, const QString& suffix);
    void addIndexes();
    CellFormula index(int t, IndexColumn column, std::optional<int> month = {}) const;

    const Scenario& m_scenario;
    Sheet m_inputs;
    Sheet m_indexes;
    int m_row = Sheet::headingRow + 1;
    /// Each live number's row, and the option that it belongs to.
    std::map<const void*, std::pair<int, std::optional<int>>> m_rows;
    std::vector<std::array<double, Inflation + 1>> m_indexValues;
    mutable std::set<const void*> m_asked;
};

} // namespace rackoner
