#include "report/teams/matches.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/changes.hpp"
#include "swiss/match_score.hpp"
#include "swiss/teams/boards.hpp"

namespace topboard::report {
namespace {

using swiss::Board;
using swiss::nobody;
using swiss::PlayerId;
using swiss::Result;
using swiss::TeamScore;

// One board of a match, from both sides.
struct FacingBoards {
    int number = 0;
    Board own{}, other{};
};

std::vector<FacingBoards> facing_boards(const swiss::Event& event, PlayerId team, int round) {
    const auto& line_ups = event.teams->line_ups;
    std::vector<FacingBoards> boards;
    if (line_ups.empty()) return boards;
    const PlayerId opponent = event.players[team].rounds[round].opponent;
    const std::vector<Board>& own = line_ups[team][round];
    for (std::size_t i = 0; i < own.size(); ++i) {
        const bool faced = opponent != nobody && i < line_ups[opponent][round].size();
        boards.push_back(
            {static_cast<int>(i) + 1, own[i], faced ? line_ups[opponent][round][i] : Board{}});
    }
    return boards;
}

std::string seated_at(const swiss::Teams& teams, const Board& board) {
    return board.member == nobody ? "" : teams.members[board.member].player.name;
}

std::string board_result(const swiss::Teams& teams, const FacingBoards& board) {
    if (board.own.result == Result::Pending) return "pending";
    if (board.own.result == Result::Absent) return "not given";
    return say("{}-{}{}", shown(points_on(teams, board.own)), shown(points_on(teams, board.other)),
               is_forfeit(board.own.result) ? " forfeit" : "");
}

std::string_view colour_name(swiss::Colour colour) {
    return colour == swiss::Colour::White ? "white" : colour == swiss::Colour::Black ? "black" : "";
}

class MatchesWriter {
public:
    explicit MatchesWriter(const swiss::Evaluator& evaluator)
        : event_(evaluator.table().event()),
          teams_(*event_.teams),
          match_points_(evaluator.table(TeamScore::MatchPoints)),
          game_points_(evaluator.table(TeamScore::GamePoints)),
          last_shown_(std::min(event_.rounds,
                               evaluator.setup().scope.last_round.value_or(event_.rounds))) {}

    [[nodiscard]] Table matches(PlayerId team) const {
        Table table{.id = "matches",
                    .columns = {{"Rd", Align::Right, "Round", "round"},
                                {"Opponent", Align::Prose, "", "opponent"},
                                {"Result", Align::Left, "", "result"}}};
        const std::size_t words = table.columns.size();
        table.columns.push_back({"MP", Align::Right, "Match points", "match_points"});
        if (teams_.boards > 0)
            table.columns.push_back({"GP", Align::Right, "Game points", "game_points"});
        const auto add_scores = [&](std::vector<Cell>& cells, swiss::Points matches,
                                    swiss::Points games, Mark mark) {
            cells.resize(words);
            cells.push_back(figure(matches, mark));
            if (teams_.boards > 0) cells.push_back(figure(games, mark));
        };

        for (int round = 0; round < match_points_.rounds(); ++round) {
            const swiss::Entry& entry = match_points_.row(team)[round];
            if (!event_.has_round_order && match_points_.is_free(entry) &&
                entry.points == swiss::Points{})
                continue;
            add_scores(table.rows.emplace_back(match_cells(team, round)), entry.points,
                       game_points_.row(team)[round].points, Mark::None);
            table.keys.push_back(key_of_team(event_, entry.opponent));
        }
        for (int round = match_points_.last_round_number(); round < last_shown_; ++round) {
            const swiss::Pairing& next = event_.players[team].rounds[round];
            if (next.result != Result::Pending) continue;
            table.rows.push_back({figure(round + 1),
                                  event_.players[next.opponent].name,
                                  {match_result(next), Mark::Muted}});
            table.rows.back().resize(table.columns.size());
            table.keys.push_back(key_of_team(event_, next.opponent));
        }
        if (match_points_.bonus(team) != swiss::Points{} ||
            game_points_.bonus(team) != swiss::Points{}) {
            add_scores(table.rows.emplace_back(std::vector<Cell>{"", "", "bonus or penalty"}),
                       match_points_.bonus(team), game_points_.bonus(team), Mark::None);
            table.keys.emplace_back();
        }
        table.footer = {"", "Total"};
        add_scores(table.footer, match_points_.score(team), game_points_.score(team), Mark::Strong);
        return without_made_up_rounds(std::move(table));
    }

    // Those of every match, or with an `opponent` of the matches against that team.
    [[nodiscard]] Table boards(PlayerId team, PlayerId opponent) const {
        Table table{.id = "boards",
                    .columns = {{"Rd", Align::Right, "Round", "round"},
                                {"Bd", Align::Right, "Board", "board"},
                                {event_.players[team].name, Align::Prose, "", "name"},
                                {"Opponent", Align::Prose, "", "opponent"},
                                {"Result", Align::Left, "", "result"}}};
        for (int round = 0; round < match_points_.rounds(); ++round) {
            const int number = match_points_.round_number(round);
            const swiss::Pairing& pairing = event_.players[team].rounds[number - 1];
            const auto facing = facing_boards(event_, team, number - 1);
            if (facing.empty() || pairing.opponent == nobody ||
                (opponent != nobody && pairing.opponent != opponent))
                continue;
            table.rows.push_back({figure(number),
                                  "",
                                  "",
                                  {event_.players[pairing.opponent].name, Mark::Strong},
                                  {match_result(pairing), Mark::Strong}});
            for (const FacingBoards& board : facing)
                table.rows.push_back({"", figure(board.number, Mark::Muted), with_colour(board.own),
                                      seated_at(teams_, board.other), board_result(teams_, board)});
        }
        return without_made_up_rounds(std::move(table));
    }

