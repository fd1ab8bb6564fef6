#include "tests/support/suite.h"

#include <QFileInfo>

#include <map>

namespace rackoner::test {
namespace {

std::map<QString, SuiteFactory>& suites()
{
    static std::map<QString, SuiteFactory> all;
    return all;
}

} // namespace

bool registerSuite(const char* file, SuiteFactory factory)
{
    return suites().emplace(QFileInfo(file).baseName().remove("_test"), factory).second;
}

int runSuites(const QStringList& arguments)
{
    const QString wanted = arguments.value(1);
    if (suites().contains(wanted))
        return QTest::qExec(suites()[wanted]().get(), QStringList(arguments.front()) + arguments.mid(2));
    if (!wanted.isEmpty()) {
        qCritical("There is no suite %s.", qPrintable(wanted));
        return 1;
    }
    int failures = 0;
    for (const auto& [name, factory] : suites())
        failures += QTest::qExec(factory().get(), arguments);
    return failures > 0 ? 1 : 0;
}

QString errorOf(const std::function<void()>& action)
{
    try {
        action();
    } catch (const Error& error) {
        return error.message();
    }
    return {};
}

QString unlessContained(const QString& text, const QString& part)
{
    return text.contains(part) ? QString() : QString(R"("%1" lacks "%2")").arg(text, part);
}

} // namespace rackoner::test
