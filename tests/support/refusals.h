#pragma once

#include "formats/refusal.h"

#include <QTest>

namespace ws::test {

/// The message with which an action is refused, or an empty string.
template <class Action>
QString refusalOf(Action action)
{
    try {
        action();
    } catch (const Refusal& refusal) {
        return refusal.message();
    }
    return {};
}

} // namespace ws::test

#define VERIFY_CONTAINS(text, part) QVERIFY2(QString(text).contains(part), qPrintable(text))
#define VERIFY_REFUSED(expression, part) VERIFY_CONTAINS(ws::test::refusalOf([&] { expression; }), part)
