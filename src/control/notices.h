#pragma once

#include "formats/refusal.h"

#include <QObject>

#include <functional>
#include <vector>

namespace ws {

/// Something to tell the user without stopping play. Its texts are plain.
struct Notice {
    enum class Kind : std::uint8_t {
        News,
        Refusal,
        Alarm,  ///< The user's work is at risk. No news may hide it.
        Relief, ///< The cause of an alarm has passed.
    };

    struct Choice {
        QString label;
        std::function<void()> choose;
    };

    QString text;
    Kind kind = Kind::News;
    std::vector<Choice> choices{};
};

/// Where controllers post notices for the window to show.
class Notices : public QObject {
    Q_OBJECT

public:
    void tell(const QString& text) { emit posted({text}); }
    void refuse(const Refusal& refusal) { emit posted({refusal.message(), Notice::Kind::Refusal}); }
    void warn(const QString& text) { emit posted({text, Notice::Kind::Alarm}); }
    void relieve(const QString& text) { emit posted({text, Notice::Kind::Relief}); }

signals:
    void posted(const ws::Notice& notice);
};

} // namespace ws
