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

/// The last coin has the names of both ends.
QStringList namesOf(const Row& row, const Take& take)
{
    const QString amount = amountText(row.sum(take.coins), row.unit());
    const QString left = BoardStandIns::tr("Take left coin, %1").arg(amount);
    const QString right = BoardStandIns::tr("Take right coin, %1").arg(amount);
    if (take.coins.size() > 1)
        return {BoardStandIns::tr("Take %1 coins, %2").arg(QString::number(take.coins.size()), amount)};
    if (take.place == Take::Place::Anywhere)
        return {BoardStandIns::tr("Take coin %1, %2").arg(QString::number(take.key() + 1), amount)};
    if (take.place == Take::Place::Last)
        return {left, right};
    return {take.place == Take::Place::Right ? right : left};
}

} // namespace

BoardStandIns::BoardStandIns(QWidget& board)
    : board_(board), value_(new Invisible<QLabel>(board)), row_(new Invisible<QLabel>(board)),
      title_(new Invisible<QLabel>(board)), headline_(new Invisible<QLabel>(board)),
      detail_(new Invisible<QLabel>(board)), goal_(new Invisible<QLabel>(board)),
      stars_(new Invisible<QLabel>(board))
{
    for (const Player player : bothPlayers)
        totals_[player] = new Invisible<QLabel>(board);
    headline_->setObjectName("status");
    detail_->setObjectName("detail");
}

void BoardStandIns::follow(const BoardState& state, const BoardLayout& layout)
{
    constexpr int mostCoinsRead = 200;
    const Row& row = *state.row;
    const Position& position = state.position;
    moves_.clear();
    for (const auto& [move, coin] : layout.offers) {
        for (const QString& name : namesOf(row, position.take(row, move))) {
            const std::size_t index = moves_.size();
            moves_.push_back(move);
            if (index == buttons_.size()) {
                buttons_.push_back(new Invisible<QPushButton>(board_));
                connect(buttons_.back(), &QPushButton::clicked, this,
                        [this, index] { emit pressed(moves_[index]); });
            }
            buttons_[index]->setEnabled(state.offersMoves());
            place(buttons_[index], coin.rect(), name);
        }
    }
    for (QPushButton* spare : std::span(buttons_).subspan(moves_.size())) {
        spare->setEnabled(false);
        place(spare, {}, {});
    }
    for (const Player player : bothPlayers) {
        const QString total = amountText(position.totals[player], row.unit());
        QString name = tr("%1 total, %2").arg(state.style.name(player), total);
        if (state.style.you)
            name = (player == state.style.you ? tr("Your total, %1") : tr("Computer's total, %1")).arg(total);
        place(totals_[player], layout.trays[player].total, name);
    }
    const bool valued = state.value && state.style.answers;
    place(value_, layout.detail, valued ? tr("Best play, %1").arg(state.style.text(row, *state.value)) : QString());
    place(title_, layout.title, state.speech.title);
    place(headline_, layout.headline, state.speech.headline);
    place(detail_, layout.detail, state.speech.detail);
    place(goal_, layout.goal, Wording::goal(row));
    place(stars_, layout.stars, state.stars ? tr("%1 of 3 stars").arg(state.stars->count()) : QString());
    place(row_, layout.rowArea,
          position.over() ? tr("No coins are left")
                          : tr("%Ln coin(s) left: %1", nullptr, position.stretch.size())
                                .arg(Wording::coins(row, position.stretch, mostCoinsRead)));
}

QString BoardStandIns::rowText() const
{
    return row_->accessibleName();
}

} // namespace ws
