#include "gui/stepping/number_checker.h"

#include "formats/number_text.h"
#include "formats/words/stepping_text.h"
#include "study/numbers/digit_tree.h"

namespace ws {

namespace {

QString verdictOn(const NumberCheck& check, const Survey* survey)
{
    constexpr int mostCharacters = 20;
    const QString digits = QString::fromStdString(check.digits);
    if (!check.rule.admits(check.digits))
        return NumberChecker::tr("✗ Not a stepping number. %1.")
            .arg(
                SteppingText::verdict(check.digits, check.rule).replace(digits, shortened(digits, mostCharacters)));
    if (survey == nullptr || survey->range.rule() != check.rule || isLess(check.digits, survey->range.low()) ||
        isLess(survey->range.high(), check.digits))
        return NumberChecker::tr("✓ A stepping number, outside this range");
    const stepping::Number index = survey->range.indexFrom(stepping::fromDigits(check.digits, check.rule.base));
    return NumberChecker::tr("✓ Number %1 in this range").arg(shortened(numberText(index), mostCharacters));
}

} // namespace

NumberChecker::NumberChecker(QWidget* parent) : Panel(parent)
{
    ui_.setupUi(this);
    ui_.previous->setToolTip(tr("Previous"));
    ui_.next->setToolTip(tr("Next"));
    connect(ui_.candidate, &NumberSpinBox::edited, this, &NumberChecker::check);
    connect(ui_.previous, &QToolButton::clicked, this, [this] { setDigits(stepping::Digits(*shown_->previous)); });
    connect(ui_.next, &QToolButton::clicked, this, [this] { setDigits(stepping::Digits(*shown_->next)); });
    showCheck({}, {});
}

void NumberChecker::attach(SteppingController& controller)
{
    controller_ = &controller;
    connect(&controller, &SteppingController::checked, this, [this](const NumberCheck& check) {
        showCheck(check, verdictOn(check, controller_->survey().get()));
        if (check.rule.admits(check.digits))
            emit shown(check.digits);
    });
    connect(&controller, &SteppingController::checkRefused, this,
            [this](const Refusal& refusal) { showCheck({}, refusal.message()); });
    connect(&controller, &SteppingController::surveyed, this, &NumberChecker::check);
}

void NumberChecker::setRule(stepping::Rule rule)
{
    if (std::exchange(rule_, rule) == rule)
        return;
    ui_.candidate->setBase(rule.base);
    showCheck({}, {});
    check();
}

void NumberChecker::setDigits(const stepping::Digits& digits)
{
    ui_.candidate->setNumber(stepping::fromDigits(digits, rule_.base));
}

void NumberChecker::check()
{
    if (const auto& number = ui_.candidate->number()) {
        controller_->check(rule_, *number);
        return;
    }
    controller_->cancelCheck();
    showCheck({}, ui_.candidate->text().isEmpty() ? QString() : ui_.candidate->problem());
}

void NumberChecker::showCheck(std::optional<NumberCheck> check, const QString& verdict)
{
    shown_ = std::move(check);
    ui_.walk->setCheck(shown_);
    const bool keepsRule = shown_ && shown_->rule.admits(shown_->digits);
    ui_.verdict->setTone(keepsRule ? Caption::Tone::Good : Caption::Tone::Bad);
    ui_.verdict->setText(verdict);
    announce(*ui_.candidate, verdict);
    const auto offer = [](QToolButton* button, const std::optional<stepping::Digits>& digits,
                          const QString& label) {
        button->setVisible(digits.has_value());
        button->setAccessibleName(button->toolTip() + ": " + QString::fromStdString(digits.value_or("")));
        button->setText(label.arg(shortened(digits.value_or(""), 9)));
    };
    offer(ui_.previous, shown_ ? shown_->previous : std::nullopt, QStringLiteral("‹ %1"));
    offer(ui_.next, shown_ ? shown_->next : std::nullopt, QStringLiteral("%1 ›"));
}

} // namespace ws
