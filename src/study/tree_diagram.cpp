#include "study/tree_diagram.h"

#include <algorithm>

namespace ws {
namespace {

// Lengths in ems.
constexpr double gutter = 3.9;
constexpr double margin = 0.4;
constexpr double cardHeight = 1.55;
constexpr double labelHeight = 1.0;
constexpr double shortestLink = 0.7;
constexpr double narrowestSlot = 1.45;
constexpr double moveText = 0.8;
constexpr double smallestMoveText = 0.6;
constexpr double gapBetweenMoves = 0.3;

constexpr double mostGrowing = 1.25;
constexpr double heightToWriteIn = 2.3;

double uprightSlot(const TreePlan& plan, double em)
{
    return std::max(narrowestSlot * em, textWidth(plan.longestLeaf, em) + 0.25 * em);
}

class Layout {
public:
    Layout(const TreePlan& plan, const Room& room) : plan_(plan), places_(plan.nodes.size())
    {
        const int leaves = countLeaves();
        links_ = std::ranges::max(places_, {}, &Place::depth).depth;
        left_ = (plan.levels.empty() ? margin : gutter) * room.em;
        const double share = (room.size.width() - left_ - margin * room.em) / leaves;
        sideways_ = plan.even && !plan.footed && share < uprightSlot(plan, room.em) && plan.longestLeaf > 2;
        const double lastHeight = sideways_ ? textWidth(plan.longestLeaf, 1) + 0.6 : cardHeight;
        if (const qsizetype longest = longestLastMove();
            plan.even && longest > 2 &&
            share < textWidth(longest, smallestMoveText * room.em) + gapBetweenMoves * room.em)
            turnedMoves_ = textWidth(longest, moveText) - labelHeight;
        const double fixed = 2 * margin + turnedMoves_ + lastHeight + (plan.footed ? labelHeight : 0);
        innerHeight_ = room.values == Room::Values::ToFillIn ? heightToWriteIn : cardHeight;
        const double leastPitch = innerHeight_ + labelHeight + shortestLink;

        const double largest = std::clamp(share / (1.6 * uprightSlot(plan, 1)), room.em, mostGrowing * room.em);
        em_ = std::clamp(room.size.height() / (fixed + links_ * leastPitch), mostShrinking * room.em, largest);
        slot_ = std::max(share, mostShrinking * (sideways_ ? narrowestSlot * em_ : uprightSlot(plan, em_)));
        const double spare = (room.size.height() / em_ - fixed) / std::max(1, links_);
        pitch_ = em_ * std::clamp(spare, leastPitch, 2 * leastPitch);
        const double height = fixed * em_ + links_ * pitch_;
        top_ = margin * em_ + std::max(0.0, room.size.height() - height) / 2;

        diagram_ = {.size = QSizeF(left_ + leaves * slot_ + margin * room.em, height).expandedTo(room.size),
                    .em = em_};

        for (int node = 0; node < std::ssize(places_); ++node)
            addCard(node);
        for (int node = 0; node < std::ssize(places_); ++node)
            addTag(node);
        for (int node = 1; node < std::ssize(places_); ++node)
            addLink(node);
        for (int depth = 0; depth <= links_ && depth < std::ssize(plan.levels); ++depth) {
            const QRectF box(margin * em_, topOf(depth), left_ - 1.5 * margin * em_, cardHeight * em_);
            diagram_.labels.push_back({box, plan.levels[depth].name, plan.levels[depth].ink, 0.8,
                                       Qt::AlignLeft | Qt::AlignVCenter, true});
        }
    }

    Diagram take() { return std::move(diagram_); }

private:
    /// Each node has the width of its leaves to itself.
    struct Place {
        int depth = 0;
        int firstLeaf = 0;
        int leaves = 0;
        bool isLeaf = false;
    };

    int countLeaves()
    {
        int leaves = 0;
        for (int node = 0; node < std::ssize(places_); ++node) {
            const int parent = plan_.nodes[node].parent;
            const bool isLeaf = node + 1 == std::ssize(places_) || plan_.nodes[node + 1].parent != node;
            places_[node] = {
                .depth = parent < 0 ? 0 : places_[parent].depth + 1, .firstLeaf = leaves, .isLeaf = isLeaf};
            for (int above = node; isLeaf && above >= 0; above = plan_.nodes[above].parent)
                ++places_[above].leaves;
            leaves += isLeaf ? 1 : 0;
        }
        return leaves;
    }

    /// Of those into the lowest level, in characters.
    qsizetype longestLastMove() const
    {
        qsizetype longest = 0;
        for (int node = 0; node < std::ssize(places_); ++node) {
            if (places_[node].depth == links_)
                longest = std::max(longest, plan_.nodes[node].move.size());
        }
        return longest;
    }

    double topOf(int depth) const { return top_ + depth * pitch_ + (depth == links_ ? turnedMoves_ * em_ : 0); }

