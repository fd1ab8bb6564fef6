#include "model/base/built_in_words.h"
#include "model/base/files.h"
#include "model/explain/doubts.h"
#include "model/scenario/inputs/typing.h"
#include "model/start/starter.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

#include <thread>

using namespace rackoner;
using namespace rackoner::test;

namespace {

constexpr std::array translated{Language::German, Language::French, Language::Japanese};

/// With every kind of space made an ordinary one.
QString inLanguage(Language language, const std::function<QString(const Format&)>& write)
{
    const InLanguage scope(language);
    return write(Format("USD")).simplified();
}

double typedIn(Language language, const QString& text, Unit unit)
{
    const InLanguage scope(language);
    return parseNumber(text, unit, Format("USD"));
}

void typeBack(const Scenario& scenario)
{
    const Format format(scenario.currency);
    for (const InputRef& ref : costNumbers(scenario)) {
        const double value = ref.number(scenario).value_or(0);
        const QString shown = format.typed(value, ref.input->unit);
        double back = 0;
        QCOMPARE(errorOf([&] { back = parseNumber(shown, ref.input->unit, format); }), "");
        COMPARE_NEAR(back, value, std::abs(value) * 1e-4);
    }
}

} // namespace

class LanguagesTest : public QObject {
    Q_OBJECT

private slots:
    void moneyIsWrittenAsEachLanguageSaysIt()
    {
        const auto write = [](const Format& format) {
            return format.money(4'183'000) + " | " + format.exactMoney(-1200.5);
        };
        QCOMPARE(inLanguage(Language::English, write), "$4.18M | −$1,200.50");
        QCOMPARE(inLanguage(Language::German, write), "4,18 Mio. $ | −1.200,50 $");
        QCOMPARE(inLanguage(Language::French, write), "4,18 M $ | −1 200,50 $");
        QCOMPARE(inLanguage(Language::Japanese, write), "$418万 | −$1,200.50");
        QCOMPARE(inLanguage(Language::Japanese,
                            [](const Format& format) { return format.money(9876) + format.money(99'999'999); }),
                 "$9,876$1.00億");
    }

    void numbersAreTypedAsTheLocaleWritesThem()
    {
        QCOMPARE(typedIn(Language::German, "0,65", Unit::Share), 0.65);
        QCOMPARE(typedIn(Language::German, "1.200,50", Unit::Money), 1200.5);
        QCOMPARE(typedIn(Language::German, "1.200", Unit::Money), 1200);
        QCOMPARE(typedIn(Language::German, "1,5 Mio. $", Unit::Money), 1.5e6);
        QCOMPARE(typedIn(Language::German, "180k", Unit::Money), 180'000);
        QCOMPARE(typedIn(Language::German, "3 Tage", Unit::Hours), 72);
        QCOMPARE(typedIn(Language::German, "3 years", Unit::Months), 36);
        QCOMPARE(typedIn(Language::French, "1 200,50", Unit::Money), 1200.5);
        QCOMPARE(typedIn(Language::French, "3 ans", Unit::Months), 36);
        QCOMPARE(typedIn(Language::Japanese, "＄１８万", Unit::Money), 180'000);
        QCOMPARE(typedIn(Language::Japanese, "3年", Unit::Months), 36);
        // None of these may pass for another number.
        for (const char* text : {"0.65", "0.650", "1.5", "2.74", "12.34,5", "1,200.50", "1234.567", "1 billion"})
            QVERIFY2(!errorOf([&] { typedIn(Language::German, text, Unit::Money); }).isEmpty(), text);
    }

    void everyBoxTakesBackWhatItShows()
    {
        QRandomGenerator random(3);
        for (const Language language : translated) {
            const InLanguage scope(language);
            for (int i = 0; i < 10; ++i)
                typeBack(randomScenario(random, Values::Plausible));
        }
    }

    void filesAndResultsDoNotChangeWithTheLanguage()
    {
        const Scenario example = exampleScenario();
        const QByteArray file = writeScenario(example, {});
        for (const Language language : translated) {
            for (const ScenarioTemplate& each : scenarioTemplates()) {
                const Evaluation english = evaluate(fromTemplate(each.id));
                const InLanguage scope(language);
                const Evaluation other = evaluate(fromTemplate(each.id));
                QCOMPARE(other.options.size(), english.options.size());
                for (int o = 0; o < countOf(english.scenario.options); ++o) {
                    QCOMPARE(other.scenario.options[o].id, english.scenario.options[o].id);
                    QCOMPARE(other.scenario.options[o].sources, english.scenario.options[o].sources);
                    QCOMPARE(other.options[o].presentCost, english.options[o].presentCost);
                }
            }
            const InLanguage scope(language);
            QCOMPARE(writeScenario(example, {}), file);
            QVERIFY(readScenario(file).scenario == asSaved(example));
        }
    }

    void shippedNamesAndSourcesAreTranslated()
    {
        const InLanguage scope(Language::Japanese);
        const QRegularExpression named("(?:\"(?:source|name|title|provider)\": \"|\\.name=)([^\"]* [^\"]*)\"");
        QStringList left;
        for (const char* name : {"catalog.json", "templates.json", "example.rackoner"}) {
            for (const QRegularExpressionMatch& match : named.globalMatch(QString::fromUtf8(readResource(name)))) {
                if (builtInWords(match.captured(1)) == match.captured(1) && !left.contains(match.captured(1)))
                    left << match.captured(1);
            }
        }
        left.sort();
        QCOMPARE(left, QStringList({"Google Cloud", "Lenovo Press LP2368"}));
        QCOMPARE(builtInWords("Our 50%n offer"), "Our 50%n offer");
    }

    void eachThreadHasItsOwnLanguage()
    {
        const InLanguage scope(Language::German);
        QString elsewhere;
        std::thread([&] { elsewhere = labelOf(choiceOf(Language::German)); }).join();
        QCOMPARE(elsewhere, "German");
        QCOMPARE(labelOf(choiceOf(Language::German)), "Deutsch");
        QCOMPARE(ownNameOf(Language::French), "Français (traduction automatique)");
    }
};

RACKONER_SUITE(LanguagesTest)
#include "languages_test.moc"
