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
    class Scope {
    public:
        explicit Scope(Arena& arena) : m_outer(std::exchange(s_current, &arena)) { arena.m_lastProduct = {}; }
        ~Scope() { s_current = m_outer; }
        Q_DISABLE_COPY_MOVE(Scope)

    private:
        Arena* m_outer;
    };

    /// Of two shapes.
    struct Product {
        const void* first = nullptr;
        const void* second = nullptr;
        Months months;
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
    /// In this thread's innermost scope.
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
    Product m_lastProduct;
    Block m_first;
};

} // namespace rackoner
