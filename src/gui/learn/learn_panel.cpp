#include "gui/learn/learn_panel.h"

#include "gui/common/icons.h"

namespace ws {

LearnPanel::LearnPanel(QWidget* parent) : QFrame(parent)
{
    ui_.setupUi(this);
    ui_.leave->setIcon(icon(Glyph::Close));
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    hide();
    connect(ui_.retry, &QPushButton::clicked, this, &LearnPanel::retrying);
    connect(ui_.answer, &QLineEdit::returnPressed, ui_.check, &QPushButton::click);
}

void LearnPanel::follow(LessonGuide& guide)
{
    guide_ = &guide;
    connect(&guide, &LessonGuide::changed, this, &LearnPanel::refresh);
    connect(&guide, &QObject::destroyed, this, &QWidget::hide);
    connect(ui_.next, &QPushButton::clicked, &guide, &LessonGuide::next);
    connect(ui_.back, &QPushButton::clicked, &guide, &LessonGuide::back);
    connect(ui_.retry, &QPushButton::clicked, &guide, &LessonGuide::retry);
    connect(ui_.showAnswer, &QPushButton::clicked, &guide, &LessonGuide::showAnswer);
    connect(ui_.leave, &QToolButton::clicked, &guide, &LessonGuide::finished);
    connect(ui_.check, &QPushButton::clicked, &guide, [this] { guide_->answer(ui_.answer->text()); });
}

bool LearnPanel::focusAnswer()
{
    if (ui_.answer->isVisible())
        ui_.answer->setFocus();
    return ui_.answer->isVisible();
}

void LearnPanel::refresh()
{
    const GuideCard& card = guide_->card();
    if (card.title != ui_.title->text())
        ui_.answer->clear();
    ui_.title->setText(card.title);
    ui_.text->setText(card.text);
    ui_.answer->setVisible(card.asksNumber);
    ui_.check->setVisible(card.asksNumber);
    ui_.answer->selectAll();
    ui_.showAnswer->setVisible(card.asksNumber && card.mood == GuideCard::Mood::Wrong);
    ui_.retry->setVisible(card.canRetry);
    ui_.back->setVisible(card.canGoBack);
    ui_.next->setText(card.nextLabel);

    using enum Caption::Tone;
    const int mood = static_cast<int>(card.mood);
    ui_.feedback->setTone(std::array{Plain, Good, Bad}[mood]);
    ui_.feedback->setText(QStringList{"", "✓ ", "✗ "}[mood] + card.feedback);
    ui_.feedback->setVisible(card.asksNumber || !card.feedback.isEmpty());
    show();
    announce(*ui_.answer, card.feedback.isEmpty() ? card.text : card.feedback);
    alert(*this, card.feedback.isEmpty() ? card.title + ". " + card.text : card.feedback);
}

} // namespace ws
