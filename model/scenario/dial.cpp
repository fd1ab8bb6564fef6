#include "model/scenario/dial.h"

#include "model/scenario/error.h"
#include "model/scenario/sliders.h"
#include "model/scenario/text.h"

namespace rackoner {
namespace {

bool isChosenAtSignature(const Input& input)
{
    const std::array chosen{&inputOf<&Finance::horizonMonths>(), &inputOf<&Option::termMonths>(),
                            &inputOf<&Option::reviewMonths>(),   &inputOf<&Option::gpusPerNode>(),
                            &inputOf<&Option::capacityGpus>(),   &inputOf<&Option::signatureMonth>()};
    return std::ranges::count(chosen, &input) > 0;
}

} // namespace

bool Dial::isSpend() const
{
    return m_ref.input == &inputOf(Slider::Spend);
}

Dial Dial::fromKey(const Scenario& scenario, const QString& key)
{
    const std::optional<Slider> slider = findSlider(key);
    const InputRef ref = slider ? InputRef{&inputOf(*slider), slider == Slider::Spend ? 0 : scenario.largestWorkload()}
                                : resolveKey(scenario, key);
    if (ref.input->field.type != ValueType::Number)
        throw Error(Text::tr("%1 is not a number, so it cannot vary.").arg(oneLine(key)));
    if (isChosenAtSignature(*ref.input))
        throw Error(Text::tr("%1 is chosen at signature, so it cannot turn out otherwise.").arg(oneLine(key)));
    return Dial(ref);
}

std::vector<Dial> Dial::allIn(const Scenario& scenario)
{
    std::vector<Dial> all{Dial({&inputOf(Slider::Spend)})};
    for (const InputRef& ref : costNumbers(scenario)) {
        if (!isChosenAtSignature(*ref.input))
            all.push_back(Dial(ref));
    }
    return all;
}

std::optional<double> Dial::value(const Scenario& scenario) const
{
    return isSpend() ? monthlySpend(scenario) : m_ref.number(scenario);
}

DialSet::DialSet(const Scenario& base, std::vector<Dial> dials) : m_base(base), m_dials(std::move(dials)) {}

void DialSet::turn(Scenario& variant, std::span<const double> values) const
{
    const auto spend = std::ranges::find_if(m_dials, &Dial::isSpend);
    const bool scales = spend != m_dials.end() && canMove(m_base, Slider::Spend);
    for (int w = 0; scales && w < countOf(m_base.workloads); ++w)
        variant.workloads[w].averageGpus = m_base.workloads[w].averageGpus;

    for (int i = 0; i < countOf(m_dials); ++i) {
        const InputRef& ref = m_dials[i].m_ref;
        if (m_dials[i].isSpend())
            continue;
        const double value = ref.input->valid.nearestTo(values[i]);
        const bool withinTerm = ref.input == &inputOf<&Option::monthsLeft>();
        ref.set(variant, withinTerm ? std::clamp<double>(m_base.options[ref.index].termMonths, 1, value) : value);
    }

    for (int w = 0; scales && w < countOf(m_base.workloads); ++w) {
        double& gpus = variant.workloads[w].averageGpus;
        gpus = inputOf<&Workload::averageGpus>().valid.nearestTo(
            gpus * (values[spend - m_dials.begin()] / monthlySpend(m_base)));
    }
}

} // namespace rackoner
