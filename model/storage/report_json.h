#pragma once

#include "model/scenario/report_settings.h"

#include <QStringList>

#include <nlohmann/json_fwd.hpp>

namespace rackoner {

ReportSettings readReportSettings(const nlohmann::json& json, QStringList& warnings);
nlohmann::ordered_json reportSettingsJson(const ReportSettings& report);

} // namespace rackoner
