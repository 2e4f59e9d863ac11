#include "gui/study/stage.h"

#include "gui/common/caption.h"
#include "gui/common/icons.h"
#include "gui/common/look.h"
#include "gui/common/zoom.h"
#include "gui/export/exporter.h"
#include "gui/study/diagram_view.h"
#include "gui/study/slide.h"
#include "gui/study/stage_top.h"
#include "gui/study/step_bar.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QPushButton>
#include <QVBoxLayout>

#include <cmath>

namespace ws {

Stage::Stage(Study& study, DisplayOptions& display, Notices& notices, Exporter& exporter, QAction* leave)
    : study_(study), display_(display), top_(new StageTop(study)), view_(new DiagramView), aside_(new Caption),
      sentence_(new Caption), showAnswers_(new QPushButton(tr("Show Answers"))), bar_(new StepBar(study))
{
    setObjectName("stage");
    setAccessibleName(tr("Stage"));
    setFocusPolicy(Qt::StrongFocus);
    view_->setObjectName("stageDiagram");
    view_->setAccessibleName(tr("Diagram"));
    aside_->setObjectName("aside");
    aside_->setProperty("lines", 1);
    sentence_->setObjectName("sentence");
    sentence_->setProperty("lines", 2);
    sentence_->setAlignment(Qt::AlignLeft | Qt::AlignTop);

    auto* spoken = new QHBoxLayout;
    spoken->addWidget(sentence_, 1);
    spoken->addWidget(showAnswers_);
    auto* foot = new QVBoxLayout;
    foot->setContentsMargins(14, 5, 8, 7);
    foot->setSpacing(1);
    foot->addWidget(aside_);
    foot->addLayout(spoken);
    foot->addWidget(bar_);
    auto* whole = new QVBoxLayout(this);
    whole->setSizeConstraint(QLayout::SetNoConstraint);
    whole->setContentsMargins({});
    whole->setSpacing(0);
    whole->addWidget(top_, 1);
    whole->addWidget(view_, 1);
    whole->addLayout(foot);
    addTools(notices, exporter, leave);

    connect(&study, &Study::changed, this, &Stage::follow);
    connect(&display, &DisplayOptions::answersChanged, this, &Stage::follow);
    connect(showAnswers_, &QPushButton::clicked, this, [this] { display_.setAnswers(true); });
    connect(view_, &DiagramView::resized, this, &Stage::showDiagram);
    connect(view_, &DiagramView::stepChosen, this, [this](int step) {
        if (study_.mode() != Study::Mode::Quiz)
            study_.goTo(step);
    });
    follow();
}

void Stage::addTools(Notices& notices, Exporter& exporter, QAction* leave)
{
    copyCode_ = addAction(tr("Copy Code"), this, [this, &notices] {
        QGuiApplication::clipboard()->setText(study_.walkthrough()->listing().program);
        notices.tell(tr("Copied a Python program that runs as it is."));
    });
    copyCode_->setObjectName("copyCode");
    copyCode_->setEnabled(false);
    exporter.addActions(*this, tr("Copy Step as Image"), tr("Export Step…"), [this] { return exportable(); });

    auto* menu = new QMenu(this);
    menu->addAction(tr("Zoom In"), this, [this] { view_->zoomBy(zoomInFactor); });
    menu->addAction(tr("Zoom Out"), this, [this] { view_->zoomBy(zoomOutFactor); });
    menu->addSeparator();
    menu->addActions(actions().mid(1));
    menu->menuAction()->setIcon(icon(Glyph::More));
    menu->menuAction()->setText(tr("Zoom, copy or export"));
    auto* close = new QAction(icon(Glyph::Close), tr("Close"), this);
    connect(close, &QAction::triggered, leave, &QAction::trigger);
    for (QAction* tool : {copyCode_, menu->menuAction(), close})
        bar_->addTool(tool);
}

void Stage::follow()
{
    const Walkthrough* walk = study_.walkthrough();
    copyCode_->setEnabled(walk != nullptr && !walk->listing().lines.isEmpty());
    if (study_.course() == nullptr)
        return;
    top_->follow(em_);
    showDiagram();
    bar_->follow();
    showWords();
}

void Stage::showWords()
{
    const auto [narration, verdict] = words();
    const bool right = verdict == Study::Verdict::Right;
    const bool wrong = verdict == Study::Verdict::Wrong;
    sentence_->setText((right ? "✓ " : "") + narration.sentence);
    sentence_->setTone(right ? Caption::Tone::Good : Caption::Tone::Plain);
    aside_->setText((wrong ? "✗ " : "") + narration.aside);
    aside_->setTone(wrong ? Caption::Tone::Bad : Caption::Tone::Faint);
    showAnswers_->setVisible(concealed());
    if (QWidget* focused = focusWidget())
        announce(*focused,
                 wrong ? narration.aside : (right ? tr("Right.") + u' ' : QString()) + narration.sentence);
}

void Stage::showDiagram()
{
    if (study_.course() == nullptr)
        return;
    const WalkthroughPtr before = std::exchange(shown_, study_.topic().walkthrough);
    const bool steppedOn =
        std::exchange(shownAt_, study_.moment()).step + 1 == study_.moment().step && before == shown_;
    std::optional<Diagram> diagram =
        shown_ ? shown_->diagram(shownAt_, {view_->room(), em_, values()}) : std::nullopt;
    if (before != shown_)
        view_->resetTransform();
    const bool drawn = diagram.has_value();
    view_->setDiagram(std::move(diagram).value_or(Diagram()), steppedOn && display_.animated());
    // These come last, because they can resize the view, which then asks for a diagram that fits.
    top_->setMaximumHeight(drawn ? top_->heightOn(height()) : QWIDGETSIZE_MAX);
    view_->setVisible(drawn);
}

Study::Words Stage::words() const
{
    Study::Words words = study_.words();
    if (concealed())
        words = {{tr("The answers are hidden.")}};
    return words;
}

Exportable Stage::exportable() const
{
    if (!isVisible() || study_.walkthrough() == nullptr)
        throw Refusal(tr("Nothing is being stepped through."));
    const Picture slide = slidePicture(study_.topic(), study_.moment(), words().narration, values());
    Exportable step{study_.topic().name, [slide](const CancelToken&) { return Picture(slide); }};
    if (const Diagram& diagram = view_->diagram(); !diagram.links.empty())
        step.otherFormats.push_back({tr("Graphviz graph (*.dot)"),
                                     [diagram](const ByteSink& sink, const CancelToken&) { sink(diagram.dot()); }});
    return step;
}

void Stage::resizeEvent(QResizeEvent*)
{
    const Look look = Look::of(*this);
    em_ = std::round(std::max(look.em, std::min(height() / 40.0, width() / 54.0)));
    aside_->setFont(look.font(em_));
    sentence_->setFont(look.font(1.12 * em_, true));
    bar_->setFont(look.font(std::min(std::max(look.em, 0.8 * em_), width() / 58.0)));
    if (study_.course() != nullptr) { // Not follow(), which would clear a half-typed answer.
        top_->follow(em_);
        showDiagram();
    }
}

/// Some clickers send the arrow keys, so Left and Right do as Page Up and Page Down.
void Stage::keyPressEvent(QKeyEvent* event)
{
    const bool enter = event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter;
    if (auto* button = qobject_cast<QAbstractButton*>(focusWidget()); button != nullptr && enter)
        return button->click();
    const bool answering = study_.mode() == Study::Mode::Quiz && study_.question();
    switch (answering ? Qt::Key_unknown : event->key()) {
    case Qt::Key_Right:
    case Qt::Key_Space:
    case Qt::Key_Return:
    case Qt::Key_Enter: return study_.forward();
    case Qt::Key_Left: return study_.back();
    case Qt::Key_Down: return study_.goTo(study_.moment().stepsDone() + 1);
    case Qt::Key_Up: return study_.goTo(study_.moment().step - 1);
    case Qt::Key_Home: return study_.goTo(0);
    case Qt::Key_End: return study_.goTo(std::numeric_limits<int>::max());
    case Qt::Key_Plus:
    case Qt::Key_Equal: return view_->zoomBy(zoomInFactor);
    case Qt::Key_Minus: return view_->zoomBy(zoomOutFactor);
    default: event->ignore();
    }
}

} // namespace ws
