#include "gui/window/banner.h"

#include "gui/common/icons.h"
#include "gui/common/look.h"

#include <QComboBox>
#include <QPainter>
#include <QPushButton>

namespace ws {

Banner::Banner(QWidget* parent) : QFrame(parent)
{
    ui_.setupUi(this);
    ui_.dismiss->setIcon(icon(Glyph::Close));
    hide();
    fade_.setSingleShot(true);
    connect(&fade_, &QTimer::timeout, this, &Banner::dismiss);
    connect(ui_.dismiss, &QToolButton::clicked, this, &Banner::dismiss);
    connect(ui_.dismiss, &QToolButton::clicked, this, &Banner::answered);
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
    place();
    show();
    alert(*this, notice.text);
    if (!notice.choices.empty())
        ui_.choiceLayout->itemAt(0)->widget()->setFocus();
    if (kind_ == Notice::Kind::News)
        fade_.start(static_cast<int>(3000 + 60 * notice.text.size()));
}

/// News lies over the top of the page, so that nothing moves under the mouse as it comes and goes.
void Banner::place()
{
    auto* column = qobject_cast<QBoxLayout*>(parentWidget()->layout());
    column->removeWidget(this);
    if (kind_ != Notice::Kind::News || ui_.choiceLayout->count() > 0) {
        column->insertWidget(0, this);
        return;
    }
    setGeometry(0, 0, parentWidget()->width(), heightForWidth(parentWidget()->width()));
    raise();
}

void Banner::offer(const std::vector<Notice::Choice>& choices)
{
    constexpr int mostButtons = 3;
    const auto addButton = [this](QString label, const std::function<void()>& choose) {
        auto* button = new QPushButton(label.replace(u'&', "&&"), this);
        button->setAutoDefault(true);
        button->setMinimumWidth(1); // A long label must not widen the window.
        ui_.choiceLayout->addWidget(button);
        connect(button, &QPushButton::clicked, this, [this, choose] {
            dismiss();
            emit answered();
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
    for (const Notice::Choice& choice : choices)
        list->addItem(choice.label);
    list->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    list->setMinimumContentsLength(12);
    ui_.choiceLayout->addWidget(list, 1);
    addButton(tr("Play"), [list, choices] { choices[list->currentIndex()].choose(); });
}

void Banner::paintEvent(QPaintEvent*)
{
    const Look look = Look::of(*this);
    const bool problem = kind_ != Notice::Kind::News;
    const QColor colour = problem ? look.bad : look.player[Player::First];
    QPainter painter(this);
    painter.fillRect(rect(), look.tint(colour, 0.14));
    painter.fillRect(0, 0, 4, height(), colour);
}

} // namespace ws
