#pragma once

#include <QJsonValue>

#include <optional>

namespace rackoner {

template <typename Number>
QJsonValue orNull(const std::optional<Number>& value)
{
    return value ? QJsonValue(*value) : QJsonValue();
}

} // namespace rackoner
