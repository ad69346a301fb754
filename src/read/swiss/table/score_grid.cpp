#include "read/swiss/table/score_grid.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/text.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "read/swiss/games/matches.hpp"
#include "read/swiss/games/which_game.hpp"
#include "read/swiss/players.hpp"
#include "swiss/match_score.hpp"

namespace topboard::read {
namespace {

using swiss::MatchScore;

// Two cells that face each other, both seen from the side of the upper row.
struct FacingScores {
    std::size_t row = 0, other = 0;
    std::optional<MatchScore> own{}, mirror{};

    [[nodiscard]] bool differ() const { return own && mirror && own != mirror; }
};

// Nothing if any cell is neither a score nor blank. With `one_sided`, each may be just its own
// player's number.
std::optional<std::vector<FacingScores>> facing_scores(const GridLayout& grid, bool one_sided) {
    std::vector<FacingScores> all;
    for (std::size_t row = 0; row < grid.size(); ++row) {
        for (std::size_t other = row + 1; other < grid.size(); ++other) {
            const std::string_view own = grid.text(row, other), mirror = grid.text(other, row);
            FacingScores both{row, other, swiss::parse_match_score(own),
                              swiss::parse_match_score(mirror)};
            if (both.mirror) both.mirror = both.mirror->reversed();
            const auto is_read = [](std::string_view text, bool read) {
                return read || text.empty() || text == "-" || marks_game_to_come(text);
            };
            if (!is_read(own, both.own.has_value()) || !is_read(mirror, both.mirror.has_value())) {
                if (one_sided)
                    both.own = numbers_of(parse_match_outcome(own, mirror).value_or(Outcome{}));
                if (!one_sided || !both.own) return std::nullopt;
            }
            all.push_back(both);
        }
    }
    return all;
}

}  // namespace

bool read_score_grid(const GridLayout& grid, const EventOptions& options, swiss::Event& event) {
    const swiss::RuleSet* named = options.rules;
    if (named != nullptr && named->is_chess()) return false;
    const auto all =
        facing_scores(grid, named != nullptr && named->numbers == swiss::Numbers::Scores);
    if (!all) return false;
    std::vector<ListedGame> games;
    std::size_t differing = 0, scored = 0;
    swiss::Points highest;
    for (const FacingScores& both : *all) {
        const auto place = [](std::size_t row) { return static_cast<int>(row) + 1; };
        ListedGame game{.line = event.players[both.row].line,
                        .round = 1 + round_robin_round(place(both.row) - 1, place(both.other) - 1,
                                                       static_cast<int>(grid.size()), 0),
                        .first = {event.players[both.row].name, "", 0, place(both.row)},
                        .second = {event.players[both.other].name, "", 0, place(both.other)},
                        .first_colour = swiss::Colour::None};
        if (const auto score = both.own ? both.own : both.mirror) {
            game.outcome = {{.points = score->own}, SideScore{.points = score->other}};
            if (score->drawn > 0) game.outcome.drawn = score->drawn;
            highest = std::max({highest, score->own, score->other});
            ++scored;
        }
        differing += both.differ();
        games.push_back(std::move(game));
    }
    // In chess 1-0 may be two games, and then the facing cells are not each other's reverse.
    if (highest <= swiss::Points{100} || differing * 2 > scored) return false;
    Notes unused;
    const swiss::RuleSet* rules = rules_of_list(games, options, unused).rules;
    if (rules == nullptr || rules->is_chess()) return false;

    for (std::size_t at = 0; at < games.size(); ++at) {
        const FacingScores& both = (*all)[at];
        if (both.differ())
            fail(Message("results-contradict", "{} has {} against {}, who has {}",
                         with_line(event.players[both.row]), quote(grid.text(both.row, both.other)),
                         with_line(event.players[both.other]),
                         quote(grid.text(both.other, both.row)))
                     .remedy("correct one of the two, with each row's own number first")
                     .at(games[at].line));
    }
    std::vector<int> start_numbers;
    for (swiss::Player& player : event.players)
        start_numbers.push_back(
            std::exchange(player.start_number, static_cast<int>(start_numbers.size()) + 1));
    event.source = "grid of scores";
    event.system = swiss::System::RoundRobin;
    event.has_round_order = false;
    event.announced_rounds.reset();
    read_matches(std::move(games), event, options);
    for (std::size_t id = 0; id < start_numbers.size(); ++id)
        event.players[id].start_number = start_numbers[id];
    return true;
}

}  // namespace topboard::read
