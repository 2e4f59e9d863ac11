#include "gui/tree/tree_outline.h"

#include <QScopedValueRollback>

namespace ws {

TreeOutline::TreeOutline(TreeController& controller, const DisplayOptions& display)
    : controller_(controller), model_(controller, display)
{
    setAccessibleName(tr("Move tree outline"));
    setHeaderHidden(true);
    setUniformRowHeights(true);
    setIndentation(fontMetrics().height());
    setModel(&model_);
    const auto setOpen = [this](bool open) {
        return [this, open](const QModelIndex& index) {
            if (!following_)
                controller_.setOpen(OutlineModel::nodeAt(index), open);
        };
    };
    connect(this, &QTreeView::expanded, this, setOpen(true));
    connect(this, &QTreeView::collapsed, this, setOpen(false));
    connect(&model_, &OutlineModel::modelReset, this, &TreeOutline::follow);
    connect(&controller, &TreeController::reshaped, this, &TreeOutline::follow);
}

void TreeOutline::showEvent(QShowEvent* event)
{
    QTreeView::showEvent(event);
    follow();
}

void TreeOutline::currentChanged(const QModelIndex& current, const QModelIndex& previous)
{
    QTreeView::currentChanged(current, previous);
    if (current.isValid() && !following_)
        controller_.select(OutlineModel::nodeAt(current));
}

void TreeOutline::follow()
{
    constexpr int mostOpened = 300; // More would stall the window, and the user can open the rest.
    if (!isVisible() || !controller_.snapshot())
        return;
    const QScopedValueRollback following(following_, true);
    const auto& [tree, layout] = *controller_.snapshot();
    scheduleDelayedItemsLayout();
    int budget = mostOpened;
    for (const std::vector<int>& level : layout.levels) {
        for (auto node = level.begin(); node != level.end() && budget > 0; ++node, --budget)
            setExpanded(model_.indexOf(*node), tree[*node].open);
    }
    if (controller_.selected() != MoveTree::none || !currentIndex().isValid())
        setCurrentIndex(
            model_.indexOf(controller_.selected() == MoveTree::none ? tree.current() : controller_.selected()));
}

} // namespace ws