    [[nodiscard]] Object data(PlayerId team) const {
        List rounds;
        for (int round = 0; round < match_points_.rounds(); ++round) {
            const swiss::Entry& entry = match_points_.row(team)[round];
            Object match{
                {"round", match_points_.round_number(round)},
                {"opponent",
                 entry.opponent == nobody ? Value() : Value(event_.players[entry.opponent].number)},
                {"result", key_for(entry.result)},
                {"match_points", number(entry.points)}};
            add_match_keys(match, event_, team, match_points_.round_number(round) - 1);
            rounds.emplace_back(std::move(match));
        }
        return {{"number", event_.players[team].number}, {"rounds", std::move(rounds)}};
    }

private:
    [[nodiscard]] Table without_made_up_rounds(Table table) const {
        if (event_.has_round_order) return table;
        table.columns.erase(table.columns.begin());
        for (std::vector<Cell>& cells : table.rows) cells.erase(cells.begin());
        if (!table.footer.empty()) table.footer.erase(table.footer.begin());
        return table;
    }

    [[nodiscard]] std::string with_colour(const Board& board) const {
        std::string name = seated_at(teams_, board);
        if (name.empty() || board.colour == swiss::Colour::None) return name;
        return say("{} ({})", name, colour_name(board.colour).front());
    }

    [[nodiscard]] std::vector<Cell> match_cells(PlayerId team, int round) const {
        const int number = match_points_.round_number(round);
        const swiss::Pairing& pairing = event_.players[team].rounds[number - 1];
        return {figure(number), opponent_of(match_points_, match_points_.row(team)[round]),
                say("{}{}", pairing.opponent == nobody ? "" : match_result(pairing),
                    is_corrected(event_, team, number) ? " (corrected)" : "")};
    }

    const swiss::Event& event_;
    const swiss::Teams& teams_;
    const swiss::Crosstable &match_points_, &game_points_;
    int last_shown_;  // A round that is paired is shown before it counts.
};

}  // namespace

std::string match_result(const swiss::Pairing& pairing) {
    const Result result = pairing.result;
    if (!is_game(result) && !is_forfeit(result)) return std::string(words_for(result));
    const std::string_view verb = result == Result::Win || result == Result::ForfeitWin ? "won"
                                  : result == Result::Loss || result == Result::ForfeitLoss
                                      ? "lost"
                                      : "drew";
    if (is_forfeit(result)) return say("{} by forfeit", verb);
    return pairing.score ? say("{} {}", verb, score_text(*pairing.score)) : std::string(verb);
}

std::string match_told(const swiss::Event& event, PlayerId team, int round_number) {
    const swiss::Pairing& pairing = event.players[team].rounds[round_number - 1];
    const Result result = pairing.result;
    return say("{} {}{}{}",
               result == Result::Win || result == Result::ForfeitWin     ? "beat"
               : result == Result::Loss || result == Result::ForfeitLoss ? "lost to"
                                                                         : "drew with",
               event.players[pairing.opponent].name,
               is_forfeit(result) ? " by forfeit"
               : pairing.score    ? " " + score_text(*pairing.score)
                                  : "",
               event.has_round_order ? say(" in round {}", round_number) : "");
}

Cell opponent_of(const swiss::Crosstable& table, const swiss::Entry& entry) {
    if (entry.opponent != nobody) return table.event().players[entry.opponent].name;
    return {say("({})", table.is_free(entry) ? "free round" : words_for(entry.result)),
            Mark::Muted};
}

std::string key_of_team(const swiss::Event& event, PlayerId team) {
    return team == nobody ? "" : std::to_string(event.players[team].number);
}

void add_match_keys(Object& data, const swiss::Event& event, PlayerId team, int round) {
    const swiss::Teams& teams = *event.teams;
    const swiss::Pairing& pairing = event.players[team].rounds[round];
    const bool known = teams.boards > 0 && pairing.result != Result::Pending;
    data.push_back({"game_points", known ? number(game_points(event, pairing)) : Value()});
    data.push_back({"opponent_game_points",
                    known && pairing.opponent != nobody
                        ? number(game_points(event, event.players[pairing.opponent].rounds[round]))
                        : Value()});
    List boards;
    for (const FacingBoards& board : facing_boards(event, team, round))
        boards.emplace_back(Object{{"board", board.number},
                                   {"name", text_or_null(seated_at(teams, board.own))},
                                   {"opponent_name", text_or_null(seated_at(teams, board.other))},
                                   {"colour", text_or_null(colour_name(board.own.colour))},
                                   {"result", key_for(board.own.result)},
                                   {"points", number(points_on(teams, board.own))}});
    data.push_back({"boards", std::move(boards)});
}

void add_matches(Report& report, const swiss::Evaluator& evaluator,
                 const std::vector<PlayerId>& teams) {
    const swiss::Event& event = evaluator.table().event();
    const MatchesWriter writer(evaluator);
    const bool two = teams.size() == 2;
    List data;
    for (const PlayerId team : teams) data.emplace_back(writer.data(team));
    report.set("matches", std::move(data));
    if (evaluator.table().rounds() == 0) return;

    report.add(Heading{"Matches", "matches"});
    for (const PlayerId team : teams) {
        if (two) report.add(Paragraph{event.players[team].name + ":", Mark::None, "whose"});
        report.add(writer.matches(team));
    }
    Table boards = writer.boards(teams.front(), two ? teams.back() : nobody);
    if (boards.rows.empty()) return;
    report.add(Heading{two ? "The boards when they met" : "Boards", "boards"});
    report.add(std::move(boards));
}

}  // namespace topboard::report
