// The table of tie-breaks. A new one is a row here and a function in rules.hpp.
#include <algorithm>
#include <array>

#include "swiss/tiebreaks/rules.hpp"

namespace topboard::swiss {
namespace {

constexpr std::uint64_t cuts = LowCuts | HighCuts;
constexpr std::uint64_t a_buchholz = ValuesUnplayed | SumsOpponents | SwissOnly;
constexpr std::uint64_t a_count = OwnResults | WholeNumbers;
constexpr std::uint64_t a_rating = NeedsRatings | WholeNumbers;
constexpr std::uint64_t a_place = LowerIsBetter | WholeNumbers;
constexpr std::uint64_t a_mean_of_rates = OtherGames | Mean | Decimals;
constexpr std::string_view opponents_scored = "{}'s opponents scored more";

// Each of these gives a row the rest of its fields.

constexpr Method of_group(Method method, GroupRule rule) {
    method.group_rule = rule;
    return method;
}

constexpr Method on_score(Takes score, Method method, Takes weight = Takes::Chosen) {
    method.score = score;
    method.weight = weight;
    return method;
}

constexpr Method of_us_chess(Method method) {
    method.traits |= UsChess;
    method.own_rules = "us-chess";
    return method;
}

constexpr Method of_go(Method method) {
    method.traits |= OtherGames;
    method.own_rules = "go";
    return method;
}

constexpr Method team_sonneborn_berger(std::string_view code, std::string_view name, Takes score,
                                       Takes weight, std::string_view description) {
    const bool needs_game_points = score == Takes::GamePoints || weight == Takes::GamePoints;
    return on_score(
        score,
        {code, name, "13.2", description, "{} scored more against stronger teams", "Counts",
         NeedsTeams | ValuesUnplayed | cuts | ForfeitsAsGames |
             (needs_game_points ? std::uint64_t{NeedsBothScores} : 0),
         rules::sonneborn_berger},
        weight);
}

constexpr Method team_encounter(std::string_view code, std::string_view name, std::uint64_t needs,
                                GroupRule rule, std::string_view description) {
    return of_group({code, name, needs == 0 ? "13.3" : "13.3.2", description,
                     "{} did better in the matches among the tied teams", "",
                     a_place | NeedsTeams | ForfeitsAsGames | TakesScore | needs, nullptr},
                    rule);
}

// Where several fit a published column equally, `check` names the earliest.
constexpr std::array<Method, 27> chess_methods{{
    {"BH", "Buchholz", "8.1", "The sum of your opponents' scores.", opponents_scored, "Counts",
     a_buchholz | cuts | ForfeitsAsGames | Fore | TakesScore, rules::buchholz},
    {"SB", "Sonneborn-Berger", "9.1",
     "Each opponent's score times your points against them, added up.",
     "{}'s points came against opponents who scored more", "Counts",
     ValuesUnplayed | cuts | ForfeitsAsGames | TakesScore | Decimals, rules::sonneborn_berger},
    of_group({"DE", "Direct encounter", "6", "The results of the games among the tied players.",
              "{} did better in the games among the tied players", "",
              a_place | ForfeitsAsGames | TakesScore, nullptr},
             rules::direct_encounter),
    on_score(Takes::MatchPoints,
             {"WIN", "Wins", "7.1", "Rounds that gave you a win's points, played or not.",
              "{} won more rounds", "Counts", a_count, rules::wins}),
    on_score(Takes::MatchPoints,
             {"WON", "Games won", "7.2", "Games that you won at the board.",
              "{} won more games at the board", "Counts", a_count, rules::games_won}),
    {"BPG", "Games with Black", "7.3", "Games that you played with Black.",
     "{} played more games with Black", "Counts", a_count | NeedsColours, rules::games_with_black},
    {"BWG", "Wins with Black", "7.4", "Games that you won with Black.",
     "{} won more games with Black", "Counts", a_count | NeedsColours, rules::wins_with_black},
    {"PS", "Progressive score", "7.5", "Your running score after each round, added up.",
     "{} scored earlier in the event", "Running score",
     OwnResults | LowCuts | NeedsRoundOrder | TakesScore, rules::progressive},
    {"KS", "Koya", "9.2", "Your points against players who scored at least half.",
     "{} scored more against the players who made at least half", "Counts", Limit | TakesScore,
     rules::koya},
    {"FB", "Fore Buchholz", "8.3", "Buchholz as if every game of the last round were drawn.",
     "{}'s opponents score more with the last round taken as drawn", "Counts",
     a_buchholz | cuts | ForfeitsAsGames | AlwaysFore | NeedsRoundOrder | TakesScore,
     rules::buchholz},
    {"AOB", "Average of opponents' Buchholz", "8.2", "The mean Buchholz of those you played.",
     "{}'s opponents met stronger opposition", "Their Buchholz",
     ValuesUnplayed | SwissOnly | Fore | Mean | TakesScore | Decimals, rules::mean_of_opponents,
     "BH"},
    {"REP", "Rounds elected to play", "7.6",
     "Rounds other than byes you asked for, absences and forfeit losses.",
     "{} chose to miss fewer rounds", "Counts", a_count, rules::rounds_elected},
    {"STD", "Standard points", "7.7", "Your score on 1, ½ and 0, whatever the event's scale.",
     "{} has more on the scale of 1, ½ and 0", "Counts", OwnResults, rules::standard_points},
    {"TPN", "Start number", "7.8", "Your pairing number; the lower goes first.",
     "of {}'s start number", "",
     a_count | Reversible | LowerIsBetter | NeedsStartNumbers | NeedsNoGames, rules::start_number},
    {"RTNG", "Rating", "10.6", "Your own rating; the higher goes first.", "of {}'s rating", "",
     a_rating | OwnResults | Reversible | NeedsNoGames, rules::own_rating},
    {"ARO", "Average rating of opponents", "10.1", "The mean rating of those you played.",
     "{}'s opponents were rated higher", "Their rating", a_rating | OwnResults | cuts | Mean,
     rules::average_rating},
    {"TPR", "Performance rating", "10.2",
     "Your opponents' mean rating, plus or minus an amount for your percentage.",
     "{}'s score was made against higher ratings", "Their rating", a_rating | OwnResults | Mean,
     rules::performance},
    {"PTP", "Perfect performance", "10.3",
     "The lowest rating at which your score is the expected one.",
     "{}'s score would be expected of a higher rating", "Their rating", a_rating | OwnResults,
     rules::perfect_performance},
    {"APRO", "Average performance of opponents", "10.4",
     "The mean performance rating of those you played.", "{}'s opponents performed better",
     "Their TPR", a_rating | Mean, rules::average_performance, "TPR"},
    {"APPO", "Average perfect performance of opponents", "10.5",
     "The mean perfect performance of those you played.", "{}'s opponents performed better",
     "Their PTP", a_rating | Mean, rules::average_performance, "PTP"},
    of_us_chess(
        {"MMED", "Modified Median", "34E",
         "Solkoff without the lowest if you are above half, the highest if below, both if on it.",
         opponents_scored, "Counts", a_buchholz | CutsByScore, rules::buchholz}),
    of_us_chess({"MED", "Median", "34E", "Solkoff without the lowest and the highest.",
                 opponents_scored, "Counts", a_buchholz | AlwaysMedian, rules::buchholz}),
    of_us_chess({"SOLK", "Solkoff", "34E",
                 "The sum of your opponents' scores, as US Chess adjusts them.", opponents_scored,
                 "Counts", a_buchholz, rules::buchholz}),
    of_us_chess({"CUM", "Cumulative", "34E",
                 "Your running scores added up, less points not played for.",
                 "{} scored earlier in the event", "Counts", OwnResults | NeedsRoundOrder,
                 rules::cumulative}),
    of_us_chess({"OCUM", "Cumulative of opposition", "34E",
                 "The sum of the Cumulatives of those you played.",
                 "{}'s opponents scored earlier in the event", "Their Cumulative", NeedsRoundOrder,
                 rules::sum_of_opponents, "CUM"}),
    of_us_chess(
        {"KASH", "Kashdan", "34E", "4 for a win, 2 for a draw, 1 for a loss, 0 if unplayed.",
         "it rewards wins and games played, and {} has more", "Counts", a_count, rules::kashdan}),
    {"PERF", "Lichess performance", "",
     "The mean of your opponents' ratings, each with 500 more for a win and 500 less for a loss.",
     "{}'s score was made against higher ratings", "Counts", OwnResults | NeedsRatings | Mean,
     rules::lichess_performance},
}};

constexpr std::array<Method, 16> team_methods{{
    on_score(Takes::Secondary,
             {"MPvGP", "Secondary score", "13.1",
              "Game points where match points come first, and the other way round.",
              "{} has more on the other score", "", NeedsTeams | NeedsBothScores, rules::points}),
    on_score(Takes::MatchPoints,
             {"MPTS", "Match points", "11", "The points for matches won and drawn.",
              "{} has more match points", "", NeedsTeams, rules::points}),
    on_score(Takes::GamePoints,
             {"GPTS", "Game points", "11", "The points scored on all the boards.",
              "{} has more game points", "", NeedsTeams, rules::points}),
    team_sonneborn_berger(
        "EMGSB", "Sonneborn-Berger MP × GP", Takes::MatchPoints, Takes::GamePoints,
        "Each opponent's match points times your game points against them, added up."),
    team_sonneborn_berger(
        "EMMSB", "Sonneborn-Berger MP × MP", Takes::MatchPoints, Takes::MatchPoints,
        "Each opponent's match points times your match points against them, added up."),
    team_sonneborn_berger(
        "EGMSB", "Sonneborn-Berger GP × MP", Takes::GamePoints, Takes::MatchPoints,
        "Each opponent's game points times your match points against them, added up."),
    team_sonneborn_berger(
        "EGGSB", "Sonneborn-Berger GP × GP", Takes::GamePoints, Takes::GamePoints,
        "Each opponent's game points times your game points against them, added up."),
    team_encounter("EDE", "Extended direct encounter", 0, rules::extended_encounter,
                   "The matches among the tied teams, on the primary score and then on the other."),
    team_encounter(
        "EDEBT", "Direct encounter, board count, top boards", NeedsBoards,
        rules::encounter_then_count_and_top,
        "EDE; then for two teams the board count and the top boards of their own matches."),
    team_encounter("EDEBB", "Direct encounter, board count, bottom boards", NeedsBoards,
                   rules::encounter_then_count_and_bottom,
                   "EDE; then for two teams the board count of their own matches, and those "
                   "without the last boards."),
    team_encounter("EDET", "Direct encounter, top boards", NeedsBoards, rules::encounter_then_top,
                   "EDE; then for two teams the top boards of their own matches."),
    team_encounter("EDEB", "Direct encounter, bottom boards", NeedsBoards,
                   rules::encounter_then_bottom,
                   "EDE; then for two teams their own matches without the last boards."),
    {"BC", "Board count", "12.1",
     "Each board's number times your game points on it, added up. The lower goes first.",
     "{} made its game points on higher boards", "Counts",
     NeedsTeams | NeedsBoards | LowerIsBetter | OnEqualGamePoints, rules::board_count},
    of_group({"TBR", "Top board results", "12.2",
              "Game points on board 1; if level, on board 2, and so on.",
              "{} did better on the top boards", "", a_place | NeedsTeams | NeedsBoards, nullptr},
             rules::top_boards),
    of_group({"BBE", "Bottom board elimination", "12.3",
              "Game points without the last board; if level, without the last two, and so on.",
              "{} did better without the bottom boards", "", a_place | NeedsTeams | NeedsBoards,
              nullptr},
             rules::without_last_boards),
    {"SSSC", "Scores and schedule strength", "13.4",
     "The secondary score, plus a part of the Buchholz.",
     "{}'s other score and opposition together come to more", "Counts",
     NeedsTeams | NeedsBothScores | ValuesUnplayed | ForfeitsAsGames | Fore | TakesDivisor |
         Decimals,
     rules::schedule_strength},
}};

constexpr std::string_view opponents_won = "{}'s opponents won a larger share of their matches";
constexpr std::string_view their_opponents_did = "{}'s opponents met stronger opposition";

constexpr std::array<Method, 16> other_games_methods{{
    of_go({"SOS", "Sum of opponents' scores", "",
           "The sum of your opponents' McMahon scores, with the handicap stones.", opponents_scored,
           "Counts", ValuesUnplayed | SumsOpponents | LowCuts, rules::buchholz}),
    of_go({"SOSOS", "Sum of opponents' SOS", "", "The sum of your opponents' SOS.",
           their_opponents_did, "Their SOS", ValuesUnplayed, rules::second_order_sum, "SOS"}),
    of_go({"SODOS", "Sum of defeated opponents' scores", "",
           "The sum of the McMahon scores of those you beat, and half for a jigo.",
           "{} beat opponents who scored more", "Counts", ValuesUnplayed,
           rules::defeated_opponents}),
    of_go({"CUSS", "Cumulative sum of scores", "", "Your McMahon score after each round, added up.",
           "{} scored earlier in the event", "Running score", NeedsRoundOrder, rules::progressive}),
    of_go({"NBW", "Number of wins", "", "Wins and byes, and a half for each jigo.",
           "{} won more games", "Counts", 0, rules::number_of_wins}),
    {"OMW", "Opponents' match-win percentage", "",
     "The mean share of the possible match points that your opponents made, each at least the "
     "floor.",
     opponents_won, "Counts", a_mean_of_rates | Percentage | OpponentsOnce, rules::mean_of_rates,
     "", match_win_rate},
    {"GW", "Game-win percentage", "", "Your own share of the possible game points.",
     "{} won a larger share of their own games", "Game points",
     OtherGames | Decimals | Percentage | NeedsMatchScores, rules::own_game_rate},
    {"OGW", "Opponents' game-win percentage", "",
     "The mean share of the possible game points that your opponents made, each at least the "
     "floor.",
     "{}'s opponents won a larger share of their games", "Counts",
     a_mean_of_rates | Percentage | OpponentsOnce | NeedsMatchScores, rules::mean_of_rates, "",
     game_win_rate},
    {"OWP", "Opponents' win percentage", "",
     "The mean share of their matches that your opponents won, without their byes.", opponents_won,
     "Counts", a_mean_of_rates | Percentage | KeptByLeavers, rules::mean_of_rates, "", win_rate},
    {"OOWP", "Opponents' opponents' win percentage", "", "The mean of your opponents' OWP.",
     their_opponents_did, "Their OWP", a_mean_of_rates | Percentage | KeptByLeavers,
     rules::mean_of_rates, "OWP"},
    of_group({"H2H", "Head to head", "", "When exactly two are level, the winner of their meeting.",
              "{} won when the two met", "", a_place | OtherGames, nullptr},
             rules::head_to_head),
    {"MSOS", "Strength of schedule", "",
     "The mean of the points that your opponents made in a round.",
     "{}'s opponents made more points in a round", "Counts", a_mean_of_rates, rules::mean_of_rates,
     "", points_per_round},
    {"ESOS", "Extended strength of schedule", "",
     "The mean of your opponents' strength of schedule.", their_opponents_did, "Their strength",
     a_mean_of_rates, rules::mean_of_rates, "MSOS"},
    {"BQ", "Brightwell quotient", "", "Your discs, plus a constant times your opponents' points.",
     "{}'s discs and opponents together come to more", "Counts",
     OtherGames | Decimals | NeedsMatchScores | KeptByLeavers, rules::brightwell},
    {"FOR", "Total score", "", "Your own scores in all your games, added up.",
     "{} scored more in their games", "Counts", OtherGames | NeedsMatchScores, rules::own_scores},
    {"SPR", "Spread", "", "Your scores less your opponents', added up.",
     "{}'s margins add up to more", "Counts", OtherGames | NeedsMatchScores | Signed,
     rules::spread},
}};

constexpr auto all_methods = [] {
    std::array<Method, chess_methods.size() + team_methods.size() + other_games_methods.size()>
        all{};
    auto* next = std::copy(chess_methods.begin(), chess_methods.end(), all.data());
    next = std::copy(team_methods.begin(), team_methods.end(), next);
    std::copy(other_games_methods.begin(), other_games_methods.end(), next);
    return all;
}();

}  // namespace

const Method points_method{
    "PTS",        "Points", "", "Your score.", "{} scored more", "", OwnResults | NeedsNoGames,
    rules::points};
const Method printed_method{.description = "The figure that the file prints.",
                            .traits = NeedsNoGames,
                            .rule = rules::printed};

std::span<const Method> methods() { return all_methods; }

const Method* method_coded(std::string_view code) {
    const auto same_letter = [](char a, char b) { return (a | 0x20) == (b | 0x20); };
    const auto is_coded = [&](const Method& method) {
        return std::equal(code.begin(), code.end(), method.code.begin(), method.code.end(),
                          same_letter);
    };
    for (const Method& method : all_methods)
        if (is_coded(method)) return &method;
    return is_coded(points_method) ? &points_method : nullptr;
}

}  // namespace topboard::swiss
