#include "report/teams/words.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "core/text.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/tiebreaks/codes.hpp"
#include "swiss/tiebreaks/rules.hpp"

namespace topboard::report {
namespace {

using swiss::TeamScore;

// What takes the place of a method's own words in a team event. {0} is the score that it goes by,
// and {1} the other score.
struct TeamWording {
    std::string_view code, description, reason, name{};
};

constexpr std::string_view with_boards = "Direct encounter with boards";

// One that orders a group needs no reason here, since its own steps give that.
constexpr std::array<TeamWording, 17> team_wordings{{
    {"BH", "The sum of your opponents' {0}.", "its opponents made more {0}"},
    {"FB", "The sum of your opponents' {0}, as if every match of the last round were drawn.",
     "its opponents make more {0} with the last round taken as drawn"},
    {"AOB", "The mean Buchholz, in {0}, of the teams that you played.",
     "its opponents met stronger opposition"},
    {"SB", "Each opponent's {0} times your {0} against them, added up.",
     "it scored more against stronger teams"},
    {"DE", "The {0} from the matches among the tied teams.", ""},
    {"EDE",
     "The {0} from the matches among the tied teams; if those separate nobody, the {1} from them.",
     ""},
    {"EDEBT",
     "The {0} from the matches among the tied teams, and then the {1}. Two that stay level go by "
     "the board count of their own matches, and then by board 1, board 2 and so on.",
     "", with_boards},
    {"EDEBB",
     "The {0} from the matches among the tied teams, and then the {1}. Two that stay level go by "
     "the board count of their own matches, and then by those without the last boards.",
     "", with_boards},
    {"EDET",
     "The {0} from the matches among the tied teams, and then the {1}. Two that stay level go by "
     "board 1 of their own matches, then board 2 and so on.",
     "", with_boards},
    {"EDEB",
     "The {0} from the matches among the tied teams, and then the {1}. Two that stay level go by "
     "their own matches without the last board, then the last two and so on.",
     "", with_boards},
    {"WIN", "Rounds that gave you a win's match points, played or not.", "it won more rounds"},
    {"WON", "Matches that you won by playing them.", "it won more of the matches that it played",
     "Matches won"},
    {"BPG", "Matches that you played with Black on board 1.", "it had Black in more matches",
     "Matches with Black"},
    {"BWG", "Matches that you won with Black on board 1.", "it won more matches with Black"},
    {"PS", "Your running total of {0} after each round, added up.",
     "it made its {0} earlier in the event"},
    {"KS", "Your {0} against the teams that made at least half of the possible {0}.",
     "it scored more against the teams that made at least half"},
    {"SSSC", "Your {1}, plus a part of the sum of your opponents' {0}.",
     "its {1} and the strength of its opponents together come to more"},
}};

TeamWording team_wording(const swiss::Method& method) {
    const auto own = std::find_if(team_wordings.begin(), team_wordings.end(),
                                  [&](const TeamWording& row) { return row.code == method.code; });
    return own != team_wordings.end() ? *own : TeamWording{};
}

std::string with_scores(std::string_view pattern, TeamScore score) {
    return say(fmt::runtime(pattern), words_for(score), words_for(other_score(score)));
}

// Article 14.1 cuts an opponent, which in a Sonneborn-Berger need not be the smallest product.
std::string team_cut_words(const swiss::Tiebreak& tiebreak, TeamScore score) {
    const swiss::Cut cut = tiebreak.cut;
    if (cut == swiss::Cut{}) return {};
    const std::string_view verb = cut.low + cut.high == 1 ? "is" : "are";
    if (!tiebreak.has(swiss::HighCuts))
        return say("The first {} {} left out.", cut.low == 1 ? "round" : say("{} rounds", cut.low),
                   verb);
    const auto end = [](int count, std::string_view which) {
        return count == 1 ? say("the opponent with the {}", which)
                          : say("the {} opponents with the {}", count, which);
    };
    std::vector<std::string> ends;
    if (cut.low > 0) ends.push_back(end(cut.low, "fewest"));
    if (cut.high > 0) ends.push_back(end(cut.high, "most"));
    return capitalised(say("{} {} {} left out.", listed(ends), words_for(score), verb));
}

TeamScore score_taken(const swiss::Tiebreak& tiebreak, TeamScore primary) {
    switch (tiebreak.method->score) {
        case swiss::Takes::MatchPoints: return TeamScore::MatchPoints;
        case swiss::Takes::GamePoints: return TeamScore::GamePoints;
        case swiss::Takes::Secondary: return other_score(primary);
        case swiss::Takes::Chosen: break;
    }
    return tiebreak.score.value_or(primary);
}

}  // namespace

std::string_view words_for(TeamScore score) {
    return score == TeamScore::MatchPoints ? "match points" : "game points";
}

std::string_view heading_for(TeamScore score) {
    return score == TeamScore::MatchPoints ? "MP" : "GP";
}

std::string points_phrase(swiss::Points points, TeamScore score) {
    EventWords words;
    words.points = words_for(score);
    return words.of_points(points);
}

std::optional<TeamScore> total_named(const swiss::Tiebreak& tiebreak, TeamScore primary) {
    if (!tiebreak.has(swiss::NeedsTeams) || tiebreak.method->rule != swiss::rules::points)
        return std::nullopt;
    return score_taken(tiebreak, primary);
}

std::string team_name_of(const swiss::Tiebreak& tiebreak, TeamScore primary) {
    if (const auto total = total_named(tiebreak, primary)) return std::string(words_for(*total));
    const std::string_view own = tiebreak.method ? team_wording(*tiebreak.method).name : "";
    std::string name = name_of(tiebreak);
    // The modifiers follow the method's name.
    if (!own.empty()) name.replace(0, tiebreak.method->name.size(), own);
    const auto all = words(name, " -");
    const bool keeps_capital =
        tiebreak.is_printed() || all.empty() ||
        is_any_of(all[0], {"Buchholz", "Sonneborn", "Koya", "Fore", "Median", "Modified", "Solkoff",
                           "Kashdan", "Brightwell", "Lichess"});
    return keeps_capital ? name : lower(name.substr(0, 1)) + name.substr(1);
}

std::string team_description(const swiss::Tiebreak& tiebreak, TeamScore primary) {
    const TeamScore score = score_taken(tiebreak, primary);
    const std::string_view own = team_wording(*tiebreak.method).description;
    return sentences(
        {own.empty() ? std::string(tiebreak.method->description) : with_scores(own, score),
         team_cut_words(tiebreak, score)});
}

std::string team_reason(const swiss::Tiebreak& tiebreak, TeamScore primary,
                        std::string_view leader) {
    const std::string_view own = team_wording(*tiebreak.method).reason;
    return own.empty() ? say(fmt::runtime(tiebreak.method->reason), leader)
                       : with_scores(own, score_taken(tiebreak, primary));
}

}  // namespace topboard::report
