#pragma once

#include <QScrollArea>

#include <functional>

namespace ws {

/// Holds a page that is built when it is first shown or asked for. It scrolls if it has too little room, so that
/// it never makes the window grow.
template <class Page>
class LatePage : public QScrollArea {
public:
    explicit LatePage(std::function<Page*()> build) : build_(std::move(build))
    {
        setFrameShape(QFrame::NoFrame);
        setFocusPolicy(Qt::NoFocus);
        setWidgetResizable(true);
    }

    Page& page()
    {
        if (page_ == nullptr) {
            page_ = build_();
            setWidget(page_);
        }
        return *page_;
    }

private:
    void showEvent(QShowEvent*) override { page(); }

    std::function<Page*()> build_;
    Page* page_ = nullptr;
};

} // namespace ws
