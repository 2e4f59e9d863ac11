#include "gui/stepping/stepping_page.h"

#include "formats/number_text.h"
#include "gui/common/file_prompt.h"

#include <QClipboard>
#include <QFileInfo>

namespace ws {

using stepping::Number;

SteppingPage::SteppingPage(Notices& notices) : notices_(notices)
{
    ui_.setupUi(this);
    setFocusProxy(ui_.low);
    ui_.checker->attach(controller_);
    ui_.rejections->setText(ConstructionGrid::rejections());
    ui_.outputProgress->watch(controller_.outputJob(), tr("Writing the list"));

    for (const NumberSpinBox* bound : {ui_.low, ui_.high})
        connect(bound, &NumberSpinBox::edited, this, &SteppingPage::ask);
    for (const QSpinBox* box : {ui_.base, ui_.stepSize})
        connect(box, &QSpinBox::valueChanged, this, &SteppingPage::ask);
    connect(ui_.stepMode, &QComboBox::currentIndexChanged, this, &SteppingPage::ask);
    connect(ui_.target, &QLineEdit::textEdited, this, &SteppingPage::goTo);
    connect(ui_.target, &QLineEdit::returnPressed, this, &SteppingPage::goTo);
    connect(ui_.targetKind, &QComboBox::currentIndexChanged, this, &SteppingPage::goTo);
    connect(ui_.copyNumbers, &QPushButton::clicked, this, &SteppingPage::copy);
    connect(ui_.list, &NumberList::copyWanted, this, &SteppingPage::copy);
    connect(ui_.exportNumbers, &QPushButton::clicked, this, &SteppingPage::exportRange);
    connect(ui_.list, &NumberList::selected, this, [this](const Number& index) {
        if (survey_)
            ui_.checker->setDigits(survey_->range.at(index));
    });

    connect(&controller_, &SteppingController::surveyed, this, &SteppingPage::showSurvey);
    connect(&controller_, &SteppingController::refused, &notices, &Notices::refuse);
    connect(&controller_, &SteppingController::copied, this, [this](const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        notices_.tell(tr("Copied %Ln number(s).", nullptr, static_cast<int>(text.count(u'\n') + 1)));
    });
    connect(&controller_, &SteppingController::exported, this, [this](const QString& path) {
        notices_.tell(tr("Exported %1.").arg(quoted(QFileInfo(path).fileName())));
    });
    reset();
}

void SteppingPage::reset()
{
    const stepping::Rule usual;
    ui_.base->setValue(usual.base);
    ui_.stepSize->setValue(usual.step);
    ui_.stepMode->setCurrentIndex(0);
    ui_.low->setNumber(100);
    ui_.high->setNumber(999);
}

void SteppingPage::ask()
{
    const stepping::Rule rule{ui_.base->value(), ui_.stepSize->value(), ui_.stepMode->currentIndex() == 1};
    ui_.low->setBase(rule.base);
    ui_.high->setBase(rule.base);
    ui_.checker->setRule(rule);
    survey_.reset();
    if (ui_.low->number() && ui_.high->number()) {
        controller_.setRange(rule, *ui_.low->number(), *ui_.high->number());
        return;
    }
    controller_.clearRange();
    showSurvey();
}

void SteppingPage::showSurvey()
{
    constexpr int longestHeadline = 24;
    survey_ = controller_.survey();
    const bool any = survey_ && survey_->range.count() > 0;
    ui_.list->setRange(survey_ ? std::optional(survey_->range) : std::nullopt);
    ui_.lengths->setSurvey(survey_);
    ui_.copyNumbers->setEnabled(any);
    ui_.exportNumbers->setEnabled(any);
    ui_.exportNumbers->setText(tr("Export…"));
    ui_.targetProblem->hide();
    ui_.exactCount->setVisible(any && survey_->count.size() > longestHeadline);

    if (!survey_) {
        ui_.count->setText(tr("No range"));
        ui_.remark->setText(ui_.low->number() ? ui_.high->problem() : ui_.low->problem());
    } else if (!any) {
        ui_.count->setText(tr("No stepping numbers"));
        ui_.remark->setText(emptyRangeText());
    } else {
        const stepping::Range& range = survey_->range;
        const QString& count = survey_->count;
        const QString about = tr("%1.%2… × 10^%3").arg(count.left(1), count.mid(1, 3)).arg(count.size() - 1);
        const QString brief =
            range.count() < 1'000'000'000'000'000 ? grouped(range.count().convert_to<qint64>()) : count;
        ui_.count->setText(range.count() == 1
                               ? tr("1 stepping number")
                               : tr("%1 stepping numbers").arg(count.size() > longestHeadline ? about : brief));
        ui_.exactCount->setText(count);
        ui_.exactCount->setCursorPosition(0);
        const auto end = [&](const Number& index) {
            return shortened(QString::fromStdString(range.at(index)), 28);
        };
        ui_.remark->setText(tr("The first is %1 and the last is %2.").arg(end(1), end(range.count())));
        if (const Number size = listSize(range, ListFormat::Text); size <= SteppingController::mostBytesExported)
            ui_.exportNumbers->setText(tr("Export %1…").arg(sizeText(size)));
    }
    for (NumberSpinBox* bound : {ui_.low, ui_.high})
        announce(*bound, ui_.count->text() + ". " + ui_.remark->text());
}

QString SteppingPage::emptyRangeText() const
{
    QStringList nearest;
    for (const auto& digits : {survey_->before, survey_->after}) {
        if (digits)
            nearest << shortened(QString::fromStdString(*digits), 28);
    }
    if (nearest.size() == 2)
        return tr("The nearest are %1 and %2.").arg(nearest[0], nearest[1]);
    return tr("The nearest is %1.").arg(nearest.value(0));
}

void SteppingPage::goTo()
{
    ui_.targetProblem->hide();
    const QString text = ui_.target->text();
    if (!survey_ || text.isEmpty())
        return;
    try {
        const stepping::Range& range = survey_->range;
        const bool byIndex = ui_.targetKind->currentIndex() == 0;
        const Number index =
            byIndex ? readIndex(text, range.count()) : range.indexFrom(readNumber(text, range.rule().base));
        if (index > range.count())
            throw Refusal(tr("This range has no stepping number from %1 on.").arg(quoted(text)));
        ui_.list->select(index);
    } catch (const Refusal& refusal) {
        ui_.targetProblem->setText(refusal.message());
        ui_.targetProblem->show();
        announce(*ui_.target, refusal.message());
    }
}

void SteppingPage::copy()
{
    if (!survey_ || survey_->range.count() == 0)
        return;
    const auto [first, last] = ui_.list->selection().value_or(std::pair(Number(1), survey_->range.count()));
    controller_.copy(first, last);
}

void SteppingPage::exportRange()
{
    if (!survey_)
        return;
    const auto size = [this](ListFormat format) { return sizeText(listSize(survey_->range, format)); };
    if (listSize(survey_->range, ListFormat::Text) > SteppingController::mostBytesExported) {
        notices_.refuse(
            Refusal(tr("The list would take %1, and at most %2 can be exported. Choose a smaller range.")
                        .arg(size(ListFormat::Text), sizeText(SteppingController::mostBytesExported))));
        return;
    }
    askFileToSave(this, tr("Export"), tr("stepping-numbers"),
                  {tr("Text, %1 (*.txt)").arg(size(ListFormat::Text)),
                   tr("CSV with indexes, %1 (*.csv)").arg(size(ListFormat::Csv))},
                  [this](const QString& path, int filter) {
                      controller_.exportTo(path, filter == 0 ? ListFormat::Text : ListFormat::Csv);
                  });
}

} // namespace ws
