#pragma once

#include "stepping/number.h"

#include <QAbstractSpinBox>
#include <QLineEdit>

namespace ws {

/// A spin box for whole numbers of any size and base. Whatever is typed stays, and problem() says what is wrong
/// with it.
class NumberSpinBox : public QAbstractSpinBox {
    Q_OBJECT
    Q_PROPERTY(QString value READ decimalText) // Screen readers ask for this by name.

public:
    explicit NumberSpinBox(QWidget* parent = nullptr);

    /// Empty while the text is not a number.
    const std::optional<stepping::Number>& number() const { return number_; }
    const QString& problem() const { return problem_; }
    void setText(const QString& text) { lineEdit()->setText(text); }
    void setPlaceholderText(const QString& text) { lineEdit()->setPlaceholderText(text); }
    void setNumber(const stepping::Number& number);
    /// Keeps the number, and writes it in the new base. Does not emit edited().
    void setBase(int base);

    void stepBy(int steps) override;
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {4 * fontMetrics().height(), sizeHint().height()}; }

signals:
    void edited();

private:
    StepEnabled stepEnabled() const override;
    QString decimalText() const;
    void read();

    int base_ = 10;
    std::optional<stepping::Number> number_;
    QString problem_;
};

} // namespace ws
