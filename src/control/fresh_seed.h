#pragma once

#include "core/random.h"

#include <QRandomGenerator>

namespace ws {

/// A seed that is short enough to read out.
inline Seed freshSeed()
{
    return QRandomGenerator::global()->bounded(1, 1'000'000);
}

} // namespace ws
