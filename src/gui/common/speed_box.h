#pragma once

#include <QComboBox>

#include <chrono>

namespace ws {

/// Chooses how fast something plays by itself.
class SpeedBox : public QComboBox {
    Q_OBJECT

public:
    explicit SpeedBox(QWidget* parent = nullptr) : QComboBox(parent)
    {
        addItem(tr("Slow"), 1800);
        addItem(tr("Normal"), 800);
        addItem(tr("Fast"), 250);
        addItem(tr("Fastest"), 20);
        setCurrentIndex(1);
        setAccessibleName(tr("Speed"));
        setToolTip(accessibleName());
    }

    /// Keeps the pace of anything that has a setPace().
    template <class Player>
    void drive(Player& player)
    {
        const auto apply = [this, &player] { player.setPace(std::chrono::milliseconds(currentData().toInt())); };
        connect(this, &QComboBox::currentIndexChanged, &player, apply);
        apply();
    }
};

} // namespace ws
