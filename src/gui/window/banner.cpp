#include "gui/window/banner.h"

#include "gui/common/icons.h"
#include "gui/common/look.h"

#include <QPainter>
#include <QPushButton>

namespace ws {

Banner::Banner(Notices& notices, QWidget& window) : QFrame(&window)
{
    ui_.setupUi(this);
    ui_.dismiss->setIcon(icon(Glyph::Close));
    hide();
    fade_.setSingleShot(true);
    window.installEventFilter(this);
    connect(&notices, &Notices::posted, this, &Banner::post);
    connect(&fade_, &QTimer::timeout, this, &Banner::dismiss);
    connect(ui_.dismiss, &QToolButton::clicked, this, &Banner::dismiss);
}

void Banner::dismiss()
{
    fade_.stop();
    hide();
    while (const std::unique_ptr<QLayoutItem> choice{ui_.choiceLayout->takeAt(0)}) {
        choice->widget()->hide();
        choice->widget()->deleteLater();
    }
}

void Banner::moveOn()
{
    if (kind_ != Notice::Kind::Alarm)
        dismiss();
}

void Banner::post(const Notice& notice)
{
    constexpr int mostChoices = 12;
    if (!isHidden() && kind_ == Notice::Kind::Alarm && notice.kind == Notice::Kind::News)
        return;
    dismiss();
    kind_ = notice.kind == Notice::Kind::Relief ? Notice::Kind::News : notice.kind;
    ui_.message->setText(notice.text);
    for (const Notice::Choice& choice : notice.choices) {
        auto* button = new QPushButton(QString(choice.label).replace(u'&', "&&"), this);
        ui_.choiceLayout->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, choose = choice.choose] {
            dismiss();
            choose();
        });
        if (ui_.choiceLayout->count() == mostChoices)
            break;
    }
    show();

    place();
    alert(*this, notice.text);
    if (!notice.choices.empty())
        ui_.choiceLayout->itemAt(0)->widget()->setFocus();
    if (kind_ == Notice::Kind::News)
        fade_.start(static_cast<int>(3000 + 60 * notice.text.size()));
}

void Banner::place()
{
    const QSize room = parentWidget()->size();
    const int line = fontMetrics().height();
    const int wanted =
        std::max(fontMetrics().horizontalAdvance(ui_.message->text()), ui_.choiceLayout->sizeHint().width()) +
        5 * line;
    const int right = room.width() - 8 * line; // Clear of "Show answers".
    const int wide = std::min({wanted, std::max(22 * line, right - 35 * line), right});
    setGeometry(right - wide, line / 3, wide, layout()->totalHeightForWidth(wide));
    raise();
}

bool Banner::eventFilter(QObject*, QEvent* event)
{
    if ((event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) && !isHidden())
        place();
    return false;
}

void Banner::paintEvent(QPaintEvent*)
{
    const Look look = Look::of(*this);
    const bool problem = kind_ != Notice::Kind::News;
    const QColor colour = problem ? look.bad : look.player[Player::First];
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, problem ? 2 : 1));
    painter.setBrush(look.tint(colour, 0.13));
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 7, 7);
}

} // namespace ws
