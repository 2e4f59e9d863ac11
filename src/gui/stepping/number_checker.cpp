#include "gui/stepping/number_checker.h"

#include "formats/number_text.h"

namespace ws {

NumberChecker::NumberChecker(QWidget* parent) : QWidget(parent)
{
    ui_.setupUi(this);
    connect(ui_.candidate, &NumberSpinBox::edited, this, &NumberChecker::check);
    connect(ui_.previous, &QPushButton::clicked, this, [this] { setDigits(stepping::Digits(*shown_->previous)); });
    connect(ui_.next, &QPushButton::clicked, this, [this] { setDigits(stepping::Digits(*shown_->next)); });
    showCheck({}, {});
}

void NumberChecker::attach(SteppingController& controller)
{
    controller_ = &controller;
    connect(&controller, &SteppingController::checked, this, [this](const NumberCheck& check) {
        const QString digits = QString::fromStdString(check.digits);
        const QString verdict = verdictText(check.digits, check.rule).replace(digits, shortened(digits, 20));
        showCheck(check,
                  check.rule.firstBreak(check.digits) ? tr("Not a stepping number. %1.").arg(verdict) : verdict);
    });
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
    ui_.verdict->setText(verdict);
    announce(*ui_.candidate, verdict);
    const auto offer = [](QPushButton* button, const std::optional<stepping::Digits>& digits, const QString& label,
                          const QString& bare) {
        button->setEnabled(digits.has_value());
        button->setText(digits ? label.arg(shortened(QString::fromStdString(*digits), 9)) : bare);
    };
    offer(ui_.previous, shown_ ? shown_->previous : std::nullopt, tr("Previous: %1"), tr("Previous"));
    offer(ui_.next, shown_ ? shown_->next : std::nullopt, tr("Next: %1"), tr("Next"));
}

} // namespace ws
