#pragma once

namespace rackoner::test {

/// How many random scenarios a test tries. The address sanitizer makes each over ten times as slow, so it gets a fifth.
constexpr int roundsOf(int inFull)
{
#ifdef __SANITIZE_ADDRESS__
    return inFull / 5;
#else
    return inFull;
#endif
}

} // namespace rackoner::test
