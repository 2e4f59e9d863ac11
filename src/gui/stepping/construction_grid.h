#pragma once

#include <QTableWidget>

namespace ws {

/// The candidates for the three-digit stepping numbers: 111 to 999, each with four offsets.
class ConstructionGrid : public QTableWidget {
    Q_OBJECT

public:
    explicit ConstructionGrid(QWidget* parent = nullptr);

    /// Why each rejected candidate fails.
    static QString rejections();

private:
    void changeEvent(QEvent* event) override;
    void fill();
};

} // namespace ws
