#include "read/bridge/log_file.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/bridge/fields.hpp"
#include "read/bridge/pbn_syntax.hpp"
#include "read/bridge/readers.hpp"
#include "read/read.hpp"

namespace topboard::read {
namespace {

using bridge::DateOrder;

constexpr std::size_t no_log_column = std::string::npos;
constexpr std::size_t most_logged_sessions = 200'000;

struct LogColumns {
    std::size_t date = no_log_column, boards = no_log_column, percent = no_log_column;
    std::size_t partner = no_log_column, player = no_log_column;
    std::size_t width = 0;
};

// The column of the earliest spelling that the row has.
std::size_t log_column(const std::vector<std::string>& headings,
                       std::initializer_list<std::string_view> spellings) {
    for (const std::string_view spelling : spellings)
        if (const auto found = std::find(headings.begin(), headings.end(), spelling);
            found != headings.end())
            return found - headings.begin();
    return no_log_column;
}

std::optional<LogColumns> log_columns_in(const Row& row) {
    std::vector<std::string> headings;
    headings.reserve(row.cells.size());
    for (const std::string_view cell : row.cells)
        headings.push_back(contains(cell, "%") ? "%" : squeezed(cell.substr(0, cell.find('('))));
    const LogColumns columns{
        log_column(headings,
                   {"date", "sessiondate", "gamedate", "dateplayed", "datum", "when", "day"}),
        log_column(headings, {"boards", "boardsplayed", "numberofboards", "noofboards", "bds",
                              "brds", "hands", "handsplayed", "deals"}),
        log_column(headings, {"percentage", "percent", "pct", "%", "pc", "score", "result"}),
        log_column(headings, {"partner", "partnername", "partnersname", "with", "pard"}),
        log_column(headings, {"player"}),
        headings.size()};
    if (columns.date == no_log_column || columns.percent == no_log_column ||
        log_column(headings, {"board", "ns", "nspair", "contract", "white"}) != no_log_column)
        return std::nullopt;
    return columns;
}

std::optional<DateReadings> parse_log_date(std::string_view text) {
    if (text.size() == 8 && is_digits(text))
        return parse_date(say("{}-{}-{}", text.substr(0, 4), text.substr(4, 2), text.substr(6)));
    // A spreadsheet counts days from the end of 1899. These are the years from 1954 to 2119.
    if (const auto serial = parse_whole_number(text);
        serial && *serial > 20'000 && *serial < 80'000) {
        const Date date = date_of_day(day_number({1899, 12, 30}) + *serial);
        return DateReadings{date, date};
    }
    return parse_date(text);
}

bool is_unheaded_log_row(const Row& row) {
    return parse_date(row[0]) && is_digits(row[1]) && parse_printed(row[2]) &&
           row.cells.size() <= 4;
}

// "13/02/2026" shows that its log puts the day first.
std::optional<DateOrder> order_shown_by(std::string_view text, const Date& date) {
    const auto parts = words(text, "/- ");
    if (parts.size() < 3 || date.day <= 12) return std::nullopt;
    const auto first = parse_integer(parts[0]), second = parse_integer(parts[1]);
    if (first == date.day && second == date.month) return DateOrder::DayFirst;
    if (first == date.month && second == date.day) return DateOrder::MonthFirst;
    return std::nullopt;
}

struct LogDate {
    std::string_view text;
    std::optional<DateReadings> readings;
};

void settle_log_dates(const std::vector<LogDate>& dates, std::optional<DateOrder> order,
                      bridge::Log& log) {
    std::string_view day_first, month_first;
    for (const LogDate& date : dates)
        if (const auto shown =
                date.readings ? order_shown_by(date.text, date.readings->day_first) : std::nullopt)
            (shown == DateOrder::DayFirst ? day_first : month_first) = date.text;
    for (std::size_t i = 0; i < dates.size(); ++i) {
        const auto& [text, readings] = dates[i];
        if (!readings) continue;
        if (readings->ambiguous() && !order) {
            if (day_first.empty() == month_first.empty())
                fail_at(log.entries[i].line,
                        "{} could be {} or {}; write dates in that form, or say whether the day or "
                        "the month comes first (--dates day-first or month-first)",
                        quote(text), iso(readings->day_first), iso(readings->month_first));
            order = month_first.empty() ? DateOrder::DayFirst : DateOrder::MonthFirst;
            log.notes.add(say("Dates such as {} were read {} first, as {} must be.", quote(text),
                              month_first.empty() ? "day" : "month",
                              quote(month_first.empty() ? day_first : month_first)));
        }
        log.entries[i].date =
            order == DateOrder::MonthFirst ? readings->month_first : readings->day_first;
    }
}

bridge::LogEntry read_log_entry(const Row& row, const LogColumns& columns) {
    const auto boards = parse_whole_number(row[columns.boards]);
    if (!boards || *boards < 1 || *boards > limits::boards)
        fail_at(row.line, "{} is not a number of boards from 1 to {}; correct it",
                quote(row[columns.boards]), limits::boards);
    const auto percent = parse_printed(row[columns.percent]);
    if (!percent || percent->value < 0 || percent->value > 100)
        fail_at(row.line, "{} is not a percentage from 0 to 100; write it like 54.79",
                quote(row[columns.percent]));
    // Where commas part the cells, 54,79 becomes two of them.
    if (is_digits(row[columns.percent]) && is_digits(row[columns.percent + 1]) &&
        (columns.percent + 1 == columns.partner || row.cells.size() > columns.width))
        fail_at(row.line,
                "the percentage seems to be {},{}, split by its comma; write it with a point",
                row[columns.percent], row[columns.percent + 1]);

    std::string_view partner = row[columns.partner];
    // The apostrophe that keeps a name from being a formula.
    if (partner.starts_with('\'') && partner.find_first_of("=+-@") == 1) partner.remove_prefix(1);
    return {.boards = *boards,
            .percent = percent->value,
            .partner = std::string(is_blank(partner) ? "" : partner),
            .line = row.line};
}

// A spreadsheet keeps 54.79% as 0.5479.
void scale_log_fractions(bridge::Log& log) {
    const auto is_fraction = [](const bridge::LogEntry& entry) {
        return entry.percent > 0 && entry.percent < 1;
    };
    const auto count = std::count_if(log.entries.begin(), log.entries.end(), is_fraction);
    if (count == 0) return;
    for (bridge::LogEntry& entry : log.entries)
        if (is_fraction(entry)) entry.percent = entry.percent * 100;
    log.notes.add(say("Percentages below 1 were read as fractions, so 0.55 is 55 % ({}).",
                      counted(count, "line")));
}

// A slip of the finger, or a line cut short, is likelier than these over a dozen boards.
void doubt_rare_percentages(const bridge::Log& log, LineWarnings& warnings) {
    constexpr int enough_boards = 12, lowest_usual = 20, highest_usual = 85;
    for (const bridge::LogEntry& entry : log.entries)
        if (entry.boards >= enough_boards &&
            (entry.percent < lowest_usual || entry.percent > highest_usual))
            warnings.add("rare percentages",
                         say("Line {}: {} % over {} boards is very rare. It is used; check it.",
                             entry.line, decimal(entry.percent), entry.boards));
}

std::optional<bridge::Log> log_from_grid(const Grid& grid, std::optional<DateOrder> order) {
    bridge::Log log;
    std::optional<LogColumns> columns;
    if (!grid.rows.empty() && is_unheaded_log_row(grid.rows.front())) {
        columns = {0, 1, 2, 3, 4};
        log.notes.add(
            "There are no headings, so the columns were read as date, boards, percentage, "
            "partner.");
    }
    std::vector<LogDate> dates;
    std::string_view player;
    LineWarnings warnings;
    for (const Row& row : grid.rows) {
        if (const auto headed = log_columns_in(row)) {
            if (headed->boards == no_log_column)
                fail_at(row.line,
                        "a log needs a column headed Boards, since its sessions are weighted by "
                        "them; add one");
            columns = headed;
            continue;
        }
        if (!columns) continue;
        const std::string_view text = row[columns->date];
        const auto date = parse_log_date(text);
        const bool is_summary =
            !date && (is_any_of(squeezed(row[0]), {"total", "totals", "average", "mean", "sum"}));
        if (is_summary || is_blank(row[columns->percent]) ||
            (!date && !parse_printed(row[columns->percent]))) {
            warnings.add("lines that are not sessions",
                         say("Line {} is not a session with a percentage, and was skipped: {}.",
                             row.line, quote(trim(join(row.cells, " ")))));
            continue;
        }
        if (!date && !is_blank(text))
            fail_at(row.line, "{} is not a date; write it like 2026-03-17", quote(text));
        if (dates.size() == most_logged_sessions)
            fail_at(row.line, "there are more than {} sessions, which is the limit",
                    most_logged_sessions);
        if (player.empty()) player = row[columns->player];
        if (const auto own = row[columns->player];
            !own.empty() && bridge::person_key(own) != bridge::person_key(player))
            fail_at(row.line,
                    "this row is for {}, and an earlier one for {}; keep a log for each player",
                    quote(own), quote(player));
        dates.push_back({text, date});
        log.entries.push_back(read_log_entry(row, *columns));
    }
    if (!columns) return std::nullopt;
    settle_log_dates(dates, order, log);
    scale_log_fractions(log);
    doubt_rare_percentages(log, warnings);
    warnings.append_to(log.notes);
    return log;
}

std::optional<bridge::Log> log_in(const File& file, std::string_view encoding,
                                  std::optional<DateOrder> order) {
    Source source(file, encoding);
    // A results page may have a table that is headed much as a log is.
    if (is_pbn(source.text()) || is_acbl(source.text())) return std::nullopt;
    auto log = log_from_grid(source.grid(), order);
    if (!log) return log;
    log->notes.prepend(source.notes());
    for (bridge::LogEntry& entry : log->entries) entry.file = file.name;
    return log;
}

}  // namespace

bool has_log_headings(const Grid& grid) {
    return std::any_of(grid.rows.begin(), grid.rows.end(), [](const Row& row) {
        const auto columns = log_columns_in(row);
        return columns && columns->boards != no_log_column;
    });
}

std::variant<std::vector<bridge::Session>, bridge::Log> read_sessions_or_log(
    const File& file, std::string_view encoding, std::optional<DateOrder> order,
    std::optional<int> event) {
    if (auto log = in_file(file.name, [&] { return log_in(file, encoding, order); }))
        return std::move(*log);
    return read_sessions(file, encoding, {.event = event});
}

}  // namespace topboard::read
