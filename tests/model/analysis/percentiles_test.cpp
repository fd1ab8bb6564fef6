#include "model/analysis/risk/percentiles.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <algorithm>
#include <cmath>

using namespace rackoner;

class PercentilesTest : public QObject {
    Q_OBJECT

private slots:
    void areInterpolatedBetweenNeighbours()
    {
        // Sorted, they stand at places 0 to 3, and the percentiles at 0.3, 1.5 and 2.7.
        const Spread spread = spreadOf(std::vector<double>{40, 10, 110, 20});
        QCOMPARE(spread.mean, 45.0);
        QCOMPARE(spread.p10, 13.0);
        QCOMPARE(spread.p50, 30.0);
        QCOMPARE(spread.p90, 89.0);
    }

    void ofOneValueAreThatValue()
    {
        const Spread spread = spreadOf(std::vector<double>{7});
        QCOMPARE(spread.p10, 7.0);
        QCOMPARE(spread.p90, 7.0);
    }

    void placesAreThoseOfASortedCopy()
    {
        const std::vector<double (*)(double)> shapes{
            [](double draw) { return 1e6 * (draw - 0.5); },     [](double draw) { return std::floor(3 * draw); },
            [](double draw) { return std::pow(1 - draw, -8); }, [](double draw) { return draw < 0.001 ? -1e9 : 5e6; },
            [](double draw) { return 5e6 + 1e-6 * draw; },
        };
        QRandomGenerator random(7);
        for (const auto shape : shapes) {
            for (const int count : {1, 2, 63, 64, 1000, 200'000}) {
                std::vector<double> values(count);
                std::ranges::generate(values, [&] { return shape(random.generateDouble()); });
                const std::vector<int> places{0, count / 200, count / 2, count / 2, count - 1};
                const std::vector<double> found = valuesAt(places, values);
                std::ranges::sort(values);
                std::vector<double> expected(places.size());
                std::ranges::transform(places, expected.begin(), [&](int place) { return values[place]; });
                QCOMPARE(found, expected);
            }
        }
    }
};

RACKONER_SUITE(PercentilesTest)

#include "percentiles_test.moc"
