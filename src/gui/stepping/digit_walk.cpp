#include "gui/stepping/digit_walk.h"

#include "gui/stepping/staircase.h"

#include <QPainter>

namespace ws {

void DigitWalk::setCheck(std::optional<NumberCheck> check)
{
    check_ = std::move(check);
    update();
}

void DigitWalk::draw(QPainter& painter, const Look& look)
{
    if (check_)
        Staircase{.digits = check_->digits,
                  .stone = look.player[Player::First],
                  .ink = look.text,
                  .brokenAfter = check_->rule.firstBreak(check_->digits)}
            .paint(painter, look, sheet(), look.em);
}

} // namespace ws
