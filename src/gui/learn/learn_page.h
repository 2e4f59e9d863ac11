#pragma once

#include "coins/dealing/ladder.h"

#include <QWidget>

class QLabel;
class QVBoxLayout;

namespace ws {

class Tile;

/// Lessons & Puzzles: all that there is to do, and how much has been done.
class LearnPage : public QWidget {
    Q_OBJECT

public:
    LearnPage();

signals:
    void lessonChosen(int lesson);
    void puzzleChosen(const QString& name);

private:
    void showEvent(QShowEvent*) override { showProgress(); }
    void focusInEvent(QFocusEvent* event) override;
    void addLessons(QVBoxLayout& page);
    void addLadder(QVBoxLayout& page);
    void addCodeField(QVBoxLayout& page);
    void showProgress();

    QList<Tile*> lessons_;
    QList<std::pair<Level, Tile*>> levels_;
    Tile* suggested_ = nullptr;
    QLabel* lessonsTitle_ = nullptr;
    QLabel* puzzlesTitle_ = nullptr;
    QLabel* codeNote_ = nullptr;
};

} // namespace ws
