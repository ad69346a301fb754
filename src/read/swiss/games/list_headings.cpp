#include "read/swiss/games/list_headings.hpp"

#include <algorithm>
#include <map>

#include "core/format.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/headings.hpp"
#include "read/teams/headings.hpp"

namespace topboard::read {
namespace {

Role first_role_named(std::string_view heading) {
    const auto roles = roles_named(heading, Game::Swiss);
    // A word that a table of players shares, such as "Round", has its meaning in a list here.
    for (const HeadingWords& row : game_heading_words())
        if (std::find(roles.begin(), roles.end(), row.role) != roles.end()) return row.role;
    return roles.empty() ? Role::None : roles.front();
}

struct SideWord {
    std::string key;
    bool white;
};

const std::vector<SideWord>& side_words() {
    static const auto all = [] {
        std::vector<SideWord> found;
        for (const HeadingWords& row : game_heading_words())
            if (row.role == Role::White || row.role == Role::Black || row.role == Role::Opponent)
                for (const std::string_view word : words(row.words))
                    found.push_back({fold(word), row.role == Role::White});
        return found;
    }();
    return all;
}

std::map<Role, int> roles_among(const Row& row) {
    std::map<Role, int> times;
    // A row with a bare figure at its start is not worth a closer look.
    if (row.cells.size() < 2 || is_digits(row[0])) return times;
    for (const std::string& cell : row.cells) ++times[list_role(cell)];
    return times;
}

// "Team, Team, Res." or "Round, Team 1, Team 2, GP, GP". `times` spares most rows a closer look.
bool heads_team_matches(const Row& row, std::map<Role, int>& times) {
    using enum Role;
    const bool has_result = times[Result] + times[Points] + times[WhitePoints] > 0;
    if (!has_result && times[Round] + times[Team] + times[Date] == 0) return false;
    const auto is_score = [](const std::string& cell) {
        return team_role(cell) == TeamGamePoints || team_role(cell) == HomeScore;
    };
    const auto teams = std::count_if(row.cells.begin(), row.cells.end(), heads_teams);
    // Each team's code may have the same heading as its name, also in a crosstable.
    const auto run = teams > 0 ? find_run(row.cells) : std::nullopt;
    if (times[Rank] > 0 || (run && (run->says_rounds || run->columns.size() > 2))) return false;
    return (teams == 2 || teams == 4 || (teams == 1 && times[Opponent] > 0)) &&
           (has_result || std::any_of(row.cells.begin(), row.cells.end(), is_score));
}

// Elsewhere in a title, "after round 3" and "5 rounds" name no round's games.
std::optional<int> round_within(std::string_view title) {
    const auto all = words(title, " :,;()-–");
    for (std::size_t i = 1; i < all.size(); ++i) {
        const std::string word = fold(all[i]), before = fold(all[i - 1]);
        if (is_any_of(word,
                      {"after", "nach", "apres", "na", "dopo", "tras", "efter", "etter", "po"}))
            break;
        if (before == "after" || word.size() < 4 || word.ends_with('s') ||
            !names_role(word, Role::Round, Game::Swiss))
            continue;
        if (is_digit(before.front()) && !is_digits(before) && before.size() <= 4)
            return parse_integer(before.substr(0, before.find_first_not_of("0123456789")));
        if (i + 1 < all.size()) return place_number(all[i + 1]);
    }
    return std::nullopt;
}

}  // namespace

Role role_of_side(Role kind, bool white) {
    using enum Role;
    switch (kind) {
        case Name: return white ? White : Black;
        case FirstName: return white ? WhiteFirstName : BlackFirstName;
        case Points:
        case Result: return white ? WhitePoints : BlackPoints;
        case Number:
        case StartNumber: return white ? WhiteNumber : BlackNumber;
        case FideId:
        case OtherId: return white ? WhiteId : BlackId;
        case Rating: return white ? WhiteRating : BlackRating;
        case WhiteStartScore: return white ? WhiteStartScore : BlackStartScore;
        default: return Ignored;
    }
}

Role list_role(std::string_view heading) {
    constexpr std::size_t longest = 48;
    if (heading.empty() || heading.size() > longest) return Role::None;
    if (const Role role = first_role_named(heading); role != Role::None) return role;
    const std::string key = heading_key(heading);
    Role side_alone = Role::None;
    for (const SideWord& side : side_words()) {
        const bool leads = key.starts_with(side.key);
        if (!leads && !key.ends_with(side.key)) continue;
        const std::string_view rest =
            std::string_view(key).substr(leads ? side.key.size() : 0, key.size() - side.key.size());
        // "White wins" is a count in standings, but "Player 1 wins" are the games of a match.
        const bool is_score = is_among(rest, "discs disks goals gameswon gamewins") ||
                              (is_among(rest, "wins games won") && is_digit(side.key.back()));
        const Role kind = is_score                      ? Role::Points
                          : is_among(rest, "start mms") ? Role::WhiteStartScore
                                                        : first_role_named(rest);
        if (kind != Role::None) return role_of_side(kind, side.white);
        const auto all = words(heading, " _-");
        if (all.size() == 2 && !has_digit(key) && fold(leads ? all[0] : all[1]) == side.key)
            side_alone = role_of_side(Role::Name, side.white);
    }
    return side_alone;
}

bool is_list_heading(const Row& row) {
    using enum Role;
    std::map<Role, int> times = roles_among(row);
    if (times.empty()) return false;
    if (heads_team_matches(row, times)) return true;
    const bool by_side = (times[White] > 0 || times[WhiteNumber] > 0) &&
                         (times[Black] > 0 || times[BlackNumber] > 0 || times[Opponent] > 0);
    const bool by_player = times[Name] == 1 && times[Opponent] > 0;
    const bool two_names = times[Name] == 2 && times[Result] > 0;
    const bool counts_games =
        times[Round] > 0 && std::any_of(row.cells.begin(), row.cells.end(), [](const auto& cell) {
            return is_among(heading_key(cell), "losses lost gameslost gamelosses for pointsfor");
        });
    const bool has_result =
        counts_games || times[Result] + times[Points] + times[WhitePoints] + times[Winner] > 0;
    // Standings may count each player's games with White and with Black.
    const bool standings = by_side && times[Name] > 0 && times[Result] == 0;
    // Between White and Black the result may be headed "v", or not at all. But "Player 1"
    // and "Player 2" alone may be a bridge pair.
    const bool both_colours =
        times[White] == 1 && times[Black] == 1 && row.cells.size() > 2 &&
        std::none_of(row.cells.begin(), row.cells.end(),
                     [](const std::string& cell) { return contains(cell, "1"); });
    // "Player 1 name, Player 2 name" count the sides, and not rounds.
    auto run = find_run(row.cells);
    if (run && !run->says_rounds && run->columns.size() == 2 && by_side && times[Round] > 0)
        run.reset();
    return (((by_side || by_player || two_names) && (has_result || both_colours) && !standings) ||
            (times[Winner] > 0 && times[Loser] > 0)) &&
           !run;
}

bool is_standings_heading(const Row& row) {
    using enum Role;
    std::map<Role, int> times = roles_among(row);
    if (times.empty() || times[Name] > 1 || times[Result] + times[Opponent] > 0) return false;
    if (times[Team] == 1 && times[Name] + times[White] + times[Black] == 0) times[Name] = 1;
    const int kinds = (times[Rank] + times[Number] + times[StartNumber] > 0) + (times[Name] > 0) +
                      (times[Points] > 0) + (times[Rating] > 0);
    return kinds >= 2 && (times[Name] > 0 || times[White] + times[Black] == 0);
}

bool has_same_headings(const Row& one, const Row& other) {
    return !one.cells.empty() &&
           std::equal(one.cells.begin(), one.cells.end(), other.cells.begin(), other.cells.end(),
                      [](const std::string& a, const std::string& b) {
                          return a.size() == b.size() && lower(a) == lower(b);
                      });
}

std::optional<int> round_titled(const Row& row, int latest) {
    constexpr std::size_t longest = 80;
    const auto filled = std::find_if(row.cells.begin(), row.cells.end(),
                                     [](const std::string& cell) { return !cell.empty(); });
    if (filled == row.cells.end()) return std::nullopt;
    const bool more = filled + 1 != row.cells.end();
    const std::string title =
        (more ? say("{} {}", *filled, filled[1]) : *filled).substr(0, longest);
    const std::string small = lower(title);
    if (latest > 0 && (small.starts_with("final round") || small.starts_with("last round")))
        return latest + 1;
    if (const auto round = round_named(title)) return round;
    // As in "Board | | Round 2", it may stand over the names.
    if (has_letter(*filled) && list_role(*filled) == Role::Board)
        if (const auto round = round_named(row.cells.back())) return round;
    return row.cells.end() - filled <= 2 ? round_within(title) : std::nullopt;
}

std::optional<int> round_in_cell(std::string_view cell) {
    if (cell.empty() || has_letter(cell)) {
        const auto named = round_named(cell);
        return named ? named : place_number(cell);
    }
    const std::size_t end = std::min(cell.find_first_of(".,"), cell.size());
    const std::string_view rest = cell.substr(std::min(end + 1, cell.size()));
    if (!is_digits(cell.substr(0, end)) || (!rest.empty() && !is_digits(rest))) return std::nullopt;
    return parse_integer(cell.substr(0, std::min<std::size_t>(end, 9)));
}

}  // namespace topboard::read
