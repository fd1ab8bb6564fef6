#include "model/base/language.h"

#include "model/base/text.h"

#include <QLibraryInfo>
#include <QTranslator>

#include <array>
#include <atomic>
#include <mutex>

namespace rackoner {

namespace {

constexpr std::array<QLocale::Language, languageCount> qtLanguages{QLocale::English, QLocale::German, QLocale::French,
                                                                   QLocale::Japanese};

std::atomic<Language> applicationLanguage = Language::English;
thread_local std::optional<Language> threadLanguage;

/// Answers each thread in its own language, which a stack of installed translators cannot.
class Translations : public QTranslator {
public:
    using QTranslator::QTranslator;

    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment, int n) const override
    {
        const Language language = currentLanguage();
        Files& files = m_files[static_cast<size_t>(language)];
        std::call_once(files.loaded, [&] {
            if (!files.own.load(":/i18n/rackoner_" + keyOf(language)))
                qFatal("A translation is not linked in.");
            // Without Qt's own, its file dialogs and key names stay in English.
            if (language != Language::English)
                std::ignore =
                    files.qt.load("qt_" + keyOf(language), QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        });
        const QString own = files.own.translate(context, source, comment, n);
        return own.isNull() ? files.qt.translate(context, source, comment, n) : own;
    }

private:
    struct Files {
        std::once_flag loaded;
        QTranslator own;
        QTranslator qt;
    };

    mutable std::array<Files, languageCount> m_files;
};

} // namespace

std::span<const Choice> choicesOf(Language)
{
    static constexpr std::array choices{
        Choice{"en", QT_TRANSLATE_NOOP("Text", "English")},
        Choice{"de", QT_TRANSLATE_NOOP("Text", "German")},
        Choice{"fr", QT_TRANSLATE_NOOP("Text", "French")},
        Choice{"ja", QT_TRANSLATE_NOOP("Text", "Japanese")},
    };
    return choices;
}

Language systemLanguage()
{
    for (const QString& wanted : QLocale::system().uiLanguages()) {
        if (const auto known = std::ranges::find(qtLanguages, QLocale(wanted).language()); known != qtLanguages.end())
            return static_cast<Language>(known - qtLanguages.begin());
    }
    return Language::English;
}

QLocale localeOf(Language language)
{
    const QLocale::Language wanted = qtLanguages[static_cast<size_t>(language)];
    return QLocale::system().language() == wanted ? QLocale::system() : QLocale(wanted);
}

QString ownNameOf(Language language)
{
    const InLanguage itself(language);
    const QString name = labelOf(choiceOf(language));
    return language == Language::English ? name : Text::tr("%1 (machine translation)", "a language").arg(name);
}

void installLanguage(Language language)
{
    applicationLanguage = language;
    [[maybe_unused]] static const bool installed =
        QCoreApplication::installTranslator(new Translations(QCoreApplication::instance()));
}

Language currentLanguage()
{
    return threadLanguage.value_or(applicationLanguage);
}

QLocale displayLocale()
{
    const QLocale locale = threadLanguage ? localeOf(*threadLanguage) : QLocale();
    return locale.language() == QLocale::C ? QLocale(QLocale::English, QLocale::UnitedStates) : locale;
}

InLanguage::InLanguage(std::optional<Language> language) : m_before(threadLanguage)
{
    if (language)
        threadLanguage = language;
}

InLanguage::~InLanguage()
{
    threadLanguage = m_before;
}

} // namespace rackoner
