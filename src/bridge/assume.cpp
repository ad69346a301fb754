#include "bridge/assume.hpp"

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace topboard::bridge {
namespace {

constexpr std::string_view assume_field = "assume";

struct AssumedTable {
    std::size_t session;
    const Board* board;
    TableResult* result;
    Side side;
};

// Where the pair sat for boards of this number, in the one session named or in any.
std::vector<AssumedTable> tables_of(std::span<Session> sessions, const Entrant& entrant,
                                    std::optional<int> session, int number) {
    std::vector<AssumedTable> tables;
    for (std::size_t s = 0; s < sessions.size(); ++s) {
        if (entrant.seats[s] == no_pair || (session && *session != static_cast<int>(s) + 1))
            continue;
        for (Board& board : sessions[s].boards) {
            if (board.number != number) continue;
            for (TableResult& result : board.results)
                for (const Side side : both_sides)
                    if (result.pair[side] == entrant.seats[s] &&
                        (tables.empty() || tables.back().session != s))
                        tables.push_back({s, &board, &result, side});
        }
    }
    return tables;
}

// A contract keeps the table's declarer unless it names another.
void assume_play(const AssumedTable& table, Play play, std::string_view text) {
    if (!play.declarer && play.contract && !play.contract->passed_out())
        play.declarer = table.result->play.declarer;
    const auto score = north_south_score(play, table.board->vulnerability);
    if (!score)
        fail_in(assume_field, "{} needs its {}, as in \"4S= N\" or \"3NT-1 E\"", quote(text),
                play.tricks ? "declarer" : "result");
    table.result->play = play;
    table.result->score = table_scores(*score);
}

void assume_score(const AssumedTable& table, std::string_view text) {
    const auto scores = trim(text).empty() ? std::nullopt : parse_table_score(text);
    if (!scores)
        fail_in(assume_field,
                "{} is not a result; give the pair's own score (420, -50), a contract (4S+1 N), "
                "Av+, Av, Av- or NP",
                quote(text));
    table.result->play = {};
    table.result->score[table.side] = scores->ns;
    table.result->score[other(table.side)] = scores->ew;
}

}  // namespace

Assumption assume_result(std::span<Session> sessions, const std::vector<Entrant>& entrants,
                         std::string_view text, std::optional<std::size_t> own) {
    const std::size_t equals = text.find('=');
    const std::string_view where = text.substr(0, equals);
    const std::size_t colon = where.find(':');
    const auto numbers = split(where.substr(0, colon), '/');
    const auto board = parse_integer(numbers.back());
    const auto session = numbers.size() == 2 ? parse_integer(numbers.front()) : std::nullopt;
    const bool names_pair = colon != std::string_view::npos;
    if (equals == std::string_view::npos || !board || numbers.size() != (session ? 2U : 1U) ||
        (!names_pair && !own))
        fail_in(assume_field, "{} is not understood; write {}", quote(text),
                own ? "BOARD=RESULT, as in 12=420 or \"12=4S+1 N\""
                    : "BOARD:PAIR=RESULT, as in 12:7=420");

    const std::size_t entrant = names_pair
                                    ? find_entrant(entrants, where.substr(colon + 1), assume_field)
                                    : own.value_or(0);
    const auto tables = tables_of(sessions, entrants[entrant], session, *board);
    if (tables.empty())
        fail_in(assume_field, "pair {} has no line on board {}; choose a board that it sat down to",
                entrants[entrant].id, trim(where.substr(0, colon)));
    if (tables.size() > 1)
        fail_in(assume_field,
                "there is a board {} in {} sessions; put the session first, as in {}/{}", *board,
                tables.size(), tables.back().session + 1, trim(text));

    const AssumedTable& table = tables.front();
    const Score before = table.result->score[table.side];
    const std::string_view result = text.substr(equals + 1);
    if (const auto play = parse_play(result))
        assume_play(table, *play, result);
    else
        assume_score(table, result);
    table.result->lead.clear();
    const auto* real = std::get_if<Real>(&table.result->score.ns);
    const bool possible = !real || is_possible_score(real->points, table.board->vulnerability);
    return {table.session,      *board,  entrant, before, table.result->score[table.side],
            table.result->play, possible};
}

}  // namespace topboard::bridge
