#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "swiss/event.hpp"

// Results that are written as points, which mean nothing until the scale is known: a 1 is a win in
// chess and a draw in draughts.
namespace topboard::read {

// In lower case, without spaces, with plain hyphens, and without what a spreadsheet wraps text in.
std::string plain_result(std::string_view text);

// Unsigned points for one round.
std::optional<swiss::Points> written_points(std::string_view text);

// Tells the scale from the two sides of the games.
class ScaleFinder {
public:
    void add(swiss::Points one, swiss::Points other);
    [[nodiscard]] swiss::Scoring scale() const;

private:
    std::map<std::pair<swiss::Points, swiss::Points>, int> games_;  // The higher side first.
};

// Takes the scale for the event, with a note unless it is the usual one.
void adopt_scale(swiss::Event& event, const swiss::Scoring& scale);

// Nothing for points that are not on the scale.
std::optional<swiss::Result> game_worth(swiss::Points points, const swiss::Scoring& scale);
std::optional<swiss::Result> bye_worth(swiss::Points points, const swiss::Scoring& scale);

// The other side of a game or a forfeit with this result.
swiss::Result opposite(swiss::Result result);

}  // namespace topboard::read
