#pragma once

#include <QStringList>

#include <functional>

class QWidget;

namespace ws {

// File dialogs that return at once, and call back if a file is chosen. Filters are as for QFileDialog.

void askFileToOpen(QWidget* parent, const QString& title, const QStringList& filters,
                   const std::function<void(const QString& path)>& chosen);

/// Each filter has one suffix, which a name without one is given. A name that ends in any filter's suffix chooses
/// that filter.
void askFileToSave(QWidget* parent, const QString& title, const QString& name, const QStringList& filters,
                   const std::function<void(const QString& path, int filter)>& chosen);

/// Asks first, if the file exists.
void confirmReplacing(QWidget* parent, const QString& path, const std::function<void()>& replace);

} // namespace ws
