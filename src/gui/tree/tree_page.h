#pragma once

#include "control/analysis/search_controller.h"
#include "control/analysis/tree_controller.h"
#include "gui/export/exporter.h"

#include "ui_tree_page.h"

namespace ws {

class SearchView;

/// The Move Tree dock: the diagram, its outline, and the searches.
class TreePage : public QWidget {
    Q_OBJECT

public:
    /// In the order of the form's list.
    enum class Mode : std::uint8_t { Diagram, Outline, Minimax, AlphaBeta, Memoised };

    TreePage(Workspace& workspace, Exporter& exporter);

    void setMode(Mode mode) { ui_.mode->setCurrentIndex(static_cast<int>(mode)); }

private:
    Mode mode() const { return static_cast<Mode>(ui_.mode->currentIndex()); }
    void connectTools();
    void showMode();
    void showSelection();
    void showLegend();
    MarkedTree marked() const;
    TreeCanvas& canvas() const;
    Exportable exportable() const;

    Ui::TreePage ui_{};
    Workspace& workspace_;
    TreeController tree_;
    SearchController search_;
    SearchView* searchView_;
    bool fitWhenReshaped_ = false;
};

} // namespace ws
