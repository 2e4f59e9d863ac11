#include "gui/study/stage_top.h"

#include "formats/words/wording.h"
#include "gui/board/felt.h"
#include "gui/board/felt_button.h"
#include "gui/study/strip_painter.h"

#include <QLabel>
#include <QMenu>
#include <QPainter>

namespace ws {

StageTop::StageTop(Study& study) : study_(study), title_(new FeltButton("topic", {}, this)), code_(new QLabel(this))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    title_->setMenu(new QMenu(title_));
    title_->show();
    code_->setObjectName("code");
    connect(title_->menu(), &QMenu::aboutToShow, this, &StageTop::listTopics);
}

void StageTop::follow(double em)
{
    constexpr int mostCoinsRead = 60;
    em_ = em;
    title_->setText(study_.topic().title + " ▾");
    title_->setAccessibleName(tr("Topic: %1").arg(study_.topic().title));
    if (const Walkthrough* walk = study_.walkthrough()) {
        const Glimpse glimpse = walk->glimpse(study_.moment());
        setAccessibleName(glimpse.row
                              ? tr("Coins left: %1").arg(Wording::coins(*glimpse.row, glimpse.left, mostCoinsRead))
                              : QString::fromStdString(glimpse.digits));
        code_->setAccessibleName(walk->listing().lines.join(u'\n'));
        code_->setAccessibleDescription(walk->listing().lines.value(study_.words().narration.codeLine).trimmed());
    }
    place();
    update();
}

int StageTop::heightOn(int stage) const
{
    const auto lines = static_cast<double>(study_.walkthrough()->listing().lines.size());
    return qRound(std::clamp((0.92 * lines + 0.5) * em_, 0.25 * stage, 0.36 * stage));
}

void StageTop::listTopics()
{
    QMenu& menu = *title_->menu();
    menu.clear();
    for (int topic = 0; topic < std::ssize(study_.course()->topics); ++topic) {
        const Course::Topic& own = study_.course()->topics[topic];
        QAction* action = menu.addAction(own.title, this, [this, topic] { study_.chooseTopic(topic); });
        action->setCheckable(true);
        action->setChecked(&own == &study_.topic());
    }
}

void StageTop::place()
{
    const double tall = 2.1 * em_;
    title_->setGeometry(QRectF(0.4 * em_, 0.35 * em_, title_->widthAt(tall), tall).toRect());
    const Walkthrough* walk = study_.walkthrough();
    code_->setVisible(walk != nullptr && !walk->listing().lines.isEmpty());
    if (walk != nullptr)
        code_->setGeometry(rect().adjusted(qRound(feltIn(rect(), walk->listing()).width()), 0, 0, 0));
}

void StageTop::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    const Look look = Look::of(*this);
    if (const Walkthrough* walk = study_.walkthrough())
        paintStrip(painter, look, *walk, study_.moment(), study_.words().narration.codeLine, rect(), em_);
    else
        felt::paintCloth(painter, look, rect());
}

} // namespace ws
