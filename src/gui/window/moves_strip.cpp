#include "gui/window/moves_strip.h"

#include "gui/common/icons.h"
#include "gui/common/look.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QPushButton>
#include <QStyledItemDelegate>
#include <QTableView>
#include <QToolButton>
#include <QTransposeProxyModel>

namespace ws {
namespace {

class ChipDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Look look = Look::of(*option.widget);
        const QVariant side = index.data(MovesModel::sideRole);
        const QColor colour = side.isValid() ? look.player[static_cast<Player>(side.toInt())] : look.faint;
        const bool current = option.state.testFlag(QStyle::State_Selected);
        const QRectF chip = QRectF(option.rect).adjusted(2, 2, -2, -2);
        painter->fillRect(option.rect, look.paper); // Over the view's own mark of the selection.
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(current ? QPen(colour, option.state.testFlag(QStyle::State_HasFocus) ? 3 : 1.4)
                                : QPen(Qt::NoPen));
        painter->setBrush(look.tint(colour, 0.14));
        painter->drawRoundedRect(chip, 7, 7);
        look.write(*painter, chip.adjusted(3, 0, -3, 0), index.data().toString(), colour, look.em, Qt::AlignCenter,
                   current);
        painter->restore();
    }
};

} // namespace

MovesStrip::MovesStrip(GameController& game)
    : game_(game), model_(game), moves_(new QTableView), variation_(new QPushButton(tr("Other Move")))
{
    // One table row, because a list view lays out every item on each change.
    auto* sideways = new QTransposeProxyModel(this);
    sideways->setSourceModel(&model_);
    moves_->setObjectName("moves");
    moves_->setAccessibleName(tr("Moves"));
    moves_->setModel(sideways);
    moves_->setItemDelegate(new ChipDelegate(this));
    moves_->setFrameShape(QFrame::NoFrame);
    moves_->setShowGrid(false);
    moves_->setTabKeyNavigation(false);
    moves_->setSelectionMode(QAbstractItemView::SingleSelection);
    moves_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    moves_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    moves_->horizontalHeader()->hide();
    moves_->verticalHeader()->hide();
    moves_->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    moves_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    variation_->setObjectName("variation");
    variation_->setToolTip(tr("Go to the variation in which another move was made"));

    auto* layout = new QHBoxLayout(this);
    layout->setSpacing(2);
    layout->addWidget(moves_, 1);
    layout->addWidget(variation_);
    const auto addStep = [&](Glyph glyph, const QString& name, int step) {
        auto* button = new QToolButton;
        button->setIcon(icon(glyph));
        button->setText(name);
        button->setToolTip(name);
        button->setAutoRaise(true);
        button->setAutoRepeat(true);
        layout->addWidget(button);
        connect(button, &QToolButton::clicked, this,
                [this, step] { game_.goTo(game_.history().path()[game_.position().moves + step]); });
        return button;
    };
    back_ = addStep(Glyph::Back, tr("Move before"), -1);
    forward_ = addStep(Glyph::Forward, tr("Move after"), 1);

    // Queued, because going there resets the model under the view that is telling of it.
    connect(
        moves_->selectionModel(), &QItemSelectionModel::currentChanged, this,
        [this] {
            const QModelIndex chosen = moves_->currentIndex();
            if (chosen.isValid() && model_.entryAt(chosen.column()) != game_.history().current())
                game_.goTo(model_.entryAt(chosen.column()));
        },
        Qt::QueuedConnection);
    connect(variation_, &QPushButton::clicked, this,
            [this] { game_.goTo(game_.history().alternative(game_.history().current())); });
    connect(&model_, &MovesModel::modelAboutToBeReset, this, &MovesStrip::sizeChips);
    connect(&game, &GameController::changed, this, &MovesStrip::follow);
    sizeChips();
    follow();
}

void MovesStrip::follow()
{
    const History& history = game_.history();
    moves_->setCurrentIndex(moves_->model()->index(0, history.position().moves));
    variation_->setVisible(history.alternative(history.current()) != History::none);
    back_->setEnabled(history.current() > 0);
    forward_->setEnabled(history.current() != history.tip());
}

/// One width serves a whole game, because resizing visits every move.
void MovesStrip::sizeChips()
{
    const Row& row = game_.row();
    const int line = fontMetrics().height();
    const int width = std::max(line * 9 / 2, fontMetrics().horizontalAdvance(MovesModel::longestLabel(row)) + line);
    moves_->setFixedHeight(line + 16);
    QHeaderView& chips = *moves_->horizontalHeader();
    if (width == chips.defaultSectionSize())
        return;
    const QSignalBlocker quiet(chips); // It would tell the view of each move in turn.
    chips.setDefaultSectionSize(width);
    moves_->doItemsLayout();
}

void MovesStrip::changeEvent(QEvent* event)
{
    if (event->type() == QEvent::FontChange)
        sizeChips();
}

} // namespace ws
