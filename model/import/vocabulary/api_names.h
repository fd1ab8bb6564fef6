#pragma once

#include <QString>

namespace rackoner::importing {

struct ModelName {
    /// As the catalog has it, or else as the provider does.
    QString model;
    /// What sets it apart from the provider's plain offer, such as "turbo".
    QString variant = {};
};

/// From an id such as "meta-llama/Llama-3.3-70B-Instruct-Turbo". A tuned or distilled model keeps its own name.
ModelName modelNamed(const QString& id);
/// From litellm's name for it.
QString apiProviderNamed(const QString& id);

} // namespace rackoner::importing
