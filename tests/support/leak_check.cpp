// A thread of a pool frees Qt's record of it just after the pool has stopped waiting. If Qt's library is finalized in
// between, the record is lost, and the usual check at the very end would report it. This one comes before that.

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>

namespace {

/// A program's finalizers run after its static destructors, and before the finalizers of its libraries.
[[gnu::destructor]] void checkForLeaks()
{
    __lsan_do_leak_check();
}

} // namespace
#endif
