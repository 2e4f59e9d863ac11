#pragma once

#include "control/jobs/worker.h"

#include <QVariantHash>

namespace ws {

/// The user's settings. Changes are written at once, on a worker, so that a slow disk can't stall the window.
class Preferences {
public:
    Preferences();

    QVariant value(const QString& key, const QVariant& otherwise = {}) const
    {
        return values_.value(key, otherwise);
    }
    void set(const QString& key, const QVariant& value);

private:
    QVariantHash values_;
    Worker writer_;
};

} // namespace ws
