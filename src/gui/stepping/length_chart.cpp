#include "gui/stepping/length_chart.h"

#include "formats/number_text.h"
#include "formats/refusal.h"

#include <QPainter>

#include <cmath>

namespace ws {
namespace {

/// Works for numbers past the range of a double.
double log10Of(const stepping::Number& number)
{
    const auto dropped = static_cast<int>(std::max<std::size_t>(msb(number), 60) - 60);
    return std::log10((number >> dropped).convert_to<double>()) + dropped * std::log10(2.0);
}

QString briefly(const stepping::Number& count)
{
    if (count < 1'000'000)
        return grouped(count.convert_to<qint64>());
    const QString digits = numberText(count);
    return QStringLiteral("%1.%2e%3").arg(digits[0]).arg(digits[1]).arg(digits.size() - 1);
}

} // namespace

void LengthChart::setSurvey(std::shared_ptr<const Survey> survey)
{
    constexpr int mostSpoken = 20;
    survey_ = std::move(survey);
    QStringList spoken;
    for (int i = 0; survey_ && i < std::min<qsizetype>(mostSpoken, std::ssize(survey_->countsByLength)); ++i)
        spoken << tr("%n digit(s): %1", nullptr, survey_->range.shortest() + i)
                      .arg(briefly(survey_->countsByLength[i]));
    setAccessibleDescription(spoken.join(u"; "));
    update();
}

void LengthChart::draw(QPainter& painter, const Look& look)
{
    if (!survey_ || survey_->range.count() == 0)
        return;
    const double em = look.em;
    const std::vector<stepping::Number>& counts = survey_->countsByLength;
    const int lengths = static_cast<int>(counts.size());
    const stepping::Number& most = *std::ranges::max_element(counts);
    const bool logarithmic = most > 5000;
    const auto measure = [&](const stepping::Number& count) {
        return logarithmic ? 1 + log10Of(count) : count.convert_to<double>();
    };

    const bool valued = sheet().width() / lengths >= 3.6 * em;
    const QRectF plot = sheet().adjusted(valued ? 0 : 4.4 * em, 2.8 * em, 0, -2.8 * em);
    const double pitch = std::min(plot.width() / lengths, 6 * em);
    const double left = plot.center().x() - pitch * lengths / 2;
    const int every = static_cast<int>(std::ceil(3.2 * em / pitch));
    const auto heightOf = [&](const stepping::Number& count) {
        return count == 0 ? 0 : std::max(1.0, plot.height() * measure(count) / measure(most));
    };

    if (!valued) { // An axis takes the place of the values.
        const stepping::Number middle =
            logarithmic ? pow(stepping::Number(10), static_cast<unsigned>(log10Of(most) / 2)) : most / 2;
        for (const stepping::Number& count : {most, middle, stepping::Number(0)}) {
            const double y = plot.bottom() - heightOf(count);
            painter.setPen(look.line);
            painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
            look.write(painter, {sheet().left(), y - em, 4 * em, 2 * em}, briefly(count), look.faint, 0.9 * em,
                       alignRight);
        }
    }
    for (int i = 0; i < lengths; ++i) {
        const double height = heightOf(counts[i]);
        const double gap = pitch > 4 ? 0.08 * pitch : -0.5;
        const QRectF bar(left + i * pitch + gap, plot.bottom() - height, pitch - 2 * gap, height);
        painter.fillRect(bar, look.tint(look.player[Player::First], 0.6));
        if (valued)
            look.write(painter, {bar.left() - gap, bar.top() - 1.3 * em, pitch, 1.3 * em}, briefly(counts[i]),
                       look.text, 0.9 * em);
        if (i % every == 0)
            look.write(painter, {bar.center().x() - 2 * em, plot.bottom(), 4 * em, 1.4 * em},
                       grouped(survey_->range.shortest() + i), look.faint, 0.9 * em);
    }
    painter.setPen(look.faint);
    painter.drawLine(plot.bottomLeft(), plot.bottomRight());
    look.write(painter, sheet(), tr("Digits"), look.faint, 0.9 * em, Qt::AlignHCenter | Qt::AlignBottom);
    const QString title = logarithmic ? tr("How many of each length, up to %1 (logarithmic scale)")
                                      : tr("How many of each length, up to %1");
    look.write(painter, sheet(), title.arg(briefly(most)), look.text, 0.95 * em, Qt::AlignHCenter | Qt::AlignTop);
}

} // namespace ws
