#pragma once

#include "control/analysis/tree_controller.h"
#include "gui/export/exporter.h"
#include "ui_tree_page.h"

namespace ws {

class Exporter;

/// The dock's Tree tab: the diagram, and its outline.
class TreePage : public QWidget {
    Q_OBJECT

public:
    TreePage(Workspace& workspace, Exporter& exporter, QMenu* walkthroughs);

private:
    void showEvent(QShowEvent*) override { tree_.setActive(true); }
    void hideEvent(QHideEvent*) override { tree_.setActive(false); }
    void connectTools();

    void showSelection();
    void showLegend();
    MarkedTree marked() const;

    Exportable exportable() const;

    Ui::TreePage ui_{};
    Workspace& workspace_;
    TreeController tree_;

    bool fitWhenReshaped_ = false;
};

} // namespace ws
