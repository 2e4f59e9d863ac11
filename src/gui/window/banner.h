#pragma once

#include "control/notices.h"

#include "ui_banner.h"

#include <QTimer>

namespace ws {

/// Shows notices. It floats over the foot of the window, so that it neither blocks play nor moves the coins.
/// News fades by itself, and a problem stays until it is dismissed.
class Banner : public QFrame {
    Q_OBJECT

public:
    Banner(Notices& notices, QWidget& window);

    void dismiss();

private:
    void post(const Notice& notice);
    void place();
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    Ui::Banner ui_{};
    QTimer fade_;
    bool problem_ = false;
};

} // namespace ws
