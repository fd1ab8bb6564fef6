#pragma once

#include "model/base/language.h"
#include "ui/style/theme.h"

namespace rackoner {

/// What the user has chosen. Nothing stands for the system's.
struct Preferences {
    std::optional<Language> language;
    std::optional<Scheme> scheme;

    static Preferences stored();
    void store() const;
    /// For the widgets that are made from now on.
    void apply() const;
};

/// All that an application with a window needs before it makes that.
void prepareForWindow();

} // namespace rackoner
