#pragma once

#include <QStyledItemDelegate>

namespace ws {

/// Draws a row of MyGamesModel: its first coins over its players and date, how it stands, and a bin.
class KeptGameDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// The part of a row in which a click means Delete.
    static QRect binIn(const QRect& row);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace ws
