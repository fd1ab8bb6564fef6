#include "model/scenario/edits/overrides.h"
#include "model/scenario/edits/sliders.h"
#include "model/scenario/inputs/typing.h"
#include "tests/support/scenarios.h"
#include "tests/support/suite.h"

using namespace rackoner;
using namespace rackoner::test;

namespace {

Format dollars()
{
    return Format("USD");
}

} // namespace

class TypingTest : public QObject {
    Q_OBJECT

private slots:
    void numbersAsPeopleTypeThem_data()
    {
        QTest::addColumn<Unit>("unit");
        QTest::addColumn<double>("expected");
        const auto rows = [](Unit unit, double expected, std::initializer_list<const char*> texts) {
            for (const char* text : texts)
                QTest::newRow(text) << unit << expected;
        };
        rows(Unit::Share, 0.65, {"0.65", ".65", "65%", " 65 % ", "65 percent", "６５％"});
        rows(Unit::SharePerYear, -0.073, {"-7.3%", "−7.3% / year"});
        rows(Unit::Money, 180'000,
             {"180000", "180,000", "180 000", "$180k", "180K", "$ 0.18M", "USD 180,000.00", "180k$", "1.8e5"});
        rows(Unit::MoneyPerGpuHour, 6.88, {"$6.88 / GPU-h", "6.88"});
        rows(Unit::Hours, 72, {"72h", "72 hours", "3 days", "4320 min"});
        rows(Unit::Months, 36, {"36 months", "3 years", "36 mo"});
        rows(Unit::Gpus, 1100, {"1.1k", "1,100 GPUs"});
    }

    void numbersAsPeopleTypeThem()
    {
        QFETCH(const Unit, unit);
        QFETCH(const double, expected);
        QVERIFY(parseNumber(QString::fromUtf8(QTest::currentDataTag()), unit, dollars()) == expected);
    }

    void doubtfulNumbersAreRefused()
    {
        for (const char* text : {"", "abc", "0,65", "0,650", "1,2", "1.200,50", "€5", "5%", "nan", "inf", "1e999",
                                 "--5", "5kk", "1 2", "3 days"})
            QVERIFY2(!errorOf([&] { parseNumber(text, Unit::Money, dollars()); }).isEmpty(), text);
    }

    void typingFollowsTheLocale()
    {
        const Format german("EUR", QLocale(QLocale::German, QLocale::Germany));
        QCOMPARE(parseNumber("1.200,50 €", Unit::Money, german), 1200.5);
        QCOMPARE(parseNumber("0,65", Unit::Share, german), 0.65);
        QVERIFY(!errorOf([&] { parseNumber("0.65", Unit::Share, german); }).isEmpty());
    }

    void aBoxReadsBareSharesAsPercent()
    {
        const Range utilization{0.01, 1};
        QCOMPARE(parseBoxNumber("65", Unit::Share, utilization, dollars()), 0.65);
        QCOMPARE(parseBoxNumber("0.65", Unit::Share, utilization, dollars()), 0.65);
        QCOMPARE(parseBoxNumber("0.5", Unit::Share, {0, 1}, dollars()), 0.005);
        QCOMPARE(errorOf([&] { parseBoxNumber("150", Unit::Share, utilization, dollars()); }),
                 "Type a value from 1% to 100%.");
    }

    void money_data()
    {
        QTest::addColumn<double>("amount");
        QTest::newRow("$4.18M") << 4'179'477.97;
        QTest::newRow("$756k") << 755'538.0;
        QTest::newRow("$1.00M") << 999'600.0;
        QTest::newRow("$1.00k") << 999.6;
        QTest::newRow("$950") << 950.2;
        QTest::newRow("$0.40") << 0.4;
        QTest::newRow("$0") << -0.001;
        QTest::newRow("−$12.0k") << -12'000.0;
        QTest::newRow("$2.50B") << 2.5e9;
    }

