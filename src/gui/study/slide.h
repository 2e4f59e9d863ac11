#pragma once

#include "gui/export/picture.h"
#include "study/course.h"

namespace ws {

/// One moment of a topic as a 16:9 slide: the coins, the code, the diagram and the words.
Picture slidePicture(const Course::Topic& topic, Moment moment, const Narration& narration, Room::Values values);

} // namespace ws
