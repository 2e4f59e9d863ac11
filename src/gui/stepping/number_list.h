#pragma once

#include "control/stepping/number_page_model.h"

#include <QWidget>

class QScrollBar;
class QTableView;

namespace ws {

/// A list of any length. Its table holds one screenful, and the scrolling and the selection are kept here, as big
/// indexes.
class NumberList : public QWidget {
    Q_OBJECT

public:
    using Number = stepping::Number;

    explicit NumberList(QWidget* parent = nullptr);

    void setRange(std::optional<stepping::Range> range);
    /// Selects a number, or all from the last one selected to it, and scrolls it into view.
    void select(const Number& index, bool extend = false);
    /// The first and last index selected, if any are.
    std::optional<std::pair<Number, Number>> selection() const;

signals:
    void selected(const ws::stepping::Number& index);
    void copyWanted();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    bool handleKey(const QKeyEvent& event);
    void handleScrollBar(int action);
    void scrollTo(const Number& first);
    int rowsInView() const;
    Number lastFirst() const;

    NumberPageModel model_;
    QTableView* table_;
    QScrollBar* bar_;
    std::optional<stepping::Range> range_;
    Number first_ = 1;
    Number current_ = 0; ///< 0 while nothing is selected.
    Number anchor_ = 0;
    int wheelRemainder_ = 0;
};

} // namespace ws
