#pragma once

#include "control/analysis/outline_model.h"

#include <QTreeView>

namespace ws {

/// The tree as an outline, opened, folded and selected in step with the diagram.
class TreeOutline : public QTreeView {
    Q_OBJECT

public:
    TreeOutline(TreeController& controller, const DisplayOptions& display);

private:
    void showEvent(QShowEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void follow();

    TreeController& controller_;
    OutlineModel model_;
    bool following_ = false;
};

} // namespace ws
