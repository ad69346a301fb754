#include "swiss/teams/corrections.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "swiss/match_score.hpp"
#include "swiss/teams/boards.hpp"

namespace topboard::swiss {
namespace {

class MatchCorrector {
public:
    MatchCorrector(Event& event, Change& change)
        : event_(event),
          teams_(*event.teams),
          change_(change),
          team_(change.players.front()),
          round_(change.round - 1),
          opponent_(own().opponent) {}

    void correct(const MatchCorrection& correction) {
        if (correction.board) return correct_board(*correction.board, correction.results);
        const std::string was = match_text();
        if (correction.results && !is_game(correction.results->first))
            set_unplayed(correction.results->first, correction.results->second);
        else if (teams_.boards == 0)
            set_without_score(correction);
        else
            set_score(score_meant(correction));
        // The caller has the words for a bye.
        if (opponent_ == nobody) return;
        change_.was = was;
        change_.now = match_text();
    }

private:
    Pairing& own() { return event_.players[team_].rounds[round_]; }
    Pairing& theirs() { return event_.players[opponent_].rounds[round_]; }
    [[nodiscard]] bool has_boards() const {
        return !teams_.line_ups.empty() && !teams_.line_ups[team_][round_].empty();
    }
    [[nodiscard]] std::string match_name() const {
        return say("{} - {}", event_.players[team_].name, event_.players[opponent_].name);
    }
    [[nodiscard]] std::string match_written() const {
        return say("{}:{}-{}", change_.round, event_.players[team_].number,
                   event_.players[opponent_].number);
    }

    static std::string result_text(Result result, const std::optional<MatchScore>& score) {
        if (result == Result::Pending) return "pending";
        if (result == Result::Absent) return "no result";
        if (score) return score_text(*score) + (is_forfeit(result) ? " by forfeit" : "");
        const bool won = result == Result::Win || result == Result::ForfeitWin;
        const bool drawn = result == Result::Draw || result == Result::ForfeitDraw;
        return say("a {}{}",
                   won     ? "win"
                   : drawn ? "draw"
                           : "loss",
                   is_forfeit(result) ? " by forfeit" : "");
    }
    std::string match_text() {
        if (opponent_ == nobody) return {};
        if (teams_.boards == 0 || (is_game(own().result) && !own().score))
            return result_text(own().result, {});
        return result_text(own().result,
                           MatchScore{game_points(event_, own()), game_points(event_, theirs())});
    }
    [[nodiscard]] std::string board_text(int board) const {
        const Board& mine = teams_.line_ups[team_][round_][board];
        const Board& other = teams_.line_ups[opponent_][round_][board];
        return result_text(mine.result,
                           MatchScore{points_on(teams_, mine), points_on(teams_, other)});
    }

    void correct_board(int number, const std::optional<std::pair<Result, Result>>& results) {
        if (opponent_ == nobody || !results)
            fail(Message("bad-correction", "{} does not give the result of one game",
                         quote(change_.written))
                     .remedy("write the round, the teams and the board, as in 3:1-4:2=0-1")
                     .in("correct"));
        if (!has_boards())
            fail(Message("needs-boards", "the file does not give the boards of {}", match_name())
                     .remedy("correct the score of the match, as in {}={}", match_written(),
                             score_text(narrow_win()))
                     .in("correct"));
        const auto count = std::ssize(teams_.line_ups[team_][round_]);
        if (number < 1 || number > count)
            fail(Message("no-such-board", "{} has no board {}", match_name(), number)
                     .remedy("choose one from 1 to {}", count)
                     .in("correct"));
        const std::string match_was = match_text(), was = board_text(number - 1);
        for (const PlayerId side : {team_, opponent_}) {
            Board& board = teams_.line_ups[side][round_][number - 1];
            board = {board.member, side == team_ ? results->first : results->second, board.colour};
        }
        own().unusual = theirs().unusual = std::nullopt;
        score_from_boards(event_, team_, round_);
        const std::string now = board_text(number - 1);
        change_.was = say("{} on board {}", was, number);
        change_.now = was == now                  ? change_.was
                      : match_was == match_text() ? now
                                                  : say("{}, which makes the match {} and not {}",
                                                        now, match_text(), match_was);
    }

    // A forfeit or a result that is taken back holds for every board.
    void set_unplayed(Result result, Result opposite) {
        own() = {opponent_, result, own().colour};
        if (opponent_ != nobody) theirs() = {team_, opposite, theirs().colour};
        if (!has_boards()) return;
        if (opponent_ == nobody) return teams_.line_ups[team_][round_].clear();
        for (const PlayerId side : {team_, opponent_})
            for (Board& board : teams_.line_ups[side][round_])
                board = {board.member, side == team_ ? result : opposite, board.colour};
    }

    void set_without_score(const MatchCorrection& correction) {
        const auto [result, opposite] =
            correction.results
                ? *correction.results
                : std::pair(correction.score->result(), correction.score->reversed().result());
        own() = {opponent_, result, own().colour};
        theirs() = {team_, opposite, theirs().colour};
    }

    [[nodiscard]] MatchScore level_match() const {
        const Points half = teams_.board_scoring.draw * teams_.boards;
        return {half, half};
    }
    [[nodiscard]] MatchScore narrow_win() const {
        const Scoring& scale = teams_.board_scoring;
        const Points others = scale.draw * std::max(0, teams_.boards - 1);
        return {others + scale.win, others + scale.loss};
    }

