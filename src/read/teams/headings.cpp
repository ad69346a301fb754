#include "read/teams/headings.hpp"

#include <unordered_map>

#include "core/names.hpp"
#include "core/text.hpp"
#include "read/swiss/headings.hpp"

namespace topboard::read {
namespace {

using RoleByWord = std::unordered_map<std::string, Role>;

template <typename Keep>
void add_words(std::span<const HeadingWords> rows, RoleByWord& index, Keep keep) {
    for (const HeadingWords& row : rows)
        if (keep(row.role))
            for (const std::string_view word : words(row.words))
                index.emplace(fold(word), row.role);
}

Role role_of_team_word(const std::string& key) {
    static const RoleByWord index = [] {
        RoleByWord all;
        add_words(team_heading_words(), all, [](Role) { return true; });
        add_words(game_heading_words(), all,
                  [](Role role) { return role == Role::White || role == Role::Black; });
        return all;
    }();
    const auto found = index.find(key);
    return found == index.end() ? Role::None : found->second;
}

Role role_on_side(Role side, const std::string& rest) {
    using enum Role;
    const bool home = side == HomeTeam;
    if (side != White && side != Black && !home && side != AwayTeam) return None;
    const Role own = is_any_of(rest, {"club", "school", "verein"}) ? Team : role_of_team_word(rest);
    if (side == White || side == Black)
        return own != Team ? None : side == White ? WhiteTeam : BlackTeam;
    if (own == Team) return side;
    if (own == TeamMatchPoints) return Ignored;
    const Role kind = own == TeamGamePoints ? Points : role_named(rest);
    if (kind == Name) return home ? HomePlayer : AwayPlayer;
    if (kind == Rating || kind == OtherRating) return home ? HomeRating : AwayRating;
    if (kind == Points || kind == Result) return home ? HomeScore : AwayScore;
    return None;
}

}  // namespace

Role team_role(std::string_view heading) {
    constexpr std::size_t longest = 48;
    if (heading.empty() || heading.size() > longest) return Role::None;
    const std::string key = heading_key(heading);
    const Role whole = role_of_team_word(key);
    if (whole != Role::None && whole != Role::White && whole != Role::Black) return whole;
    for (std::size_t at = 1; at < key.size(); ++at) {
        const std::string left = key.substr(0, at), right = key.substr(at);
        const Role after = is_any_of(right, {"1", "a"})   ? Role::HomeTeam
                           : is_any_of(right, {"2", "b"}) ? Role::AwayTeam
                                                          : role_of_team_word(right);
        for (const Role role :
             {role_on_side(role_of_team_word(left), right), role_on_side(after, left)})
            if (role != Role::None) return role;
    }
    return Role::None;
}

bool is_side_alone(std::string_view heading) {
    const Role role = role_of_team_word(heading_key(heading));
    return role == Role::HomeTeam || role == Role::AwayTeam;
}

bool heads_teams(std::string_view heading) {
    using enum Role;
    const Role role = team_role(heading);
    return role == Team || role == WhiteTeam || role == BlackTeam ||
           ((role == HomeTeam || role == AwayTeam) && !is_side_alone(heading));
}

std::optional<std::size_t> column_for_and_against(const Row& heading) {
    for (std::size_t column = 0; column + 1 < heading.cells.size(); ++column)
        if (is_among(heading_key(heading[column]), "for f gf gamesfor") &&
            is_among(heading_key(heading[column + 1]), "against a ga agst gamesagainst"))
            return column;
    return std::nullopt;
}

}  // namespace topboard::read
