#include "gui/stepping/stepping_page.h"

#include "formats/number_export.h"
#include "formats/number_text.h"
#include "formats/words/stepping_text.h"
#include "gui/export/exporter.h"
#include "study/numbers/number_course.h"

namespace ws {

using stepping::Number;

SteppingPage::SteppingPage(Notices& notices, Study& study, Exporter& exporter)
    : notices_(notices), exporter_(exporter)
{
    ui_.setupUi(this);
    setFocusProxy(ui_.low);
    ui_.low->setPlaceholderText(QStringLiteral("0"));
    ui_.ruleSettings->hide();
    ui_.remark->setTextInteractionFlags(Qt::TextSelectableByMouse);
    ui_.checker->attach(controller_);

    for (QWidget* half : {ui_.results, ui_.insights}) // Neither takes room from the other.
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    showQuery(SteppingQuery::load());

    for (const NumberSpinBox* bound : {ui_.low, ui_.high})
        connect(bound, &NumberSpinBox::edited, this, &SteppingPage::ask);
    for (const QSpinBox* box : {ui_.base, ui_.stepSize})
        connect(box, &QSpinBox::valueChanged, this, &SteppingPage::ask);
    for (const QCheckBox* box : {ui_.wrap, ui_.allDigits})
        connect(box, &QCheckBox::toggled, this, &SteppingPage::ask);
    connect(ui_.stepMode, &QComboBox::currentIndexChanged, this, &SteppingPage::ask);
    connect(ui_.modulus, &QLineEdit::textChanged, this, &SteppingPage::ask);
    connect(ui_.rule, &QPushButton::toggled, ui_.ruleSettings, &QWidget::setVisible);
    connect(ui_.target, &QLineEdit::textEdited, this, &SteppingPage::goTo);
    connect(ui_.target, &QLineEdit::returnPressed, this, &SteppingPage::goTo);
    connect(ui_.copyNumbers, &QPushButton::clicked, this, &SteppingPage::copy);
    connect(ui_.list, &NumberList::copyWanted, this, &SteppingPage::copy);
    connect(ui_.exportNumbers, &QPushButton::clicked, this, &SteppingPage::exportRange);
    connect(ui_.list, &NumberList::selected, this, [this](const Number& index) {
        ui_.copyNumbers->setText(ui_.list->selection() ? tr("Copy") : tr("Copy All"));
        if (survey_)
            ui_.checker->setDigits(survey_->range.at(index));
    });
    connect(ui_.checker, &NumberChecker::shown, ui_.methodsPanel, &MethodsPanel::setDigits);
    connect(ui_.methodsPanel, &MethodsPanel::walkthroughWanted, this, [this, &study](const QString& topic) {
        if (const std::optional<Study::Bookmark> start = course(topic))
            study.open(*start, Study::Mode::Stepping);
    });

    connect(&controller_, &SteppingController::surveyed, this, &SteppingPage::showSurvey);
    connect(&controller_, &SteppingController::surveyRefused, this,
            [this](const Refusal& refusal) { showProblem(refusal.message()); });
    ask();
}

std::optional<Study::Bookmark> SteppingPage::course(const QString& topic) const
{
    if (!lowBound() || !ui_.high->number())
        return std::nullopt;
    return Study::Bookmark{[rule = query().rule, low = *lowBound(), high = *ui_.high->number()] {
                               return numberCourse(countedRange(rule, low, high));
                           },
                           topic};
}

void SteppingPage::showQuery(const SteppingQuery& query)
{
    ui_.base->setValue(query.rule.base);
    ui_.stepSize->setValue(query.rule.step);
    ui_.stepMode->setCurrentIndex(static_cast<int>(query.rule.match));
    ui_.wrap->setChecked(query.rule.wrap);
    ui_.allDigits->setChecked(query.rule.allDigits);
    ui_.modulus->setText(query.modulus);
    for (const auto& [box, text] : {std::pair(ui_.low, query.low), {ui_.high, query.high}}) {
        box->setBase(query.rule.base);
        box->setText(text);
    }
}

SteppingQuery SteppingPage::query() const
{
    return {.rule = {.base = ui_.base->value(),
                     .step = ui_.stepSize->value(),
                     .match = static_cast<stepping::Rule::Match>(ui_.stepMode->currentIndex()),
                     .wrap = ui_.wrap->isChecked(),
                     .allDigits = ui_.allDigits->isChecked()},
            .low = ui_.low->text(),
            .high = ui_.high->text(),
            .modulus = ui_.modulus->text()};
}

std::optional<Number> SteppingPage::lowBound() const
{
    return ui_.low->text().trimmed().isEmpty() ? Number(0) : ui_.low->number();
}

void SteppingPage::ask()
{
    const stepping::Rule rule = query().rule;
    ui_.low->setBase(rule.base);
    ui_.high->setBase(rule.base);
    ui_.checker->setRule(rule);
    ui_.definition->setText(SteppingText::definition(rule));
    ui_.rule->setText(tr("Rule: %1 ▾").arg(SteppingText::brief(rule)));
    survey_.reset();
    emit rangeChanged();
    if (lowBound() && ui_.high->number()) {
        controller_.setRange(rule, *lowBound(), *ui_.high->number());
        return;
    }
    controller_.clearRange();
    showProblem(lowBound() ? ui_.high->problem() : ui_.low->problem());
}

void SteppingPage::showSurvey()
{
    constexpr int mostInView = 32;
    survey_ = controller_.survey();
    const Number count = survey_ ? survey_->range.count() : 0;
    ui_.list->setRange(survey_ ? std::optional(survey_->range) : std::nullopt);
    ui_.methodsPanel->setSurvey(survey_);
    ui_.copyNumbers->setVisible(count > 0);
    ui_.exportNumbers->setVisible(count > 0);
    ui_.target->setVisible(count > 0);
    ui_.targetProblem->clear();
    showCount();
    if (!survey_)
        return;
    query().save();
    if (count > 0) // With the usual range this is 456, which looks most like a staircase.
        ui_.list->suggest(count <= mostInView ? std::max<Number>(1, count / 2 - 1) : 1);
}

void SteppingPage::showProblem(const QString& problem)
{
    showSurvey();
    ui_.remark->setText(problem);
    ui_.remark->show();
    for (NumberSpinBox* bound : {ui_.low, ui_.high})
        announce(*bound, problem);
}

void SteppingPage::showCount()
{
    constexpr int longestHeadline = 15;
    const QString count = survey_ ? survey_->count : QString();
    ui_.exactCount->setVisible(count.size() > longestHeadline);
    ui_.exactCount->setText(count);
    ui_.exactCount->setCursorPosition(0);
    if (!survey_)
        ui_.count->setText(tr("No count"));
    else if (count.size() > longestHeadline)
        ui_.count->setText(
            tr("%1.%2… × 10^%3 stepping numbers").arg(count.left(1), count.mid(1, 3)).arg(count.size() - 1));
    else if (survey_->range.count() > 1)
        ui_.count->setText(tr("%1 stepping numbers").arg(grouped(count.toLongLong())));
    else
        ui_.count->setText(count == u"1" ? tr("1 stepping number") : tr("No stepping numbers"));

    ui_.remark->setText(survey_ ? remark() : QString());
    ui_.remark->setVisible(!ui_.remark->text().isEmpty());
    for (NumberSpinBox* bound : {ui_.low, ui_.high})
        announce(*bound, ui_.count->text() + ". " + ui_.remark->text());
}

QString SteppingPage::remark() const
{
    constexpr int mostCharacters = 28;
    if (survey_->range.count() == 0) {
        QStringList nearest;
        for (const auto& digits : {survey_->before, survey_->after}) {
            if (digits)
                nearest << shortened(*digits, mostCharacters);
        }
        if (nearest.size() == 2)
            return tr("The nearest are %1 and %2.").arg(nearest[0], nearest[1]);
        return nearest.isEmpty() ? QString() : tr("The nearest is %1.").arg(nearest[0]);
    }
    if (ui_.modulus->text().trimmed().isEmpty())
        return {};
    try {
        const Number modulus = readModulus(ui_.modulus->text());
        return tr("Modulo %1, that is %2.")
            .arg(shortened(numberText(modulus), mostCharacters), numberText(survey_->range.count() % modulus));
    } catch (const Refusal& refusal) {
        return tr("The modulus can't be used. %1").arg(refusal.message());
    }
}

void SteppingPage::goTo()
{
    ui_.targetProblem->clear();
    const QString text = ui_.target->text().trimmed();
    if (!survey_ || text.isEmpty() || text == u"#")
        return;
    try {
        const stepping::Range& range = survey_->range;
        const Number index = text.startsWith(u'#') ? readIndex(text.sliced(1), range.count())
                                                   : range.indexFrom(readNumber(text, range.rule().base));
        if (index > range.count())
            throw Refusal(tr("This range has no stepping number from %1 on.").arg(quoted(text)));
        ui_.list->select(index);
    } catch (const Refusal& refusal) {
        ui_.targetProblem->setText(refusal.message());
        announce(*ui_.target, refusal.message());
    }
}

void SteppingPage::copy()
{
    if (!survey_ || survey_->range.count() == 0)
        return;
    const std::pair indexes = ui_.list->selection().value_or(std::pair(Number(1), survey_->range.count()));
    const Number count = std::min<Number>(indexes.second - indexes.first + 1, std::numeric_limits<int>::max());
    exporter_.copyText(
        [range = survey_->range, indexes](const CancelToken& token) {
            return copiedNumbers(range, indexes.first, indexes.second, token);
        },
        tr("Copied %Ln number(s).", nullptr, count.convert_to<int>()));
}

void SteppingPage::exportRange()
{
    if (!survey_)
        return;
    try {
        const stepping::Range& range = survey_->range;
        const qint64 bytes = exportedSize(range);
        std::vector<ExportFormat> formats{
            {tr("Spreadsheet with indexes (*.xlsx)"), std::bind_front(writeWorkbook, range)},
            {tr("Text for programs, %1 (*.txt)").arg(sizeText(bytes)), std::bind_front(writeNumbers, range),
             bytes}};
        if (range.count() > mostNumbersInWorkbook) // The first is the one offered.
            std::ranges::reverse(formats);
        exporter_.save(*this, tr("stepping-numbers"), formats);
    } catch (const Refusal& refusal) {
        notices_.refuse(refusal);
    }
}

} // namespace ws
