#pragma once

namespace rackoner {

/// The terms on which GoodputModel and ScheduleModel run for the engine itself.
struct PlainNumbers {
    using Number = double;
    static double input(double member) { return member; }
    template <typename Name>
    static double named(Name, double value)
    {
        return value;
    }
    static double valueOf(double number) { return number; }
};

inline constexpr PlainNumbers plainNumbers;

} // namespace rackoner
