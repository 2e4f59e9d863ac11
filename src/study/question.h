#pragma once

#include <QStringList>

namespace ws {

struct Question {
    QString prompt;
    QString answer;        ///< An amount as amountText() writes it, or one of the choices.
    QString reason;        ///< How to work it out. It doesn't give the answer.
    QStringList choices{}; ///< Empty if an amount is to be typed.

    /// Money may be typed in any way that can mean it: £1.88 as "1.88", "188p" or "188".
    /// Throws Refusal if an amount is wanted and the reply is not one.
    bool accepts(const QString& reply) const;
};

} // namespace ws
