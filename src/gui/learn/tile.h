#pragma once

#include <QAbstractButton>

namespace ws {

/// A card to click, with a name and under it how far the user has got.
class Tile : public QAbstractButton {
    Q_OBJECT

public:
    explicit Tile(const QString& name);

    void setStanding(const QString& shown, const QString& spoken, bool achieved);
    /// Marks it as the one to do next.
    void setSuggested(bool suggested);
    QSize sizeHint() const override { return QSize(6, 8) * fontMetrics().height() / 2; }
    QSize minimumSizeHint() const override { return QSize(6, 7) * fontMetrics().height() / 2; }

private:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    QString standing_;
    bool achieved_ = false;
    bool suggested_ = false;
};

} // namespace ws
