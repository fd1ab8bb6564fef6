#include "model/storage/version_1.h"

#include "model/base/text.h"
#include "model/scenario/inputs/input_tables.h"
#include "model/scenario/inputs/typing.h"
#include "model/storage/json_text.h"
#include "model/storage/misspellings.h"
#include "model/storage/value_json.h"

namespace rackoner {
namespace {

using Json = nlohmann::json;

class Upgrade {
public:
    QStringList ofFile(Json& root)
    {
        const bool hasMonth = member(root, "report").contains("first_month");
        const Json firstMonth = hasMonth ? root["report"]["first_month"] : Json();
        if (hasMonth)
            root["report"].erase("first_month");
        if (member(root, "report").is_object())
            ofReport(root["report"]);
        ofState(root, firstMonth);
        for (Json* pin : objectsIn(root, "pins")) {
            if (member(*pin, "scenario").is_object())
                ofState((*pin)["scenario"], firstMonth);
        }
        return m_warnings;
    }

private:
    static std::vector<Json*> objectsIn(Json& owner, const char* key)
    {
        std::vector<Json*> objects;
        for (size_t i = 0; member(owner, key).is_array() && i < owner[key].size(); ++i) {
            if (owner[key][i].is_object())
                objects.push_back(&owner[key][i]);
        }
        return objects;
    }

    /// Whoever chose the sections keeps all that they chose.
    void ofReport(Json& report)
    {
        for (const std::string key : {"appendices", "proposal"}) {
            if (report.contains(key))
                keepAsNote(report, key);
        }
        if (!member(report, "left_out").empty())
            report["appendices"] = {"cost_by_line", "risk",        "pins",  "reliability",
                                    "migration",    "assumptions", "method"};
    }

    void ofState(Json& state, const Json& firstMonth)
    {
        setAside(state, Section::Top, {"first_month", "mix"});
        if (!firstMonth.is_null())
            state["first_month"] = firstMonth;
        if (member(state, "finance").is_object())
            setAside(state["finance"], Section::Finance,
                     {"invoice_total", "demand_uncertainty", "tax_rate", "tax_from_month", "borrowing_rate",
                      "lease_standard", "cash_on_hand", "monthly_burn"});
        if (member(state, "requirements").is_object())
            setAside(state["requirements"], Section::Requirements, {"min_runway_months"});
        Json allWork = Json::array();
        for (Json* work : objectsIn(state, "workloads")) {
            setAside(*work, Section::Workload,
                     {"runs_on", "gpu_speeds", "monthly_factors", "periods", "model", "output_share", "cached_share"});
            allWork.push_back(member(*work, "id").is_string() ? member(*work, "id") : Json(""));
        }
        for (Json* option : objectsIn(state, "options"))
            ofOption(*option, allWork);
    }

    void ofOption(Json& option, const Json& allWork)
    {
        QStringList ignored{"min_gpus",
                            "renews",
                            "starts_in_months",
                            "ramp",
                            "price_steps",
                            "exit_fee_share",
                            "included_storage_tb",
                            "included_egress_tb",
                            "extra_costs",
                            "setup_cost_per_gpu"};
        for (const std::span<const Input> table : {tables::financing(), tables::api()}) {
            for (const Input& input : table)
                ignored << QLatin1String(input.key);
        }
        const Json& kind = member(option, "kind");
        const std::optional<Chosen> chosen =
            kind.is_string() ? findChoice(textOf(kind), choicesOf(OptionKind{})) : std::nullopt;
        if (chosen && static_cast<OptionKind>(chosen->index) <= OptionKind::Spot) {
            for (const char* key : {"overflow", "serves"}) {
                if (member(option, otherKindsKey).contains(key)) {
                    option[freeKey(option, key)] = option[otherKindsKey][key];
                    option[otherKindsKey].erase(key);
                }
            }
            ignored << "overflow"
                    << "serves";
        }
        // A misspelt key is left for the proofreader, who would take it for a note if the right one stood beside it.
        const QStringList misspelt = setAside(option, Section::Option, ignored);
        for (const auto& [key, leftOut] : {std::pair("overflow", Json::array()), std::pair("serves", allWork),
                                           std::pair("signature_month", Json(0))}) {
            if (member(option, key).is_null() && !misspelt.contains(QLatin1String(key)))
                option[key] = leftOut;
        }
    }

    static std::string freeKey(const Json& object, std::string key)
    {
        do
            key.insert(0, "_");
        while (object.contains(key));
        return key;
    }

    void keepAsNote(Json& object, const std::string& key)
    {
        const std::string aside = freeKey(object, key);
        object[aside] = std::move(object[key]);
        object.erase(key);
        const QString warning = Text::tr("%1 changes nothing there in a file of version 1, and is kept as %2.")
                                    .arg(oneLine(QString::fromStdString(key)), oneLine(QString::fromStdString(aside)));
        constexpr int mostNamed = 20;
        if (m_warnings.size() < mostNamed && !m_warnings.contains(warning))
            m_warnings << warning;
    }

    /// The `ignored` keys and their near misses meant nothing in version 1, and must not start to. Returns the other
    /// keys that are misspelt.
    QStringList setAside(Json& object, Section section, const QStringList& ignored)
    {
        QStringList misspelt;
        std::vector<std::string> found;
        for (const auto& item : object.items()) {
            const QString key = QString::fromStdString(item.key());
            const bool isKnown = findInput(section, key) || key == u"sources";
            const QString meant = isKnown || m_keysLeft-- <= 0 ? key : inputMeantBy(key, item.value(), section);
            if (ignored.contains(meant))
                found.push_back(item.key());
            else if (meant != key)
                misspelt << meant;
        }
        for (const std::string& key : found)
            keepAsNote(object, key);
        return misspelt;
    }

    int m_keysLeft = mostProofreadKeys;
    QStringList m_warnings;
};

} // namespace

QStringList upgradeVersion1(Json& root)
{
    return Upgrade().ofFile(root);
}

} // namespace rackoner
