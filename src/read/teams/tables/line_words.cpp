#include "read/teams/tables/line_words.hpp"

#include <algorithm>

#include "core/date.hpp"
#include "core/format.hpp"
#include "core/text.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/written.hpp"

namespace topboard::read {
namespace {

// "Tue" or "Tuesday", from a list of whole words.
bool is_calendar_word(std::string_view word, std::string_view spaced_list) {
    constexpr std::size_t shortest = 3;
    std::string small = lower(word);
    if (small.ends_with(',') || small.ends_with('.')) small.pop_back();
    return small.size() >= shortest && contains(spaced_list, " " + small);
}

bool names_weekday(std::string_view word) {
    return is_calendar_word(word, " monday tuesday wednesday thursday friday saturday sunday");
}

bool names_month(std::string_view word) {
    return is_calendar_word(word,
                            " january february march april may june july august september october "
                            "november december");
}

bool is_time_of_day(std::string_view word) {
    constexpr std::size_t length = 5;
    return word.size() == length && word[2] == ':' && is_time_or_season(word);
}

// March is also a town, so "2 March" needs a weekday before it or a year after it.
std::size_t words_of_day(WordRun run, bool after_weekday) {
    constexpr std::size_t shortest_date = 6;
    if (run.empty()) return 0;
    const std::string_view first = run[0].text;
    if (first.size() >= shortest_date && is_digit(first[0]) && parse_date(first) &&
        !contains(first, ":") && words(first, ",./-").size() == 3 &&
        (!contains(first, "-") || words(first, "-").size() == 3))
        return 1;
    if (run.size() < 2) return 0;
    const std::size_t day = names_month(first) ? 1 : 0;
    if (!is_digit(run[day].text[0]) || !names_month(run[1 - day].text) ||
        !parse_date(say("{} {} 2000", first, run[1].text)))
        return 0;
    const std::string year = run.size() > 2 ? text_of_words(run.subspan(2, 1)) : "";
    if (is_digits(year) && (year.size() == 2 || year.size() == 4)) return 3;
    return after_weekday || has_letter(run[day].text) ? 2 : 0;
}

}  // namespace

std::string text_of_words(WordRun run) {
    std::string text;
    for (const Stretch& word : run) text.append(text.empty() ? "" : " ").append(word.text);
    while (text.ends_with(',') || text.ends_with(':') || text.ends_with(';')) text.pop_back();
    return text;
}

bool stands_between_sides(std::string_view word) {
    // A capital V is the club's fifth team.
    return word != "V" && is_any_of(plain_result(word), {"-", "--", ":", "v", "v.", "vs", "vs."});
}

bool follows_wide_gap(WordRun run, std::size_t at) {
    return at > 0 && at < run.size() && run[at].from > run[at - 1].to + 1;
}

std::optional<ResultWords> result_at_start(WordRun run) {
    const auto two_sided = [](std::size_t size, std::string text) -> std::optional<ResultWords> {
        const auto outcome = parse_outcome(text);
        const auto scored = outcome ? outcome : parse_match_outcome(text);
        if (!scored || !scored->second || scored->damage != Outcome::Damage::None ||
            scored->drawn || is_time_of_day(text))
            return std::nullopt;
        return ResultWords{size, std::move(text), *scored};
    };
    if (run.empty()) return std::nullopt;
    std::optional<ResultWords> found;
    // A half may stand apart, as in "2 ½ - 1 ½".
    const auto side_at = [&](std::size_t at) {
        const bool has_half = at + 1 < run.size() && is_digits(run[at].text) &&
                              is_any_of(run[at + 1].text, {"½", "1/2"});
        return run.subspan(at, has_half ? 2 : 1);
    };
    if (const WordRun one = side_at(0);
        one.size() + 1 < run.size() && stands_between_sides(run[one.size()].text)) {
        const WordRun other = side_at(one.size() + 1);
        const std::size_t size = one.size() + 1 + other.size();
        const bool begins_name = size < run.size() && other[0].text.ends_with('.');  // "1. SC".
        if (!begins_name && (!has_letter(one[0].text) || parse_outcome(one[0].text, "0") ||
                             !has_letter(other[0].text)))
            found = two_sided(size, say("{}:{}", text_of_words(one), text_of_words(other)));
    } else if (run.size() > 1 && !has_letter(run[0].text) && !has_letter(run[1].text) &&
               run[0].text.size() + run[1].text.size() > 2 &&
               run[0].text.ends_with('-') != run[1].text.starts_with('-')) {
        found = two_sided(2, say("{}{}", run[0].text, run[1].text));
    }
    if (!found && (!has_letter(run[0].text) || is_digit(run[0].text[0])))
        found = two_sided(1, text_of_words(run.first(1)));
    if (!found) return found;
    // A mark of forfeit may follow, but "K" in "3-1 K Club" begins a name.
    for (std::size_t size = found->size + 1; size <= std::min(run.size(), found->size + 2);
         ++size) {
        const std::string mark = text_of_words(run.first(size).subspan(found->size));
        if ((size < run.size() && mark[0] < 'a' && mark[0] != '(') ||
            (mark.size() == 1 && size < run.size()))
            continue;
        if (auto marked = two_sided(size, say("{} {}", found->text, mark));
            marked && marked->outcome.forfeit && has_letter(mark))
            return marked;
    }
    return found;
}

std::size_t date_at_start(WordRun run) {
    const std::size_t weekday = !run.empty() && names_weekday(run[0].text) ? 1 : 0;
    const std::size_t day = words_of_day(run.subspan(weekday), weekday > 0);
    const std::size_t size = day > 0 ? weekday + day : 0;
    return size + (size < run.size() && is_time_of_day(run[size].text) ? 1 : 0);
}

}  // namespace topboard::read
