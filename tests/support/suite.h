#pragma once

#include "model/base/error.h"

#include <QTest>

#include <functional>
#include <memory>

namespace rackoner::test {

/// Far more than anything takes, so that a slow machine fails no test.
constexpr int patienceMs = 120'000;

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* file, SuiteFactory factory);

/// Runs the suite that the first argument names, or all. The other arguments go to Qt Test.
int runSuites(const QStringList& arguments);

/// The message of the Error that `action` throws. Empty if it throws none.
QString errorOf(const std::function<void()>& action);

/// A message that quotes both. Empty if `text` contains `part`.
QString unlessContained(const QString& text, const QString& part);

} // namespace rackoner::test

/// Makes a test class known under its file's name, without "_test.cpp".
#define RACKONER_SUITE(Class)                                                                                          \
    const bool registered##Class = rackoner::test::registerSuite(                                                      \
        __FILE__, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });

#define COMPARE_NEAR(actual, expected, tolerance)                                                                      \
    do {                                                                                                               \
        const double actualValue = (actual);                                                                           \
        const double expectedValue = (expected);                                                                       \
        QVERIFY2(std::abs(actualValue - expectedValue) <= (tolerance),                                                 \
                 qPrintable(QString::asprintf("%s is %.12g, not %.12g", #actual, actualValue, expectedValue)));        \
    } while (false)

#define COMPARE_MONEY(actual, expected) COMPARE_NEAR(actual, expected, 0.005)

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QString complaint = rackoner::test::unlessContained(text, part);                                         \
        QVERIFY2(complaint.isEmpty(), qPrintable(complaint));                                                          \
    } while (false)
