#pragma once

#include "control/notices.h"
#include "ui_banner.h"

#include <QTimer>

namespace ws {

/// A strip under the bar for the notices that the board can't say: questions, alarms, and news on other pages.
/// News fades by itself, and a problem stays until it is dismissed.
class Banner : public QFrame {
    Q_OBJECT

public:
    explicit Banner(QWidget* parent = nullptr);

    void post(const Notice& notice);
    void dismiss();
    /// Dismisses anything but an alarm.
    void moveOn();

signals:
    void answered();

private:
    void place();
    void offer(const std::vector<Notice::Choice>& choices);
    void paintEvent(QPaintEvent* event) override;

    Ui::Banner ui_{};
    QTimer fade_;
    Notice::Kind kind_ = Notice::Kind::News;
};

} // namespace ws
