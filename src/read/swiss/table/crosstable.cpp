#include "read/swiss/table/crosstable.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/mirror.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/table/published.hpp"
#include "read/swiss/table/roster.hpp"
#include "read/swiss/totals.hpp"
#include "read/swiss/written.hpp"

namespace topboard::read {
namespace {

using swiss::Result;
using CellRows = std::vector<std::vector<RoundCell>>;

[[noreturn]] void fail_on_cell(const swiss::Player& player, std::size_t round,
                               std::string_view text, const Notation& notation) {
    if (text.starts_with('#') || text.starts_with("Err:"))
        fail_at(player.line,
                "round {} of {} reads {}: a spreadsheet took the result for a formula; "
                "use the original table, or paste it into cells formatted as text",
                round + 1, player.name, quote(text));
    fail_at(player.line,
            "round {} of {} reads {}, which is not a result as the rest of the table writes them "
            "(such as \"{}\"); correct it",
            round + 1, player.name, quote(text), notation.example);
}

// US Chess has a W or a B under each game. If every game has one, their order is enough.
void add_colours(const Row& second_line, std::size_t first_round, std::vector<RoundCell>& cells) {
    const std::string line = lower(join(second_line.cells, " "));
    auto letters = words(line);
    std::erase_if(letters, [](std::string_view word) { return word != "w" && word != "b"; });
    const auto has_opponent = [](const RoundCell& cell) { return cell.opponent > 0; };
    const bool in_order =
        std::count_if(cells.begin(), cells.end(), has_opponent) == std::ssize(letters);
    for (std::size_t round = 0, next = 0; round < cells.size(); ++round) {
        if (!has_opponent(cells[round])) continue;
        const std::string letter =
            lower(in_order ? letters[next++] : second_line[first_round + round]);
        if (letter == "w" || letter == "b") cells[round].colour = letter == "w" ? U'w' : U'b';
    }
}

CellRows read_cells(const PlayerTable& table, const CrosstableShape& shape,
                    const swiss::Event& event) {
    CellRows rows(table.rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        rows[row].reserve(shape.rounds.count);
        for (std::size_t round = 0; round < shape.rounds.count; ++round) {
            const std::size_t column = shape.rounds.first + round;
            const std::string_view text = table.rows[row][column];
            auto cell = read_round_cell(*shape.notation, plain_result(text));
            if (!cell) fail_on_cell(event.players[row], round, text, *shape.notation);
            rows[row].push_back(*cell);
        }
        if (const Row* second = table.second_lines[row])
            add_colours(*second, shape.rounds.first, rows[row]);
    }
    return rows;
}

// B is Black beside W, but White (blancs, blancas, beyaz) beside N or S.
char32_t letter_for_white(const CellRows& rows) {
    std::map<char32_t, int> letters;
    for (const auto& row : rows)
        for (const RoundCell& cell : row)
            if (cell.colour != 0) ++letters[cell.colour];
    int most = 0;
    for (const auto& [letter, count] : letters) most = std::max(most, count);
    for (const char32_t white : std::u32string_view(U"wбλvhtb"))
        if (letters[white] * 2 > most) return white;
    return 0;
}

// Cells may name an opponent by a rank that several rows share. The one meant names the player
// back.
void resolve_shared_ranks(CellRows& rows, const swiss::Event& event) {
    constexpr int largest_group = 64;
    const int count = static_cast<int>(rows.size());
    const auto rank = [&](int row) { return event.players[row].published.rank.value_or(row + 1); };
    const CellRows written = rows;
    for (int row = 0; row < count; ++row) {
        for (std::size_t round = 0; round < rows[row].size(); ++round) {
            const RoundCell& own = written[row][round];
            const int first = own.opponent - 1;
            if (first < 0 || first >= count) continue;
            int found = 0, meant = 0;
            for (int other = first;
                 other < std::min(count, first + largest_group) && rank(other) == own.opponent;
                 ++other) {
                const RoundCell& mirror = written[other][round];
                const bool names_back = mirror.opponent == rank(row) || mirror.opponent == row + 1;
                const bool fits = own.colour == 0 || own.colour != mirror.colour;
                if (other == row || !names_back || !fits) continue;
                ++found;
                meant = other;
            }
            if (found == 1) rows[row][round].opponent = meant + 1;
        }
    }
}

// "4w+" is a forfeit only in a table that has another way to write a game that was won.
bool signs_mean_games(const CellRows& rows) {
    int forfeits = 0;
    for (const auto& row : rows) {
        for (const RoundCell& cell : row) {
            if (cell.opponent > 0 && cell.points) return false;
            forfeits += is_forfeit(cell.result);
        }
    }
    return forfeits > 2;
}

void put_cells(const CellRows& rows, const Notation& notation, swiss::Event& event) {
    const char32_t white = letter_for_white(rows);
    const bool games = notation.family == Notation::Family::ChessResults && signs_mean_games(rows);
    if (games) event.notes.add("+ and - are read as games won and lost, not as forfeits.");
    for (std::size_t row = 0; row < rows.size(); ++row) {
        event.players[row].rounds.reserve(event.rounds);
        for (const RoundCell& cell : rows[row]) {
            swiss::Pairing pairing{.result = cell.result, .unusual = cell.points};
            if (cell.opponent > 0) pairing.opponent = cell.opponent;
            // Until the scale is known, `unusual` holds the figure and any game stands for them
            // all.
            if (cell.points) pairing.result = cell.opponent > 0 ? Result::Draw : Result::PairingBye;
            if (games && is_forfeit(cell.result))
                pairing.result = cell.result == Result::ForfeitWin ? Result::Win : Result::Loss;
            if (cell.colour != 0 && white != 0)
                pairing.colour = cell.colour == white ? swiss::Colour::White : swiss::Colour::Black;
            event.players[row].rounds.push_back(pairing);
        }
    }
}

swiss::Scoring scale_of_cells(const swiss::Event& event) {
    ScaleFinder finder;
    for (const swiss::Player& player : event.players) {
        for (int round = 0; round < event.rounds; ++round) {
            const swiss::Pairing& own = player.rounds[round];
            if (own.opponent == swiss::nobody || !own.unusual) continue;
            if (const auto other = event.players[own.opponent].rounds[round].unusual)
                finder.add(*own.unusual, *other);
        }
    }
    return finder.scale();
}

void figures_to_results(swiss::Event& event) {
    adopt_scale(event, scale_of_cells(event));
    int byes = 0;
    for (swiss::Player& player : event.players) {
        for (int round = 0; round < event.rounds; ++round) {
            swiss::Pairing& pairing = player.rounds[round];
            if (!pairing.unusual) continue;
            const swiss::Points points = *std::exchange(pairing.unusual, std::nullopt);
            const auto result = pairing.opponent == swiss::nobody
                                    ? bye_worth(points, event.scoring)
                                    : game_worth(points, event.scoring);
            if (!result)
                fail_at(player.line,
                        "in round {} {} scores {}, but the rest of the table has {}; "
                        "correct it",
                        round + 1, player.name, with_halves(points.exact()),
                        scale_in_words(event.scoring));
            pairing.result = *result;
            byes += *result == Result::PairingBye;
        }
    }
    if (byes > 0)
        event.notes.add(
            say("A win's points with no opponent are read as a pairing bye ({}). "
                "The table does not say why they were given.",
                counted(byes, "case")));
}

// chess-results shows the first 150 rows of a long list unless it is asked for all of them.
void refuse_first_page(const CellRows& rows, const PlayerTable& table) {
    constexpr int page = 150;
    if (rows.size() != page) return;
    int highest = 0;
    for (const auto& row : rows)
        for (const RoundCell& cell : row) highest = std::max(highest, cell.opponent);
    if (highest > page)
        fail_at(table.rows.back().line,
                "the list is cut off at 150 rows, but its games name players up to number {}; on "
                "chess-results choose \"Show complete list\", then copy or save the page again",
                highest);
}

void name_the_source(const Notation& notation, swiss::Event& event) {
    const bool draughts = event.scoring == make_scale({200}, {100}, {0});
    event.source = draughts ? "draughts crosstable" : notation.source;
    event.us_chess_table = notation.family == Notation::Family::UsChess;
    const auto is_buchholz = [](const swiss::Column& c) { return c.code.starts_with("BH"); };
    if (notation.family == Notation::Family::French && event.rules.empty() &&
        std::any_of(event.columns.begin(), event.columns.end(), is_buchholz))
        event.rules = "virtual-opponent";  // Papi's way with unplayed rounds.
}

}  // namespace

void read_crosstable(const PlayerTable& table, const CrosstableShape& shape,
                     const EventOptions& options, swiss::Event& event) {
    check_round_limit(shape.rounds.count, table.rows.front().line);
    event.rounds = static_cast<int>(shape.rounds.count);
    read_roster(table, shape.rounds, shape.numbering, event);
    CellRows rows = read_cells(table, shape, event);
    if (shape.rounds.faults > 0) refuse_first_page(rows, table);
    if (shape.rounds.faults > 0 && !shape.numbering.column) resolve_shared_ranks(rows, event);
    put_cells(rows, *shape.notation, event);
    link_opponents(event);
    figures_to_results(event);
    read_published(table, shape.rounds, options, event);
    name_the_source(*shape.notation, event);
}

}  // namespace topboard::read
