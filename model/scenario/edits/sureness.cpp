#include "model/scenario/edits/sureness.h"

#include <QtGlobal>

namespace rackoner {

std::span<const Choice> choicesOf(Sureness)
{
    static constexpr std::array choices{
        Choice{"certain", QT_TRANSLATE_NOOP("Text", "Certain")},
        Choice{"contracted", QT_TRANSLATE_NOOP("Text", "Under contract: ±10% in a year")},
        Choice{"typical", QT_TRANSLATE_NOOP("Text", "As usual: ±25% in a year")},
        Choice{"young", QT_TRANSLATE_NOOP("Text", "A young company: ±40% in a year")},
    };
    return choices;
}

} // namespace rackoner
