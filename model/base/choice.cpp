#include "model/base/choice.h"

#include "model/base/text.h"

namespace rackoner {

QString labelOf(const Choice& choice)
{
    return Text::tr(choice.label);
}

QStringList labelsOf(std::span<const Choice> choices)
{
    QStringList labels;
    for (const Choice& choice : choices)
        labels << labelOf(choice);
    return labels;
}

} // namespace rackoner
