#include "gui/window/banner.h"

#include "gui/common/icons.h"
#include "gui/common/look.h"

#include <QComboBox>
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
    if (!isHidden() && kind_ == Notice::Kind::Alarm && notice.kind == Notice::Kind::News)
        return;
    dismiss();
    kind_ = notice.kind == Notice::Kind::Relief ? Notice::Kind::News : notice.kind;
    ui_.message->setText(notice.text);
    offer(notice.choices);
    show();
    place();
    alert(*this, notice.text);
    if (!notice.choices.empty())
        ui_.choiceLayout->itemAt(0)->widget()->setFocus();
    if (kind_ == Notice::Kind::News)
        fade_.start(static_cast<int>(3000 + 60 * notice.text.size()));
}

void Banner::offer(const std::vector<Notice::Choice>& choices)
{
    constexpr int mostButtons = 6;
    const auto addButton = [this](QString label, const std::function<void()>& choose) {
        auto* button = new QPushButton(label.replace(u'&', "&&"), this);
        button->setAutoDefault(true);
        ui_.choiceLayout->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, choose] {
            dismiss();
            choose();
        });
    };
    if (choices.size() <= mostButtons) {
        for (const Notice::Choice& choice : choices)
            addButton(choice.label, choice.choose);
        return;
    }
    auto* list = new QComboBox(this);
    list->setAccessibleName(tr("Choices"));
    list->setStyleSheet(QStringLiteral("combobox-popup: 0")); // A list that scrolls, and doesn't fill the screen.
    for (const Notice::Choice& choice : choices)
        list->addItem(choice.label);
    ui_.choiceLayout->addWidget(list);
    addButton(tr("Play"), [list, choices] { choices[list->currentIndex()].choose(); });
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
