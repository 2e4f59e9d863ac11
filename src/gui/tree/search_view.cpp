#include "gui/tree/search_view.h"

#include "control/game/display_options.h"

namespace ws {

SearchView::SearchView(SearchController& controller, const DisplayOptions& display)
    : controller_(controller), display_(display)
{
    ui_.setupUi(this);
    ui_.searchSteps->attach(controller.stepper());
    connect(&controller, &Analysis::changed, this, &SearchView::showRun);
    connect(&display, &DisplayOptions::changed, this, &SearchView::showRun);
    connect(&controller.stepper(), &Stepper::stepped, this, &SearchView::showStep);
    connect(&canvas(), &TreeCanvas::chosen, this, [this](int node) {
        const std::vector<SearchStep>& steps = controller_.run(controller_.method())->steps();
        controller_.stepper().goTo(
            static_cast<int>(std::ranges::find(steps, node, &SearchStep::node) - steps.begin()));
    });
}

void SearchView::showRun()
{
    if (!controller_.run(controller_.method())) {
        canvas().setTree({});
        ui_.narration->clear();
        ui_.counters->clear();
        return;
    }
    canvas().setTree(marked());
    showStep();
}

MarkedTree SearchView::marked() const
{
    const TreePtr view = controller_.view();
    const SearchStep& step = controller_.step();
    const bool recalled = step.kind == SearchStep::Kind::Recall;
    return {.snapshot = view,
            .search = controller_.run(controller_.method()),
            .step = controller_.stepper().step(),
            .style = display_.style(),
            .selected = step.node,
            .sameCoins = recalled ? std::optional(view->tree[step.node].position.state) : std::nullopt};
}

void SearchView::showStep()
{
    const SearchStep& step = controller_.step();
    canvas().reshape(marked(), 0);
    canvas().reveal(step.node);
    ui_.narration->setText(controller_.narration());
    announce(canvas(), ui_.narration->text());

    const auto total = [this](SearchMethod method) {
        return grouped(controller_.run(method)->steps().back().visited);
    };
    ui_.counters->setText(
        tr("Positions searched: %1 so far. In all, minimax needs %2, alpha-beta %3 and memoised search %4.")
            .arg(grouped(step.visited), total(SearchMethod::Minimax), total(SearchMethod::AlphaBeta),
                 total(SearchMethod::Memoised)));
}

} // namespace ws
