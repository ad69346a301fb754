#include "read/swiss/games/line_parts.hpp"

#include <algorithm>
#include <optional>

#include "core/names.hpp"
#include "core/text.hpp"
#include "read/swiss/games/games.hpp"
#include "read/swiss/games/list_headings.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/written.hpp"
#include "swiss/match_score.hpp"

namespace topboard::read {
namespace {

bool is_between_names(std::string_view word) {
    const std::string plain = plain_result(word);
    return plain == "-" || plain == "v" || plain == "vs" || plain == "vs." || plain == "v." ||
           plain == ":" || plain == "x" || plain == "--";
}

// A rating, or a score or a rating in brackets. The caller spares "Player 1001".
bool is_aside(std::string_view word) {
    if (word.size() == 4 && is_digits(word) && word.front() != '0') return true;
    return word.size() > 2 && contains("([", word.substr(0, 1)) && !has_letter(word);
}

struct FoundResult {
    std::size_t at = 0, words = 0;
};

// "beat" or "lost to", with a name on each side.
std::optional<FoundResult> find_verb(const LineWords& all) {
    for (std::size_t at = 1; at + 1 < all.size(); ++at)
        for (const std::size_t size : {std::size_t{2}, std::size_t{1}})
            if (at + size < all.size() && has_letter(all[at - 1].text) &&
                is_verb_of_result(joined(all[at], all[at + size - 1]).text))
                return FoundResult{at, size};
    return std::nullopt;
}

// The last result such as 412-388, "2 - 1 - 0" or B+R. A time of day may follow it.
std::optional<FoundResult> find_score_words(const LineWords& all) {
    for (std::size_t end = all.size(); end > 1; --end) {
        for (const std::size_t size : {std::size_t{5}, std::size_t{3}, std::size_t{1}}) {
            if (size >= end || (size > 1 && (!is_between_names(all[end - 2].text) ||
                                             !is_between_names(all[end - size + 1].text))))
                continue;
            const std::string_view text = joined(all[end - size], all[end - 1]).text;
            const auto outcome = parse_match_outcome(text);
            if (!outcome || !outcome->second || outcome->damage != Outcome::Damage::None ||
                is_time_or_season(text))
                continue;
            // The scores of several games may follow one another.
            std::size_t at = end - size;
            while (size == 1 && at > 1 && contains(all[at - 1].text, "-") &&
                   is_digit(all[at - 1].text.front()) &&
                   parse_match_outcome(joined(all[at - 1], all[end - 1]).text))
                --at;
            return FoundResult{at, end - at};
        }
    }
    const auto is_draw = [](const Stretch& word) {
        return is_any_of(word.text, {"ID", "draw", "tie", "tied"});
    };
    if (const auto draw = std::find_if(all.begin() + 1, all.end() - 1, is_draw);
        draw != all.end() - 1 && std::none_of(all.begin(), all.end(), [](const Stretch& word) {
            return is_between_names(word.text) || word.text == "with";
        }))
        return FoundResult{static_cast<std::size_t>(draw - all.begin()), 1};
    return std::nullopt;
}

// The last result with two sides, of one word or three. Else a last word such as "draw" or "*".
FoundResult find_result_words(const LineWords& all, bool scores) {
    if (const auto found = scores ? find_score_words(all) : std::nullopt) return *found;
    for (std::size_t end = all.size(); end > 0; --end) {
        for (const std::size_t size : {std::size_t{3}, std::size_t{2}, std::size_t{1}}) {
            if (size > end) continue;
            const auto outcome = parse_outcome(joined(all[end - size], all[end - 1]).text);
            const bool whole = size == 1 || (size == 3 ? !is_digit(all[end - 2].text.front())
                                                       : outcome && outcome->forfeit &&
                                                             has_letter(all[end - 1].text));
            if (outcome && outcome->second && whole && outcome->damage == Outcome::Damage::None &&
                (end - size > 0 || end == 1))
                return {end - size, size};
        }
    }
    const std::string_view last = all.back().text;
    const std::string_view before = all[all.size() - 2].text;
    const bool after_bye = (all.size() > 2 && stands_for_nobody(before) && has_letter(before)) ||
                           lower(before).ends_with("-bye");
    const bool could_be_name = is_digits(last) || stands_for_nobody(last) ||
                               (last.size() == 1 && has_letter(last)) ||
                               list_role(last) == Role::White || list_role(last) == Role::Black ||
                               list_role(last) == Role::Opponent;
    const bool is_result =
        scores ? parse_match_outcome(last) || (after_bye && swiss::parse_side_score(last))
               : parse_outcome(last).has_value();
    return (after_bye || !could_be_name || last == "*") && is_result
               ? FoundResult{all.size() - 1, 1}
               : FoundResult{all.size()};
}

// "Round 2" or "R2:", but not a player called R2.
bool is_round_label(std::string_view word, const LineWords& all) {
    return round_named(word) && (word.size() > 3 || word.ends_with(':') || all.size() > 3) &&
           !is_between_names(all[1].text);
}

// "Bye: Eve".
bool begins_with_bye(const LineWords& all) {
    return is_any_of(lower(all[0].text), {"bye", "bye:"}) && !is_between_names(all[1].text) &&
           std::all_of(all.begin(), all.end(),
                       [](const Stretch& word) { return has_letter(word.text); });
}

// "Board 1: Ada" is "1: Ada", and "Eve has the bye" is "Eve bye".
LineWords without_filler(LineWords all) {
    if (all.size() > 3 && list_role(all[0].text) == Role::Board && is_digit(all[1].text.front()))
        all.erase(all.begin());
    while (all.size() > 2 && stands_for_nobody(all.back().text) &&
           is_any_of(all[all.size() - 2].text,
                     {"a", "the", "has", "had", "gets", "got", "takes", "receives"}))
        all.erase(all.end() - 2);
    return all;
}

// "412 to 388" is one word, and so is "412 - 388" in a line with a verb.
LineWords with_scores_joined(LineWords all) {
    const bool has_verb = find_verb(all).has_value();
    for (std::size_t at = 1; at + 1 < all.size(); ++at) {
        if (!is_digits(all[at - 1].text) || !is_digits(all[at + 1].text) ||
            !(all[at].text == "to" || (has_verb && is_between_names(all[at].text))))
            continue;
        all[at - 1] = joined(all[at - 1], all[at + 1]);
        const auto rest = all.begin() + static_cast<std::ptrdiff_t>(at);
        all.erase(rest, rest + 2);
        --at;
    }
    return all;
}

// What follows "Ada - Ben 1-0" is a remark, of which only a forfeit matters.
void take_remark(GameLine& game, std::string_view remark) {
    const std::string small = lower(remark);
    if (!contains(small, "time") &&
        (contains(small, "forfeit") || contains(small, "default") || contains(small, "no show")))
        game.result += " forfeit";
}

// In "Ada beat Ben 1-0" and "Ada beat Ben on time", the name ends at the figure or the small word.
void drop_remark_after_verb(GameLine& game, bool scores) {
    game.parted = true;
    for (std::size_t i = game.second + 1; i < game.names.size(); ++i) {
        const std::string_view word = game.names[i].text;
        const bool is_score = scores && parse_match_outcome(word).value_or(Outcome{}).second;
        if (is_score) game.result.append(" ").append(word);
        if (!is_score && !parse_outcome(word).value_or(Outcome{}).second &&
            !word.starts_with('(') && !is_any_of(word, {"on", "by", "in", "with", "after", "at"}))
            continue;
        take_remark(game, joined(game.names[i], game.names.back()).text);
        game.names.resize(i);
    }
    if (!game.names.empty() && game.names.back().text.size() > 2 &&
        game.names.back().text.ends_with('.'))
        game.names.back().text.remove_suffix(1);
}

// "Ada Arden 1 Ben Birch 0" is "Ada Arden - Ben Birch 1-0".
bool take_score_after_each_name(const LineWords& all, GameLine& game, bool scores) {
    const auto number_in = [&](std::string_view word) {
        if (!scores) return written_points(word);
        if (word.ends_with(',')) word.remove_suffix(1);
        return is_aside(word) ? std::nullopt : swiss::parse_side_score(word);
    };
    const auto last = number_in(all.back().text);
    for (std::size_t at = 1; last && has_letter(all[0].text) && at + 2 < all.size(); ++at) {
        const auto first = number_in(all[at].text);
        if (!first || (!scores && *first + *last != swiss::Points{100}) ||
            list_role(all[at - 1].text) == Role::Name)
            continue;
        const std::size_t second = at + (is_between_names(all[at + 1].text) ? 2 : 1);
        if (second + 1 >= all.size() || !has_letter(all[all.size() - 2].text) ||
            !has_letter(all[second].text) || round_named(game.text))
            return false;
        game.names.assign(all.begin(), all.begin() + static_cast<std::ptrdiff_t>(at));
        game.names.insert(game.names.end(), all.begin() + static_cast<std::ptrdiff_t>(second),
                          all.end() - 1);
        game.second = at;
        game.parted = true;
        game.result = swiss::score_text({*first, *last});
        return true;
    }
    return false;
}

}  // namespace

GameLine take_apart(std::string_view text, int number, bool scores) {
    constexpr std::size_t most_words = 24;
    GameLine game{number, text};
    LineWords all = without_filler(words_of_line(text));
    if (scores && all.size() <= most_words) all = with_scores_joined(std::move(all));
    if (all.size() < 2 || all.size() > most_words) return game;
    if (begins_with_bye(all)) {
        game.names = all;
        std::rotate(game.names.begin(), game.names.begin() + 1, game.names.end());
        game.second = all.size() - 1;
        return game;
    }
    if (take_score_after_each_name(all, game, scores)) return game;
    const auto verb = find_verb(all);
    const FoundResult found = verb ? *verb : find_result_words(all, scores);
    if (found.words > 0) game.result = joined(all[found.at], all[found.at + found.words - 1]).text;
    for (std::size_t i = 0; i < all.size(); ++i) {
        std::string_view word = all[i].text;
        if (game.parted && i >= found.at + found.words && game.names.size() > game.second) {
            take_remark(game, joined(all[i], all.back()).text);
            break;
        }
        if (i >= found.at && i < found.at + found.words) {
            if (!game.parted && found.at + found.words < all.size())
                game.second = game.names.size();
        } else if (game.names.empty() &&
                   (!has_letter(word) || (i == 0 && is_round_label(word, all)))) {
            while (word.ends_with(':') || word.ends_with(')') || word.ends_with(','))
                word.remove_suffix(1);
            game.numbers.emplace_back(word);
        } else if (is_between_names(word) && !game.parted && i + 1 < all.size() &&
                   i + 1 != found.at &&
                   !(word.size() == 1 && is_letter(word[0]) && word[0] < 'a')) {
            game.second = game.names.size();
            game.parted = true;
        } else if (game.parted && i + 1 == found.at && game.names.size() > game.second &&
                   plain_result(word) == "-") {
            continue;  // It only sets the result off.
        } else if (!is_aside(word) ||
                   (is_digits(word) && list_role(all[i - 1].text) == Role::Name)) {
            game.names.push_back(all[i]);
        }
    }
    if (game.second == game.names.size()) game.second = 0;
    if (verb) drop_remark_after_verb(game, scores);
    return game;
}

}  // namespace topboard::read
