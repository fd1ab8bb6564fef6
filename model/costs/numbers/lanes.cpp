#include "model/costs/numbers/lanes.h"

#include "model/costs/hot.h"
#include "model/costs/numbers/quick_power.h"

#include <functional>
#include <memory>
#include <vector>

namespace rackoner {
namespace {

using LaneBlock = std::array<Lanes::Values, 128>;

/// A thread keeps a few blocks between batches, since fresh pages would take as long as the arithmetic.
struct LaneMemory {
    static constexpr size_t mostKept = 64;
    std::vector<std::unique_ptr<LaneBlock>> blocks;
    size_t inUse = 0;
};

LaneMemory& laneMemory()
{
    thread_local LaneMemory memory;
    return memory;
}

template <typename Formula, typename... Operands>
RACKONER_WIDE Lanes inAllLanes(Formula formula, const Operands... operands)
{
    return lanewise(formula, Lanes::Reader(operands)...);
}

RACKONER_WIDE std::int64_t lanesAbove(Lanes value, Lanes limit)
{
    return countAbove(Lanes::Reader(value), Lanes::Reader(limit));
}

RACKONER_WIDE std::int64_t lanesApart(const Lanes::Reader a, const Lanes::Reader b)
{
    std::int64_t count = 0;
    for (int lane = 0; lane < laneCount<Lanes>; ++lane)
        count += a[lane] != b[lane] ? 1 : 0;
    return count;
}

RACKONER_WIDE void raiseEach(std::span<double> bases, const double* exponents)
{
    raiseQuickly(bases, [exponents](size_t i) { return exponents[i]; });
}

constexpr Lanes::Values onesInAllLanes()
{
    Lanes::Values ones{};
    ones.fill(1);
    return ones;
}

/// For what no SIMD instruction does.
template <typename Function, typename... Operands>
Lanes laneByLane(Function function, const Operands&... operands)
{
    if ((operands.simplified().isUniform() && ...))
        return function(laneOf(operands, 0)...);
    return Lanes::of([&](int lane) { return function(laneOf(operands, lane)...); });
}

bool isJust(Lanes lanes, double value)
{
    return lanes.isUniform() && lanes == value;
}

} // namespace

constinit const Lanes::Values Lanes::s_ones = onesInAllLanes();

Lanes::Scope::Scope() : m_blocksInUse(laneMemory().inUse), m_next(s_next) {}

Lanes::Scope::~Scope()
{
    LaneMemory& memory = laneMemory();
    memory.inUse = m_blocksInUse;
    s_next = m_next;
    s_end = memory.inUse == 0 ? nullptr : std::to_address(memory.blocks[memory.inUse - 1]->end());
    if (memory.inUse == 0 && memory.blocks.size() > LaneMemory::mostKept)
        memory.blocks.resize(LaneMemory::mostKept);
}

Lanes::Values& Lanes::takeFromNextBlock()
{
    LaneMemory& memory = laneMemory();
    if (memory.inUse == memory.blocks.size())
        memory.blocks.push_back(std::make_unique_for_overwrite<LaneBlock>());
    LaneBlock& block = *memory.blocks[memory.inUse++];
    s_next = block.data() + 1;
    s_end = std::to_address(block.end());
    return block.front();
}

Lanes::Values& Lanes::copied() const
{
    Values& copy = take();
    if (m_each)
        copy = *m_each;
    else
        copy.fill(m_all);
    return copy;
}

bool Lanes::areEqual(Lanes a, Lanes b)
{
    if (a.m_each == b.m_each)
        return true;
    return laneOf(a, 0) == laneOf(b, 0) && laneOf(a, 1) == laneOf(b, 1) && lanesApart(Reader(a), Reader(b)) == 0;
}

Lanes Lanes::sumOf(Lanes a, Lanes b)
{
    return isJust(a, 0) ? b : isJust(b, 0) ? a : inAllLanes(std::plus(), a, b);
}

Lanes Lanes::differenceOf(Lanes a, Lanes b)
{
    return isJust(b, 0) ? a : a.m_each == b.m_each ? 0 : inAllLanes(std::minus(), a, b);
}

Lanes Lanes::productOf(Lanes a, Lanes b)
{
    return isJust(a, 1) || isJust(b, 0) ? b : isJust(b, 1) || isJust(a, 0) ? a : inAllLanes(std::multiplies(), a, b);
}

Lanes Lanes::quotientOf(Lanes a, Lanes b)
{
    return isJust(b, 1) || isJust(a, 0) ? a : inAllLanes(std::divides(), a, b);
}

Lanes Lanes::ratioOf(Lanes part, Lanes whole)
{
    return isJust(whole, 1) || isJust(part, 0)
               ? part
               : inAllLanes([](double a, double b) { return ratio(a, b); }, part, whole);
}

Above Lanes::howOftenInLanes(Lanes value, Lanes limit)
{
    return howOften(lanesAbove(value, limit), laneCount<Lanes>);
}

Lanes Lanes::choiceOf(Lanes value, Lanes limit, const Lanes& then, const Lanes& otherwise)
{
    if (const Above above = howOftenInLanes(value, limit); above != Above::Sometimes)
        return above == Above::Always ? then : otherwise;
    return inAllLanes([](double a, double b, double c, double d) { return ifAbove(a, b, c, d); }, value, limit, then,
                      otherwise);
}

void raiseAll(std::span<double> bases, const double* exponents)
{
    raiseEach(bases, exponents);
}

Lanes roundUp(const Lanes& count)
{
    const auto formula = [](double each) { return roundUp(each); };
    return count.isUniform() ? formula(laneOf(count, 0)) : inAllLanes(formula, count).simplified();
}

Lanes power(const Lanes& base, const Lanes& exponent)
{
    if (isJust(exponent, 1))
        return base;
    if (base.isUniform() || howOftenAbove(base, 0) != Above::Always)
        return laneByLane([](double a, double b) { return std::pow(a, b); }, base, exponent);
    Lanes::Values& raised = base.copied();
    raiseAll(raised, exponent.copied().data());
    return Lanes(raised);
}

Lanes sqrt(const Lanes& lanes)
{
    return laneByLane([](double each) { return std::sqrt(each); }, lanes);
}

Lanes expm1(const Lanes& lanes)
{
    return laneByLane([](double each) { return std::expm1(each); }, lanes);
}

} // namespace rackoner
