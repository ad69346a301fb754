#include "read/teams/tables/legend_words.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "read/swiss/headings.hpp"
#include "read/teams/headings.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::read {
namespace {

bool says_match_points(std::string_view key) {
    return contains_any(key, {"matchpoint", "matchpunkt", "mannschaftspunkt", "pointsdematch",
                              "puntosdematch", "puntisquadra"});
}

bool says_game_points(std::string_view key) {
    return contains_any(key,
                        {"gamepoint", "boardpoint", "brettpunkt", "partiepunkt", "spielpunkt"});
}

// Newer legends have the code itself: "Extended Sonneborn-Berger (EMGSB) (Cut1)".
std::string team_code_among_words(std::string_view legend) {
    for (const std::string_view word : words(legend, " ()[],/")) {
        const swiss::Method* method = swiss::method_coded(word);
        if (method != nullptr && method->has(swiss::NeedsTeams) && method->code == word)
            return std::string(word);
    }
    return {};
}

// "Matchpoints (2 for wins, ...)" or "points (game-points)", but not a sum of the two.
std::string code_of_score(std::string_view legend, std::string_view key) {
    if (contains(legend, "+")) return {};
    const Role opening = team_role(trim(legend.substr(0, legend.find('('))));
    if (opening == Role::TeamMatchPoints) return "MPTS";
    if (opening == Role::TeamGamePoints) return "GPTS";
    if (!meaning_of(legend).is_points) return {};
    return says_game_points(key) ? "GPTS" : says_match_points(key) ? "MPTS" : "";
}

}  // namespace

TieBreakMeaning team_meaning_of(std::string_view legend) {
    const std::string key = heading_key(legend);
    if (std::string score = code_of_score(legend, key); !score.empty()) return {std::move(score)};
    const bool cuts_one = contains_any(key, {"withoutlowest", "withoutthelowest", "cut1",
                                             "1streich", "ohneschlechtest", "ohneniedrigst"});
    const std::string cut = cuts_one ? "/C1" : "";
    if (const std::string code = team_code_among_words(legend); !code.empty())
        return {code + (swiss::method_coded(code)->has(swiss::LowCuts) ? cut : "")};
    if (contains(key, "olympia")) {
        // The Olympiads before Chennai had a virtual opponent, which no rule set here has.
        const std::string rules = contains(key, "chennai") ? "olympiad" : "";
        if (contains(key, "sonneborn")) return {"EMGSB" + cut, rules};
        if (says_match_points(key) || contains(key, "sum")) return {"BH:MP" + cut, rules};
    }
    if (contains(key, "fidesonneborn")) return {"EGGSB"};

    // The rest are a player's tie-breaks, on the score that the words name.
    const std::size_t qualifier = std::min(lower(legend).find("matchp"), legend.size());
    const bool by_matches = says_match_points(key), by_games = says_game_points(key);
    TieBreakMeaning meaning = meaning_of(legend);
    if (meaning.code.empty() && by_matches) meaning = meaning_of(legend.substr(0, qualifier));
    if (meaning.is_points) return {};
    const swiss::Tiebreak tiebreak = swiss::tiebreak_in_file(meaning.code);
    if (!tiebreak.has(swiss::TakesScore) || by_matches == by_games) return meaning;
    meaning.code.insert(tiebreak.method->code.size(), by_matches ? ":MP" : ":GP");
    return meaning;
}

std::string team_code_of_heading(std::string_view heading) {
    const swiss::Tiebreak own = swiss::tiebreak_in_file(heading);
    return own.has(swiss::NeedsTeams) || own.score ? swiss::code_of(own)
                                                   : code_of_heading(heading, 1);
}

}  // namespace topboard::read
