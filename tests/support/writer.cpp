// Saves a scenario and keeps its revision, over and over, as the window does at each save. Tests kill it.
// Usage: test_writer FILE DATABASE COUNT. After each round it prints the number that is in the scenario's title.

#include "model/storage/library.h"
#include "model/storage/scenario_file.h"

#include <QCoreApplication>

#include <cstdio>

using namespace rackoner;

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    Evaluation evaluation = evaluate(exampleScenario());
    for (int round = 1; round <= arguments.value(3).toInt(); ++round) {
        evaluation.scenario.title = QStringLiteral("%1 %2").arg(QCoreApplication::applicationPid()).arg(round);
        saveScenario(arguments.value(1), evaluation.scenario, {});
        keepRevision(Database(arguments.value(2)), arguments.value(1), evaluation, {}, QDateTime::currentDateTime());
        std::printf("%d\n", round);
        std::fflush(stdout);
    }
    return 0;
} catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
}
