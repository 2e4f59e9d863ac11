#include "gui/stepping/number_list.h"

#include "formats/number_text.h"
#include "gui/common/look.h"
#include "gui/stepping/number_delegate.h"

#include <QHBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>
#include <QTableView>

namespace ws {
namespace {

constexpr int finestScrolling = 1'000'000;

} // namespace

NumberList::NumberList(QWidget* parent) : QWidget(parent), table_(new QTableView), bar_(new QScrollBar)
{
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(table_);
    layout->addWidget(bar_);
    setFocusProxy(table_);
    bar_->setAccessibleName(tr("Place in the list"));
    table_->setObjectName("numbers");
    table_->setAccessibleName(tr("Stepping numbers"));
    table_->setModel(&model_);
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->hide();
    table_->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table_->verticalHeader()->setMinimumSectionSize(1);
    table_->setItemDelegate(new NumberDelegate(this));
    table_->setFrameShape(QFrame::NoFrame);
    table_->viewport()->setBackgroundRole(QPalette::Window);
    QSizePolicy keepsRoom = bar_->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    bar_->setSizePolicy(keepsRoom);
    table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    table_->setTabKeyNavigation(false);
    table_->setAutoScroll(false);
    table_->setWordWrap(false);
    table_->setShowGrid(false);
    table_->installEventFilter(this);
    table_->viewport()->installEventFilter(this);
    connect(bar_, &QScrollBar::actionTriggered, this, &NumberList::handleScrollBar);
}

void NumberList::setRange(std::optional<stepping::Range> range)
{
    range_ = std::move(range);
    current_ = anchor_ = 0;
    topRow_ = 0;
    arrange();
}

void NumberList::select(const Number& index, bool extend)
{
    if (!range_ || range_->count() == 0)
        return;
    suggested_ = false;
    current_ = std::clamp<Number>(index, 1, range_->count());
    if (!extend || anchor_ == 0)
        anchor_ = current_;
    const Number row = (current_ - 1) / columns_;
    scrollTo(std::clamp<Number>(topRow_, row - rowsInView() + 1, row));
    emit selected(current_);
}

void NumberList::suggest(const Number& index)
{
    current_ = anchor_ = index;
    suggested_ = true;
    showSelection();
    emit selected(index);
}

std::optional<std::pair<NumberList::Number, NumberList::Number>> NumberList::selection() const
{
    if (current_ == 0 || suggested_)
        return std::nullopt;
    return std::minmax(anchor_, current_);
}

bool NumberList::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == table_) {
        if (event->type() == QEvent::FontChange)
            arrange();
        return event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent*>(event));
    }
    switch (event->type()) {
    case QEvent::Resize: arrange(); return false;
    case QEvent::Wheel: {
        const int anglePerRow = columns_ == 1 ? 40 : 120;
        wheelRemainder_ -= static_cast<QWheelEvent*>(event)->angleDelta().y();
        scrollTo(topRow_ + wheelRemainder_ / anglePerRow);
        wheelRemainder_ %= anglePerRow;
        return true;
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove: {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        const QModelIndex cell = table_->indexAt(mouse.position().toPoint());
        if (cell.data().isValid() && mouse.buttons().testFlag(Qt::LeftButton))
            select((topRow_ + cell.row()) * columns_ + cell.column() + 1,
                   event->type() == QEvent::MouseMove || mouse.modifiers().testFlag(Qt::ShiftModifier));
        return true;
    }
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease: return true;
    default: return false;
    }
}

bool NumberList::handleKey(const QKeyEvent& event)
{
    if (!range_)
        return false;
    if (event.matches(QKeySequence::Copy)) {
        emit copyWanted();
        return true;
    }
    if (event.matches(QKeySequence::SelectAll)) {
        anchor_ = range_->count();
        select(1, true);
        return true;
    }
    const int page = rowsInView() * columns_;
    const std::map<int, Number> targets{{Qt::Key_Left, current_ - 1},
                                        {Qt::Key_Right, current_ + 1},
                                        {Qt::Key_Up, current_ - columns_},
                                        {Qt::Key_Down, current_ + columns_},
                                        {Qt::Key_PageUp, current_ - page},
                                        {Qt::Key_PageDown, current_ + page},
                                        {Qt::Key_Home, 1},
                                        {Qt::Key_End, range_->count()}};
    if (targets.contains(event.key()))
        select(targets.at(event.key()), event.modifiers().testFlag(Qt::ShiftModifier));
    return targets.contains(event.key());
}

