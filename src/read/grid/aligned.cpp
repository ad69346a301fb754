#include <algorithm>

#include "core/text.hpp"
#include "read/grid/builder.hpp"
#include "read/grid/gutters.hpp"

// Text with only spaces between its columns. It is cut into tables at each heading, and a table is
// read by its gutters if it lines up, else by its wide spaces, else word by word.
namespace topboard::read {
namespace {

struct SpacedLine {
    std::string_view text;
    std::string_view first_word;
    int number = 0;
    std::size_t words = 0, phrases = 0;
    bool numbered = false;  // It starts with a place, a round or a board.
    bool scored = false;    // It ends with a figure.
    bool is_row = false;    // It is surely a row, and so has a say in where the columns are.
};

bool has_figure(std::string_view word) { return has_digit(word) || contains(word, "½"); }

// "12", "12.", "3=", "2-3" or "1NS", but not "5th".
bool is_row_number(std::string_view word) {
    return is_digit(word.front()) &&
           word.find_first_not_of("0123456789.-=)NSEW") == std::string_view::npos;
}

std::vector<SpacedLine> spaced_lines(std::string_view text) {
    std::vector<SpacedLine> lines;
    std::size_t numbered = 0, gapped = 0;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = take_line(text);
        const std::vector<Stretch> all = words_of_line(line);
        if (all.empty() || is_ruled_line(line)) continue;
        check_row_count(lines.size() + 1, number);
        lines.push_back({line, all.front().text, number, all.size(), phrases_of(all).size(),
                         all.size() > 2 && is_row_number(all.front().text),
                         has_figure(all.back().text)});
        numbered += lines.back().numbered ? 1 : 0;
        gapped += lines.back().phrases > 2 ? 1 : 0;
    }
    for (SpacedLine& line : lines) {
        if (2 * numbered >= gapped && numbered > 1)
            line.is_row = line.numbered;
        else if (gapped > 1)
            line.is_row = line.phrases > 2 || (line.phrases > 1 && line.words > 2);
        else
            line.is_row = line.words > 2 && line.scored;
    }
    return lines;
}

// Whether each word of the row lies under one word of the line above it.
bool lines_up_under(const SpacedLine& row, const SpacedLine& above) {
    const std::vector<Stretch> headings = words_of_line(above.text, true);
    auto heading = headings.begin();
    for (const Stretch& word : words_of_line(row.text)) {
        while (heading != headings.end() && heading->to < word.to) ++heading;
        if (heading == headings.end() || heading->from > word.from) return false;
    }
    return true;
}

// Whether `line` heads the row below it. `current` is the heading of the table so far.
bool is_heading(const SpacedLine* above, const SpacedLine& line, const SpacedLine& below,
                const SpacedLine* current) {
    if (line.numbered || line.words < 3 || !below.is_row) return false;
    if (current && line.first_word == current->first_word && line.words == current->words &&
        (!line.is_row || line.text == current->text))
        return true;
    if (line.is_row) {
        // Rows have no numbers here, so the heading is the first line that is wide enough.
        const bool after_row = above && above->is_row && above->phrases >= line.phrases;
        return !current && !after_row && line.phrases >= below.phrases;
    }
    if (line.phrases > 2) return !current || !above || !above->is_row;
    return !current && line.words + 1 >= below.phrases &&
           (line.words <= below.words + 2 || lines_up_under(below, line));
}

class SpacedTable {
public:
    SpacedTable(const SpacedLine* heading, std::span<const SpacedLine> lines, GridBuilder& grid)
        : heading_(heading), lines_(lines), grid_(grid) {
        if (heading) headings_ = words_of_line(heading->text, true);
    }

    void read() {
        std::size_t rows = 0, gapped = 0;
        for (const SpacedLine& line : lines_) {
            rows += line.is_row ? 1 : 0;
            gapped += line.is_row && line.phrases > 1 ? 1 : 0;
        }
        if (!heading_ && rows < 2 && gapped == 0)
            read_by_gaps();
        else if (gapped == 0 || (3 * gapped < rows && (!heading_ || heading_->phrases < 2)))
            read_by_words();
        else
            read_by_gutters();
    }

private:
    void put_in_order(const SpacedLine& line, std::span<const Stretch> cells) {
        grid_.start_row(line.number);
        for (std::size_t i = 0; i < cells.size(); ++i) grid_.put(i, cells[i].text);
    }

    // The headings as wide spaces part them, or else as any spaces do.
    [[nodiscard]] std::vector<Stretch> heading_phrases() const {
        std::vector<Stretch> phrases = phrases_of(headings_);
        return phrases.size() > 2 ? phrases : headings_;
    }

