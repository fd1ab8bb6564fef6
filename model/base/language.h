#pragma once

#include "model/base/choice.h"

#include <QLocale>

#include <optional>

namespace rackoner {

enum class Language { English, German, French, Japanese };
std::span<const Choice> choicesOf(Language);
constexpr int languageCount = static_cast<int>(Language::Japanese) + 1;

/// The first of the user's languages that Rackoner has, or else English.
Language systemLanguage();
/// The system's locale if it is of that language, or else that of the language's main country.
QLocale localeOf(Language language);
/// In itself, so that anyone finds their own, and with a word if it is a machine translation.
QString ownNameOf(Language language);

/// Sets the language of all threads, and leaves the locale alone. Call it once the application object exists, for
/// English too, whose plural forms turn "%n month(s)" into "1 month" or "12 months".
void installLanguage(Language language);

/// This thread's.
Language currentLanguage();
/// This thread's, or US English in place of the C locale, which groups no digits.
QLocale displayLocale();

/// While it lives, this thread writes in that language and its locale. With none, nothing changes.
class InLanguage {
public:
    explicit InLanguage(std::optional<Language> language);
    ~InLanguage();
    Q_DISABLE_COPY_MOVE(InLanguage)

private:
    std::optional<Language> m_before;
};

} // namespace rackoner
