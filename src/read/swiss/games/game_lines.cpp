#include "read/swiss/games/game_lines.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/names.hpp"
#include "core/text.hpp"
#include "read/grid/builder.hpp"
#include "read/swiss/games/games.hpp"
#include "read/swiss/games/line_parts.hpp"
#include "read/swiss/games/list_headings.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/written.hpp"
#include "swiss/match_score.hpp"

namespace topboard::read {
namespace {

// Whether more of the first lines have a score, such as 2-1 or 412-388, than a result of chess.
bool has_scores(const std::vector<Row>& lines) {
    constexpr std::size_t sample = 200;
    int balance = 0;
    for (std::size_t at = 0; at < std::min(sample, lines.size()); ++at) {
        const GameLine game = take_apart(lines[at][0], 0, true);
        const auto outcome = parse_match_outcome(game.result);
        const bool has_label = !game.numbers.empty() && game.second > 0;  // "R1: Ada 7-4 Ben".
        if (!outcome || !outcome->second || (!game.parted && !has_label && round_named(game.text)))
            continue;
        const auto score = numbers_of(*outcome);
        if (outcome->order == Outcome::Order::Colours || outcome->drawn)
            ++balance;
        else if (score)
            balance += score->own + score->other == swiss::Points{100} ? -1 : 1;
    }
    return balance > 0;
}

// "Ada-Ben".
void split_at_hyphen(GameLine& game) {
    if (game.names.size() != 1 || game.result.empty()) return;
    const Stretch both = game.names[0];
    for (const std::string_view dash : {"–", "-"}) {
        const std::size_t at = both.text.find(dash);
        if (at == std::string_view::npos || at == 0 || both.text.ends_with(dash)) continue;
        game.names = {{both.text.substr(0, at)}, {both.text.substr(at + dash.size())}};
        game.second = 1;
        return;
    }
}

void split_by_marks(GameLine& game) {
    split_at_hyphen(game);
    const std::size_t size = game.names.size();
    if (game.second > 0 || size < 2) return;
    const LineWords phrases = phrases_of(game.names);
    if (phrases.size() == 2)
        while (game.names[game.second].from < phrases[1].from) ++game.second;
    for (std::size_t words = std::min<std::size_t>(3, size - 1); words > 0 && game.second == 0;
         --words)
        if (stands_for_nobody(game.name(size - words, size))) game.second = size - words;
    if (game.second == 0 && size == 2) game.second = 1;
}

// With nothing between two names, the right place to part them is where both halves recur.
void split_by_recurrence(std::vector<GameLine>& games) {
    std::map<std::string, int> times;
    const auto halves = [](const GameLine& game, std::size_t at) {
        return std::pair(fold(game.name(0, at)), fold(game.name(at, game.names.size())));
    };
    for (const GameLine& game : games) {
        for (std::size_t at = 1; at < game.names.size() && !game.result.empty(); ++at) {
            if (game.second > 0 && at != game.second) continue;
            const auto [first, second] = halves(game, at);
            ++times[first];
            ++times[second];
        }
    }
    for (GameLine& game : games) {
        if (game.second > 0) continue;
        const std::size_t size = game.names.size();
        std::pair<int, int> best{game.result.empty() ? 0 : 1, 0};
        for (std::size_t at = 1; at < size; ++at) {
            const auto [first, second] = halves(game, at);
            const std::pair merit(std::min(times[first], times[second]), 2 * at == size ? 1 : 0);
            if (merit == best) game.second = 0;  // No place is better than the other.
            if (merit <= best) continue;
            best = merit;
            game.second = at;
        }
    }
}

// A line with no result is a game if it has a bye or a player of some other game.
bool is_game_line(const GameLine& game, const std::set<std::string>& players) {
    if (game.second == 0) return false;
    const std::string second = game.name(game.second, game.names.size());
    if (!game.result.empty() || (has_letter(second) && stands_for_nobody(second))) return true;
    const int known =
        players.contains(fold(game.name(0, game.second))) + players.contains(fold(second));
    return known >= (game.parted || !game.numbers.empty() ? 1 : 2);
}

bool has_parted_names(const GameLine& game) { return game.parted && game.second > 0; }

// In a first round nobody is known yet, so a game with no result is known by its place: in the run
// of lines under the round's title or another game.
void mark_pending_first_games(std::vector<GameLine>& games) {
    constexpr std::size_t longest_name = 4;
    bool in_run = false;
    int previous_line = 0;
    for (GameLine& game : games) {
        const bool is_pairing = has_parted_names(game) && game.second <= longest_name &&
                                game.names.size() - game.second <= longest_name;
        const bool follows = in_run && (previous_line == 0 || game.line == previous_line + 1);
        const bool is_title = game.result.empty() && !is_pairing && round_named(trim(game.text));
        if (game.result.empty() && is_pairing && follows &&
            !stands_for_nobody(game.name(game.second, game.names.size())))
            game.result = "*";
        in_run = is_title || (game.second > 0 && (follows || !game.result.empty()));
        previous_line = is_title ? 0 : game.line;
    }
}

}  // namespace

GameLines read_game_lines(const std::vector<Row>& lines) {
    // A page's menus may come first, but not so many lines of them.
    constexpr std::size_t longest_preamble = 1000, lines_for_each_game = 4;
    GameLines found;
    std::vector<GameLine> games;
    std::size_t decided = 0, parted = 0, others = 0, sides = 0, most_numbers = 0;
    const bool scores = has_scores(lines);
    for (const Row& line : lines) {
        if (games.size() >= longest_preamble && decided * lines_for_each_game * 4 < games.size())
            return found;
        GameLine& game = games.emplace_back(take_apart(line[0], line.line, scores));
        // "Round 1 - 12 March" has no score in it.
        if (scores && game.numbers.empty() && round_named(game.text)) game = {line.line, line[0]};
        found.any_parted = found.any_parted || (has_parted_names(game) && !game.result.empty());
        split_by_marks(game);
        decided += !game.result.empty() && game.names.size() > 1;
        parted += has_parted_names(game);
        others += !game.result.empty() || !round_named(trim(game.text));
    }
    const std::size_t evidence = decided == 0 ? 0 : std::max(decided, parted);
    if (evidence * lines_for_each_game < others || evidence < std::min<std::size_t>(2, others))
        return found;
    split_by_recurrence(games);
    std::set<std::string> players;
    for (const GameLine& game : games) {
        if (game.result.empty() || game.second == 0) continue;
        players.insert(
            {fold(game.name(0, game.second)), fold(game.name(game.second, game.names.size()))});
        sides += 2;
        most_numbers = std::max(most_numbers, game.numbers.size());
    }
    if (players.size() == sides) mark_pending_first_games(games);

    std::vector<Row>& rows = found.rows;
    for (GameLine& game : games) {
        if (!is_game_line(game, players)) {
            rows.push_back({game.line, {tidy_cell(game.text)}});
            continue;
        }
        game.numbers.resize(most_numbers);
        rows.push_back({game.line, std::move(game.numbers)});
        rows.back().cells.insert(
            rows.back().cells.end(),
            {game.name(0, game.second), game.name(game.second, game.names.size()), game.result});
    }
    return found;
}

}  // namespace topboard::read
