#include "read/swiss/table/crosstable.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/mirror.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/table/guess_columns.hpp"
#include "read/swiss/table/published.hpp"
#include "read/swiss/table/roster.hpp"
#include "read/swiss/table/round_cells.hpp"
#include "read/swiss/totals.hpp"
#include "read/swiss/written.hpp"

namespace topboard::read {
namespace {

using swiss::Result;

// Columns with no heading to say so are rounds if their games agree from both sides, and so are
// those between them in which everyone had a bye.
void guess_rounds_by_games(const Table& table, Mapping& mapping) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < mapping.width(); ++column)
        if (mapping.role(column) == Role::RoundResult ||
            (may_hold_results(mapping, column) && has_words_or_signs(table, column)))
            columns.push_back(column);
    if (columns.size() == mapping.columns(Role::RoundResult).size()) return;
    const RoundCells cells = read_round_cells(table, mapping, columns);
    // A few cells of any table may agree by chance.
    if (!mapping.has(Role::RoundResult) && cells.evidence().confirmed * 2 <= std::ssize(table.rows))
        return;
    for (std::size_t at = 0; at < cells.of_column.size(); ++at) {
        const Evidence& column = cells.of_column[at];
        if (column.confirmed * 2 > column.contradicted &&
            mapping.role(columns[at]) != Role::RoundResult)
            mapping.set(columns[at], Role::RoundResult, Origin::Content);
    }
    const std::vector<std::size_t> rounds = mapping.columns(Role::RoundResult);
    for (std::size_t at = 0; at < cells.of_column.size() && !rounds.empty(); ++at)
        if (columns[at] > rounds.front() && columns[at] < rounds.back() &&
            mapping.is_open(columns[at]) && table.heading[columns[at]].empty())
            mapping.set(columns[at], Role::RoundResult, Origin::Content);
}

[[noreturn]] void fail_on_cell(const swiss::Player& player, std::size_t round,
                               std::string_view text, const Notation& notation) {
    if (text.starts_with('#') || text.starts_with("Err:"))
        fail(Message("formula-in-cell",
                     "round {} of {} reads {}: a spreadsheet took the result for a formula",
                     round + 1, player.name, quote(text))
                 .remedy("use the original table, or paste it into cells formatted as text")
                 .at(player.line));
    fail(Message("unreadable-result",
                 "round {} of {} reads {}, which is not a result as the rest of the table writes "
                 "them (such as \"{}\")",
                 round + 1, player.name, quote(text), notation.example)
             .remedy("correct it")
             .at(player.line));
}

[[noreturn]] void refuse_rounds_without_opponents(const Table& table, std::size_t column) {
    const auto filled = std::find_if(table.rows.begin(), table.rows.end(),
                                     [&](const Row& row) { return !row[column].empty(); });
    if (filled == table.rows.end()) refuse_list_of_players(table);
    fail(Message("rounds-without-opponents",
                 "the rounds have cells such as {}, which do not say both the opponent and the "
                 "result in a way that is known",
                 quote((*filled)[column]))
             .remedy("write both, as in 12w1 or W12, or use a list of games headed Round, White, "
                     "Black, Result")
             .at(filled->line));
}

// A Go table has a handicap in each cell, or else each player's grade: "12+/w0", "3D", "14 Kyu".
void refuse_go(const Table& table, const Mapping& mapping, const Notation& notation) {
    const auto is_grade = [](std::string_view cell) {
        const std::string plain = plain_result(cell);
        const std::size_t digits = plain.find_first_not_of("0123456789");
        return digits > 0 && digits <= 2 &&
               is_any_of(plain.substr(digits), {"k", "d", "kyu", "dan"});
    };
    bool graded = false;
    for (const std::size_t column : mapping.columns(Role::Detail))
        graded = graded || mostly(table, column, is_grade);
    if (notation.family == Notation::Family::Go || graded)
        fail(Message("go-table",
                     "this looks like a Go table, but it cannot be read as one in this form")
                 .remedy("write each round as in 12+ or 12-/w0, and leave its table and columns "
                         "to be found")
                 .at(table.rows.front().line));
}