    // The result of one game, such as 1-0, is far more likely a slip than the score of a match.
    [[nodiscard]] MatchScore score_meant(const MatchCorrection& correction) const {
        const auto& results = correction.results;
        if (results == std::pair(Result::Draw, Result::Draw)) return level_match();
        if (results == std::pair(Result::Loss, Result::Loss)) return {};
        if (results && (teams_.boards > 1 || !correction.score))
            fail(Message("needs-match-score", "{} does not give the game points of the match",
                         quote(change_.written))
                     .remedy("write {}={}{}", match_written(), score_text(narrow_win()),
                             has_boards() ? say(", or {}:1=1-0 for board 1", match_written()) : "")
                     .in("correct"));
        const Scoring& scale = teams_.board_scoring;
        const MatchScore& score = *correction.score;
        const Points most = std::max(scale.win + scale.loss, scale.draw * 2) * teams_.boards;
        const int step = std::max(
            1,
            std::gcd(scale.win.hundredths, std::gcd(scale.draw.hundredths, scale.loss.hundredths)));
        if (score.own < Points{} || score.other < Points{} || score.drawn > 0 ||
            score.own + score.other > most || score.own.hundredths % step != 0 ||
            score.other.hundredths % step != 0)
            fail(Message("impossible-match-score", "a match on {} cannot end {}",
                         counted(teams_.boards, "board"), score_text(score))
                     .remedy("give the game points of both teams, as in {}",
                             score_text(narrow_win()))
                     .in("correct"));
        return score;
    }

    // An arbiter may change a match's score and leave its games as they were played.
    void set_score(const MatchScore& score) {
        const bool keeps_boards = has_boards() && is_game(own().result);
        if (keeps_boards) score_from_boards(event_, team_, round_);
        if (keeps_boards && own().score != score)
            event_.notes.warn(
                Message("boards-not-corrected",
                        "The boards of {} still add up to {}, and board tie-breaks and board "
                        "prizes go by them.",
                        match_name(), match_text())
                    .remedy("If the result of a game was wrong, correct that board instead."));
        if (has_boards() && !keeps_boards)
            for (const PlayerId side : {team_, opponent_}) teams_.line_ups[side][round_].clear();
        if (score.own + score.other < level_match().own * 2)
            event_.notes.warn(Message("match-score-short",
                                      "{} in {} gives out fewer points than {} do, as when neither "
                                      "team fills a board.",
                                      score_text(score), match_name(),
                                      counted(teams_.boards, "board")));
        own().unusual = theirs().unusual = std::nullopt;
        set_match_score(event_, team_, round_, score);
    }

    Event& event_;
    Teams& teams_;
    Change& change_;
    PlayerId team_;
    int round_;
    PlayerId opponent_;
};

// Someone who played under both spellings of their team's name is one player.
void merge_namesakes(Teams& teams, PlayerId dropped, PlayerId kept) {
    std::map<std::string, PlayerId> in_kept;
    std::vector<PlayerId> becomes(teams.members.size());
    std::vector<Member> members;
    for (const bool of_dropped : {false, true}) {
        for (std::size_t index = 0; index < teams.members.size(); ++index) {
            const Member& member = teams.members[index];
            if ((member.team == dropped) != of_dropped) continue;
            const auto namesake = of_dropped ? in_kept.find(member.player.name) : in_kept.end();
            becomes[index] = namesake == in_kept.end() ? static_cast<PlayerId>(members.size())
                                                       : namesake->second;
            if (namesake == in_kept.end()) members.push_back(member);
            if (member.team == kept) in_kept[member.player.name] = becomes[index];
        }
    }
    teams.members = std::move(members);
    for (auto& rounds : teams.line_ups)
        for (std::vector<Board>& boards : rounds)
            for (Board& board : boards)
                if (board.member != nobody) board.member = becomes[board.member];
}

}  // namespace

std::optional<int> take_board(std::string_view& match) {
    const std::size_t colon = match.rfind(':');
    if (colon == std::string_view::npos) return std::nullopt;
    const auto board = parse_integer(trim(match.substr(colon + 1)));
    if (board) match = match.substr(0, colon);
    return board;
}

bool corrects_board(std::string_view text) {
    std::string_view match = text.substr(0, text.find('='));
    return take_board(match) && contains(match, "-");
}

void correct_match(Event& event, Change& change, const MatchCorrection& correction) {
    MatchCorrector(event, change).correct(correction);
}

void move_line_up(Teams& teams, PlayerId from, int round, PlayerId to, int into) {
    if (teams.line_ups.empty()) return;
    // A merge may have added a round to hold the match.
    for (auto& rounds : teams.line_ups)
        if (std::ssize(rounds) <= into) rounds.resize(into + 1);
    std::swap(teams.line_ups[from][round], teams.line_ups[to][into]);
}

void remove_team(Teams& teams, PlayerId dropped, PlayerId kept) {
    merge_namesakes(teams, dropped, kept);
    for (Member& member : teams.members) {
        if (member.team == dropped) member.team = kept;
        if (member.team > dropped) --member.team;
    }
    if (!teams.line_ups.empty()) teams.line_ups.erase(teams.line_ups.begin() + dropped);
    for (auto* printed : {&teams.printed_match_points, &teams.printed_game_points}) {
        if (printed->empty()) continue;
        if ((*printed)[kept] && (*printed)[dropped]) *(*printed)[kept] += *(*printed)[dropped];
        printed->erase(printed->begin() + dropped);
    }
}

}  // namespace topboard::swiss
