#pragma once

#include "control/analysis/search_controller.h"

#include "ui_search_view.h"

namespace ws {

/// A search on the tree, one step at a time.
class SearchView : public QWidget {
    Q_OBJECT

public:
    SearchView(SearchController& controller, const DisplayOptions& display);

    TreeCanvas& canvas() const { return *ui_.searchCanvas; }

private:
    void showRun();
    void showStep();
    MarkedTree marked() const;

    Ui::SearchView ui_{};
    SearchController& controller_;
    const DisplayOptions& display_;
};

} // namespace ws
