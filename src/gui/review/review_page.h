#pragma once

#include "control/analysis/review_model.h"
#include "ui_review_page.h"

namespace ws {

/// The Review dock's contents.
class ReviewPage : public QWidget {
    Q_OBJECT

public:
    explicit ReviewPage(Workspace& workspace);

    Analysis& analysis() { return controller_; }

signals:
    /// The user is back in the game, to make a move.
    void retrying();

private:
    void showReview();
    void selectMove(int move);
    void showMove();
    int selected() const { return ui_.judged->currentIndex().row(); }

    Ui::ReviewPage ui_{};
    Workspace& workspace_;
    ReviewController controller_;
    ReviewModel model_{controller_};
    bool following_ = false;
};

} // namespace ws
