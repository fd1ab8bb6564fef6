#pragma once

// RACKONER_HOT marks a small loop over the months. Where the platform can choose at start-up, it is also compiled for
// AVX2. RACKONER_WIDE marks one that is long enough to gain from AVX-512 too, such as a loop over lanes. The
// sanitizers' runtime is not up yet when the choice is made.
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__) &&                           \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define RACKONER_HOT __attribute__((flatten, target_clones("avx2", "default")))
#define RACKONER_WIDE __attribute__((flatten, target_clones("avx512f", "avx2", "default")))
#else
#define RACKONER_HOT
#define RACKONER_WIDE
#endif