// chess-results shows the first 150 rows of a long list unless it is asked for all of them.
void refuse_first_page(const CellRows& rows, const Table& table) {
    constexpr int page = 150;
    if (rows.size() != page) return;
    int highest = 0;
    for (const auto& row : rows)
        for (const RoundCell& cell : row) highest = std::max(highest, cell.opponent);
    if (highest > page)
        fail(Message("first-page-only",
                     "the list is cut off at 150 rows, but its games name players up to number {}",
                     highest)
                 .remedy("on chess-results choose \"Show complete list\", then copy or save the "
                         "page again")
                 .at(table.rows.back().line));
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
            if (found == 1) rows[row][round].opponent = event.players[meant].number;
        }
    }
}

// "4w+" is a forfeit only in a table that has another way to write a game that was won.
bool signs_mean_games(const CellRows& rows) {
    constexpr int most_forfeits_before_any_game = 2;
    int forfeits = 0;
    for (const auto& row : rows) {
        for (const RoundCell& cell : row) {
            if (cell.opponent > 0 && cell.points) return false;
            forfeits += is_forfeit(cell.result);
        }
    }
    return forfeits > most_forfeits_before_any_game;
}

// Until the scale is known, `unusual` holds a cell's figure, and a draw or a bye stands for it.
swiss::Pairing pairing_of(const RoundCell& cell, char32_t white) {
    swiss::Pairing pairing{cell.opponent > 0 ? cell.opponent : swiss::nobody, cell.result};
    if (cell.colour == 'f') {
        const bool won = cell.points ? cell.points->hundredths >= 100 : cell.result == Result::Win;
        const bool lost = cell.points ? cell.points->hundredths == 0 : cell.result == Result::Loss;
        if (!is_forfeit(cell.result) && cell.result != Result::Pending)
            pairing.result = won    ? Result::ForfeitWin
                             : lost ? Result::ForfeitLoss
                                    : Result::ForfeitDraw;
        return pairing;
    }
    pairing.unusual = cell.points;
    if (cell.points) pairing.result = cell.opponent > 0 ? Result::Draw : Result::PairingBye;
    if (cell.colour != 0 && white != 0)
        pairing.colour = cell.colour == white ? swiss::Colour::White : swiss::Colour::Black;
    return pairing;
}

void put_cells(const RoundCells& cells, swiss::Event& event) {
    const char32_t white = letter_for_white(cells.rows);
    const bool games =
        cells.notation->family == Notation::Family::ChessResults && signs_mean_games(cells.rows);
    if (games)
        event.notes.add(
            Message("signs-are-games", "+ and - are read as games won and lost, not as forfeits."));
    for (std::size_t row = 0; row < cells.rows.size(); ++row) {
        event.players[row].rounds.reserve(event.rounds);
        for (RoundCell cell : cells.rows[row]) {
            if (games && cell.opponent > 0 && is_forfeit(cell.result))
                cell.result = cell.result == Result::ForfeitWin ? Result::Win : Result::Loss;
            event.players[row].rounds.push_back(pairing_of(cell, white));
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
                fail(Message("off-the-scale",
                             "in round {} {} scores {}, but the rest of the table has {}",
                             round + 1, player.name, with_halves(points.exact()),
                             scale_in_words(event.scoring))
                         .remedy("correct it")
                         .at(player.line));
            pairing.result = *result;
            byes += *result == Result::PairingBye;
        }
    }
    if (byes > 0)
        event.notes.add(Message("pairing-bye-assumed",
                                "A win's points with no opponent are read as a pairing bye ({}). "
                                "The table does not say why they were given.",
                                counted(byes, "case")));
}

// Vega's pages show colours and forfeits only by the look of a cell, which a copy as text loses.
void warn_of_lost_forfeits(const RoundCells& cells, const Table& table, swiss::Event& event) {
    const auto has_colour = [](const std::vector<RoundCell>& row) {
        return std::any_of(row.begin(), row.end(),
                           [](const RoundCell& cell) { return cell.colour != 0; });
    };
    const auto names_vega = [](const Row& row) { return contains(row[0], "Vega"); };
    if (cells.notation->results == Notation::Results::Points &&
        std::none_of(cells.rows.begin(), cells.rows.end(), has_colour) &&
        std::any_of(table.below.begin(), table.below.end(), names_vega))
        event.notes.warn(Message("forfeits-not-shown",
                                 "This copy of Vega's page does not show forfeits, so any forfeit "
                                 "counts as a game played.")
                             .remedy("If there were some, save the page and open that file."));
}