    void addCard(int node)
    {
        const Place& place = places_[node];
        Diagram::Card card = plan_.nodes[node].card;
        card.sideways = sideways_ && place.isLeaf;
        const double wanted = textWidth(std::max(plan_.longestValue, card.value.size()), em_) + 1.1 * em_;
        const double width = std::min(card.sideways ? cardHeight * em_ : wanted, place.leaves * slot_ - 0.12 * em_);
        const double height = card.sideways ? textWidth(plan_.longestLeaf, em_) + 0.6 * em_
                                            : (place.isLeaf ? cardHeight : innerHeight_) * em_;
        const double middle = left_ + (place.firstLeaf + place.leaves / 2.0) * slot_;
        card.box = {middle - width / 2, topOf(place.depth), width, height};
        card.ink = plan_.nodes[node].hidden ? Diagram::Ink::None : card.ink;
        if ((card.ringed || card.fill == Diagram::Fill::Subject) && diagram_.focus.isNull())
            diagram_.focus = card.box;
        if (plan_.nodes[node].stopped) {
            const QRectF mark(card.box.bottomLeft(), QSizeF(width, labelHeight * em_));
            const QRectF beside(card.box.topRight(), QSizeF(em_, height));
            const bool roomBelow = place.isLeaf && plan_.nodes[node].fold.isEmpty();
            diagram_.labels.push_back(
                {roomBelow ? mark : beside, QStringLiteral("×"), Diagram::Ink::Cut, 1, Qt::AlignCenter, true});
        }
        if (const QString& fold = plan_.nodes[node].fold; !fold.isEmpty() && !plan_.nodes[node].hidden)
            diagram_.labels.push_back(
                {{card.box.bottomLeft(), QSizeF(width, labelHeight * em_)}, fold, Diagram::Ink::Faint, 0.7});
        diagram_.cards.push_back(std::move(card));
    }

    /// Beside the card if there is a gap. Otherwise it is above it, in place of the move, which it then repeats.
    void addTag(int node)
    {
        const TreePlan::Node& own = plan_.nodes[node];
        QString tag = own.tag;
        if (tag.isEmpty())
            return;
        const QRectF& card = diagram_.cards[node].box;
        const auto width = [&] { return 0.98 * textWidth(tag.size(), em_); };
        const QRectF sheet(left_, 0, diagram_.size.width() - left_, diagram_.size.height());
        const auto isFree = [&](const QRectF& box) {
            return sheet.contains(box) && std::ranges::none_of(diagram_.cards, [&](const Diagram::Card& other) {
                       return other.box.intersects(box);
                   });
        };
        QRectF box(card.topRight() + QPointF(0.35 * em_, 0), QSizeF(width(), card.height()));
        if (!isFree(box)) {
            if (!own.move.isEmpty())
                tag = own.move + ": " + tag;
            box = {card.center().x() - width() / 2, card.top() - (labelHeight + 0.15) * em_, width(),
                   labelHeight * em_};
            box.moveLeft(std::max(0.0, std::min(box.left(), sheet.right() - box.width())));
        }
        tags_.push_back(box);
        diagram_.labels.push_back({box, tag, Diagram::Ink::Text, 0.95, Qt::AlignCenter, true});
    }

    /// Links end above the band in which the moves are written.
    void addLink(int node)
    {
        const TreePlan::Node& own = plan_.nodes[node];
        if (own.hidden)
            return;
        const QRectF& from = diagram_.cards[own.parent].box;
        const QRectF& to = diagram_.cards[node].box;
        const bool turned = turnedMoves_ > 0 && places_[node].depth == links_;
        const double width = std::min(places_[node].leaves * slot_ - gapBetweenMoves * em_,
                                      turned ? em_ : textWidth(own.move.size() + 1, moveText * em_));
        const double height = (labelHeight + (turned ? turnedMoves_ : 0)) * em_;
        const QRectF band(to.center().x() - width / 2, to.top() - height - 0.1 * em_, width, height);
        const bool covered = std::ranges::any_of(
            tags_, [&](const QRectF& tag) { return tag.adjusted(-0.3 * em_, 0, 0.3 * em_, 0).intersects(band); });
        const double end = own.move.isEmpty() && !covered ? to.top() : band.top() - (covered ? 0.25 : 0.06) * em_;
        diagram_.links.push_back({.from = own.parent,
                                  .to = node,
                                  .stroke = own.stroke,
                                  .line = {from.center().x(), from.bottom(), to.center().x(), end},
                                  .meaning = own.move});
        if (!covered && !own.move.isEmpty()) {
            const bool strong = own.stroke == Diagram::Stroke::Strong;
            diagram_.labels.push_back({band, own.move, strong ? Diagram::Ink::Text : Diagram::Ink::Faint, moveText,
                                       Qt::AlignCenter, strong, turned});
        }
    }

    const TreePlan& plan_;
    std::vector<Place> places_;
    std::vector<QRectF> tags_;
    Diagram diagram_;
    int links_ = 0; ///< From the root to the lowest level.
    bool sideways_ = false;
    double turnedMoves_ = 0; ///< The extra ems that the lowest moves take, if they are too crowded to be upright.
    double em_ = 0;
    double innerHeight_ = 0;
    double slot_ = 0;
    double pitch_ = 0;
    double left_ = 0;
    double top_ = 0;
};

} // namespace

int TreePlan::leavesFitting(const Room& room) const
{
    const double slot = even ? narrowestSlot * room.em : uprightSlot(*this, room.em);
    return static_cast<int>((room.size.width() - (gutter + margin) * room.em) / (mostShrinking * slot));
}

Diagram TreePlan::layOut(const Room& room) const
{
    return Layout(*this, room).take();
}

} // namespace ws
