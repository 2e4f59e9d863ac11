#include "gui/stepping/number_spin_box.h"

#include "formats/number_text.h"
#include "formats/refusal.h"

#include <QLineEdit>

namespace ws {

NumberSpinBox::NumberSpinBox(QWidget* parent) : QAbstractSpinBox(parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(lineEdit(), &QLineEdit::textChanged, this, &NumberSpinBox::read);
}

void NumberSpinBox::setNumber(const stepping::Number& number)
{
    lineEdit()->setText(numberText(number, base_));
}

void NumberSpinBox::setBase(int base)
{
    if (std::exchange(base_, base) == base)
        return;
    const QSignalBlocker quiet(this);
    if (number_)
        setNumber(*number_);
    read();
}

void NumberSpinBox::stepBy(int steps)
{
    if (number_)
        setNumber(std::clamp<stepping::Number>(*number_ + steps, 0, stepping::largestBound()));
}

QSize NumberSpinBox::sizeHint() const
{
    const int characters = std::clamp(static_cast<int>(text().size()), 10, 28); // It grows for a long number.
    return {fontMetrics().horizontalAdvance(u'0') * (characters + 5), QAbstractSpinBox::sizeHint().height()};
}

QAbstractSpinBox::StepEnabled NumberSpinBox::stepEnabled() const
{
    StepEnabled enabled;
    enabled.setFlag(StepDownEnabled, number_ && *number_ > 0);
    enabled.setFlag(StepUpEnabled, number_ && *number_ < stepping::largestBound());
    return enabled;
}

QString NumberSpinBox::decimalText() const
{
    return number_ ? numberText(*number_) : QString();
}

void NumberSpinBox::read()
{
    try {
        number_ = readNumber(lineEdit()->text(), base_);
        problem_.clear();
    } catch (const Refusal& refusal) {
        number_.reset();
        problem_ = refusal.message();
    }
    update();
    updateGeometry();
    emit edited();
}

} // namespace ws
