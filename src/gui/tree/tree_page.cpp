#include "gui/tree/tree_page.h"

#include "control/analysis/outline_model.h"
#include "control/workspace.h"
#include "formats/tree_export.h"
#include "formats/words/rules_text.h"
#include "gui/common/icons.h"
#include "gui/tree/tree_outline.h"

#include <QMenu>

namespace ws {

TreePage::TreePage(Workspace& workspace, Exporter& exporter, QMenu* walkthroughs)
    : workspace_(workspace), tree_(workspace)
{
    ui_.setupUi(this);
    ui_.views->addWidget(new TreeOutline(tree_, workspace.display));
    ui_.stepThrough->setMenu(walkthroughs);
    exporter.addActions(*this, tr("Copy Tree as Image"), tr("Export Tree…"), [this] { return exportable(); });
    connectTools();

    connect(ui_.diagram, &TreeCanvas::chosen, &tree_, &TreeController::select);
    connect(ui_.diagram, &TreeCanvas::openWanted, &tree_, &TreeController::setOpen);
    connect(&tree_, &TreeController::selectedChanged, this, &TreePage::showSelection);
    connect(&tree_, &TreeController::rebuilt, this, [this] {
        fitWhenReshaped_ = false;
        ui_.diagram->setTree(marked());
        showLegend();
    });
    connect(&tree_, &TreeController::reshaped, this, [this](int node) {
        ui_.diagram->reshape(marked(), node);
        if (std::exchange(fitWhenReshaped_, false))
            ui_.diagram->fitAll();
        else if (const MoveTree::Node& opened = tree_.snapshot()->tree[node]; opened.open)
            ui_.diagram->reveal(opened.children.end - 1);
    });
    connect(&workspace.display, &DisplayOptions::changed, this, [this] {
        if (tree_.snapshot())
            ui_.diagram->reshape(marked(), 0);
        showLegend();
    });
}

void TreePage::connectTools()
{
    auto* menu = new QMenu(ui_.treeTools);
    const auto tool = [&](const char* name, const QString& text, auto act) {
        QAction* action = menu->addAction(text, this, act);
        action->setObjectName(name);
        return action;
    };
    const QList<QAction*> zooms{tool("zoomIn", tr("Zoom In"), [this] { ui_.diagram->zoomIn(); }),
                                tool("zoomOut", tr("Zoom Out"), [this] { ui_.diagram->zoomOut(); }),
                                tool("fit", tr("Fit the Tree"), [this] { ui_.diagram->fitAll(); })};
    tool("current", tr("Back to the Current Position"), [this] {
        workspace_.selection.clear();
        tree_.rebuild();
    });
    tool("expandAll", tr("Expand All"), [this] {
        tree_.expandAll();
        fitWhenReshaped_ = !tree_.settled();
    });
    menu->addSeparator();
    menu->addActions(actions());
    ui_.treeTools->setMenu(menu);
    ui_.treeTools->setIcon(icon(Glyph::More));
    connect(ui_.outline, &QToolButton::toggled, this, [this, zooms](bool outline) {
        for (QAction* zoom : zooms)
            zoom->setVisible(!outline);
        ui_.views->setCurrentIndex(outline ? 1 : 0);
        showLegend();
    });
}

void TreePage::showSelection()
{
    const int node = tree_.selected();
    ui_.diagram->mark(node, workspace_.selection.state());
    if (node == MoveTree::none) {
        ui_.diagram->setAccessibleDescription({});
        return;
    }
    if (const MoveTree& tree = tree_.snapshot()->tree; !ui_.outline->isChecked()) {
        ui_.diagram->reveal(node);
        announce(*ui_.diagram, OutlineModel::describe(tree, node, workspace_.display.style()));
    }
}

void TreePage::showLegend()
{
    ui_.legend->setText(TreeDrawing::legend(workspace_.display.style(), !ui_.outline->isChecked()));
    ui_.diagram->setAccessibleDescription({});
}

MarkedTree TreePage::marked() const
{
    return {.snapshot = tree_.snapshot(),
            .style = workspace_.display.style(),
            .selected = tree_.selected(),
            .sameCoins = workspace_.selection.state()};
}

Exportable TreePage::exportable() const
{
    const Recipe<TreePtr> tree = tree_.recipe();
    const ValueStyle style = workspace_.display.style();
    const History& history = workspace_.game.history();
    const auto picture = [=](const CancelToken& token) { return TreeDrawing::picture({tree(token), style}); };
    const auto dot = [=](const ByteSink& sink, const CancelToken& token) {
        sink(dotText(tree(token)->tree, style.answers));
    };
    const auto efg = [row = history.sharedRow(), played = history.lineTo(history.current())](const ByteSink& sink,
                                                                                             const CancelToken&) {
        if (!row->graph().treeFits(Position::start(*row).after(*row, played).state))
            throw Refusal(wholeTreeObstacle(row->rules()));
        sink(efgText(*row, played));
    };
    return {tr("tree"), picture, {{tr("Graphviz graph (*.dot)"), dot}, {tr("Gambit game (*.efg)"), efg}}};
}

} // namespace ws
