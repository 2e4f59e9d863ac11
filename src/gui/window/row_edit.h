#pragma once

#include <QMimeData>
#include <QPlainTextEdit>

namespace ws {

/// A field for a row. A very long paste is kept aside and not shown, because laying it out would freeze the window.
class RowEdit : public QPlainTextEdit {
    Q_OBJECT

public:
    using QPlainTextEdit::QPlainTextEdit;

    QString rowText() const { return document()->isEmpty() ? longPaste_ : toPlainText(); }

private:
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
