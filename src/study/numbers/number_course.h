#pragma once

#include "stepping/range.h"
#include "study/course.h"

namespace ws {

/// The names of the stepping numbers' topics.
namespace topics {
inline const QString breadthFirst = QStringLiteral("breadth-first");
inline const QString depthFirst = QStringLiteral("depth-first");
inline const QString counting = QStringLiteral("counting");
inline const QString construction = QStringLiteral("construction");
} // namespace topics

/// How a range's numbers are grown, and how they are counted.
Course numberCourse(const stepping::Range& range);

// Two of its topics, which are quick to make.
Course::Topic countingTopic(const stepping::Range& range);
/// Empty unless the rule is the usual one, and the range holds three-digit numbers.
std::optional<Course::Topic> constructionTopic(const stepping::Range& range);

} // namespace ws