    void read_by_gaps() {
        if (heading_) put_in_order(*heading_, heading_phrases());
        for (const SpacedLine& line : lines_)
            put_in_order(line, phrases_of(words_of_line(line.text)));
    }

    // In a crosstable the words that a row has beyond the headings are all in its one name. In a
    // list of games they could be in either name, so they stay apart and the reader objects.
    void read_by_words() {
        const auto rounds = std::count_if(headings_.begin(), headings_.end(),
                                          [](const Stretch& h) { return has_figure(h.text); });
        if (heading_) put_in_order(*heading_, headings_);
        for (const SpacedLine& line : lines_) {
            std::vector<Stretch> cells = words_of_line(line.text);
            const bool is_row = line.is_row || (heading_ && line.words == headings_.size());
            if (is_row && rounds > 1 && cells.size() > headings_.size())
                join_name(cells, cells.size() - headings_.size());
            put_in_order(line, is_row ? cells : phrases_of(cells));
        }
    }

    static void join_name(std::vector<Stretch>& cells, std::size_t spare) {
        const auto figure = [](const Stretch& word) { return has_figure(word.text); };
        const auto name = std::find_if_not(cells.begin(), cells.end(), figure);
        if (static_cast<std::size_t>(std::find_if(name, cells.end(), figure) - name) <= spare)
            return;
        const auto last = name + static_cast<std::ptrdiff_t>(spare);
        *name = joined(*name, *last);
        cells.erase(name + 1, last + 1);
    }

    void read_by_gutters() {
        std::vector<std::string_view> rows;
        for (const SpacedLine& line : lines_)
            if (line.is_row && (line.phrases > 1 || line.scored)) rows.push_back(line.text);
        const Gutters gutters(headings_, rows);
        const std::vector<Stretch> headings = heading_phrases();
        if (is_ragged(gutters, headings.size())) return read_by_gaps();

        if (heading_) put_by_place(*heading_, headings_, gutters);
        for (const SpacedLine& line : lines_) {
            const std::vector<Stretch> all = words_of_line(line.text);
            const bool fits = std::none_of(all.begin(), all.end(), [&](const Stretch& word) {
                return gutters.straddled_by(word);
            });
            if (!fits && line.phrases == headings.size()) {
                // A long name has pushed the rest of its row along.
                const std::vector<Stretch> cells = phrases_of(all);
                grid_.start_row(line.number);
                for (std::size_t i = 0; i < cells.size(); ++i)
                    grid_.put(gutters.column_of(headings[i]), cells[i].text);
            } else if ((line.is_row && (line.phrases > 1 || line.scored)) ||
                       (fits && line.phrases > 1)) {
                put_by_place(line, all, gutters);
            } else {
                put_in_order(line, phrases_of(all));
            }
        }
    }

    void put_by_place(const SpacedLine& line, std::span<const Stretch> all,
                      const Gutters& gutters) {
        grid_.start_row(line.number);
        for (const Stretch& word : all) grid_.put(gutters.column_of(word), word.text);
    }

    // Whether rows with a value for each heading often fail to put one under each.
    [[nodiscard]] bool is_ragged(const Gutters& gutters, std::size_t headings) const {
        std::size_t full = 0, astray = 0, rows = 0;
        for (const SpacedLine& line : lines_) {
            if (!line.is_row) continue;
            ++rows;
            if (headings > 0 && line.phrases != headings) continue;
            ++full;
            std::size_t columns = 0, last = 0;
            for (const Stretch& word : words_of_line(line.text)) {
                const std::size_t column = gutters.column_of(word);
                columns += columns == 0 || column != last ? 1 : 0;
                last = column;
            }
            astray += columns < line.phrases ? 1 : 0;
        }
        return astray > 0 && (full == rows && headings > 0 ? true : 2 * astray > rows);
    }

    const SpacedLine* heading_;
    std::span<const SpacedLine> lines_;
    GridBuilder& grid_;
    std::vector<Stretch> headings_;
};

}  // namespace

Grid aligned_grid(std::string_view text) {
    const std::vector<SpacedLine> lines = spaced_lines(text);
    GridBuilder grid(Container::Aligned);
    const SpacedLine* heading = nullptr;
    std::size_t start = 0;
    for (std::size_t i = 0; i <= lines.size(); ++i) {
        const bool at_end = i == lines.size();
        if (!at_end && (i + 1 == lines.size() || !is_heading(i > 0 ? &lines[i - 1] : nullptr,
                                                             lines[i], lines[i + 1], heading)))
            continue;
        SpacedTable(heading, std::span(lines).subspan(start, i - start), grid).read();
        if (!at_end) heading = &lines[i];
        start = i + 1;
    }
    return grid.finish(lacks_last_line_end(text));
}

}  // namespace topboard::read
