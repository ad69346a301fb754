#include "read/swiss/trf_team_lists.hpp"

#include <algorithm>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/trf_player.hpp"

namespace topboard::read {
namespace {

struct TeamColumns {
    int name, name_end, players;
};
constexpr TeamColumns old_team_columns{5, 36, 37}, new_team_columns{9, 40, 74};

// The line with one byte to a column after the name, and the name itself. Most writers pad a name
// by characters, and some by bytes.
std::pair<std::string, std::string> team_line(std::string_view text, const TeamColumns& columns) {
    constexpr int player_width = 5;
    std::string_view rest = text;
    for (int column = 1; column <= columns.name_end && !rest.empty(); ++column)
        take_character(rest);
    const auto name_up_to = [&](std::size_t end) {
        return printable(trf_field(text, columns.name, static_cast<int>(end)));
    };
    const auto fits = [&](std::string_view line, std::string_view name) {
        return (std::ssize(line) - columns.players + 2) % player_width == 0 &&
               !contains(name, "  ");
    };
    std::pair by_characters{one_byte_each(text), name_up_to(text.size() - rest.size())};
    std::pair by_bytes{std::string(text), name_up_to(columns.name_end)};
    if (!fits(by_characters.first, by_characters.second) && fits(by_bytes.first, by_bytes.second))
        return by_bytes;
    return by_characters;
}

}  // namespace

std::vector<TrfTeam> trf_team_lists(const std::vector<TrfRecord>& records) {
    const bool is_new = std::any_of(records.begin(), records.end(),
                                    [](const TrfRecord& record) { return record.code() == "310"; });
    const TeamColumns& columns = is_new ? new_team_columns : old_team_columns;
    std::vector<TrfTeam> teams;
    for (const TrfRecord& record : records) {
        if (record.code() != (is_new ? "310" : "013")) continue;
        const auto [line, name] = team_line(record.text, columns);
        TrfTeam team{record.line, static_cast<int>(teams.size()) + 1, name};
        for (const std::string_view word : words(trf_field_from(line, columns.players)))
            if (const int number = parse_integer(word).value_or(-1); number != 0)
                team.players.push_back(number);
        if (is_new) {
            team.number = parse_integer(trf_field(line, 4, 8)).value_or(0);
            team.match_points = parse_number(trf_field(line, 55, 60));
            team.game_points = parse_number(trf_field(line, 62, 67));
            if (const int rank = parse_integer(trf_field(line, 69, 71)).value_or(0); rank > 0)
                team.rank = rank;
        }
        teams.push_back(std::move(team));
    }
    return teams;
}

}  // namespace topboard::read
