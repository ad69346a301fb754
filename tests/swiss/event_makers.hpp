#pragma once

#include <algorithm>
#include <array>
#include <numeric>
#include <random>

#include "core/format.hpp"
#include "core/text.hpp"
#include "swiss/pending.hpp"
#include "swiss/setup.hpp"

// Small made-up events with games pending, of which every outcome can be ranked.
namespace topboard::swiss {

constexpr int most_games_open = 5, most_players_made = 12;

// Makes events with byes, forfeits, withdrawals, odd results, bonuses and several rounds pending.
class EventMaker {
public:
    explicit EventMaker(int seed) : random_(seed) {}

    int below(std::size_t count) { return static_cast<int>(random_() % count); }
    bool one_in(int count) { return below(count) == 0; }

    Event event(int games_open = most_games_open) {
        const std::array<Scoring, 6> scales{{{},
                                             {},
                                             {{300}, {100}, {0}},
                                             {{200}, {100}, {0}},
                                             {{300}, {200}, {100}},
                                             {{100}, {0}, {0}}}};
        event_ = {.scoring = scales[below(scales.size())]};
        const bool round_robin = one_in(4);
        const int players = round_robin ? 3 + below(4) : 5 + below(most_players_made - 4);
        const int cycle = players - 1 + players % 2;
        event_.system = round_robin ? System::RoundRobin : System::Swiss;
        event_.rounds = round_robin ? cycle * (1 + below(2)) : 1 + below(6);
        for (int number = 1; number <= players; ++number) add_player(number);
        for (int round = 0; round < event_.rounds; ++round) {
            const std::vector<PlayerId> seats = round_robin ? circle(round) : shuffled(round);
            for (std::size_t board = 0; board < seats.size() / 2; ++board)
                pair(seats[board], seats[seats.size() - 1 - board], round);
        }
        leave_games_open(games_open);
        return event_;
    }

    // Every method in turn comes first or second, with any modifiers that it takes.
    std::string list(int turn) {
        std::vector<const Method*> chess;
        for (const Method& method : methods())
            if (!method.has(OtherGames) && !method.has(NeedsTeams)) chess.push_back(&method);
        std::string codes = code(*chess[turn % chess.size()]);
        const std::array usual{"BH/C1", "BH", "SB", "DE", "WIN"};
        if (one_in(4)) codes = say("{},{}", usual[below(usual.size())], codes);
        for (int more = below(4); more > 0; --more)
            codes +=
                "," + (one_in(2) ? usual[below(usual.size())] : code(*chess[below(chess.size())]));
        return codes;
    }

private:
    std::string code(const Method& method) {
        std::string text(method.code);
        if (method.has(HighCuts) && one_in(3))
            text += say("/M{}", 1 + below(2));
        else if (method.has(LowCuts) && one_in(2))
            text += say("/C{}", 1 + below(2));
        if (method.has(ForfeitsAsGames) && one_in(4)) text += "/P";
        if (method.has(Fore) && one_in(4)) text += "/F";
        if (method.has(Limit) && one_in(2)) text += "/L-1";
        if (method.has(Reversible) && one_in(2)) text += "/R";
        return text;
    }

    void add_player(int number) {
        Player& player = event_.players.emplace_back(Player{number, say("P{}", number)});
        player.rating = 1500 + 75 * below(8) + below(2);
        player.start_number = number;
        player.rounds.resize(event_.rounds);
        if (one_in(20))
            player.adjustments.push_back({below(event_.rounds + 1), {50 * below(4) - 100}});
    }

    std::vector<PlayerId> circle(int round) const {
        std::vector<PlayerId> seats(event_.players.size());
        std::iota(seats.begin(), seats.end(), 0);
        if (seats.size() % 2 == 1) seats.push_back(nobody);
        std::rotate(seats.begin() + 1, seats.begin() + 1 + round % (std::ssize(seats) - 1),
                    seats.end());
        return seats;
    }

