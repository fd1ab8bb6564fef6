#include "tests/benchmarks/measure.h"
#include "tests/support/driver.h"

#include <QApplication>
#include <QTemporaryDir>

using namespace rackoner;

/// Runs the benchmarks that the arguments name, or all. docs/development/performance.md has the method and the figures.
int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QTemporaryDir home;
    test::prepareApplication(home.path());
    const QStringList wanted = QApplication::arguments().mid(1);
    const std::vector<std::pair<const char*, void (*)()>> all{
        {"evaluation", benchmark::evaluation}, {"simulation", benchmark::simulation},  {"exports", benchmark::exports},
        {"busy", benchmark::busySteps},        {"start", benchmark::startUp},          {"memory", benchmark::memory},
        {"steps", benchmark::sliderSteps},     {"limits", benchmark::limits},          {"catalog", benchmark::catalog},
        {"imports", benchmark::imports},       {"negotiation", benchmark::negotiation}};
    for (const auto& [name, run] : all) {
        if (wanted.isEmpty() || wanted.contains(name))
            run();
    }
    return 0;
}
