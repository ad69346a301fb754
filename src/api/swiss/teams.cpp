#include "api/swiss/teams.hpp"

#include <algorithm>

#include "api/swiss/files.hpp"
#include "api/swiss/prepare.hpp"
#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "report/teams/board_prize.hpp"
#include "swiss/changes.hpp"
#include "swiss/scale.hpp"
#include "swiss/teams/corrections.hpp"
#include "swiss/teams/individuals.hpp"
#include "swiss/teams/scores.hpp"

namespace topboard::swiss {
namespace {

[[noreturn]] void refuse_without_teams(std::string_view field) {
    fail(Message("no-teams", "this is for a team event, and the file has no teams' matches")
             .remedy("leave it out; to add up the players of each club or school, rank teams by "
                     "that column")
             .in(field));
}

void check_board_scoring(const Teams& teams, const Scoring& scale) {
    if (scale.win.exact() * teams.boards > Points::most_per_round)
        fail(Message("score-too-large", "a match would be worth over the limit of {} game points",
                     Points::most_per_round)
                 .remedy("give fewer points for a win")
                 .in("scoring"));
}

void check_primary(const Event& event, TeamScore score) {
    if (score == primary_score(*event.teams)) return;
    if (event.is_ranking_only())
        fail(Message("needs-rounds", "this ranking has no rounds, so it cannot be ranked anew")
                 .remedy("give the crosstable, which has each round's results")
                 .in("primary"));
    if (event.teams->boards == 0)
        fail(Message("no-game-points", "this file gives no game points")
                 .remedy("rank on match points, or give a file with the scores of the matches")
                 .in("primary"));
}

void check_board_request(const Event& event, const RankRequest& request) {
    if (!request.board)
        fail(Message("no-board", "this is for a board prize, and no board is named")
                 .remedy("give the board, such as 1")
                 .setting("board", "1")
                 .in(request.least_games ? "least_games" : "board_by"));
    if (request.options.players || !request.teams_by.empty())
        fail(Message("two-rankings", "a board prize is a ranking of its own")
                 .remedy("ask for one at a time")
                 .in(request.options.players ? "players" : "teams_by"));
    if (!event.teams) refuse_without_teams("board");
    const int boards = listed_boards(*event.teams);
    if (boards == 0)
        fail(Message("needs-boards", "this file does not say who played on each board")
                 .remedy("give the TRF, the PGN or a list of the board games")
                 .in("board"));
    if (*request.board < 1 || *request.board > boards)
        fail(Message("no-such-board", "no team lists a player on board {}", *request.board)
                 .remedy("choose one from 1 to {}", boards)
                 .in("board"));
}

BoardMeasure board_measure(const Teams& teams, const std::string& asked) {
    const bool rated = has_rated_members(teams);
    if (asked.empty()) return rated ? BoardMeasure::Performance : BoardMeasure::Points;
    const auto measure = static_cast<BoardMeasure>(
        choose("board_by", "a measure", asked, {"performance", "points", "percentage"}));
    if (measure == BoardMeasure::Performance && !rated)
        fail(Message("needs-ratings", "the file has no ratings, so it gives no performances")
                 .remedy("rank the board by points or by percentage")
                 .in("board_by"));
    return measure;
}

Category category_of_members(const Teams& teams, const std::string& condition) {
    Event people;
    people.players.reserve(teams.members.size());
    for (const Member& member : teams.members) people.players.push_back(member.player);
    return category_of(people, condition, detail_synonyms, "only");
}

}  // namespace

void check_team_options(const Event& event, const Options& options) {
    if (event.teams || event.notes.has("team-players")) return;
    if (!options.primary.empty()) refuse_without_teams("primary");
    if (!options.match_scoring.empty()) refuse_without_teams("match_scoring");
    if (options.players) refuse_without_teams("players");
}

void carry_board_corrections(Event& players, const File& file, Options& options) {
    std::vector<std::string>& texts = options.correct;
    if (!options.players || std::none_of(texts.begin(), texts.end(), corrects_board)) return;
    Options of_teams = options;
    of_teams.players = false;
    Event event = event_in(file, of_teams);
    if (!event.teams) return;
    for (const std::string& text : texts)
        if (corrects_board(text)) correct_result(event, text);
    std::erase_if(texts, corrects_board);
    players = individuals(event);
    note_individuals(players);
    players.notes.add(Message("boards-corrected", "These results include {}.",
                              counted(std::ssize(event.changes), "corrected board")));
}

void swap_secondary(Setup& setup, const Teams& teams) {
    if (setup.list_origin == Origin::Asked) return;
    const bool by_matches = primary_score(teams) == TeamScore::MatchPoints;
    for (Tiebreak& tiebreak : setup.tiebreaks)
        if (tiebreak.method == method_coded(by_matches ? "MPTS" : "GPTS"))
            tiebreak.method = method_coded("MPvGP");
}

void settle_team_scores(Event& event, const Options& options) {
    const read::EventOptions asked = reading_options(options);
    if (asked.match_scoring) use_match_scoring(event, *asked.match_scoring);
    if (asked.scoring) {
        const Scoring was = event.teams->board_scoring;
        check_board_scoring(*event.teams, *asked.scoring);
        use_scale(event, rules_for(event, choices_of(options)), *asked.scoring);
        rescore_boards(event, was);
    }
    if (!asked.primary) return;
    check_primary(event, *asked.primary);
    use_primary(event, *asked.primary);
}

bool asks_for_board_prize(const RankRequest& request) {
    return request.board || request.least_games || !request.board_by.empty();
}

report::Report board_prize_for(const Standings& standings, const std::vector<PendingGame>& pending,
                               const RankRequest& request) {
    const Event& event = standings.event();
    check_board_request(event, request);
    const int usual_least = std::max(1, standings.setup().rules->least_board_games);
    BoardPrizeRules rules{
        .board = *request.board,
        .least_games = within(request.least_games, usual_least, limits::rounds, "least_games"),
        .by = board_measure(*event.teams, request.board_by),
        .last_round = request.options.round};
    std::optional<Category> only;
    if (!request.only.empty()) {
        only = category_of_members(*event.teams, request.only);
        rules.only = only->members;
    }
    return report::board_prize_report(standings, pending, rules, only);
}

}  // namespace topboard::swiss