    std::vector<PlayerId> shuffled(int round) {
        const std::array byes{Result::HalfBye, Result::ZeroBye, Result::FullBye, Result::Absent};
        std::vector<PlayerId> seats;
        for (PlayerId player = 0; player < std::ssize(event_.players); ++player) {
            std::vector<Pairing>& rounds = event_.players[player].rounds;
            const bool has_left = round > 1 && rounds[round - 1].result == Result::Absent;
            if (seats.size() >= 2 && (has_left || one_in(8)))
                rounds[round].result = has_left ? Result::Absent : byes[below(byes.size())];
            else
                seats.insert(seats.begin() + below(seats.size() + 1), player);
        }
        if (seats.size() % 2 == 1)
            event_.players[seats[seats.size() / 2]].rounds[round].result = Result::PairingBye;
        return seats;
    }

    void pair(PlayerId white, PlayerId black, int round) {
        using enum Result;
        const std::array<std::pair<Result, Result>, 7> results{{{Win, Loss},
                                                                {Draw, Draw},
                                                                {Loss, Win},
                                                                {ForfeitWin, ForfeitLoss},
                                                                {ForfeitLoss, ForfeitWin},
                                                                {ForfeitLoss, ForfeitLoss},
                                                                {Draw, Loss}}};
        if (white == nobody || black == nobody) return;
        const auto result = results[below(one_in(4) ? results.size() : 3)];
        event_.players[white].rounds[round] = {black, result.first, Colour::White};
        event_.players[black].rounds[round] = {white, result.second, Colour::Black};
    }

    // They are taken from the last round backward, and some are passed over.
    void leave_games_open(int most) {
        int left = most - below(2);
        const int kept_one_in = one_in(3) ? 2 : 12;
        for (int round = event_.rounds - 1; round >= 0; --round) {
            for (Player& player : event_.players) {
                Pairing& own = player.rounds[round];
                if (left == 0 || own.colour != Colour::White || one_in(kept_one_in)) continue;
                own.result = event_.players[own.opponent].rounds[round].result = Result::Pending;
                --left;
            }
        }
    }

    std::mt19937 random_;
    Event event_;
};

struct EventKind {
    std::string_view rules;
    Scoring scale{};
    std::string_view codes{};
    int boards = 0;
};
constexpr Scoring card_scale{{300}, {100}, {0}}, match_scale{{200}, {100}, {0}};
constexpr std::string_view codes_for_teams =
    "MPvGP,EMGSB,EMGSB/C1,EMMSB/C2,EGMSB,EGGSB/C1,BH:MP/"
    "C1,BH:GP,FB,AOB,KS,PS:GP,WIN,DE,EDE,EDEBT,BC,TBR,BBE,SSSC";
constexpr std::array<EventKind, 12> event_kinds{{
    {"magic", card_scale},
    {"pokemon", card_scale},
    {"go"},
    {"othello"},
    {"scrabble"},
    {"scores"},
    {"netrunner", {.win = {600}, .draw = {300}, .game_won = {300}, .game_drawn = {100}}},
    {"fide-2026",
     {.win = {200}, .draw = {100}, .game_won = {100}, .game_drawn = {50}},
     "BH/C1,SB,SB/C1,DE,WIN,KS"},
    {"fide-2026", match_scale, codes_for_teams, 3},
    {"fide-2024", match_scale, codes_for_teams, 2},
    {"olympiad", match_scale, codes_for_teams, 2},
    {"olympiad", match_scale, "EMGSB/C1,MPvGP,BH:MP/C1", 3},
}};

// Turns one of those events into one of another game, or of teams.
class OtherEventMaker : public EventMaker {
public:
    explicit OtherEventMaker(int seed)
        : EventMaker(seed), kind_(event_kinds[seed % event_kinds.size()]) {}

    [[nodiscard]] const RuleSet& rules() const { return rule_set_named(kind_.rules); }

