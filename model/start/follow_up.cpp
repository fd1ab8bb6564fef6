#include "model/start/follow_up.h"

#include "model/analysis/fleet/ageing.h"
#include "model/base/text.h"
#include "model/scenario/inputs/typing.h"

namespace rackoner {

namespace {

QStringList followFirstMonth(Scenario& scenario, QDate before)
{
    const int months = before.isValid() && scenario.firstMonth.isValid() ? monthsFrom(before, scenario.firstMonth) : 0;
    if (months < 0)
        return {Text::tr("The first month is earlier, and every date in the scenario has moved back with it.")};
    if (months == 0)
        return {};
    return QStringList(
               Text::tr("%n month(s) have passed: holdings and credits have run down, and the forecasts have moved on.",
                        nullptr, months)) +
           age(scenario, months);
}

} // namespace

FollowUp followUpWith(const Catalog& catalog, LeftOut leftOut)
{
    return [&catalog, leftOut](Scenario& scenario, const InputRef& ref, const Value& before) {
        if (ref.input == &inputOf<&Scenario::firstMonth>())
            return followFirstMonth(scenario, std::get<QDate>(before));
        if (ref.input == &inputOf<&Option::gpu>())
            followGpuModel(scenario, ref.index, std::get<QString>(before), catalog, leftOut);
        else if (ref.input == &inputOf<&Option::model>())
            followLanguageModel(scenario, ref.index, std::get<QString>(before), catalog);
        else if (ref.input == &inputOf<&Option::provider>() && leftOut == LeftOut::IsFilled)
            followProvider(scenario, ref.index, std::get<QString>(before), catalog);
        else if (ref.input == &inputOf<&Option::kind>() && leftOut == LeftOut::IsFilled)
            followKind(scenario, ref.index, static_cast<OptionKind>(std::get<Chosen>(before).index), catalog);
        return QStringList();
    };
}

} // namespace rackoner
