#include "gui/common/analysis_frame.h"

#include "control/game/display_options.h"

namespace ws {

AnalysisFrame::AnalysisFrame(Analysis& analysis, DisplayOptions& display, QWidget* content)
    : analysis_(analysis), content_(content)
{
    ui_.setupUi(this);
    ui_.frameLayout->insertWidget(0, content, 1);
    ui_.progress->watch(analysis.job(), tr("Working it out"));
    connect(ui_.showAnswers, &QPushButton::clicked, &display, [&display] { display.setAnswers(true); });
    connect(&analysis, &Analysis::changed, this, &AnalysisFrame::refresh);
    refresh();
}

void AnalysisFrame::refresh()
{
    const bool blocked = !analysis_.obstacle().isEmpty();
    content_->setVisible(!blocked);
    ui_.notice->setVisible(blocked);
    ui_.obstacle->setText(analysis_.obstacle());
    ui_.showAnswers->setVisible(analysis_.awaitsAnswers());
}

} // namespace ws
