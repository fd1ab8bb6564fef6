#include "model/import/io/cell_formats.h"

#include "model/import/io/limits.h"
#include "model/import/io/notation.h"

#include <QHash>
#include <QRegularExpression>

namespace rackoner::importing {
namespace {

using FormatKind = CellFormat::Kind;

QByteArray currencyOfFormat(const QString& code)
{
    // A dollar or a crown is told by the language that goes with it, such as [$$-1009] or [$$-en-CA].
    static const QHash<QString, const char*> ofLanguage{
        {"1009", "CAD"}, {"C0C", "CAD"}, {"CA", "CAD"},   {"C09", "AUD"},  {"AU", "AUD"},
        {"1409", "NZD"}, {"NZ", "NZD"},  {"4809", "SGD"}, {"1004", "SGD"}, {"SG", "SGD"},
        {"80A", "MXN"},  {"MX", "MXN"},  {"804", "CNY"},  {"CN", "CNY"},   {"41D", "SEK"},
        {"SE", "SEK"},   {"414", "NOK"}, {"NO", "NOK"},   {"406", "DKK"},  {"DK", "DKK"}};
    static const QRegularExpression localized(R"(\[\$([^\]-]*)(?:[^\]]*-0*([^\]-]*))?\])");
    static const QRegularExpression marks(R"(["\\]|[_*].|\[[^\]]*\])");
    const auto match = localized.match(code);
    const NamedCurrency named = currencyIn(match.captured(1) + u' ' + QString(code).remove(marks));
    const QString ofPlace = QLatin1String(ofLanguage.value(match.captured(2).toUpper(), ""));
    const QString sign = named.codes.contains(ofPlace) ? ofPlace
                         : named.codes.size() == 1     ? named.usual
                         : named.usual == u"USD"       ? QStringLiteral("$")
                         : named.usual == u"JPY"       ? QStringLiteral("¥")
                         : named.codes.contains("SEK") ? QStringLiteral("kr")
                                                       : QString();
    return sign.toUtf8();
}

CellFormat formatOfCode(const QString& written)
{
    static const QRegularExpression literals(R"("[^"]*"|\\.|[_*].|\[(?![hms]+\])[^\]]*\]|general)");
    const QString code = written.toLower().remove(literals);
    const FormatKind kind = code.contains(u'y') || code.contains(u"mmm") ? FormatKind::Date
                            : code.contains(u'h') || code.contains(u's') ? FormatKind::Duration
                            : code.contains(u'd')                        ? FormatKind::Date
                            : code.contains(u'%')                        ? FormatKind::Percent
                                                                         : FormatKind::Number;
    return {kind, kind == FormatKind::Number ? currencyOfFormat(written) : QByteArray()};
}

} // namespace

QByteArray CellFormat::written(const QByteArray& number, bool countsFrom1904) const
{
    constexpr double lastDay = 1e6;
    constexpr int daysTo1904 = 1462;
    bool isNumber = false;
    const double value = number.toDouble(&isNumber);
    if (!isNumber)
        return number;
    if (kind == Kind::Number || !(value >= 0 && value < lastDay))
        return currency + number;
    if (kind == Kind::Percent)
        return QByteArray::number(value * 100, 'g', 14) + '%';
    const qint64 seconds = std::llround(value * secondsPerDay);
    if (kind == Kind::Duration && value < daysTo1904)
        return QString::asprintf("%lld:%02lld:%02lld", seconds / 3600, seconds / 60 % 60, seconds % 60).toLatin1();
    const QDateTime moment = momentAt(spreadsheetTime(value + (countsFrom1904 ? daysTo1904 : 0)));
    return (value == std::floor(value) ? moment.date().toString(Qt::ISODate) : moment.toString(Qt::ISODateWithMs))
        .toLatin1();
}

QList<CellFormat> cellFormatsIn(XmlStream styles)
{
    // The built-in formats of ECMA-376, 18.8.30.
    QHash<int, CellFormat> formats;
    for (const auto& [first, last, kind] : {std::tuple(9, 10, FormatKind::Percent),
                                            {14, 22, FormatKind::Date},
                                            {27, 36, FormatKind::Date},
                                            {50, 58, FormatKind::Date},
                                            {18, 21, FormatKind::Duration},
                                            {32, 33, FormatKind::Duration},
                                            {45, 47, FormatKind::Duration}}) {
        for (int id = first; id <= last; ++id)
            formats[id] = {kind};
    }
    QList<CellFormat> found;
    for (bool ofCells = false; styles.next() && found.size() + formats.size() < mostLabels;) {
        ofCells = styles.starts(u"cellXfs") || (ofCells && !styles.ends(u"cellXfs"));
        if (styles.starts(u"numFmt"))
            formats[styles.attribute(u"numFmtId").toInt()] = formatOfCode(styles.attribute(u"formatCode").left(255));
        else if (ofCells && styles.starts(u"xf"))
            found << formats.value(styles.attribute(u"numFmtId").toInt());
    }
    return found;
}

} // namespace rackoner::importing
