#pragma once

#include "stepping/range.h"

#include <QCoreApplication>

namespace ws {

/// A stepping rule in words, for the window and the console alike.
class SteppingText {
    Q_DECLARE_TR_FUNCTIONS(SteppingText)

public:
    /// "In a stepping number, each digit is one up or one down from the digit before."
    static QString definition(stepping::Rule rule);
    /// "base 10, step of 1"
    static QString brief(stepping::Rule rule);
    /// Whether a number keeps the rule and, if not, where it breaks it: "129: 2 to 9 is a step of 7".
    static QString verdict(const stepping::Digits& digits, stepping::Rule rule);
};

/// As Range's constructor, but it throws Refusal where that throws TooCostly.
stepping::Range countedRange(stepping::Rule rule, const stepping::Number& low, const stepping::Number& high,
                             const CancelToken& token = {});

} // namespace ws
