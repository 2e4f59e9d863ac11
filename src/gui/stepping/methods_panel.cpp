#include "gui/stepping/methods_panel.h"

#include "study/numbers/digit_tree.h"
#include "study/numbers/number_course.h"

namespace ws {

MethodsPanel::MethodsPanel(QWidget* parent) : Panel(parent)
{
    ui_.setupUi(this);
    for (const QString& title : {tr("Digit tree"), tr("Counting table"), tr("By length"), tr("From 111, 222, …")})
        ui_.methods->addTab(title);
    ui_.methods->setExpanding(false);
    connect(ui_.methods, &QTabBar::currentChanged, this, &MethodsPanel::refresh);
    connect(ui_.picture, &DiagramView::resized, this, &MethodsPanel::refresh);
    connect(ui_.stepThroughNumbers, &QPushButton::clicked, this, [this] {
        emit walkthroughWanted(std::array{topics::breadthFirst, topics::counting, topics::counting,
                                          topics::construction}[static_cast<int>(tab())]);
    });
}

void MethodsPanel::setSurvey(std::shared_ptr<const Survey> survey)
{
    survey_ = std::move(survey);
    if (survey_ && !survey_->range.rule().admits(digits_))
        digits_.clear();
    ui_.lengths->setSurvey(survey_);
    const auto offer = [this](Tab which, bool wanted) {
        // A call that changes nothing makes the bar forget the layout that an earlier one asked for.
        if (const int index = static_cast<int>(which); ui_.methods->isTabVisible(index) != wanted)
            ui_.methods->setTabVisible(index, wanted);
    };
    offer(Tab::Lengths, survey_ && survey_->countsByLength.size() > 1 && survey_->range.count() > 0);
    offer(Tab::Construction, survey_ && survey_->construction);
    refresh();
}

void MethodsPanel::setDigits(const stepping::Digits& digits)
{
    digits_ = digits;
    refresh();
}

void MethodsPanel::refresh()
{
    const Room room{ui_.picture->room(), 1.1 * Look::of(*this).em};
    const auto finished = [&](const Course::Topic& topic) {
        return topic.walkthrough ? *topic.walkthrough->diagram({topic.walkthrough->stepCount() - 1}, room)
                                 : Diagram();
    };
    Diagram diagram;
    QString caption;
    if (survey_ && tab() == Tab::Tree) {
        diagram = branchDiagram(digits_.empty() ? "1" : digits_, survey_->range.rule(), room);
        caption = tr("Each one grows from a shorter one, by one more digit.");
    } else if (survey_ && tab() == Tab::Table) {
        diagram = finished(survey_->counting);
        caption = survey_->counting.walkthrough ? tr("The ways to write n more digits after the digit d.")
                                                : survey_->counting.obstacle;
    } else if (survey_ && tab() == Tab::Construction && survey_->construction) {
        diagram = finished(*survey_->construction);
        caption = tr("Those of three digits. A result whose first digit changes is dropped.");
    }
    ui_.picture->setDiagram(std::move(diagram), false);
    ui_.picture->setAccessibleDescription(caption);
    ui_.methodCaption->setText(caption);
    ui_.stepThroughNumbers->setVisible(survey_ && (tab() != Tab::Table || survey_->counting.walkthrough) &&
                                       tab() != Tab::Lengths);
    ui_.pictures->setCurrentIndex(tab() == Tab::Lengths ? 1 : 0);
}

} // namespace ws