void name_the_source(const RoundCells& cells, const Mapping& mapping, swiss::Event& event) {
    const Notation& notation = *cells.notation;
    const bool draughts = event.scoring == make_scale({200}, {100}, {0});
    event.source = draughts        ? "draughts crosstable"
                   : cells.by_name ? "crosstable"
                                   : notation.source;
    event.reading.notation = notation.example;
    // Clubs everywhere keep running scores, but only US Chess has members' numbers beside them.
    const bool running = notation.results == Notation::Results::RunningScore;
    event.us_chess_table = notation.family == Notation::Family::UsChess && !cells.by_name &&
                           (!running || mapping.has(Role::OtherId));
    const auto is_buchholz = [](const swiss::Column& c) { return c.code.starts_with("BH"); };
    if (notation.family == Notation::Family::French && event.rules.empty() &&
        std::any_of(event.columns.begin(), event.columns.end(), is_buchholz))
        event.rules = "virtual-opponent";  // Papi's way with unplayed rounds.
}

}  // namespace

char32_t letter_for_white(const CellRows& rows) {
    std::map<char32_t, int> letters;
    for (const auto& row : rows)
        for (const RoundCell& cell : row)
            if (cell.colour != 0 && cell.colour != 'f') ++letters[cell.colour];
    int most = 0;
    for (const auto& [letter, count] : letters) most = std::max(most, count);
    for (const char32_t white : std::u32string_view(U"wбλvhtb"))
        if (letters[white] * 2 > most) return white;
    return 0;
}

void mend_opponents(CellRows& rows, const Table& table, const swiss::Event& event) {
    refuse_first_page(rows, table);
    resolve_shared_ranks(rows, event);
}

void guess_rounds_by_headings(const Table& table, Mapping& mapping) {
    if (const auto run = find_run(table.heading.cells)) {
        const auto has_games = [&](std::size_t column) {
            return has_words_or_signs(table, column);
        };
        if (run->says_rounds || std::any_of(run->columns.begin(), run->columns.end(), has_games))
            for (const std::size_t column : run->columns)
                if (mapping.is_open(column))
                    mapping.set(column, Role::RoundResult, Origin::Heading);
    }
}

void guess_crosstable(const Table& table, Mapping& mapping) {
    guess_rounds_by_headings(table, mapping);
    guess_names_and_numbers(table, mapping);
    guess_rounds_by_games(table, mapping);
    if (!mapping.has(Role::RoundResult)) return;
    guess_other_columns(table, mapping, [&] {
        return read_round_cells(table, mapping, columns_in_order(table, mapping, Role::RoundResult))
            .rows;
    });
}

Evidence weigh_crosstable(const Table& table, const Mapping& mapping) {
    return read_round_cells(table, mapping, columns_in_order(table, mapping, Role::RoundResult))
        .evidence();
}

Results read_crosstable(const Table& table, const Mapping& mapping, Source& source,
                        const ReadOptions& options) {
    const std::vector<std::size_t> columns = columns_in_order(table, mapping, Role::RoundResult);
    swiss::Event event = read_roster(table, mapping);
    check_round_limit(columns.size(), table.rows.front().line);
    event.rounds = static_cast<int>(columns.size());
    RoundCells cells = read_round_cells(table, mapping, columns);
    if (cells.notation == nullptr) refuse_rounds_without_opponents(table, columns.front());
    refuse_go(table, mapping, *cells.notation);
    set_numbers(cells.numbers, event);
    if (const auto at = cells.first_unreadable)
        fail_on_cell(event.players[at->first], at->second,
                     table.rows[at->first][columns[at->second]], *cells.notation);
    if (cells.evidence().confirmed < cells.evidence().read)
        mend_opponents(cells.rows, table, event);
    put_cells(cells, event);
    link_opponents(event);
    figures_to_results(event);
    read_published(table, mapping, event);
    check_results(table, source, options.swiss, event);
    name_the_source(cells, mapping, event);
    warn_of_lost_forfeits(cells, table, event);
    return event;
}

}  // namespace topboard::read
