#include "read/swiss/prize_table.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/source.hpp"

namespace topboard::read {
namespace {

struct PrizeColumns {
    std::optional<std::size_t> name{}, amount{}, condition{};

    [[nodiscard]] bool has(std::size_t column) const {
        return column == name || column == amount || column == condition;
    }
};

PrizeColumns prize_columns(const Row& row) {
    PrizeColumns columns;
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const std::string heading = fold(row[i]);
        const auto parts = words(heading, " (:");  // "Amount (EUR)".
        if (parts.empty()) continue;
        if (!columns.name && is_any_of(heading, {"prize", "prizes", "prize name", "name", "award"}))
            columns.name = i;
        else if (!columns.amount && is_any_of(parts[0], {"amount", "cash", "money", "value"}))
            columns.amount = i;
        else if (!columns.condition && is_any_of(parts[0], {"for", "condition", "conditions"}))
            columns.condition = i;
    }
    return columns;
}

// A currency is a sign or one short word. "500 + cup" and "5k" are no plain sums.
bool is_currency(std::string_view text) {
    constexpr std::size_t longest = 8;
    const std::string unit = lower(trim(text));
    return count_characters(unit) <= longest &&
           unit.find_first_of("+-%(=/ ") == std::string::npos &&
           !is_any_of(unit, {"k", "m", "x", "each", "−", "–", "½", "¼", "¾"});
}

std::optional<Fraction> amount_in(const Row& row, std::string_view cell) {
    if (is_any_of(lower(cell), {"", "-", "–", "trophy", "cup", "medal", "plaque"}))
        return std::nullopt;
    const auto amount = parse_money(cell);
    if (!amount)
        fail(Message("bad-amount", "{} is not an amount of money", quote(cell))
                 .remedy("give a figure such as 150 or 22.50, and give a trophy a row of its own "
                         "with no amount")
                 .at(row.line));
    return *amount > 0 ? amount : std::nullopt;
}

swiss::Prize prize_in(const Row& row, const PrizeColumns& columns, std::size_t width) {
    // An unquoted "1,000" in a file with commas moves the rest of its row to the right.
    if (row.cells.size() > width)
        fail(Message("too-many-cells", "this row has more cells than the table has headings")
                 .remedy("write amounts without separators, as in 1000, and put quotes round a "
                         "name that has a comma")
                 .at(row.line));
    const auto cell = [&](std::optional<std::size_t> column) {
        return column ? row[*column] : std::string_view();
    };
    swiss::Prize prize{std::string(cell(columns.name)), amount_in(row, cell(columns.amount)),
                       std::string(cell(columns.condition)), row.line};
    if (is_any_of(lower(prize.condition), {"-", "all", "open", "everyone"}))
        prize.condition.clear();
    if (prize.name.empty())
        fail(Message("prize-without-name", "this prize has no name")
                 .remedy("give it one, such as 1st or Best junior")
                 .at(row.line));
    return prize;
}

// A row that adds up the others, or a line such as "-----" or the "```" round a pasted table.
bool is_no_prize(const Row& row, const PrizeColumns& columns) {
    return is_any_of(lower(row[*columns.name]), {"total", "sum"}) ||
           (row.cells.size() == 1 && row[0].find_first_not_of("`-=_~*") == std::string_view::npos);
}

void warn_of_unread_columns(const Row& headings, const PrizeColumns& columns, Notes& notes) {
    for (std::size_t i = 0; i < headings.cells.size(); ++i)
        if (!columns.has(i))
            notes.warn(Message("prize-column-unread", "The prize list's column {} is not read.",
                               quote(headings[i]))
                           .remedy("If it says who a prize is for, head it \"For\"."));
}

}  // namespace

std::optional<Fraction> parse_money(std::string_view text) {
    text = trim(text);
    if (text.ends_with(",-") || text.ends_with(".-")) text.remove_suffix(2);
    if (!has_digit(text)) return std::nullopt;
    if (is_digit(text.front()) && contains(text, "E+")) return parse_number(text);
    const std::size_t first = text.find_first_of("0123456789");
    const std::size_t last = text.find_last_of("0123456789");
    if (!is_currency(text.substr(0, first)) || !is_currency(text.substr(last + 1)) ||
        is_any_of(text.substr(0, first), {".", ","}))
        return std::nullopt;

    // Cents have one or two digits, so a group of three is thousands, whatever the mark before it.
    const std::string_view figure = text.substr(first, last - first + 1);
    auto groups = words(figure, ".,' ");
    std::string cents = "0";
    if (groups.size() > 1 && groups.back().size() <= 2 &&
        contains(".,", figure.substr(figure.size() - groups.back().size() - 1, 1))) {
        cents = groups.back();
        groups.pop_back();
    }
    std::string whole;
    for (const std::string_view group : groups) {
        const bool leads = whole.empty();
        if (!is_digits(group) ||
            (leads ? groups.size() > 1 && (group.size() > 3 || group == "0") : group.size() != 3))
            return std::nullopt;
        whole += group;
    }
    return parse_number(whole + "." + cents);
}

std::vector<swiss::Prize> read_prize_table(const File& file, std::string_view encoding,
                                           Notes& notes) {
    Source source(file, encoding);
    const std::vector<Row>& rows = source.grid().rows;
    const auto headings = std::find_if(rows.begin(), rows.end(), [](const Row& row) {
        const PrizeColumns columns = prize_columns(row);
        return columns.name && (columns.amount || columns.condition);
    });
    if (headings == rows.end())
        fail(Message("no-prize-table", "this is not a prize list")
                 .remedy("start it with the headings Prize, Amount, For, and then give a row such "
                         "as Best junior, 80, birth_year>=2012"));
    const PrizeColumns columns = prize_columns(*headings);
    warn_of_unread_columns(*headings, columns, notes);

    std::vector<swiss::Prize> prizes;
    for (auto row = headings + 1; row != rows.end() && row->part == headings->part; ++row) {
        if (row->cells == headings->cells || is_no_prize(*row, columns)) continue;
        if (prizes.size() == swiss::most_prizes)
            fail(Message("too-many-prizes", "the list is over the limit of {} prizes",
                         swiss::most_prizes)
                     .remedy("give one section's prizes at a time")
                     .at(row->line));
        prizes.push_back(prize_in(*row, columns, headings->cells.size()));
    }
    if (prizes.empty())
        fail(Message("no-prizes", "the prize list has headings and no prizes")
                 .remedy("add a row for each prize")
                 .at(headings->line));
    return prizes;
}

}  // namespace topboard::read
