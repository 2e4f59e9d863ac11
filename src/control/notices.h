#pragma once

#include "formats/refusal.h"

#include <QObject>

#include <functional>
#include <vector>

namespace ws {

/// Something to tell the user without stopping play. Its texts are plain.
struct Notice {
    struct Choice {
        QString label;
        std::function<void()> choose;
    };

    QString text;
    bool problem = false;
    std::vector<Choice> choices{};
};

/// Where controllers post notices for the window to show.
class Notices : public QObject {
    Q_OBJECT

public:
    void tell(const QString& text) { emit posted({text}); }
    void refuse(const Refusal& refusal) { emit posted({refusal.message(), true}); }

signals:
    void posted(const ws::Notice& notice);
};

} // namespace ws
