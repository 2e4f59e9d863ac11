#pragma once

#include "formats/words/value_style.h"

#include <QObject>

#include <optional>

namespace ws {

/// The switches that every view obeys.
class DisplayOptions : public QObject {
    Q_OBJECT

public:
    ValueStyle style() const { return {answers(), chosen_.margin}; }
    bool answers() const { return imposedAnswers_.value_or(chosen_.answers); }
    bool animated() const { return animated_; }
    std::optional<bool> imposed() const { return imposedAnswers_; }

    void setAnswers(bool shown)
    {
        change([&] { (imposedAnswers_ ? *imposedAnswers_ : chosen_.answers) = shown; });
    }
    /// Shows or hides the answers for a while; an empty value returns to the user's choice.
    void imposeAnswers(std::optional<bool> shown)
    {
        change([&] { imposedAnswers_ = shown; });
    }
    void setMargin(bool margin)
    {
        change([&] { chosen_.margin = margin; });
    }
    void setAnimated(bool animated) { animated_ = animated; }

signals:
    void answersChanged();
    /// Either part of style() has changed.
    void changed();

private:
    template <class Edit>
    void change(Edit edit)
    {
        const ValueStyle before = style();
        edit();
        if (before.answers != answers())
            emit answersChanged();
        if (before != style())
            emit changed();
    }

    ValueStyle chosen_;
    std::optional<bool> imposedAnswers_;
    bool animated_ = true;
};

} // namespace ws
