#pragma once

#include <QPushButton>

namespace ws {

/// A button that belongs on the felt. Its words follow its height, and a click leaves the focus with the board.
class FeltButton : public QPushButton {
    Q_OBJECT

public:
    FeltButton(const QString& name, const QString& text, QWidget* board);

    /// The width that its words need at a height.
    double widthAt(double height) const;

private:
    void paintEvent(QPaintEvent* event) override;
};

} // namespace ws
