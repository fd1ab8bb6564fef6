#pragma once

/// Marks a function that every sweep and trial spends its time in. All that it calls is inlined and, where the loader
/// can choose, it is also compiled for AVX2. Both versions do the same operations, and so give the same numbers.
#if defined(__x86_64__) && defined(__linux__) && !defined(__clang__) && !defined(__SANITIZE_ADDRESS__)
#define RACKONER_HOT [[gnu::flatten, gnu::target_clones("avx2", "default")]]
#elif defined(__GNUC__) && !defined(__SANITIZE_ADDRESS__)
#define RACKONER_HOT [[gnu::flatten]]
#else
#define RACKONER_HOT
#endif
