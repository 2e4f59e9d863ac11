#pragma once

#include <QString>

namespace ws {

/// Blanks out what a page, a program or a chat puts round a row: Markdown, comment marks, "Input" labels, and the
/// "Output" parts. Every character keeps its place, so line numbers stay true.
class DecorationFilter {
public:
    /// Takes a text's pieces in order. Returns whether it changed this one.
    bool clean(QString& text);
    /// The label of the first part that was left out, or nothing.
    const QString& omitted() const { return omitted_; }

private:
    void blankParts(QString& text);

    bool afterAmounts_ = false; ///< An "Output" that no amounts precede is only a heading.
    bool inOutput_ = false;
    QString omitted_;
};

} // namespace ws
