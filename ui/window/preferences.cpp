#include "ui/window/preferences.h"

#include "model/scenario/inputs/typing.h"
#include "ui/inputs/accessibility.h"
#include "ui/style/style.h"

#include <QGuiApplication>
#include <QPalette>
#include <QSettings>
#include <QStyleHints>

namespace rackoner {

namespace {

constexpr auto languageKey = "language";
constexpr auto schemeKey = "theme";

template <typename Enum>
std::optional<Enum> storedChoice(const QSettings& settings, const char* key)
{
    const std::optional<Chosen> chosen = findChoice(settings.value(key).toString(), choicesOf(Enum{}));
    return chosen ? std::optional(static_cast<Enum>(chosen->index)) : std::nullopt;
}

Scheme systemScheme()
{
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    const bool dark = QGuiApplication::styleHints()->colorScheme() == Qt::ColorScheme::Dark;
#else
    // The desktop's palette, which Rackoner's own later replaces.
    static const bool dark = QGuiApplication::palette().window().color().lightness() < 128;
#endif
    return dark ? Scheme::Dark : Scheme::Light;
}

} // namespace

Preferences Preferences::stored()
{
    const QSettings settings;
    return {storedChoice<Language>(settings, languageKey), storedChoice<Scheme>(settings, schemeKey)};
}

void Preferences::store() const
{
    QSettings settings;
    settings.setValue(languageKey, language ? keyOf(*language) : QString());
    settings.setValue(schemeKey, scheme ? keyOf(*scheme) : QString());
}

void Preferences::apply() const
{
    installLanguage(language.value_or(systemLanguage()));
    QLocale::setDefault(language ? localeOf(*language) : QLocale::system());
    applyScheme(scheme.value_or(systemScheme()));
}

void prepareForWindow()
{
    // While the palette is still the desktop's.
    systemScheme();
    applyStyle();
    installAccessibility();
    Preferences::stored().apply();
}

} // namespace rackoner
