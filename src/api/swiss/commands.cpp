#include "api/command.hpp"
#include "api/swiss/files.hpp"
#include "swiss/calc/presets.hpp"
#include "swiss/rule_set.hpp"
#include "topboard/swiss.hpp"

namespace topboard::api {
namespace {

// For a request, or its Options, with these fields.
template <typename Fields>
std::vector<Option> rule_options(Fields& fields) {
    return {
        {"rules", &fields.rules, "NAME", "The game, or for chess how unplayed rounds are valued.",
         Position::Flag, swiss::rule_set_names()},
        {"scoring", &fields.scoring, "W,D,L",
         "The points for a win, a draw and a loss, such as 3,1,0."},
        {"setting", &fields.setting, "NAME=VALUE",
         "Where a game's programs differ, such as floor=0.33. topboard swiss tiebreaks lists "
         "them. Repeatable."},
        {"no_cut_exception", &fields.no_cut_exception, "",
         "Cut the lowest value even when there is a voluntarily unplayed round."}};
}

std::vector<Option> change_options(swiss::Options& options) {
    return {{"correct", &options.correct, "ROUND:GAME=RESULT",
             "Change a result, as in 3:12-7=0-1, 3:Ada-Ben=draw, 3:12-7=+- for a forfeit, or "
             "3:12=half-bye. Repeatable."},
            {"play_off", &options.play_off, "PLAYERS",
             "The order of a play-off, best first, as in 7,12. It comes before the tie-breaks. "
             "Repeatable."},
            {"lots", &options.lots, "PLAYERS",
             "The order that lots gave, best first. It comes after the tie-breaks. Repeatable."},
            {"merge", &options.merge, "NAME=NAME",
             "Take two spellings as one player, and keep the second. Repeatable."}};
}

std::vector<Option> team_options(swiss::Options& options) {
    return {
        {"primary",
         &options.primary,
         "SCORE",
         "Whether match points or game points rank the teams first.",
         Position::Flag,
         {"mp", "gp"}},
        {"match_scoring", &options.match_scoring, "W,D,L",
         "The match points for a win, a draw and a loss (default: 2,1,0)."},
        {"players", &options.players, "", "Take a team event's players in place of its teams."}};
}

std::vector<Option> calc_options(swiss::CalcRequest& request) {
    return std::vector<Option>{
               {"entries", &request.entries, "ENTRY...",
                "One for each round: the opponent's final score, or bye, half-bye, zero-bye, "
                "forfeit-win or forfeit-loss. 2:left2 is an opponent on 2 who left two rounds "
                "early. forfeit-win:2.5 gives the scheduled opponent's score. An unplayed round "
                "also takes :points=N, :cap=N, :cap=none, :voluntary=yes or no, and :before=N, "
                "your score before it, and in Go :start=N. In a card game, the opponent's wins, "
                "losses and draws, as in 3-1-0, or points and rounds, as in 9/4, with :bye if they "
                "had one and :left if they dropped.",
                Position::Optional},
               {"score", &request.score, "POINTS", "Your own final score."},
               {"rounds", &request.rounds, "N", "The event's rounds (default: those entered)."},
               {"tiebreak", &request.tiebreak, "CODE",
                "BH, BH/C1 (default), BH/C2, BH/M1, BH/M2, or US Chess's MMED, MED or SOLK. "
                "Another game has its own first tie-break as the default."},
               {"cut_low", &request.cut_low, "N",
                "For a custom cut: how many low values to leave out."},
               {"cut_high", &request.cut_high, "N",
                "For a custom cut: how many high values to leave out."},
               {"rival", &request.rival, "\"ENTRY...\"", "A rival's rounds, to compare with."},
               {"rival_score", &request.rival_score, "POINTS", "The rival's final score."},
               {"preset", &request.preset, "NAME", "Start from a typical event.", Position::Flag,
                swiss::preset_names()}} +
           rule_options(request);
}

std::vector<Option> explain_options(swiss::ExplainRequest& request) {
    return std::vector<Option>{{"who", &request.who, "WHO",
                                "A player's number, or enough of the name.", Position::Required},
                               {"rival", &request.rival, "RIVAL",
                                "A second player, to compare with.", Position::Optional}} +
           swiss_file_options(request.options) + std::vector{assume_option(request.assume)};
}

std::vector<Option> check_options(swiss::CheckRequest& request) {
    return swiss_file_options(request.options);
}

std::vector<Option> outlook_options(swiss::OutlookRequest& request) {
    return std::vector<Option>{
               {"who", &request.who, "WHO",
                "A player to look at closely: a number, or enough of the name.",
                Position::Optional},
               assume_option(request.assume),
               {"top", &request.top, "N", "How many places count (default: 3)."},
               {"exact", &request.exact, "",
                "Try every outcome, even if that takes minutes: in chess, of up to 16 games."},
               {"samples",
                &request.samples,
                "N",
                "How many outcomes a simulation tries (default: 100000 in chess, and fewer in a "
                "large event of another kind).",
                Position::Flag,
                {},
                swiss::most_samples},
               {"seed", &request.seed, "N",
                "Where a simulation's random numbers start (default: 1)."},
               {"threads", &request.threads, "N",
                "How many cores to use (default: all). The answer is the same."},
               {"draw_rate", &request.draw_rate, "PERCENT",
                "How often equal players draw (default: 30 in chess, and otherwise as often as so "
                "far)."}} +
           swiss_file_options(request.options);
}

std::vector<Option> no_options(swiss::TiebreaksRequest& /*request*/) { return {}; }

}  // namespace

std::vector<Option> swiss_file_options(swiss::Options& options) {
    return std::vector<Option>{{"tiebreaks", &options.tiebreaks, "LIST",
                                "The tie-breaks in order, such as BH/C1,BH,SB. topboard swiss "
                                "tiebreaks lists them."}} +
           rule_options(options) +
           std::vector<Option>{
               {"round", &options.round, "N", "Take the event only as far as this round."},
               {"system",
                &options.system,
                "SYSTEM",
                "The kind of event, if the file misleads.",
                Position::Flag,
                {"swiss", "round-robin"}},
               {"event", &options.event, "N", "Which of several events in the file (default: 1)."},
               {"encoding", &options.encoding, "NAME",
                "The file's encoding, such as windows-1251, if names come out wrong."}} +
           team_options(options) + reading_flags(options.reading) + change_options(options);
}

Option assume_option(std::vector<std::string>& assume) {
    return {"assume", &assume, "GAME=RESULT",
            "Give a pending game or match a result, as in 12-7=1-0, Ada-Ben=draw, 12-7=2-1-0 or "
            "12-7=2.5-1.5. Repeatable."};
}

std::vector<Option> swiss_rank_options(swiss::RankRequest& request) {
    return swiss_file_options(request.options) +
           std::vector<Option>{
               {"crosstable", &request.crosstable, "", "Show every round's result too."},
               assume_option(request.assume),
               {"only", &request.only, "CONDITION",
                "Rank one category, such as \"rating<1800 and sex=w\", on the whole event's "
                "tie-breaks."},
               {"teams_by", &request.teams_by, "COLUMN",
                "Rank teams by this column, such as club, on their players' best scores."},
               {"best", &request.best, "N", "How many scores count for each team (default: 4)."},
               {"board", &request.board, "N",
                "Rank a team event's players for this board's prize."},
               {"least_games", &request.least_games, "N", "The games that a board prize takes."},
               {"board_by",
                &request.board_by,
                "MEASURE",
                "What a board prize goes by.",
                Position::Flag,
                {"performance", "points", "percentage"}}};
}

std::vector<Command> swiss_commands() {
    return {
        {"swiss calc", "One player's Buchholz or OMW from typed scores or records.",
         "swiss calc 2 3.5 half-bye 3 4.5 --score 3.5",
         [] { return form_of<swiss::CalcRequest>(calc_options); }},
        {"swiss rank", "The standings of a Swiss or a round robin, with any tie-breaks.",
         "swiss rank examples/club-swiss.trf --tiebreaks BH/C1,BH,SB",
         [] { return form_of<swiss::RankRequest>(swiss_rank_options); }},
        {"swiss explain", "Why a player stands where they do, or is below a rival.",
         "swiss explain examples/club-swiss.trf birch arden",
         [] { return form_of<swiss::ExplainRequest>(explain_options); }},
        {"swiss check", "Audit a published table: which tie-breaks it uses, and what differs.",
         "swiss check examples/club-swiss.trf",
         [] { return form_of<swiss::CheckRequest>(check_options); }},
        {"swiss outlook", "What can still happen while a round is pending.",
         "swiss outlook examples/last-round.trf castell --top 3",
         [] { return form_of<swiss::OutlookRequest>(outlook_options); }},
        swiss_prizes_command(),
        {"swiss tiebreaks", "Every tie-break, modifier and rule set, in plain words.",
         "swiss tiebreaks", [] { return form_of<swiss::TiebreaksRequest>(no_options); }},
    };
}

}  // namespace topboard::api