    void money()
    {
        QFETCH(const double, amount);
        QCOMPARE(dollars().money(amount), QString::fromUtf8(QTest::currentDataTag()));
    }

    void otherFormats()
    {
        QCOMPARE(dollars().exactMoney(3'168'396.465754), "$3,168,396.47");
        QCOMPARE(dollars().shortMoney(2'500'000), "$2.5M");
        QCOMPARE(dollars().typed(2.5, Unit::MoneyPerGpuHour), "$2.50 / GPU-h");
        QCOMPARE(dollars().typed(0.085, Unit::MoneyPerGb), "$0.085 / GB");
        QCOMPARE(dollars().percent(0.9993), "99.93%");
        QCOMPARE(Format("CHF").money(1500), QString("CHF") + QChar::Nbsp + "1.50k");
        QCOMPARE(Format("eur").money(1500), "€1.50k");
    }

    void whatABoxShowsCanBeTypedBack()
    {
        for (const Owner& owner : ownersIn(simple())) {
            for (const Input& input : inputsOf(owner.section)) {
                QVERIFY(!input.label().isEmpty() && input.help().endsWith(u'.'));
                if (input.field.type != ValueType::Number)
                    continue;
                for (const double value : {input.plausible.low, input.plausible.high})
                    QCOMPARE(parseBoxNumber(dollars().typed(value, input.unit), input.unit, input.valid, dollars()),
                             value);
            }
        }
    }

    void overridesApplyInOrderAndAreCheckedAfterwards()
    {
        QCOMPARE(simple("spend=$58.4k cloud.price_per_gpu_hour=10").averageGpus(), 16);
        QCOMPARE(simple("cloud.price_per_gpu_hour=10 spend=$58.4k").averageGpus(), 8);
        QCOMPARE(simple("lease.review_months=9 lease.term_months=18").options.at(Lease).reviewMonths, 9);
        QCOMPARE(simple("utilization=700% lease.term_months=1.5 utilization=70% lease.term_months=6")
                     .workloads.at(0)
                     .utilization,
                 0.7);
        QCOMPARE(simple("compliance=Single-Tenant").requirements.compliance, ComplianceLevel::SingleTenant);
        QVERIFY(!simple("requirements.max_fte=2 requirements.max_fte=none").requirements.maxFte);
        QCOMPARE(twoWorkloads("v.average_gpus=9 run_hours=5").workloads.at(1).runHours, 5);
    }

    void badOverrides_data()
    {
        QTest::addColumn<QString>("message");
        QTest::newRow("utilization=650%") << "w.utilization cannot be 6.5. It must be a number from 0.01 to 1.";
        QTest::newRow("lease.term_months=1.5") << "whole number from 1 to 240";
        QTest::newRow("lease.term_months=1e30") << "whole number from 1 to 240";
        QTest::newRow("lease.price=3") << "Did you mean “lease.price_per_gpu_hour”?";
        QTest::newRow("leas.speed=3") << "Did you mean “lease”?";
        QTest::newRow("growth=3") << "Did you mean “w.growth”?";
        QTest::newRow("lease.kind=owned") << "lease.node_price is required";
        QTest::newRow("w.preemptible=maybe") << "true or false";
        QTest::newRow("w.average_gpus=0 spend=100k") << "w.average_gpus cannot be 0.";
        QTest::newRow("spend=1e12") << "The limit is 1,000,000";
    }

    void badOverrides()
    {
        QFETCH(const QString, message);
        VERIFY_CONTAINS(errorOf([] { simple(QTest::currentDataTag()); }), message);
    }

    void anOverrideThatDoesNotApplyWarns()
    {
        Scenario scenario = simple();
        VERIFY_CONTAINS(applyOverrides(scenario, {{"cloud.term_months", "12"}}).join(u' '), "does not apply");
    }
};

RACKONER_SUITE(TypingTest)
#include "typing_test.moc"
