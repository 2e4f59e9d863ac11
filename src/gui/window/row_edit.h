#pragma once

#include <QKeyEvent>
#include <QMimeData>
#include <QPlainTextEdit>

namespace ws {

/// A field for a row. A very long paste is kept aside and not shown, because laying it out would freeze the window.
class RowEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    using QPlainTextEdit::QPlainTextEdit;

    QString rowText() const { return document()->isEmpty() ? longPaste_ : toPlainText(); }

signals:
    /// Enter has been pressed. Shift+Enter starts a new line.
    void entered();

private:
    void keyPressEvent(QKeyEvent* event) override
    {
        if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
            !event->modifiers().testFlag(Qt::ShiftModifier))
            emit entered();
        else
            QPlainTextEdit::keyPressEvent(event);
    }

    void insertFromMimeData(const QMimeData* source) override
    {
        constexpr int longestShown = 10'000;
        if (source->text().size() <= longestShown) {
            QPlainTextEdit::insertFromMimeData(source);
            return;
        }
        longPaste_ = source->text();
        setPlaceholderText(tr("The pasted row is too long to show here. Type or paste to replace it."));
        clear();
        emit textChanged();
    }

    QString longPaste_;
};

} // namespace ws
