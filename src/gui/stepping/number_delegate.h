#pragma once

#include <QStyledItemDelegate>

namespace ws {

/// Paints a stepping number and its index: as a tile or, if it has a line to itself, as a row of a list.
class NumberDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
};

} // namespace ws
