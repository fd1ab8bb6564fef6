#pragma once

// Marks a small loop over the months. Where the platform can choose at start-up, it is also compiled for AVX2. The
// sanitizers' runtime is not up yet when that choice is made.
#if defined(__x86_64__) && defined(__GLIBC__) && defined(__GNUC__) && !defined(__clang__) &&                           \
    !defined(__SANITIZE_ADDRESS__) && !defined(__SANITIZE_THREAD__)
#define RACKONER_HOT __attribute__((flatten, target_clones("avx2", "default")))
#else
#define RACKONER_HOT
#endif
