#include "tests/support/imports.h"

#include "model/base/files.h"
#include "model/scenario/inputs/validation.h"
#include "tests/support/scenarios.h"

namespace rackoner::test {

using namespace importing;

QByteArray importSample(const QString& name)
{
    return readFile(dataPath("imports/" + name), pieceBytes);
}

SourceFeed feedOf(const QByteArrayList& texts)
{
    return [texts](const Reader& read) {
        for (int i = 0; i < texts.size(); ++i) {
            QStringDecoder decoder = decoderFor(texts[i], {});
            DataSource source{
                QString::number(i), decoded(streamOf(texts[i]), decoder), {}, texts.size() > 1, QDate(2026, 12, 1)};
            read(source);
        }
    };
}

QString Imported::warnings() const
{
    QStringList texts;
    for (const Remark& remark : measured.warnings)
        texts << remark.text;
    return texts.join(' ');
}

Imported imported(const QByteArrayList& texts, const ImportOptions& options, const Selection& selection)
{
    SourceOverview overview;
    const Usage usage = readUsage(feedOf(texts), options, overview);
    return {usage, measure(usage, selection)};
}

PriceList pricesIn(const QByteArray& text, const ImportOptions& options)
{
    SourceOverview overview;
    return readPrices(feedOf({text}), options, shippedCatalog(), overview);
}

Scenario adopted(Scenario scenario, const Imported& data, const Adoption& adoption, const Selection& selection)
{
    adopt(scenario, data.usage, data.measured, selection, adoption, {2026, 12, 25});
    validate(scenario);
    return scenario;
}

std::optional<Setting> questionOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Question& question) {
        return question.about();
    }
    return std::nullopt;
}

} // namespace rackoner::test
