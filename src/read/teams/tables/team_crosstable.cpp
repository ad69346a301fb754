// The schema of a table with a row for each team and a column for each round.
#include <algorithm>
#include <unordered_map>

#include "core/error.hpp"
#include "core/text.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/mirror.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/table/crosstable.hpp"
#include "read/swiss/table/find_tables.hpp"
#include "read/swiss/table/guess_columns.hpp"
#include "read/swiss/table/published.hpp"
#include "read/swiss/table/roster.hpp"
#include "read/swiss/table/round_cells.hpp"
#include "read/teams/tables/columns.hpp"
#include "read/teams/tables/figures.hpp"
#include "read/teams/tables/schemas.hpp"
#include "read/teams/tables/written_matches.hpp"

namespace topboard::read {
namespace {

// A cell's figure is the team's game points, which can be as large as a player's running score.
// Signs and letters give only the result of the match.
const std::vector<Notation>& team_notations() {
    static const auto all = [] {
        using enum Notation::Results;
        std::vector<Notation> found{{"12w2½", "ocr", RunningScore},
                                    {"2½ w12", "rCo", RunningScore},
                                    {"2½ (12w)", "roc", RunningScore},
                                    {"w12 2½", "Cor", RunningScore},
                                    {"12 2½ w", "orC", RunningScore}};
        for (const Notation& notation : notations())
            if ((notation.results == Signs || notation.results == Letters) &&
                notation.family != Notation::Family::Go)
                found.push_back(notation);
        return found;
    }();
    return all;
}

std::optional<RoundCell> team_round_cell(const Notation& notation, std::string_view text) {
    const std::string whole = plain_cell(text);
    std::string_view plain = whole;
    // chess-results writes a round without an opponent as "0w0", or as "0w2" for a bye.
    if (plain.size() > 2 && plain[0] == '0' && is_letter(plain[1])) plain.remove_prefix(2);
    if (const auto cell = read_round_cell(notation, plain)) return cell;
    // The score may be followed by a mark of forfeit, or by the opponent's: "12w4F", "12w3:1".
    const bool forfeit = plain.ends_with('f') || plain.ends_with('k');
    const std::size_t end = forfeit ? plain.size() - 1 : plain.find_last_of(":-");
    auto cell = read_round_cell(notation, plain.substr(0, end));
    if (!cell || !cell->points || cell->opponent == 0) return std::nullopt;
    if (forfeit) cell->colour = 'f';
    return cell;
}

struct TeamCells {
    const Notation* notation = nullptr;
    CellRows rows{};
    std::vector<int> numbers{};
    Evidence evidence{};
    ScoreTally tally{};
    std::optional<std::pair<std::size_t, std::size_t>> first_unreadable{};  // Row and round.
};

TeamCells cells_in_notation(const Table& table, const std::vector<std::size_t>& columns,
                            const Notation& notation) {
    TeamCells cells{&notation, CellRows(table.rows.size())};
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        for (std::size_t round = 0; round < columns.size(); ++round) {
            const auto cell = team_round_cell(notation, table.rows[row][columns[round]]);
            cells.rows[row].push_back(cell.value_or(RoundCell{}));
            cells.evidence.read += cells.rows[row].back().opponent > 0;
            cells.evidence.contradicted += !cell;
            if (!cell && !cells.first_unreadable) cells.first_unreadable = {row, round};
        }
    }
    return cells;
}

TeamCells with_numbers(TeamCells cells, const std::vector<int>& numbers) {
    cells.numbers = numbers;
    std::unordered_map<int, std::size_t> row_of(numbers.size());
    for (std::size_t row = 0; row < numbers.size(); ++row) row_of.emplace(numbers[row], row);
    for (std::size_t row = 0; row < numbers.size(); ++row) {
        for (std::size_t round = 0; round < cells.rows[row].size(); ++round) {
            const RoundCell& own = cells.rows[row][round];
            const auto other = row_of.find(own.opponent);
            if (other == row_of.end() || other->second <= row) continue;
            const RoundCell& mirror = cells.rows[other->second][round];
            if (mirror.opponent != numbers[row]) continue;
            cells.evidence.confirmed += 2;
            cells.tally.add({.points = own.points}, {.points = mirror.points});
        }
    }
    return cells;
}

// The notation and the numbering under which the most matches agree from both sides.
TeamCells read_team_cells(const Table& table, const Mapping& mapping,
                          const std::vector<std::size_t>& columns) {
    const auto numberings = possible_numberings(table, mapping);
    TeamCells best;
    for (const Notation& notation : team_notations()) {
        const TeamCells cells = cells_in_notation(table, columns, notation);
        if (cells.evidence.read == 0) continue;
        for (const std::vector<int>& numbers : numberings) {
            TeamCells numbered = with_numbers(cells, numbers);
            if (best.notation == nullptr || numbered.evidence.score() > best.evidence.score())
                best = std::move(numbered);
            if (best.evidence.confirmed == best.evidence.read && !best.first_unreadable)
                return best;
        }
    }
    return best;
}

// A player's cell has no figure such as 2½, unless it is a running score.
bool may_be_team_crosstable(const Table& table) {
    constexpr std::size_t enough_rows = 20;
    const auto has_score = [](const std::string& cell) {
        const auto read = has_letter(cell) && (contains(cell, "½") || contains(cell, "5"))
                              ? team_round_cell(team_notations().front(), cell)
                              : std::nullopt;
        return read && read->opponent > 0 && read->points > swiss::Points{100};
    };
    const auto rows = table.rows.first(std::min(enough_rows, table.rows.size()));
    return has_team_rows(table) || std::any_of(rows.begin(), rows.end(), [&](const Row& row) {
               return std::any_of(row.cells.begin(), row.cells.end(), has_score);
           });
}

std::vector<Table> find_team_crosstables(Source& source) {
    std::vector<Table> tables = find_player_tables(source);
    std::erase_if(tables, [](const Table& table) { return !may_be_team_crosstable(table); });
    return tables;
}

void guess_team_crosstable(const Table& table, Mapping& mapping) {
    guess_rounds_by_headings(table, mapping);
    guess_teams_and_numbers(table, mapping);
    const bool headed = mapping.has(Role::RoundResult);
    for (std::size_t column = 0; column < mapping.width() && !headed; ++column)
        if (may_hold_results(mapping, column) && has_words_or_signs(table, column) &&
            read_team_cells(table, mapping, {column}).evidence.confirmed * 2 >
                std::ssize(table.rows))
            mapping.set(column, Role::RoundResult, Origin::Content);
    if (mapping.has(Role::RoundResult)) guess_team_figures(table, mapping);
}

Evidence weigh_team_crosstable(const Table& table, const Mapping& mapping) {
    const TeamCells cells =
        read_team_cells(table, mapping, columns_in_order(table, mapping, Role::RoundResult));
    if (cells.evidence.read == 0 || (!has_team_rows(table, mapping) && !cells.tally.show_teams()))
        return not_about_teams(table);
    // A cell that its opponent's row does not bear out may be anything, such as two legs of a grid.
    Evidence evidence = cells.evidence;
    evidence.read = evidence.confirmed;
    return for_each_board(evidence, cells.tally);
}

[[noreturn]] void refuse_team_cell(const Table& table, std::size_t row, std::size_t column,
                                   const swiss::Event& event, std::string_view example) {
    fail(Message("unreadable-result",
                 "{} has {} in {}, which does not give an opponent and the game points in a way "
                 "such as \"{}\"",
                 event.players[row].name, quote(table.rows[row][column]),
                 column_in_words(table, column), example)
             .remedy("correct it")
             .at(table.rows[row].line));
}

std::vector<WrittenMatch> matches_of_cells(const CellRows& rows, swiss::Event& event) {
    using swiss::Result;
    for (std::size_t row = 0; row < rows.size(); ++row)
        for (const RoundCell& cell : rows[row])
            event.players[row].rounds.push_back({cell.opponent > 0 ? cell.opponent : swiss::nobody,
                                                 cell.opponent == 0 && cell.points > swiss::Points{}
                                                     ? Result::PairingBye
                                                     : cell.result});
    link_opponents(event);
    const char32_t white = letter_for_white(rows);
    std::vector<WrittenMatch> matches;
    for (swiss::PlayerId team = 0; team < std::ssize(rows); ++team) {
        for (int round = 0; round < event.rounds; ++round) {
            const RoundCell& own = rows[team][round];
            const swiss::Pairing& pairing = event.players[team].rounds[round];
            TeamMatch match{event.players[team].line, round + 1, team, pairing.opponent};
            if (own.colour != 0 && own.colour != 'f' && white != 0)
                match.home_colour =
                    own.colour == white ? swiss::Colour::White : swiss::Colour::Black;
            if (match.away > team) {
                matches.push_back({match, outcome_of_cells(own, rows[match.away][round])});
            } else if (match.away == swiss::nobody && pairing.result != Result::Absent) {
                match.home_result = pairing.result;
                matches.push_back({match, {{.points = own.points}}});
            }
        }
    }
    return matches;
}

void note_hidden_forfeits(swiss::Event& event) {
    bool whitewash = false;
    for (const swiss::Player& team : event.players) {
        for (const swiss::Pairing& pairing : team.rounds) {
            if (is_forfeit(pairing.result)) return;
            whitewash = whitewash || (is_game(pairing.result) && pairing.score &&
                                      pairing.score->own == swiss::Points{});
        }
    }
    if (whitewash)
        event.notes.add(Message("forfeits-not-shown",
                                "The table marks no forfeits, so a match that was won on every "
                                "board counts as played.")
                            .remedy("If one was a forfeit, correct its result."));
}

Results read_team_crosstable(const Table& table, const Mapping& mapping, Source& source,
                             const ReadOptions& options) {
    const std::vector<std::size_t> columns = columns_in_order(table, mapping, Role::RoundResult);
    swiss::Event event = read_roster(table, mapping);
    event.source = "team crosstable";
    start_team_event(event);
    check_round_limit(columns.size(), table.rows.front().line);
    event.rounds = static_cast<int>(columns.size());
    TeamCells cells = read_team_cells(table, mapping, columns);
    if (cells.notation == nullptr)
        refuse_team_cell(table, 0, columns.front(), event, team_notations().front().example);
    set_numbers(cells.numbers, event);
    if (const auto at = cells.first_unreadable)
        refuse_team_cell(table, at->first, columns[at->second], event, cells.notation->example);
    if (cells.evidence.confirmed < cells.evidence.read) mend_opponents(cells.rows, table, event);
    event.reading.notation = cells.notation->example;
    enter_written_matches(matches_of_cells(cells.rows, event), options.swiss.reading, event);
    read_team_figures(table, mapping, options.swiss, event);
    if (!has_team_rows(table, mapping) && options.swiss.reading.schema.empty())
        note_taken_as_teams("crosstable", event);
    note_hidden_forfeits(event);
    note_placeholders(event);
    note_abrupt_end(table, source.grid(), event);
    return event;
}

}  // namespace

Schema team_crosstable_schema() {
    return {.name = "team-crosstable",
            .label = "crosstable of teams",
            .game = Game::Swiss,
            .roles = with_team_columns({Role::RoundResult}),
            .needs = {{Role::Team, Role::RoundResult}},
            .find = find_team_crosstables,
            .guess = guess_team_crosstable,
            .weigh = weigh_team_crosstable,
            .apply = read_team_crosstable};
}

}  // namespace topboard::read