    Event other_event() {
        constexpr int games_open = 3;
        Event made = event(games_open);
        made.scoring = kind_.scale;
        if (kind_.boards > 0) {
            made.teams = {.boards = kind_.boards,
                          .primary = one_in(3) ? TeamScore::GamePoints : TeamScore::MatchPoints};
            made.teams->line_ups.assign(made.players.size(),
                                        std::vector<std::vector<Board>>(made.rounds));
            if (one_in(4)) made.teams->board_scoring = {{300}, {100}, {0}};
        }
        for (PlayerId player = 0; player < std::ssize(made.players); ++player) {
            if (rules().has_handicaps) made.players[player].start_score = {100 * below(3) - 100};
            for (int round = 0; round < made.rounds; ++round)
                if (made.players[player].rounds[round].colour == Colour::White)
                    give_numbers(made, player, round);
        }
        return made;
    }

    // The game's usual list half the time, and otherwise any of its tie-breaks in any order.
    std::string other_list() {
        if (kind_.boards == 0 && one_in(2)) return std::string(rules().usual_list);
        const auto offered = split(kind_.codes.empty() ? rules().offered : kind_.codes, ',');
        std::string codes(offered[below(offered.size())]);
        for (int more = below(3); more > 0; --more)
            codes += say(",{}", offered[below(offered.size())]);
        return one_in(8) ? codes + ",PTS" : codes;
    }

    // A result that the outlook does not try, but that its proofs claim to cover.
    void enter_unlisted(Event& event, const PendingGame& game, Ending ending) {
        if (game.form == MatchForm::Margins) {
            const int total = rules().score_total;
            const Points level{100 * (total > 0 ? total / 2 : below(900))};
            const int widest = total > 0 ? total / 2 : 2000;
            const Points lead =
                Points{100} * (one_in(2) ? 1 : widest) * (1 - static_cast<int>(ending.outcome));
            ending = ending_on({level + lead, level - lead});
        }
        enter_result(event, game, ending);
        if (!game.fills_boards) return;
        for (int count = static_cast<int>(game.parts.size()); count > 1; --count) {
            const int one = game.parts[count - 1], other = game.parts[below(count)];
            for (const PlayerId side : {game.white, game.black}) {
                std::vector<Board>& boards = event.teams->line_ups[side][game.round_number - 1];
                std::swap(boards[one].result, boards[other].result);
            }
        }
    }

private:
    std::optional<MatchScore> any_score(const Event& event) {
        const auto whole = [](int own, int other, int drawn = 0) {
            return MatchScore{{100 * own}, {100 * other}, drawn};
        };
        if (rules().has_handicaps) return std::nullopt;
        if (event.scoring.game_won > Points{}) {
            const int won = below(3), lost = below(3 - won);
            return score_after(event, {}, {won, 2 - won - lost, lost});
        }
        if (rules().numbers == Numbers::Games)
            return one_in(2) ? whole(2, below(2)) : whole(below(2), 1 + below(2), below(2));
        const int own = 28 + below(9);
        return whole(own, rules().score_total > 0 ? rules().score_total - own : 28 + below(9));
    }

    // Some boards of a pending match are finished.
    MatchScore play_boards(Event& event, PlayerId home, int round) {
        const Pairing& match = event.players[home].rounds[round];
        Teams& teams = *event.teams;
        MatchScore score;
        for (int board = 0; board < teams.boards; ++board) {
            const Outcome outcome = outcomes[below(outcomes.size())];
            const bool is_open = match.result == Result::Pending && (board == 0 || !one_in(3));
            const Result own = is_open ? Result::Pending : white_result(outcome),
                         other = is_open ? Result::Pending : black_result(outcome);
            teams.line_ups[home][round].push_back({.result = own});
            teams.line_ups[match.opponent][round].push_back({.result = other});
            score = {score.own + teams.board_scoring.of(own),
                     score.other + teams.board_scoring.of(other)};
        }
        return score;
    }

    void give_numbers(Event& event, PlayerId player, int round) {
        Pairing& own = event.players[player].rounds[round];
        Pairing& other = event.players[own.opponent].rounds[round];
        if (is_forfeit(own.result)) return;
        if (rules().has_handicaps) own.handicap = below(3);
        other.handicap = -own.handicap;
        const auto score = event.teams ? play_boards(event, player, round) : any_score(event);
        if (score && own.result != Result::Pending)
            enter_result(event, {round + 1, player, own.opponent}, ending_on(*score));
    }

    EventKind kind_;
};

}  // namespace topboard::swiss
