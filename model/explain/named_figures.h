#pragma once

#include "model/base/text.h"
#include "model/decision/evaluation.h"
#include "model/explain/traced_engine.h"

namespace rackoner {

/// One plan's figures, with the names that they are shown under.
class NamedFigures : public Figures<Expression> {
public:
    NamedFigures(const ForecastOf<Expression>& forecast, const Evaluation& evaluation, int option)
        : Figures(forecast, option, evaluation.options[option].decisions), name(evaluation.nameOf(option))
    {
    }

    Expression paid(Months months, std::optional<Line> line = {}) const
    {
        return cash(months, line)
            .named(months.first == months.last
                       ? Text::tr("%1 · %2").arg(name, timeLabel(months.last))
                       : Text::tr("%1 · Paid after %n month(s)", nullptr, months.last).arg(name));
    }

    Expression loadedMonth() const
    {
        return monthlyCost().named(Text::tr("First month on %1, fully loaded").arg(name));
    }

    template <typename Part>
    Expression part(Part which, const Expression& cost) const
    {
        return cost.named(Text::tr("%1 · %2").arg(name, labelOf(choiceOf(which))));
    }

    Expression stack(StackPart which) const
    {
        const auto lost = [this] { return slices(Discounting::None)[static_cast<size_t>(CostGroup::LostGpus)]; };
        if (which == StackPart::GoodputLoss)
            return part(which, lost());
        const Expression lines = total({}, Discounting::None, [which](const Entry& row) {
            return row.isCash() && traitsOf(row.line()).stackPart == which;
        });
        return part(which, which == StackPart::Gpus ? lines.named(Text::tr("GPU bill")) -
                                                          lost().named(labelOf(choiceOf(StackPart::GoodputLoss)))
                                                    : lines);
    }

    const QString name;
};

} // namespace rackoner
