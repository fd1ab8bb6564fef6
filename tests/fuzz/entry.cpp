#include "tests/fuzz/targets.h"

#include <QtGlobal>

/// libFuzzer's entry. docs/development/architecture.md says how to run it.
extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size)
{
    const QString wrong =
        rackoner::test::RACKONER_FUZZ_TARGET({reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)});
    if (!wrong.isEmpty())
        qFatal("%s", qPrintable(wrong));
    return 0;
}
