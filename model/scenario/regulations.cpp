#include "model/scenario/regulations.h"

#include "model/base/text.h"

namespace rackoner {

std::vector<Regulation> regulations()
{
    return {
        {Text::tr("HIPAA"), ComplianceLevel::Contract},
        {Text::tr("GDPR"), ComplianceLevel::Contract},
        {Text::tr("SOC 2"), ComplianceLevel::Contract},
        {Text::tr("ISO 27001"), ComplianceLevel::Contract},
        {Text::tr("FCA"), ComplianceLevel::Contract},
        {Text::tr("EU AI Act"), ComplianceLevel::Contract},
        {Text::tr("Physical audit or isolation clause"), ComplianceLevel::SingleTenant},
        {Text::tr("Defence work"), ComplianceLevel::OwnPremises},
    };
}

QString complianceMeaning(ComplianceLevel level)
{
    switch (level) {
    case ComplianceLevel::Contract:
        return Text::tr("A signed BAA or DPA, and a pinned region");
    case ComplianceLevel::SingleTenant:
        return Text::tr("Hardware that nobody else shares");
    case ComplianceLevel::OwnPremises:
        return Text::tr("Hardware in your own building");
    case ComplianceLevel::None:
        break;
    }
    return Text::tr("Any provider will do");
}

} // namespace rackoner
