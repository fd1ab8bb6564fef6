#pragma once

#include "model/explain/expression.h"
#include "model/export/workbook/sheet.h"

#include <map>
#include <set>

namespace rackoner {

/// A number that formulas read: an input, or the start or the rate of one of its tiers.
struct LiveInput {
    const Input* input = nullptr;
    int index = 0;
    int tier = -1;
    bool isRate = false;

    auto operator<=>(const LiveInput&) const = default; // NOLINT(modernize-use-nullptr): a false finding.
};

/// The workbook's inputs.
class InputSheet {
public:
    /// Those that are `live` get a cell to type in, and all others are listed as settled. The scenario must outlive it.
    InputSheet(const Scenario& scenario, const std::set<LiveInput>& live);

    /// An input's cell, or a stand-in of its own if it is not among the live ones.
    CellFormula cellOf(const Expression& input) const;
    /// The live ones, and all that `cellOf` has been asked for.
    std::set<LiveInput> asked() const;
    CellFormula monthlySpend() const { return m_spend; }
    const Sheet& sheet() const { return m_sheet; }

private:
    void addLive(const InputRef& ref, const std::set<LiveInput>& live);
    void addLiveRow(const LiveInput& live, double value, const QString& label, const QString& suffix, Unit unit,
                    const Range& valid);
    void describeRow(const InputRef& ref, const QString& label, const QString& suffix);

    const Scenario& m_scenario;
    Sheet m_sheet;
    int m_row = Sheet::headingRow + 1;
    CellFormula m_spend;
    mutable std::map<LiveInput, QString> m_cells;
};

} // namespace rackoner
