#include "ui/inputs/quote_bindings.h"

#include "model/analysis/migration/plan_edits.h"
#include "model/base/text.h"
#include "model/explain/doubts.h"
#include "model/scenario/edits/currency.h"
#include "model/scenario/edits/edits.h"

namespace rackoner {

Binding quoteBinding(const InputRef& ref)
{
    Binding binding = Binding::to(ref);
    const int option = ref.index;
    if (isPrice(*ref.input)) {
        const bool isHourly = ref.input == &inputOf<&Option::pricePerGpuHour>();
        if (isHourly)
            binding.help = Text::tr("As the vendor gave it, in the unit that it is quoted per, before any discount.");
        binding.factor = [option](const Scenario& scenario) {
            return inUnitsOfQuote(scenario, scenario.options[option]);
        };
        binding.currency = [option](const Scenario& scenario) {
            return currencyOfQuote(scenario, scenario.options[option]);
        };
        binding.unit = Unit::Money;
    } else if (ref.input == &inputOf<&Option::hasMigrationPlan>()) {
        binding.apply = [option](Scenario& scenario, const Value& value) {
            switchPlan(scenario, option, std::get<bool>(value));
        };
    } else if (ref.input == &inputOf<&Option::quotedPer>()) {
        binding.apply = [option](Scenario& scenario, const Value& value) {
            setQuoteUnit(scenario.options[option], static_cast<QuoteUnit>(std::get<Chosen>(value).index));
        };
    } else if (ref.input == &inputOf<&Option::gpusPerNode>() || ref.input == &inputOf<&Option::quotedNodeGpus>()) {
        binding.apply = [option](Scenario& scenario, const Value& value) {
            setQuotedNodeGpus(scenario.options[option], std::get<double>(value));
        };
    }
    return binding;
}

void slantEstimate(InputControl& control, const Document& document)
{
    const auto follow = [&control, &document] {
        const InputRef ref = control.binding().ref();
        const Scenario& scenario = document.scenario();
        QFont font = control.font();
        font.setItalic(ref.owner().existsIn(scenario) && ref.source(scenario) && !isAnswered(scenario, ref));
        control.setFont(font);
    };
    follow();
    QObject::connect(&document, &Document::changed, &control, follow);
}

} // namespace rackoner
