#pragma once

#include <QList>
#include <QObject>

#include <optional>

class QDockWidget;
class QMainWindow;

namespace ws {

/// The window's docks: a strip under the board, and the rest as tabs beside it.
class Docks : public QObject {
    Q_OBJECT

public:
    explicit Docks(QMainWindow& window);

    /// The first is the strip, and the second the tab that is in front at first.
    QDockWidget* add(const char* name, const QString& title, QWidget* page);
    void arrangeAsUsual();
    /// Moves the focus to the main view of a dock that can be seen.
    static void focus(const QDockWidget& dock);

    // Each lasts until bringBack(), and is left out of state().
    void hideAll();
    void fillWindow();
    void bringBack();

    QByteArray state() const;

signals:
    void rearranged();

private:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void enableTabBars(bool enabled);

    QMainWindow& window_;
    QList<QDockWidget*> docks_;
    std::optional<QByteArray> setAside_;
};

} // namespace ws
