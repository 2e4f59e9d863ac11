#include "gui/stepping/number_list.h"

#include "formats/number_text.h"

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
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table_->horizontalHeader()->setSectionsClickable(false);
    table_->horizontalHeader()->setHighlightSections(false);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    table_->setAlternatingRowColors(true);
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
    scrollTo(1);
}

void NumberList::select(const Number& index, bool extend)
{
    if (!range_ || range_->count() == 0)
        return;
    current_ = std::clamp<Number>(index, 1, range_->count());
    if (!extend || anchor_ == 0)
        anchor_ = current_;
    scrollTo(std::clamp<Number>(first_, current_ - rowsInView() + 1, current_));
    emit selected(current_);
}

std::optional<std::pair<NumberList::Number, NumberList::Number>> NumberList::selection() const
{
    if (current_ == 0)
        return std::nullopt;
    return std::minmax(anchor_, current_);
}

bool NumberList::eventFilter(QObject* watched, QEvent* event)
{
    if (watched == table_) {
        if (event->type() == QEvent::FontChange)
            scrollTo(first_);
        return event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent*>(event));
    }
    switch (event->type()) {
    case QEvent::Resize: scrollTo(first_); return false;
    case QEvent::Wheel: {
        constexpr int anglePerRow = 40;
        wheelRemainder_ -= static_cast<QWheelEvent*>(event)->angleDelta().y();
        scrollTo(first_ + wheelRemainder_ / anglePerRow);
        wheelRemainder_ %= anglePerRow;
        return true;
    }
    case QEvent::MouseButtonPress:
    case QEvent::MouseMove: {
        const auto& mouse = *static_cast<QMouseEvent*>(event);
        const int row = table_->rowAt(mouse.position().toPoint().y());
        if (row >= 0 && mouse.buttons().testFlag(Qt::LeftButton))
            select(first_ + row,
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
    const std::map<int, Number> targets{{Qt::Key_Up, current_ - 1},
                                        {Qt::Key_Down, current_ + 1},
                                        {Qt::Key_PageUp, current_ - rowsInView()},
                                        {Qt::Key_PageDown, current_ + rowsInView()},
                                        {Qt::Key_Home, 1},
                                        {Qt::Key_End, range_->count()}};
    if (targets.contains(event.key()))
        select(targets.at(event.key()), event.modifiers().testFlag(Qt::ShiftModifier));
    return targets.contains(event.key());
}

void NumberList::handleScrollBar(int action)
{
    switch (action) {
    case QScrollBar::SliderSingleStepAdd: scrollTo(first_ + 1); break;
    case QScrollBar::SliderSingleStepSub: scrollTo(first_ - 1); break;
    case QScrollBar::SliderPageStepAdd: scrollTo(first_ + rowsInView()); break;
    case QScrollBar::SliderPageStepSub: scrollTo(first_ - rowsInView()); break;
    default:
        // Rounded up, so that scrollTo() puts the slider back exactly where it was dragged.
        const int places = std::max(1, bar_->maximum());
        scrollTo(1 + ((lastFirst() - 1) * bar_->sliderPosition() + places - 1) / places);
    }
}

void NumberList::scrollTo(const Number& first)
{
    first_ = std::clamp<Number>(first, 1, lastFirst());
    const QFontMetrics metrics = table_->fontMetrics();
    const int digit = metrics.horizontalAdvance(u'0');
    const int widestDigit = range_ && range_->rule().base > 10 ? metrics.horizontalAdvance(u'w') : digit;
    const int room = table_->viewport()->width();
    const int indexDigits = std::clamp(range_ ? static_cast<int>(numberText(range_->count()).size()) : 0, 6,
                                       std::max(6, room / digit / 4));
    table_->verticalHeader()->setDefaultSectionSize(metrics.height() * 3 / 2);
    table_->setColumnWidth(NumberPageModel::IndexColumn, (indexDigits + 3) * digit);
    model_.setWidths({indexDigits, std::max(6, (room - (indexDigits + 7) * digit) / widestDigit)});
    model_.setPage(range_ ? &*range_ : nullptr, first_, rowsInView() + 1);

    QItemSelection shown;
    const auto rowOf = [this](const Number& index) {
        return std::clamp<Number>(index - first_, -1, model_.rowCount()).convert_to<int>();
    };
    if (const auto chosen = selection();
        chosen && rowOf(chosen->second) >= 0 && rowOf(chosen->first) < model_.rowCount())
        shown.select(model_.index(std::max(0, rowOf(chosen->first)), 0),
                     model_.index(std::min(rowOf(chosen->second), model_.rowCount() - 1), 1));
    table_->selectionModel()->select(shown, QItemSelectionModel::ClearAndSelect);
    table_->selectionModel()->setCurrentIndex(model_.index(rowOf(current_), NumberPageModel::NumberColumn),
                                              QItemSelectionModel::NoUpdate);

    const Number span = lastFirst() - 1;
    const int places = std::min<Number>(span, finestScrolling).convert_to<int>();
    bar_->setRange(0, places);
    bar_->setPageStep(rowsInView());
    bar_->setValue(places == 0 ? 0 : ((first_ - 1) * places / span).convert_to<int>());
}

int NumberList::rowsInView() const
{
    return std::max(1, table_->viewport()->height() / (table_->fontMetrics().height() * 3 / 2));
}

NumberList::Number NumberList::lastFirst() const
{
    return range_ ? std::max<Number>(1, range_->count() - rowsInView() + 1) : Number(1);
}

} // namespace ws
