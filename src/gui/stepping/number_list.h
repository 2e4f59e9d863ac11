#pragma once

#include "control/stepping/number_page_model.h"

#include <QWidget>

class QScrollBar;
class QTableView;

namespace ws {

/// Any count of numbers, as a grid of tiles or, if they are long, a list. Its table holds one screenful, and the
/// scrolling and the selection are kept here, as big indexes.
class NumberList : public QWidget {
    Q_OBJECT

public:
    using Number = stepping::Number;

    explicit NumberList(QWidget* parent = nullptr);

    void setRange(std::optional<stepping::Range> range);
    /// Selects a number, or all from the last one selected to it, and scrolls it into view.
    void select(const Number& index, bool extend = false);
    /// Marks a number as an example. That doesn't count as a selection.
    void suggest(const Number& index);
    /// The first and last index that the user has selected, if any.
    std::optional<std::pair<Number, Number>> selection() const;

signals:
    void selected(const ws::stepping::Number& index);
    void copyWanted();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool handleKey(const QKeyEvent& event);
    void handleScrollBar(int action);
    /// Chooses the columns and the rows' height.
    void arrange();
    /// Rows count from 0.
    void scrollTo(const Number& topRow);
    void showSelection();
    int rowsInView() const;
    Number lastTopRow() const;

    NumberPageModel model_;
    QTableView* table_;
    QScrollBar* bar_;
    std::optional<stepping::Range> range_;
    int columns_ = 1;
    int rowHeight_ = 1;
    Number topRow_ = 0;
    bool suggested_ = false;
    Number current_ = 0; ///< 0 while nothing is selected.
    Number anchor_ = 0;
    int wheelRemainder_ = 0;
};

} // namespace ws
