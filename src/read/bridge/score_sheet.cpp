#include <algorithm>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "read/bridge/fields.hpp"
#include "read/bridge/pair_label.hpp"
#include "read/bridge/readers.hpp"
#include "read/bridge/typed_layout.hpp"
#include "read/bridge/typed_scores.hpp"

// A typed grid of North-South's scores: boards down the side and pairs across the top, or the other
// way round. It does not say who the opponents were.
namespace topboard::read {
namespace {

bool is_sheet_total(std::string_view cell) {
    return is_any_of(squeezed(cell), {"total", "totals", "sum"});
}

std::string sheet_pair_label(std::string_view cell) {
    if (lower(cell).starts_with("pair ")) cell = trim(cell.substr(5));
    return std::string(cell);
}

// Whether the boards run down the side, if this row heads such a grid at all.
std::optional<bool> boards_run_down(const Row& headings) {
    if (headings.cells.size() < 3) return std::nullopt;
    const Layout corner(Row{.cells = {headings.cells[0]}});
    const bool second_is_board = board_in_title(headings[1]).has_value();
    if (corner.has(Heading::Board)) return true;
    if (second_is_board ||
        ((corner.has(Heading::Pair) || corner.has(Heading::NsPair)) && is_digits(headings[1])))
        return false;
    return std::nullopt;
}

// Other tables have the same corner, but their cells are not multiples of ten.
bool is_full_of_scores(const std::vector<Row>& rows, std::size_t first) {
    std::size_t cells = 0, scores = 0;
    for (std::size_t i = first; i < rows.size(); ++i)
        for (std::size_t column = 1; column < rows[i].cells.size(); ++column) {
            const auto points = parse_whole_number(typed_text(rows[i][column]));
            cells += !is_blank(rows[i][column]);
            scores += points && *points % 10 == 0 && std::abs(*points) >= 50;
        }
    return scores * 3 > cells * 2;
}

void read_sheet_row(const Row& headings, const Row& row, bool boards_down, Draft& draft) {
    if (row.cells.size() > headings.cells.size())
        fail_at(row.line, "this row has more cells than there are headings; give each column one");
    for (std::size_t column = 1; column < row.cells.size(); ++column) {
        if (is_blank(row[column]) || is_sheet_total(headings[column])) continue;
        if (draft.lines.size() == limits::rows)
            fail_at(row.line, "there are more than {} results, which is the limit", limits::rows);
        const std::string_view board = boards_down ? row[0] : headings[column];
        DraftLine line{.board = read_board_number(board_in_title(board).value_or(board),
                                                  boards_down ? row.line : headings.line)};
        line.result.line = row.line;
        line.label.ns = sheet_pair_label(boards_down ? headings[column] : row[0]);
        read_typed_score(typed_text(row[column]), {}, line, draft);
        draft.lines.push_back(std::move(line));
    }
}

}  // namespace

std::vector<Draft> score_sheet_drafts(const Grid& grid, const SessionOptions& options) {
    const auto& rows = grid.rows;
    const auto headings = std::find_if(
        rows.begin(), rows.end(), [](const Row& row) { return boards_run_down(row).has_value(); });
    if (headings == rows.end()) return {};
    const std::size_t first = headings - rows.begin() + 1;
    if (!is_full_of_scores(rows, first)) return {};
    choose_event({""}, options);

    std::vector<Draft> drafts(1);
    Draft& draft = drafts.front();
    draft.typed = true;
    draft.has_end_mark = false;
    draft.winners = 1;
    draft.session.source = "a typed grid of scores";
    draft.session.scale = options.scale.value_or(bridge::Scale::Two);
    draft.session.notes.add(
        "The grid was read as the scores of North-South pairs. It names no opponents, so only "
        "those pairs are ranked.");
    const bool boards_down = *boards_run_down(*headings);
    for (std::size_t i = first; i < rows.size(); ++i)
        if (!is_sheet_total(rows[i][0])) read_sheet_row(*headings, rows[i], boards_down, draft);
    mend_typed_scores(draft);
    return drafts;
}

}  // namespace topboard::read
