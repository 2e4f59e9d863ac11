#pragma once

#include "coins/game/row.h"
#include "core/cancel_token.h"
#include "core/random.h"

#include <QCoreApplication>
#include <QPageSize>

namespace ws {

/// Exercises on paper, in black and white, with their key.
struct Worksheet {
    static constexpr int mostVersions = 100;
    /// A tree with more leaves leaves no room to write.
    static constexpr int mostLeaves = 40;

    struct Files {
        QByteArray sheets;
        QByteArray key;
    };

    RowPtr row; ///< The one row, if there are no versions. It gives them their rules.
    int versions = 0;
    int coins = 0; ///< In each version.
    Seed seed = 0;
    QStringList topics{}; ///< Any of minimax, alpha-beta and bottom-up.
    QPageSize::PageSizeId paper = QPageSize::A4;

    /// A version's row depends only on the seed, the rules, the count of coins and its own number.
    RowPtr rowOf(int version) const;
    /// As two PDF files.
    Files print(const CancelToken& token) const;

    Q_DECLARE_TR_FUNCTIONS(Worksheet)
};

} // namespace ws
