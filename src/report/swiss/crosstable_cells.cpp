#include "report/swiss/crosstable_cells.hpp"

#include <cstdlib>

#include "core/format.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/match_score.hpp"
#include "swiss/teams/boards.hpp"

namespace topboard::report {
namespace {

using swiss::Colour;
using swiss::Result;

// One of three marks for a win, a draw and a loss, played or not; "?" while there is no result.
char result_mark(Result result, std::string_view marks) {
    if (result == Result::Pending) return '?';
    if (result == Result::Win || result == Result::ForfeitWin) return marks[0];
    return result == Result::Draw || result == Result::ForfeitDraw ? marks[1] : marks[2];
}

std::string_view colour_letter(Colour colour, std::string_view otherwise) {
    return colour == Colour::White ? "w" : colour == Colour::Black ? "b" : otherwise;
}

// "12w1", "7b½", "5w+", and "-1" for a point without an opponent.
std::string chess_cell(const swiss::Event& event, const swiss::Pairing& pairing) {
    const bool has_boards = event.teams && event.teams->boards > 0;
    const std::string points =
        shown(has_boards ? game_points(event, pairing) : event.scoring.of(pairing));
    if (pairing.opponent == swiss::nobody) return "-" + points;
    const std::string result = pairing.result == Result::Pending       ? ""
                               : pairing.result == Result::ForfeitWin  ? "+"
                               : pairing.result == Result::ForfeitLoss ? "-"
                                                                       : points;
    return say("{}{}{}", event.players[pairing.opponent].number, colour_letter(pairing.colour, ":"),
               result);
}

// As the European Go Federation's tables: "12+/w2" is a win with White, giving two stones.
std::string go_cell(const swiss::Event& event, const swiss::Pairing& pairing) {
    const bool paired = pairing.opponent != swiss::nobody;
    const swiss::Points points = event.scoring.of(pairing);
    if (!paired)
        return points >= event.scoring.win ? "0+" : points > event.scoring.loss ? "0=" : "0-";
    const std::string_view side = pairing.handicap > 0   ? "w"
                                  : pairing.handicap < 0 ? "b"
                                                         : colour_letter(pairing.colour, "");
    const std::string_view part = is_forfeit(pairing.result) ? "!" : side.empty() ? "" : "/";
    return say("{}{}{}{}{}", event.players[pairing.opponent].number,
               result_mark(pairing.result, "+=-"), part, side,
               pairing.handicap == 0 ? "" : std::to_string(std::abs(pairing.handicap)));
}

std::string scored_cell(const swiss::Event& event, const swiss::Pairing& pairing) {
    if (pairing.result == Result::Absent) return "-";
    const bool paired = pairing.opponent != swiss::nobody;
    if (!paired && !is_forfeit(pairing.result))
        return event.scoring.of(pairing) >= event.scoring.win
                   ? "bye"
                   : say("bye ({})", shown(event.scoring.of(pairing)));
    const std::string met =
        say("{}{}", result_mark(pairing.result, "WDL"),
            paired ? std::to_string(event.players[pairing.opponent].number) : "");
    if (is_forfeit(pairing.result)) return met + " forfeit";
    return pairing.score ? say("{} {}", met, score_text(*pairing.score)) : met;
}

}  // namespace

std::string crosstable_cell(const swiss::Event& event, const swiss::RuleSet& rules,
                            const swiss::Pairing& pairing) {
    if (rules.is_chess()) return chess_cell(event, pairing);
    return rules.has_handicaps ? go_cell(event, pairing) : scored_cell(event, pairing);
}

Object crosstable_data(const swiss::Event& event, const swiss::RuleSet& rules,
                       const swiss::Pairing& pairing, bool corrected) {
    const bool paired = pairing.opponent != swiss::nobody;
    const auto& score = pairing.score;
    Object data{{"opponent", paired ? Value(event.players[pairing.opponent].number) : Value()},
                {"colour", pairing.colour == Colour::None    ? Value()
                           : pairing.colour == Colour::White ? "white"
                                                             : "black"},
                {"result", key_for(pairing.result)},
                {"points", number(event.scoring.of(pairing))},
                {"text", crosstable_cell(event, rules, pairing)},
                {"score", score ? Value(Object{{"own", number(score->own)},
                                               {"other", number(score->other)},
                                               {"drawn", score->drawn}})
                                : Value()}};
    if (rules.has_handicaps) data.push_back({"handicap", pairing.handicap});
    if (corrected) data.push_back({"corrected", true});
    return data;
}

}  // namespace topboard::report