void NumberList::handleScrollBar(int action)
{
    switch (action) {
    case QScrollBar::SliderSingleStepAdd: scrollTo(topRow_ + 1); break;
    case QScrollBar::SliderSingleStepSub: scrollTo(topRow_ - 1); break;
    case QScrollBar::SliderPageStepAdd: scrollTo(topRow_ + rowsInView()); break;
    case QScrollBar::SliderPageStepSub: scrollTo(topRow_ - rowsInView()); break;
    default:
        // Rounded up, so that scrollTo() puts the slider back exactly where it was dragged.
        const int places = std::max(1, bar_->maximum());
        scrollTo((lastTopRow() * bar_->sliderPosition() + places - 1) / places);
    }
}

/// Tiles are as large as lets them all be seen, within limits.
void NumberList::arrange()
{
    constexpr int fewestColumns = 3;
    const Number firstShown = topRow_ * columns_;
    const QSize room = table_->viewport()->size();
    const double em = Look::of(*table_).em;
    const int digits = range_ && range_->count() > 0 ? static_cast<int>(range_->at(range_->count()).size()) : 1;
    for (int percent = 170; percent >= 100; percent -= 5) {
        const double scale = em * percent / 100;
        columns_ = static_cast<int>(room.width() / (scale * std::max(4.4, 0.7 * digits + 1.6)));
        rowHeight_ = qRound(3 * scale);
        if (columns_ >= fewestColumns && range_ && range_->count() <= columns_ * rowsInView())
            break;
    }
    if (columns_ < fewestColumns) {
        columns_ = 1;
        rowHeight_ = qRound(2.1 * em);
    }
    table_->verticalHeader()->setDefaultSectionSize(rowHeight_);
    scrollTo(firstShown / columns_);
}

void NumberList::scrollTo(const Number& topRow)
{
    const Number last = lastTopRow();
    topRow_ = std::clamp<Number>(topRow, 0, last);
    model_.setPage(range_ ? &*range_ : nullptr, topRow_ * columns_ + 1, rowsInView() + 1, columns_);
    showSelection();

    const int places = std::min<Number>(last, finestScrolling).convert_to<int>();
    bar_->setRange(0, places);
    bar_->setPageStep(rowsInView());
    bar_->setValue(places == 0 ? 0 : (topRow_ * places / last).convert_to<int>());
    bar_->setVisible(places > 0);
}

void NumberList::showSelection()
{
    const int cells = model_.rowCount() * columns_;
    const auto placeOf = [&](const Number& index) {
        return std::clamp<Number>(index - 1 - topRow_ * columns_, -1, cells).convert_to<int>();
    };
    const auto cellAt = [this](int place) {
        return place < 0 ? QModelIndex() : model_.index(place / columns_, place % columns_);
    };
    QItemSelection shown;
    for (int place = placeOf(std::min(anchor_, current_)); place <= placeOf(std::max(anchor_, current_)); ++place)
        shown.select(cellAt(place), cellAt(place));
    table_->selectionModel()->select(shown, QItemSelectionModel::ClearAndSelect);
    table_->selectionModel()->setCurrentIndex(cellAt(placeOf(current_)), QItemSelectionModel::NoUpdate);
}

int NumberList::rowsInView() const
{
    return std::max(1, table_->viewport()->height() / rowHeight_);
}

NumberList::Number NumberList::lastTopRow() const
{
    return range_ ? std::max<Number>(0, (range_->count() + columns_ - 1) / columns_ - rowsInView()) : Number(0);
}

} // namespace ws
