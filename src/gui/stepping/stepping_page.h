#pragma once

#include "control/learn/study.h"
#include "control/notices.h"
#include "control/stepping/stepping_controller.h"
#include "control/stepping/stepping_query.h"
#include "ui_stepping_page.h"

namespace ws {

class Exporter;

/// The Stepping Numbers tab.
class SteppingPage : public QWidget {
    Q_OBJECT

public:
    SteppingPage(Notices& notices, Study& study, Exporter& exporter);

    /// The walkthroughs of the present range, from a topic's start. Empty while a bound can't be read.
    std::optional<Study::Bookmark> course(const QString& topic) const;

signals:
    void rangeChanged();

private:
    void showQuery(const SteppingQuery& query);
    SteppingQuery query() const;
    /// An empty one is 0.
    std::optional<stepping::Number> lowBound() const;
    void ask();
    void showSurvey();
    void showProblem(const QString& problem);
    void showCount();
    QString remark() const;
    void goTo();
    void copy();
    void exportRange();

    Ui::SteppingPage ui_{};
    Notices& notices_;
    Exporter& exporter_;
    SteppingController controller_;
    /// Null while a bound can't be read, and while the answer to a new range is awaited.
    std::shared_ptr<const Survey> survey_;
};

} // namespace ws
