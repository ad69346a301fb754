#pragma once

#include <map>
#include <vector>

#include "read/reading/schema.hpp"
#include "read/swiss/games/outcome.hpp"
#include "read/swiss/table/notations.hpp"
#include "read/teams/matches.hpp"

// A table's figures may be game points or match points, which is settled for the whole table.
namespace topboard::read {

class ScoreTally {
public:
    void add(const SideScore& one, const SideScore& other);

    [[nodiscard]] int count() const { return count_; }
    // What most scores add up to, in whole boards; 0 if there is no such number.
    [[nodiscard]] int boards() const;
    // The scale that they all fit, if they are 2-0 and 1-1 or the like.
    [[nodiscard]] std::optional<swiss::Scoring> match_scale() const;
    // Whether they could be the game points of chess teams, and whether they can hardly be
    // anything else: two players' match seldom has over two games, and only chess has halves.
    [[nodiscard]] bool fit_teams() const { return boards() > 1 && !match_scale(); }
    [[nodiscard]] bool show_teams() const;

private:
    std::map<std::pair<swiss::Points, swiss::Points>, int> scores_;  // The higher side first.
    int count_ = 0;
};

// A side of a match stands for the games on all its boards, so it counts for more than a game does.
Evidence for_each_board(Evidence matches, const ScoreTally& tally);

// With no away team it is a bye, whose kind is in `match` and whose points are in `outcome`.
struct WrittenMatch {
    TeamMatch match;
    Outcome outcome;
};

// A match from its cells in the two teams' rows.
Outcome outcome_of_cells(const RoundCell& own, const RoundCell& mirror);

// As enter_matches(), and it gives the byes their worth.
void enter_written_matches(std::vector<WrittenMatch> written, const ReadingOptions& options,
                           swiss::Event& event);

}  // namespace topboard::read
