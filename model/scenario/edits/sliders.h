#pragma once

#include "model/scenario/edits/scale.h"
#include "model/scenario/inputs/inputs.h"

// Spend, price, utilization and fleet size over-determine one another. These functions say what each slider holds.

namespace rackoner {

enum class Slider { Utilization, RunLength, Spend, Compliance };
inline constexpr std::array allSliders{Slider::Utilization, Slider::RunLength, Slider::Spend, Slider::Compliance};

/// One value for each slider.
template <typename T>
struct PerSlider {
    std::array<T, allSliders.size()> values{};

    T& operator[](Slider slider) { return values[static_cast<size_t>(slider)]; }
    const T& operator[](Slider slider) const { return values[static_cast<size_t>(slider)]; }
    bool operator==(const PerSlider&) const = default;
};

/// The padlock: what stays when utilization or the price paid changes.
enum class Hold { Spend, Peak };

/// How the sliders act. It belongs to the view, and is not saved.
struct Steering {
    int workload = 0;
    Hold hold = Hold::Spend;

    bool operator==(const Steering&) const = default;
};

/// The slider as an input: its key on the command line, label, unit and valid range. Spend has no field.
const Input& inputOf(Slider slider);
std::optional<Slider> findSlider(const QString& key);

/// The option whose price turns a workload's GPUs into spend: the one that it is counted in or, if that is owned, its
/// fallback.
int pricedOption(const Scenario& scenario, int workload);
double pricePaid(const Scenario& scenario, int workload);
/// These two leave campaigns out.
double monthlyGpuHours(const Scenario& scenario);
double monthlySpend(const Scenario& scenario);
/// Scales a workload's GPUs, and its storage and egress while those are only assumed.
void scaleWorkload(Workload& work, double factor);

/// Compliance is the number of its level.
double sliderValue(const Scenario& scenario, Slider slider, int workload);
/// The slider's usual range, stretched to hold the scenario's value.
Scale sliderScale(const Scenario& scenario, Slider slider, int workload);
/// Spend cannot be set at a price of 0.
bool canMove(const Scenario& scenario, Slider slider);

/// These three throw Error where spend and a price of 0 meet. The result still needs validating.
void moveSlider(Scenario& scenario, Slider slider, double value, const Steering& steering);
void setPricePaid(Scenario& scenario, double price, const Steering& steering);
/// After prices or discounts have changed: gives each workload the GPUs that its spend in `before` now pays for.
void holdSpend(Scenario& scenario, const Scenario& before);

/// Whether a valid scenario is still valid after a slider moved within its range. Far quicker than validate().
bool isDemandValid(const Scenario& scenario);

/// Gives a workload the utilization and the burstiness of its measured curve, which is then in use again.
void useMeasuredCurve(Scenario& scenario, int workload, Hold hold);

} // namespace rackoner
