#pragma once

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
        explicit Scope(Arena& arena) : m_outer(std::exchange(s_current, &arena)) {}
        ~Scope() { s_current = m_outer; }
        Q_DISABLE_COPY_MOVE(Scope)

    private:
        Arena* m_outer;
    };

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

private:
    struct Block {
        std::unique_ptr<Block> earlier;
        alignas(double) std::byte bytes[32'000];
    };

    void grow()
    {
        std::unique_ptr<Block> block = std::make_unique_for_overwrite<Block>();
        block->earlier = std::move(m_block);
        m_block = std::move(block);
        m_left = sizeof(Block::bytes);
    }

    static inline thread_local Arena* s_current = nullptr;
    std::unique_ptr<Block> m_block;
    size_t m_left = 0;
};

} // namespace rackoner
