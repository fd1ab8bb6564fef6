#include "model/base/files.h"
#include "tests/support/imports.h"
#include "tests/support/programs.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QRegularExpression>

using namespace rackoner;
using namespace rackoner::test;

namespace {

/// Numbers within 0.1%.
bool isAsWanted(const QJsonValue& wanted, const QJsonValue& got)
{
    return wanted.isDouble() && got.isDouble()
               ? std::abs(wanted.toDouble() - got.toDouble()) <= 1e-3 * std::abs(wanted.toDouble()) + 1e-9
               : wanted == got;
}

/// By keys and indexes that dots part.
QJsonValue fieldAt(QJsonValue value, const QString& path)
{
    for (const QString& step : path.split(u'.'))
        value = value.isArray() ? value[step.toInt()] : value[step];
    return value;
}

bool hasFields(const QJsonValue& value, const QJsonObject& wanted)
{
    return std::ranges::all_of(wanted.keys(),
                               [&](const QString& key) { return isAsWanted(wanted[key], fieldAt(value, key)); });
}

} // namespace

/// Files as people have them. In cases.json, `want` has fields of the JSON, `prices` rows that must be listed, and
/// `warns` a pattern of a warning. `refuses` demands a refusal with that pattern, and `or_asks` allows one.
class FaultsTest : public QObject {
    Q_OBJECT

private slots:
    void isRightOrAsks_data()
    {
        QTest::addColumn<QJsonObject>("wanted");
        const QJsonArray cases = QJsonDocument::fromJson(importSample("faults/cases.json")).array();
        QVERIFY(!cases.isEmpty());
        for (const auto& each : cases)
            QTest::newRow(qPrintable(each[u"name"].toString())) << each.toObject();
    }

    void isRightOrAsks()
    {
        QFETCH(const QJsonObject, wanted);
        const QDir folder(dataPath("imports/faults"));
        QStringList arguments;
        QStringList paths;
        for (const QString& word : wanted["args"].toVariant().toStringList()) {
            arguments << (folder.exists(word) ? folder.filePath(word) : word);
            paths << (folder.exists(word) ? QStringList{arguments.back(), word} : QStringList());
        }
        const Run result = run(arguments << "--json");
        QString said = result.err;
        for (const QString& path : std::as_const(paths))
            said.remove(path);
        const auto says = [&](const QString& key) {
            return wanted.contains(key) &&
                   said.contains(QRegularExpression(wanted[key].toString(), QRegularExpression::CaseInsensitiveOption));
        };
        if (result.status != 0) {
            QVERIFY2(result.status == 1 && (says("refuses") || says("or_asks")), qPrintable(result.err));
            return;
        }
        const QJsonObject json = result.json();
        QVERIFY(!wanted.contains("refuses"));
        QVERIFY2(hasFields(json, wanted["want"].toObject()), qPrintable(result.out));
        QVERIFY2(!wanted.contains("warns") || says("warns"), qPrintable(result.err));
        const QJsonArray rows = json["prices"].toArray();
        for (const auto& price : wanted["prices"].toArray())
            QVERIFY2(std::any_of(rows.begin(), rows.end(),
                                 [&](const QJsonValue& row) { return hasFields(row, price.toObject()); }),
                     qPrintable(result.out));
        double spent = 0;
        for (const auto& line : json["spending"].toArray())
            spent += line.toObject().value("cost").toDouble();
        COMPARE_NEAR(spent, json["total_cost"].toDouble(), 0.02);
    }
};

RACKONER_SUITE(FaultsTest)
#include "faults_test.moc"
