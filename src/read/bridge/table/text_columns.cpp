#include "read/bridge/table/text_columns.hpp"

#include <algorithm>
#include <map>
#include <string>

#include "core/limits.hpp"
#include "core/text.hpp"
#include "read/bridge/table/cells.hpp"
#include "read/bridge/table/headings.hpp"

namespace topboard::read {
namespace {

constexpr std::size_t widest_line = 400;
constexpr std::size_t lines_measured = 2000;

bool is_next_to(const Stretch& left, const Stretch& right) { return right.from == left.to + 1; }

// "3 NT" and "♠ K" are one value each.
bool continues_card_or_contract(const Stretch& left, const Stretch& right) {
    const auto is_suit = [](std::string_view text) {
        return text.size() >= 3 && is_any_of(text.substr(0, 3), {"♠", "♥", "♦", "♣"});
    };
    if (is_any_of(lower(right.text), {"x", "xx"})) return is_contract(left.text);
    if (right.text == "%") return true;
    if (is_suit(left.text)) return left.text.size() == 3;
    const bool is_strain = is_any_of(right.text, {"♠", "♥", "♦", "♣"}) ||
                           right.text.starts_with("NT") || right.text.starts_with("SA");
    return is_strain && is_bare_level(left.text);
}

constexpr char figure_kind = 'f', score_kind = 's';

char kind_of(std::string_view value) {
    if (is_table_score(value)) return score_kind;
    if (is_contract(value)) return 'c';
    if (is_seat(value)) return 'b';
    if (is_name(value)) return 'n';
    return is_card(value) ? 'l' : figure_kind;
}

void put(Row& row, std::size_t column, std::string_view text) {
    if (column >= row.cells.size()) row.cells.resize(column + 1);
    row.cells[column].append(row.cells[column].empty() ? "" : " ").append(text);
}

}  // namespace

TextColumns::TextColumns(std::span<const RecapLine* const> lines) {
    lines = lines.first(std::min(lines.size(), lines_measured));
    find_second_names(lines);
    measure(lines);
    // A copy that has lost its spacing puts two values in one column on many of its lines.
    std::size_t crowded = 0;
    std::map<std::string, std::size_t> lines_of_kinds;
    for (const RecapLine* line : lines) {
        const std::vector<Stretch> values = values_of(*line);
        const auto share_a_column = [&](const Stretch& a, const Stretch& b) {
            return column_of(a) == column_of(b) && has_digit(a.text) && has_digit(b.text);
        };
        crowded += std::adjacent_find(values.begin(), values.end(), share_a_column) != values.end();
    }
    constexpr std::size_t one_in = 4;
    const auto is_padded = [](const RecapLine* line) { return phrases_of(line->words).size() > 1; };
    if (crowded * one_in <= lines.size() && std::any_of(lines.begin(), lines.end(), is_padded))
        return;
    name_starts_.clear();
    for (const RecapLine* line : lines) ++lines_of_kinds[kinds_of(*line)];
    const auto weight = [](const auto& kinds) { return kinds.first.size() * kinds.second; };
    kinds_ = std::max_element(lines_of_kinds.begin(), lines_of_kinds.end(),
                              [&](const auto& a, const auto& b) { return weight(a) < weight(b); })
                 ->first;
}

// The line's words, with those of a name joined.
std::vector<Stretch> TextColumns::values_of(const RecapLine& line) const {
    std::vector<Stretch> values;
    const std::vector<Stretch>& all = line.words;
    for (std::size_t first = 0; first < all.size();) {
        std::size_t end = first + 1;
        while (end < all.size() && is_next_to(all[end - 1], all[end]) &&
               !has_digit(all[first].text) && !has_digit(all[end].text) &&
               !name_starts_.contains(all[end].from))
            ++end;
        const bool has_name = std::any_of(all.data() + first, all.data() + end,
                                          [](const Stretch& word) { return is_name(word.text); });
        if (has_name) {
            values.push_back(joined(all[first], all[end - 1]));
            first = end;
        }
        for (; first < end; ++first) {
            if (!values.empty() && is_next_to(values.back(), all[first]) &&
                continues_card_or_contract(values.back(), all[first]))
                values.back() = joined(values.back(), all[first]);
            else
                values.push_back(all[first]);
        }
    }
    return values;
}

std::string TextColumns::kinds_of(const RecapLine& line) const {
    std::string kinds;
    for (const Stretch& value : values_of(line)) kinds += kind_of(value.text);
    return kinds;
}

//     Jo Thornley    Otto Birchley
//     Beatrice Yewby Una Baywick
void TextColumns::find_second_names(std::span<const RecapLine* const> lines) {
    constexpr std::size_t one_in = 3;
    std::map<std::size_t, std::size_t> starts;
    for (const RecapLine* line : lines)
        for (const Stretch& value : values_of(*line))
            if (is_name(value.text)) ++starts[value.from];
    for (const auto& [from, count] : starts)
        if (count * one_in >= lines.size()) name_starts_.insert(from);
}

// Columns part where no line has ink, or few do. An "A+/A-" may lie across both sides' scores.
void TextColumns::measure(std::span<const RecapLine* const> lines) {
    constexpr int valley_depth = 3;
    std::vector<int> ink(widest_line + 1);
    for (const RecapLine* line : lines)
        for (const Stretch& value : values_of(*line))
            for (std::size_t at = value.from; at < std::min(value.to, widest_line); ++at) ++ink[at];
    for (std::size_t at = 0; at < widest_line; ++at) {
        if (ink[at] == 0) continue;
        const std::size_t from = at;
        std::size_t lowest = at;  // Since the peak.
        int peak = ink[at];
        for (; ink[at] > 0; ++at) {
            if (ink[lowest] * valley_depth <= std::min(peak, ink[at])) {
                at = lowest;
                break;
            }
            if (ink[at] >= peak || ink[at] < ink[lowest]) lowest = at;
            peak = std::max(peak, ink[at]);
        }
        columns_.push_back({from, at});
    }
}

std::size_t TextColumns::column_of(const Stretch& word) const {
    const std::size_t middle = (word.from + word.to) / 2;
    const auto after = std::partition_point(columns_.begin(), columns_.end(),
                                            [&](const Extent& c) { return c.from <= middle; });
    return after == columns_.begin() ? 0 : after - columns_.begin() - 1;
}

Row TextColumns::figures(const RecapLine& line) const {
    if (!kinds_.empty()) return in_order(line);
    Row row{.line = line.number};
    const std::vector<Stretch> values = values_of(line);
    const bool has_name = std::any_of(values.begin(), values.end(),
                                      [](const Stretch& value) { return is_name(value.text); });
    for (std::size_t i = 0; i < values.size(); ++i) {
        const Stretch &value = values[i], start{value.text, value.from, value.from + 1};
        // A long name may have pushed along a line that has a value for every column.
        put(row,
            values.size() == columns_.size() && has_name
                ? i
                : column_of(is_name(value.text) ? start : value),
            value.text);
    }
    return row;
}

// A line that is shorter than the typical one, such as a pass-out, keeps each value with its kind.
Row TextColumns::in_order(const RecapLine& line) const {
    Row row{.line = line.number};
    const std::vector<Stretch> values = values_of(line);
    std::size_t next = 0;
    for (std::size_t i = 0; i < values.size(); ++i) {
        const std::size_t found = kinds_.find(kind_of(values[i].text), next);
        const bool leaves_room =
            found != std::string::npos && found + values.size() - i <= kinds_.size();
        if (leaves_room) next = found;
        put(row, next++, values[i].text);
    }
    return row;
}

std::vector<std::size_t> TextColumns::columns_under(const Stretch& word, std::size_t slack) const {
    std::vector<std::size_t> under;
    for (std::size_t i = 0; i < columns_.size(); ++i)
        if (columns_[i].from < word.to + slack && word.from < columns_[i].to + slack)
            under.push_back(i);
    return under;
}

// "MP NZ" is one heading, but "EW Score" is two if each word has a column of its own.
std::vector<Stretch> TextColumns::heading_phrases(const RecapLine& line) const {
    std::vector<Stretch> phrases;
    for (const Stretch& word : line.words) {
        if (!phrases.empty() && is_next_to(phrases.back(), word)) {
            const Stretch both = joined(phrases.back(), word);
            const bool is_known = !roles_of_heading(both.text).empty();
            const bool is_either_known = !roles_of_heading(phrases.back().text).empty() ||
                                         !roles_of_heading(word.text).empty();
            if (columns_under(both).size() < 2 && (is_known || !is_either_known)) {
                phrases.back() = both;
                continue;
            }
        }
        phrases.push_back(word);
    }
    return phrases;
}

Row TextColumns::headings(const RecapLine& line) const {
    Row row{.line = line.number};
    if (!kinds_.empty()) {
        // Only their order could place them, so they are of no use unless there is one for each.
        const std::vector<Stretch> phrases = phrases_of(line.words);
        for (const Stretch& word : phrases.size() == kinds_.size() ? phrases : line.words)
            row.cells.emplace_back(word.text);
        if (row.cells.size() != kinds_.size()) row.cells.clear();
        return row;
    }
    constexpr std::size_t near = 2;  // Figures set to the right may miss a heading set to the left.
    const std::vector<Stretch> phrases = heading_phrases(line);
    for (const std::size_t slack : {std::size_t{0}, near})
        for (const Stretch& phrase : phrases) {
            if (slack > 0 && !columns_under(phrase).empty()) continue;
            const std::vector<std::size_t> under = columns_under(phrase, slack);
            const auto open = std::find_if(under.begin(), under.end(),
                                           [&](std::size_t column) { return row[column].empty(); });
            if (open != under.end()) put(row, *open, phrase.text);
        }
    return row;
}

}  // namespace topboard::read
