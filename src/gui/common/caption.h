#pragma once

#include <QLabel>

#include <optional>

namespace ws {

/// A wrapping label whose text is always plain. It can keep room for some lines, so that its neighbours stay put
/// while the text changes. With a text scale it is a bold heading, that many times the size of the window's font.
class Caption : public QLabel {
    Q_OBJECT
    Q_PROPERTY(int lines MEMBER lines_)
    Q_PROPERTY(double textScale MEMBER textScale_)

public:
    enum class Tone : std::uint8_t { Plain, Faint, Good, Bad };

    explicit Caption(QWidget* parent = nullptr);

    /// Its colour, which follows the theme.
    void setTone(Tone tone);

    int heightForWidth(int width) const override;

private:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void scaleFont();
    void applyTone();

    int lines_ = 0;
    double textScale_ = 0;
    std::optional<Tone> tone_;
};

/// Has a screen reader speak the text if the widget has focus, or when it gets it.
void announce(QWidget& widget, const QString& text);
/// As announce(), even if it was the last thing said.
void announceAgain(QWidget& widget, const QString& text);
/// As announce(), for news from a widget that is not where the user is working.
void alert(QWidget& source, const QString& text);

} // namespace ws
