#include "read/swiss/table/spaced_row.hpp"

#include <algorithm>

#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/grid/builder.hpp"
#include "read/swiss/table/guess_columns.hpp"
#include "read/swiss/table/tiebreak_words.hpp"

namespace topboard::read {
namespace {

bool is_rating_word(std::string_view word) { return suits_role(Role::Rating, word) == true; }

bool is_capital_alone(std::string_view word) {
    return word.size() == 1 && word[0] >= 'A' && word[0] <= 'Z';
}

// Draughts and national titles are too many to list, but stand apart in a column of their own.
bool is_title_before(const Stretch& word, const Stretch& next) {
    const bool capitals = word.text.size() <= 4 && upper(word.text) == word.text &&
                          contains(word.text, "M") && upper(next.text) != next.text;
    return has_letter(next.text) &&
           (is_chess_title(word.text) || (capitals && next.from > word.to + 1));
}

bool ends_a_name(std::string_view word) {
    return word.size() > 3 ? rating_in(word.substr(0, 4)) >= 1000 || is_rating_word(word)
                           : word != "-" && is_rating_word(word);
}

}  // namespace

SideHeadings::SideHeadings(const std::vector<std::string>& headings) {
    const auto run = find_run(headings);
    headed_ = !headings.empty();
    ranking_ = headed_ && !run;
    if (!headed_) {
        before_ = {Role::Number, Role::Name, Role::Rating, Role::None, Role::Points};
        name_ = 1;
        return;
    }
    for (std::size_t i = 0; i < headings.size(); ++i) {
        const Role what =
            code_of_heading(headings[i], 1).empty() ? role_named(headings[i]) : Role::TieBreak;
        if (!run || i < run->columns.front()) before_.push_back(what);
        if (run && i > run->columns.back()) after_.push_back(what);
    }
    auto name = std::find(before_.begin(), before_.end(), Role::Name);
    if (name == before_.end()) name = std::find(before_.begin(), before_.end(), Role::Team);
    if (name == before_.end() && before_.size() > 1)
        name = std::find(before_.begin() + 1, before_.end(), Role::None);
    if (name == before_.end()) {  // The reader will move the headings along.
        if (before_.empty()) before_.push_back(Role::Number);
        name = before_.insert(before_.begin() + 1, Role::Name);
    }
    name_ = name - before_.begin();
}

// With a number missing, it is a shared rank that was left blank.
void SideHeadings::put_numbers(Words& words, std::vector<std::string>& cells) const {
    std::size_t count = 0;
    while (count + 1 < words.size() && place_number(words[count].text)) ++count;
    const auto takes_number = [](Role what) { return what != Role::Title && what != Role::Sex; };
    auto wanted = static_cast<std::size_t>(
        std::count_if(before_.data(), before_.data() + name_, takes_number));
    if (headed_ && count > wanted && count > 1 && words[count - 1].text == "1.")
        --count;  // It begins a club's name, as in "1. SC Brook".
    for (std::size_t column = 0, next = 0; column < name_ && next < count; ++column) {
        if (!takes_number(before_[column])) continue;
        if (before_[column] == Role::Rank && wanted > count)
            --wanted;
        else
            cells[column] = words[next++].text;
    }
    words = words.subspan(count);
    if (words.size() > 1 && is_title_before(words[0], words[1])) words = words.subspan(1);
}

// Works from the right while the headings say what to expect, and leaves the name.
void SideHeadings::put_particulars(Words& words, std::vector<std::string>& cells) const {
    std::size_t column = before_.size() - 1;
    for (; column > name_ && words.size() > 1; --column) {
        const Role what = before_[column];
        const bool rating = what == Role::Rating || what == Role::OtherRating;
        if (rating && words.size() > 2 && is_capital_alone(words.back().text) &&
            is_rating_word(words[words.size() - 2].text))
            words = words.first(words.size() - 1);  // "2380 R".
        if (what == Role::Federation && words.size() > 2 && is_capital_alone(words.back().text) &&
            suits_role(what, words[words.size() - 2].text) == true)
            words = words.first(words.size() - 1);  // "NED A 2339".
        auto fits = suits_role(what, words.back().text);
        if (!fits && ranking_ && !has_letter(words.back().text)) fits = true;
        if (!fits) break;
        if (!headed_ && what == Role::Points && words.back().text == "0") continue;  // Unrated.
        if (!*fits || (!headed_ && words.back().text.size() > 2 && is_digits(words.back().text)))
            continue;
        cells[column] = words.back().text;
        words = words.first(words.size() - 1);
    }
    // Before free text, the name ends at the first figure.
    const bool text_follows = column > name_;
    std::size_t end = 1;
    while (end < words.size() && words[end].from <= words[end - 1].to + 1 &&
           !(text_follows && ends_a_name(words[end].text)))
        ++end;
    const auto rating = std::find(before_.begin(), before_.end(), Role::Rating) - before_.begin();
    for (const Stretch& word : words.subspan(end))
        if (rating < std::ssize(before_) && cells[rating].empty() && is_rating_word(word.text))
            cells[rating] = word.text;
    words = words.first(end);
}

std::vector<std::string> SideHeadings::cells_of(const SpacedRow& row) const {
    std::vector<std::string> cells(before_.size());
    Words left = Words(row.words).first(row.begin);
    put_numbers(left, cells);
    if (!left.empty()) {
        put_particulars(left, cells);
        cells[name_] = tidy_cell(joined(left.front(), left.back()).text);
    }
    cells.insert(cells.end(), row.cells.begin(), row.cells.end());

    Words right = Words(row.words).subspan(row.end);
    // With a figure missing, nothing shows which column each of the others belongs to.
    if (right.size() < after_.size() && !right.empty())
        right = right.first(after_.front() == Role::Points ? 1 : 0);
    for (const Stretch& word : right) cells.emplace_back(word.text);
    return cells;
}

}  // namespace topboard::read
