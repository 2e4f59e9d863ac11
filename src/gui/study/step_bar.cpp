#include "gui/study/step_bar.h"

#include "gui/common/icons.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QToolButton>

namespace ws {

StepBar::StepBar(Study& study)
    : study_(study), line_(new QHBoxLayout(this)), optionLine_(new QHBoxLayout), reply_(new QLineEdit),
      place_(new QLabel)
{
    line_->setContentsMargins({});
    first_ = addArrow("firstStep", icon(Glyph::First), tr("Start"), [this] { study_.goTo(0); });
    back_ = addArrow("stepBefore", icon(Glyph::Back), tr("One step back"),
                     [this] { study_.goTo(study_.moment().step - 1); });
    forward_ = addArrow("stepAfter", icon(Glyph::Forward), tr("One step on"),
                        [this] { study_.goTo(study_.moment().stepsDone() + 1); });

    reply_->setObjectName("reply");
    reply_->setAccessibleName(tr("Your answer"));
    reply_->setPlaceholderText(reply_->accessibleName());
    reply_->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    line_->addWidget(reply_);
    check_ = addButton(*line_, "checkReply", tr("Check"), [this] { study_.answer(reply_->text()); });
    // Queued, or the same key would go on to the stage and pass over the step that a right answer reveals.
    connect(reply_, &QLineEdit::returnPressed, check_, &QPushButton::click, Qt::QueuedConnection);
    line_->addLayout(optionLine_);
    showMe_ = addButton(*line_, "showMe", tr("Show Me"), [this] { study_.forward(); });
    next_ = addButton(*line_, "nextQuestion", {}, [this] { study_.forward(); });
    end_ = addButton(*line_, "lastStep", tr("End"), [this] { study_.goTo(study_.walkthrough()->stepCount()); });

    place_->setObjectName("place");
    place_->setForegroundRole(QPalette::PlaceholderText);
    line_->addWidget(place_);
    line_->addStretch();
    fresh_ = addButton(*line_, "practise", tr("Another Example"), [this] { study_.practise(); });
    quiz_ = addButton(*line_, "quiz", {}, [this] {
        study_.setMode(study_.mode() == Study::Mode::Quiz ? Study::Mode::Stepping : Study::Mode::Quiz);
    });
    next_->setDefault(true);
    check_->setDefault(true);
}

void StepBar::addTool(QAction* action)
{
    auto* button = new QToolButton(this);
    button->setDefaultAction(action);
    button->setAutoRaise(!action->icon().isNull());
    connect(action, &QAction::enabledChanged, button, &QWidget::setVisible);
    button->setHidden(!action->isEnabled());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setFocusPolicy(Qt::TabFocus);
    line_->addWidget(button);
}

void StepBar::follow()
{
    const Walkthrough* walk = study_.walkthrough();
    const bool quizzing = walk != nullptr && study_.mode() == Study::Mode::Quiz;
    const bool stepping = walk != nullptr && !quizzing;
    const std::optional<Question> question = quizzing ? study_.question() : std::nullopt;
    const bool typing = question && question->choices.isEmpty();
    const bool wrong = study_.words().verdict == Study::Verdict::Wrong;
    parentWidget()->setFocus(); // The control that has it may be about to go.

    for (QWidget* widget : std::initializer_list<QWidget*>{first_, back_, forward_, end_})
        widget->setVisible(stepping);
    place_->setVisible(stepping && study_.mode() == Study::Mode::Stepping); // A lecture passes over steps.
    first_->setEnabled(!study_.atStart());
    back_->setEnabled(!study_.atStart());
    forward_->setEnabled(!study_.atEnd());
    end_->setEnabled(!study_.atEnd());
    reply_->setVisible(typing);
    check_->setVisible(typing);
    showMe_->setVisible(question && wrong);
    next_->setVisible(quizzing && !question && !study_.atEnd());
    next_->setText(study_.atStart() ? tr("First Question") : tr("Next"));
    fresh_->setVisible(quizzing);
    quiz_->setVisible(walk != nullptr && study_.mode() != Study::Mode::Lecture);
    quiz_->setText(quizzing ? tr("Stop Quiz") : tr("Quiz Me"));

    const std::vector<Walkthrough::Stride> strides =
        stepping ? walk->strides(study_.moment().stepsDone()) : std::vector<Walkthrough::Stride>();
    QStringList labels = question ? question->choices : QStringList();
    for (const Walkthrough::Stride& stride : strides)
        labels << stride.name;
    offer(labels);
    for (int option = 0; option < std::ssize(strides); ++option)
        options_[option]->setEnabled(strides[option].target.has_value());
    if (stepping)
        place_->setText(tr("%1 of %2").arg(grouped(study_.moment().step + 1), grouped(walk->stepCount())));

    if (!wrong)
        reply_->clear();
    reply_->selectAll();
    if (typing)
        reply_->setFocus();
    else if (question)
        options_.front()->setFocus();
}

QPushButton* StepBar::addButton(QHBoxLayout& line, const char* name, const QString& text,
                                const std::function<void()>& act)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setFocusPolicy(Qt::TabFocus);

    line.addWidget(button);
    connect(button, &QPushButton::clicked, this, act);
    return button;
}

QToolButton* StepBar::addArrow(const char* name, const QIcon& arrow, const QString& text,
                               const std::function<void()>& act)
{
    auto* button = new QToolButton;
    button->setObjectName(name);
    button->setIcon(arrow);
    button->setText(text);
    button->setToolTip(text);
    button->setAutoRepeat(true);
    button->setFocusPolicy(Qt::TabFocus);
    button->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    line_->addWidget(button);
    connect(button, &QToolButton::clicked, this, act);
    return button;
}

void StepBar::offer(const QStringList& labels)
{
    for (auto option = static_cast<int>(options_.size()); option < labels.size(); ++option) {
        QWidget* before = option == 0 ? check_ : options_.back();
        options_ << addButton(*optionLine_, "option", {}, [this, option] { choose(option); });
        setTabOrder(before, options_.back());
    }
    for (int option = 0; option < options_.size(); ++option) {
        options_[option]->setText(labels.value(option));
        options_[option]->setEnabled(true);
        options_[option]->setVisible(option < labels.size());
    }
}

void StepBar::choose(int option)
{
    if (study_.mode() == Study::Mode::Quiz)
        study_.answer(study_.question()->choices[option]);
    else
        study_.goTo(study_.walkthrough()->strides(study_.moment().stepsDone())[option].target.value());
}

} // namespace ws
