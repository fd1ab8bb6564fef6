#include "model/scenario/regulations.h"

#include "model/scenario/text.h"

namespace rackoner {

std::vector<Regulation> regulations()
{
    return {
        {Text::tr("HIPAA"), Rung::Contract},
        {Text::tr("GDPR"), Rung::Contract},
        {Text::tr("SOC 2"), Rung::Contract},
        {Text::tr("ISO 27001"), Rung::Contract},
        {Text::tr("FCA"), Rung::Contract},
        {Text::tr("EU AI Act"), Rung::Contract},
        {Text::tr("Physical audit or isolation clause"), Rung::SingleTenant},
        {Text::tr("Defence work"), Rung::OwnPremises},
    };
}

QString rungMeaning(Rung rung)
{
    switch (rung) {
    case Rung::Contract:
        return Text::tr("A signed BAA or DPA, and a pinned region");
    case Rung::SingleTenant:
        return Text::tr("Hardware that nobody else shares");
    case Rung::OwnPremises:
        return Text::tr("Hardware in your own building");
    case Rung::None:
        break;
    }
    return Text::tr("Any provider will do");
}

} // namespace rackoner
