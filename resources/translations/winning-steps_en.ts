<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>BoardPainter</name>
    <message numerus="yes">
        <source>%Ln
more coin(s)</source>
        <translation>
            <numerusform>%Ln
more coin</numerusform>
            <numerusform>%Ln
more coins</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln coin(s)</source>
        <translation>
            <numerusform>%Ln coin</numerusform>
            <numerusform>%Ln coins</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>CoinCourse</name>
    <message numerus="yes">
        <source>This can be stepped through on rows of up to %Ln coin(s).</source>
        <translation>
            <numerusform>This can be stepped through on rows of up to %Ln coin.</numerusform>
            <numerusform>This can be stepped through on rows of up to %Ln coins.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>GrowingWalk</name>
    <message numerus="yes">
        <source>%n digit(s)</source>
        <translation>
            <numerusform>%n digit</numerusform>
            <numerusform>%n digits</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Nothing is left. Growing %Ln number(s) found all %1 in the range.</source>
        <translation>
            <numerusform>Nothing is left. Growing %Ln number found all %1 in the range.</numerusform>
            <numerusform>Nothing is left. Growing %Ln numbers found all %1 in the range.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>MemoWalk</name>
    <message numerus="yes">
        <source>%1. That took %Ln position(s), against %2 for alpha-beta and %3 for minimax.</source>
        <translation>
            <numerusform>%1. That took %Ln position, against %2 for alpha-beta and %3 for minimax.</numerusform>
            <numerusform>%1. That took %Ln positions, against %2 for alpha-beta and %3 for minimax.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NumberCourse</name>
    <message numerus="yes">
        <source>The table can be shown for bounds of up to %n digit(s).</source>
        <translation>
            <numerusform>The table can be shown for bounds of up to %n digit.</numerusform>
            <numerusform>The table can be shown for bounds of up to %n digits.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SearchWalk</name>
    <message numerus="yes">
        <source>Alpha-beta searched %1 of minimax&apos;s %Ln position(s), for the same answer.</source>
        <translation>
            <numerusform>Alpha-beta searched %1 of minimax&apos;s %Ln position, for the same answer.</numerusform>
            <numerusform>Alpha-beta searched %1 of minimax&apos;s %Ln positions, for the same answer.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Minimax searched the whole tree: %Ln position(s).</source>
        <translation>
            <numerusform>Minimax searched the whole tree: %Ln position.</numerusform>
            <numerusform>Minimax searched the whole tree: %Ln positions.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Speech</name>
    <message numerus="yes">
        <source>Preview, after %Ln move(s).</source>
        <translation>
            <numerusform>Preview, after %Ln move.</numerusform>
            <numerusform>Preview, after %Ln moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableText</name>
    <message numerus="yes">
        <source>A picture of the table holds at most %n coin(s). Export it as CSV.</source>
        <translation>
            <numerusform>A picture of the table holds at most %n coin. Export it as CSV.</numerusform>
            <numerusform>A picture of the table holds at most %n coins. Export it as CSV.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>TableWalk</name>
    <message numerus="yes">
        <source>%1. That is the first player&apos;s total, from %Ln cell(s).</source>
        <translation>
            <numerusform>%1. That is the first player&apos;s total, from %Ln cell.</numerusform>
            <numerusform>%1. That is the first player&apos;s total, from %Ln cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>On to %Ln coin(s). %1 reads %2: what the opponent collects after each move.</source>
        <translation>
            <numerusform>On to %Ln coin. %1 reads %2: what the opponent collects after each move.</numerusform>
            <numerusform>On to %Ln coins. %1 reads %2: what the opponent collects after each move.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%Ln coin(s), %1 in all</source>
        <translation>
            <numerusform>%Ln coin, %1 in all</numerusform>
            <numerusform>%Ln coins, %1 in all</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ws::BoardStandIns</name>
    <message numerus="yes">
        <source>%Ln coin(s) left: %1</source>
        <translation>
            <numerusform>%Ln coin left: %1</numerusform>
            <numerusform>%Ln coins left: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ws::CompareController</name>
    <message numerus="yes">
        <source>In a sample of %Ln order(s)</source>
        <translation>
            <numerusform>In a sample of %Ln order</numerusform>
            <numerusform>In a sample of %Ln orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Over all %Ln order(s)</source>
        <translation>
            <numerusform>Over all %Ln order</numerusform>
            <numerusform>Over all %Ln orders</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Strategies can be compared on rows of up to %Ln coin(s).</source>
        <translation>
            <numerusform>Strategies can be compared on rows of up to %Ln coin.</numerusform>
            <numerusform>Strategies can be compared on rows of up to %Ln coins.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ws::LengthChart</name>
    <message numerus="yes">
        <source>%n digit(s): %1</source>
        <translation>
            <numerusform>%n digit: %1</numerusform>
            <numerusform>%n digits: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ws::MyGamesCommands</name>
    <message numerus="yes">
        <source>%Ln game(s) could not be kept. If you quit, all that is marked “Not kept yet” in My Games will be lost. Save As writes the game on the board to another place.</source>
        <translation>
            <numerusform>%Ln game could not be kept. If you quit, all that is marked “Not kept yet” in My Games will be lost. Save As writes the game on the board to another place.</numerusform>
            <numerusform>%Ln games could not be kept. If you quit, all that is marked “Not kept yet” in My Games will be lost. Save As writes the game on the board to another place.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ws::MyGamesDialog</name>
    <message numerus="yes">
        <source>%Ln game(s). Click one to open it.</source>
        <translation>
            <numerusform>%Ln game. Click one to open it.</numerusform>
            <numerusform>%Ln games. Click one to open it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) found.</source>
        <translation>
            <numerusform>%Ln game found.</numerusform>
            <numerusform>%Ln games found.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ws::MyGamesModel</name>
    <message numerus="yes">
        <source>… (%Ln coin(s))</source>
        <translation>
            <numerusform>… (%Ln coin)</numerusform>
            <numerusform>… (%Ln coins)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln variation(s)</source>
        <translation>
            <numerusform>%Ln variation</numerusform>
            <numerusform>%Ln variations</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, after %Ln move(s)</source>
        <translation>
            <numerusform>%1, after %Ln move</numerusform>
            <numerusform>%1, after %Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ws::ReviewController</name>
    <message numerus="yes">
        <source>%1 gave up %2 in %Ln mistake(s).</source>
        <translation>
            <numerusform>%1 gave up %2 in %Ln mistake.</numerusform>
            <numerusform>%1 gave up %2 in %Ln mistakes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A review covers at most %Ln move(s).</source>
        <translation>
            <numerusform>A review covers at most %Ln move.</numerusform>
            <numerusform>A review covers at most %Ln moves.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ws::SteppingPage</name>
    <message numerus="yes">
        <source>Copied %Ln number(s).</source>
        <translation>
            <numerusform>Copied %Ln number.</numerusform>
            <numerusform>Copied %Ln numbers.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ws::TableController</name>
    <message numerus="yes">
        <source>The table can be shown once %Ln coin(s) or fewer are left.</source>
        <translation>
            <numerusform>The table can be shown once %Ln coin or fewer are left.</numerusform>
            <numerusform>The table can be shown once %Ln coins or fewer are left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The table can be shown for a ring of up to %Ln coin(s).</source>
        <translation>
            <numerusform>The table can be shown for a ring of up to %Ln coin.</numerusform>
            <numerusform>The table can be shown for a ring of up to %Ln coins.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ws::WorksheetDialog</name>
    <message numerus="yes">
        <source>This row is too long. A page has room for the tree of %Ln coin(s).</source>
        <translation>
            <numerusform>This row is too long. A page has room for the tree of %Ln coin.</numerusform>
            <numerusform>This row is too long. A page has room for the tree of %Ln coins.</numerusform>
        </translation>
    </message>
</context>
</TS>
