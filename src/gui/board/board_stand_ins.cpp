#include "gui/board/board_stand_ins.h"

#include "formats/words/amount_text.h"
#include "formats/words/wording.h"

#include <QLabel>
#include <QPushButton>

namespace ws {
namespace {

template <class Widget>
class Invisible : public Widget {
public:
    explicit Invisible(QWidget& board) : Widget(&board)
    {
        this->setAttribute(Qt::WA_TransparentForMouseEvents);
        this->setFocusPolicy(Qt::NoFocus);
    }

private:
    void paintEvent(QPaintEvent*) override {}
};

/// Hides the widget if it has no name.
void place(QWidget* widget, const QRectF& area, const QString& name)
{
    if (widget->accessibleName() != name)
        widget->setAccessibleName(name);
    widget->setGeometry(area.toRect());
    widget->setVisible(!name.isEmpty());
}

} // namespace

BoardStandIns::BoardStandIns(QWidget& board)
    : value_(new Invisible<QLabel>(board)), row_(new Invisible<QLabel>(board))
{
    for (const End end : bothEnds) {
        ends_[end] = new Invisible<QPushButton>(board);
        connect(ends_[end], &QPushButton::clicked, this, [this, end] { emit pressed(end); });
    }
    for (const Player player : bothPlayers)
        totals_[player] = new Invisible<QLabel>(board);
}

void BoardStandIns::follow(const BoardState& state, const BoardLayout& layout)
{
    constexpr int mostCoinsRead = 200;
    const Row& row = *state.row;
    const Position& position = state.position;
    for (const End end : bothEnds) {
        ends_[end]->setEnabled(!position.over() && !state.preview && state.seats[position.mover()].human());
        if (position.over()) {
            place(ends_[end], {}, {});
            continue;
        }
        const int index = position.stretch.index(end);
        const QString name = end == End::Left ? tr("Take left coin, %1") : tr("Take right coin, %1");
        place(ends_[end], layout.placeOf(index)->rect(), name.arg(amountText(row[index], row.unit())));
    }
    for (const Player player : bothPlayers) {
        place(totals_[player], layout.trays[player].total,
              tr("%1 total, %2").arg(Wording::player(player), amountText(position.totals[player], row.unit())));
    }
    const bool valued = state.value && state.style.answers;
    place(value_, layout.value, valued ? tr("Best play, %1").arg(state.style.text(row, *state.value)) : QString());
    place(row_, layout.row,
          position.over() ? tr("No coins are left")
                          : tr("%Ln coin(s) left: %1", nullptr, position.stretch.size())
                                .arg(Wording::coins(row, position.stretch, mostCoinsRead)));
}

QString BoardStandIns::rowText() const
{
    return row_->accessibleName();
}

} // namespace ws
