#pragma once

#include <QTest>

#include <functional>

namespace rehearsal::test {

int addTest(const char* name, std::function<int(QStringList)> run);
/// Runs the test class that the first argument names, or all of them. The other arguments are Qt Test's.
int runTests(QStringList arguments);

/// Adds a test class to its program.
template <typename Test>
int registered()
{
    return addTest(Test::staticMetaObject.className(), [](const QStringList& arguments) {
        Test test;
        return QTest::qExec(&test, arguments);
    });
}

} // namespace rehearsal::test

/// Shows the error of a `Result` that should have none.
#define VERIFY_OK(result)                                                                                              \
    do {                                                                                                               \
        const auto& verified = (result);                                                                               \
        QVERIFY2(verified.has_value(), verified ? "" : verified.error().text().c_str());                               \
    } while (false)

#define VERIFY_CONTAINS(text, part)                                                                                    \
    do {                                                                                                               \
        const QByteArray whole = QByteArrayView(text).toByteArray();                                                   \
        QVERIFY2(whole.contains(QByteArrayView(part)), whole.constData());                                             \
    } while (false)

/// Skips a test that lacks something outside the project. CI has it all, so there the test fails.
#define REQUIRE_PRESENT(condition, what)                                                                               \
    do {                                                                                                               \
        QVERIFY2((condition) || !qEnvironmentVariableIsSet("CI"), "CI must have " what);                               \
        if (!(condition))                                                                                              \
            QSKIP("This test needs " what);                                                                            \
    } while (false)

template <>
inline char* QTest::toString(const std::string& t)
{
    return qstrdup(t.c_str());
}
