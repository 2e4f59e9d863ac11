#include "gui/common/flat_style.h"

#include "gui/common/flat_shapes.h"
#include "gui/common/icons.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QPainter>

namespace ws {
namespace {

bool isSegmented(const QWidget* widget)
{
    return widget != nullptr && widget->property("segmented").toBool();
}

bool isToggle(const QWidget* widget)
{
    return qobject_cast<const QCheckBox*>(widget) != nullptr;
}

/// A scroll bar has no arrows.
QRect scrollBarPart(const QStyleOptionSlider& bar, QStyle::SubControl part)
{
    constexpr int shortest = 28;
    const bool across = bar.orientation == Qt::Horizontal;
    const int room = across ? bar.rect.width() : bar.rect.height();
    const double range = static_cast<double>(bar.maximum) - bar.minimum + bar.pageStep;
    const int length = std::min(room, std::max(shortest, range > 0 ? qRound(room * (bar.pageStep / range)) : room));
    const int start = QStyle::sliderPositionFromValue(bar.minimum, bar.maximum, bar.sliderPosition, room - length,
                                                      bar.upsideDown);
    const auto span = [&](int from, int size) {
        return across ? QRect(from, 0, size, bar.rect.height()) : QRect(0, from, bar.rect.width(), size);
    };
    switch (part) {
    case QStyle::SC_ScrollBarGroove: return bar.rect;
    case QStyle::SC_ScrollBarSlider: return span(start, length);
    case QStyle::SC_ScrollBarSubPage: return span(0, start);
    case QStyle::SC_ScrollBarAddPage: return span(start + length, room - start - length);
    default: return {};
    }
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const
{
    switch (element) {
    case PE_PanelLineEdit:
        if (const auto* edit = qstyleoption_cast<const QStyleOptionFrame*>(option); edit && edit->lineWidth > 0)
            FlatShapes(*painter, *option).field();
        return;
    case PE_Frame: return FlatShapes(*painter, *option).frame();
    case PE_IndicatorCheckBox:
        if (isToggle(widget))
            return FlatShapes(*painter, *option).toggle();
        break;
    case PE_FrameFocusRect: // Other controls show the focus on their own edge.
        if (qobject_cast<const QAbstractItemView*>(widget) == nullptr)
            return;
        break;
    case PE_FrameTabWidget:
    case PE_FrameTabBarBase:
    case PE_IndicatorToolBarSeparator:
    case PE_PanelScrollAreaCorner:
    case PE_IndicatorDockWidgetResizeHandle: return;
    default: break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const
{
    if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        button && element == CE_PushButtonBevel) {
        FlatShapes shapes(*painter, *option);
        shapes.button(button->features.testFlag(QStyleOptionButton::DefaultButton));
        if (button->features.testFlag(QStyleOptionButton::HasMenu))
            shapes.chevron(QRectF(option->rect).adjusted(option->rect.width() - 26, 0, -4, 0));
        return;
    }
    if (const auto* tab = qstyleoption_cast<const QStyleOptionTab*>(option); tab && element == CE_TabBarTab)
        return FlatShapes(*painter, *option).tab(*tab, isSegmented(widget));
    if (const auto* bar = qstyleoption_cast<const QStyleOptionProgressBar*>(option);
        bar && element == CE_ProgressBarContents) {
        QRectF done = bar->rect;
        done.setWidth(done.width() * std::max(0, bar->progress) / std::max(1, bar->maximum));
        return FlatShapes(*painter, *option).track(done, true);
    }
    switch (element) {
    case CE_ToolBar:
    case CE_HeaderSection:
    case CE_HeaderEmptyArea: return FlatShapes(*painter, *option).strip();
    case CE_ProgressBarGroove: return FlatShapes(*painter, *option).track(option->rect, false);
    case CE_Splitter: return;
    default: QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const
{
    const auto part = [&](SubControl which) { return QRectF(subControlRect(control, option, which, widget)); };
    FlatShapes shapes(*painter, *option);
    switch (control) {
    case CC_ComboBox: shapes.button(false); return shapes.chevron(part(SC_ComboBoxArrow));
    case CC_SpinBox:
        shapes.field();
        shapes.chevron(part(SC_SpinBoxUp).translated(-2, 2), true);
        return shapes.chevron(part(SC_SpinBoxDown).translated(-2, -2));
    case CC_ScrollBar:
        painter->fillRect(option->rect, option->palette.base());
        return shapes.thumb(part(SC_ScrollBarSlider));
    case CC_ToolButton: {
        QStyleOptionToolButton label = *qstyleoption_cast<const QStyleOptionToolButton*>(option);
        shapes.button(false);
        if (label.features.testFlag(QStyleOptionToolButton::MenuButtonPopup))
            shapes.chevron(part(SC_ToolButtonMenu).translated(-3, 0));
        label.rect = part(SC_ToolButton).toRect();
        if (label.toolButtonStyle == Qt::ToolButtonTextBesideIcon)
            label.rect.adjust(5, 0, 0, 0);
        return drawControl(CE_ToolButtonLabel, &label, painter, widget);
    }
    default: QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const
{
    if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option); bar && control == CC_ScrollBar)
        return scrollBarPart(*bar, part);
    const QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
    const bool text = (control == CC_ComboBox && part == SC_ComboBoxEditField) ||
                      (control == CC_SpinBox && part == SC_SpinBoxEditField);
    return text ? usual.adjusted(4, 0, 0, 0) : usual;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const
{
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option != nullptr ? option->fontMetrics.height() : 0;
    const int height = std::max(contents.height(), line) + 14;
    switch (type) {
    case CT_PushButton: return {contents.width() + 28, height};
    case CT_ToolButton: {
        const bool iconOnly =
            qstyleoption_cast<const QStyleOptionToolButton*>(option)->toolButtonStyle == Qt::ToolButtonIconOnly;
        return iconOnly ? contents + QSize(10, 12) : QSize(contents.width() + 9, line + 14);
    }
    case CT_ComboBox:
    case CT_SpinBox:
    case CT_LineEdit: return {usual.width() + 8, line + 14};
    case CT_TabBarTab: // With room for the bold of the selected one.
        return {
            option->fontMetrics.size(Qt::TextShowMnemonic, qstyleoption_cast<const QStyleOptionTab*>(option)->text)
                        .width() *
                    9 / 8 +
                (isSegmented(widget) ? 10 : 14),
            line + (isSegmented(widget) ? 14 : 22)};
    default: return usual;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    switch (metric) {
    case PM_IndicatorWidth:
        return isToggle(widget) ? widget->fontMetrics().height() * 2
                                : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_IndicatorHeight:
        return isToggle(widget) ? widget->fontMetrics().height() * 9 / 8
                                : QProxyStyle::pixelMetric(metric, option, widget);
    case PM_ToolBarItemSpacing: return 5;
    case PM_ToolBarItemMargin: return 7;
    case PM_ToolBarExtensionExtent: // What doesn't fit is in the menus. Unfolding the bar can lose its buttons.
    case PM_ToolBarFrameWidth:
    case PM_ButtonShiftHorizontal:
    case PM_ButtonShiftVertical: return 0;
    case PM_MenuButtonIndicator: return 16;
    case PM_DockWidgetSeparatorExtent: return 4;
    case PM_ScrollBarExtent: return 11;
    default: return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const
{
    switch (hint) {
    case SH_ComboBox_Popup:
    case SH_EtchDisabledText:
    case SH_ScrollBar_Transient:
    case SH_DialogButtonBox_ButtonsHaveIcons: return 0;
    case SH_TabBar_Alignment: return Qt::AlignLeft;
    default: return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap which, const QStyleOption* option, const QWidget* widget) const
{
    return which == SP_LineEditClearButton ? icon(Glyph::Close) : QProxyStyle::standardIcon(which, option, widget);
}

} // namespace ws
