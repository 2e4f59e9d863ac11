#pragma once

#include "control/notices.h"

#include "ui_banner.h"

#include <QTimer>

namespace ws {

/// Shows notices. It floats over the empty end of the toolbar, so that it neither blocks play nor moves the coins.
/// News fades by itself, and a problem stays until it is dismissed.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner(Notices& notices, QWidget& window);

    void dismiss();
    /// Dismisses anything but an alarm.
    void moveOn();

private:
    void post(const Notice& notice);
    void offer(const std::vector<Notice::Choice>& choices);
    void place();
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    Ui::Banner ui_{};
    QTimer fade_;
    Notice::Kind kind_ = Notice::Kind::News;
};

} // namespace ws
