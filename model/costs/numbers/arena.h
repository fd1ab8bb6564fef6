#pragma once

#include "model/costs/numbers/months.h"

#include <QtGlobal>

#include <cstddef>
#include <memory>
#include <utility>

namespace rackoner {

/// Holds the months of series, which are views and so cost nothing to copy. Whatever keeps series has an arena, and
/// opens a Scope on it while it works them out.
class Arena {
public:
    /// Operations on series work out these months, and their operands must be known in all of them.
    class Scope {
    public:
        Scope(Arena& arena, Months months)
            : m_outerMonths(std::exchange(arena.m_months, months)), m_outer(std::exchange(s_current, &arena))
        {
            arena.m_lastProduct = {};
        }
        /// Other months, in the same arena.
        explicit Scope(Months months) : Scope(*s_current, months) {}
        ~Scope()
        {
            s_current->m_months = m_outerMonths;
            s_current->m_lastProduct = {};
            s_current = m_outer;
        }
        Q_DISABLE_COPY_MOVE(Scope)

    private:
        Months m_outerMonths;
        Arena* m_outer;
    };

    /// Of two shapes.
    struct Product {
        const void* first = nullptr;
        const void* second = nullptr;
        const void* shape = nullptr;
    };

    Arena() {} // NOLINT(modernize-use-equals-default): a defaulted one would clear the first block.
    Q_DISABLE_COPY_MOVE(Arena)

    /// From the arena of this thread's innermost scope. Not initialized.
    template <typename N>
    static N* take(int count)
    {
        Arena& arena = *s_current;
        const size_t bytes = count * sizeof(N);
        if (bytes > arena.m_left)
            arena.grow();
        arena.m_left -= bytes;
        return reinterpret_cast<N*>(arena.m_block->bytes + arena.m_left);
    }
    /// These two are of this thread's innermost scope.
    static Months months() { return s_current->m_months; }
    static Product& lastProduct() { return s_current->m_lastProduct; }

private:
    struct Block {
        std::unique_ptr<Block> next;
        alignas(double) std::byte bytes[16'000];
    };

    void grow()
    {
        m_block->next = std::make_unique_for_overwrite<Block>();
        m_block = m_block->next.get();
        m_left = sizeof(Block::bytes);
    }

    static inline thread_local Arena* s_current = nullptr;
    Block* m_block = &m_first;
    size_t m_left = sizeof(Block::bytes);
    Months m_months;
    Product m_lastProduct;
    Block m_first;
};

} // namespace rackoner
