#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/fraction.hpp"
#include "core/notes.hpp"
#include "topboard/answer.hpp"
#include "topboard/error.hpp"

// An answer in two forms: `data` for programs, and blocks for people. The text and HTML writers
// and the page all lay out the same blocks, so a sentence is written once.
namespace topboard::report {

enum class Mark { None, Strong, Muted, Cut, Good, Bad };

struct Cell {
    Cell() = default;
    Cell(const char* words) : text(words) {}
    Cell(std::string words, Mark how = Mark::None) : text(std::move(words)), mark(how) {}

    std::string text;
    std::string digits;  // Set for a number: what CSV gets, and a spreadsheet can add up.
    Mark mark = Mark::None;
};

// A number as people see it ("3½", "54.79 %"), which CSV writes to six decimals.
Cell figure(const Fraction& value, std::string text, Mark mark = Mark::None);
Cell figure(std::int64_t whole, Mark mark = Mark::None);

enum class Align {
    Left,
    Right,  // Figures, lined up on their units.
    Prose,  // Left, and wrapped to fit.
};

struct Column {
    std::string heading;
    Align align = Align::Right;
    std::string meaning{};  // The heading in full, if it is short for something.
    std::string id{};       // Says what the column is, for the page: "rank", "name".
};

struct Table {
    std::string id;  // Says what the table is, for the page: "standings", "rounds".
    std::vector<Column> columns{};
    std::vector<std::vector<Cell>> rows{};
    std::vector<Cell> footer{};       // Totals, if any.
    std::vector<std::string> keys{};  // For the page: the player, pair or board of each row.
};

struct Heading {
    std::string text;
    std::string id{};  // As for a table, wherever the page needs to know one block from another.
};

struct Paragraph {
    std::string text;
    Mark mark = Mark::None;  // Strong for the sentence that answers the question.
    std::string id{};
};

struct Fact {
    std::string label;
    std::string value;
    std::string id{};
};
using Facts = std::vector<Fact>;

using Block = std::variant<Heading, Paragraph, Facts, Table>;

struct Report {
    std::string title{};
    std::vector<Block> blocks{};
    Notes notes{};  // They also become the keys "notes", "warnings" and "diagnostics".
    Object data{};
    std::optional<Table> csv{};  // What CSV output holds, where that is not the first table.
    bool found_differences = false;
    std::string verbatim{};  // If set, the output in every format: a saved event has only one.

    void add(Block block) { blocks.push_back(std::move(block)); }
    void set(std::string key, Value value) { data.push_back({std::move(key), std::move(value)}); }

    Value json{};                          // Answer moves `data` and the notes here.
    std::vector<std::string> sentences{};  // Answer puts the text of each note here.
    static const Report& of(const Answer& answer) { return *answer.report_; }
};

// A JSON number, rounded once to six decimals.
Value number(const Fraction& value);
Value number(const std::optional<Fraction>& value);
Value text_or_null(std::string_view text);
Value texts(const std::vector<std::string>& items);
Value setting_value(const Setting& setting);  // Null if there is none.
Value error_value(const Error& error);

}  // namespace topboard::report
