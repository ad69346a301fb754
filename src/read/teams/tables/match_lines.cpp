#include "read/teams/tables/match_lines.hpp"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "core/format.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "read/grid/builder.hpp"
#include "read/swiss/games/games.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/written.hpp"
#include "read/teams/tables/line_words.hpp"
#include "swiss/teams/boards.hpp"

namespace topboard::read {
namespace {

// Where the score stands. The first two have a mark between its sides, and so are surely scores.
enum class ScorePlace {
    Between,      // Alder 3-1 Birch
    After,        // Alder - Birch 3-1
    BesideEach,   // Alder 3, Birch 1
    PairBetween,  // Alder 3 1 Birch
    PairAfter,    // Alder Birch 3 1
    Nowhere,
};

bool is_marked(ScorePlace place) { return place <= ScorePlace::After; }

// One way to part a line.
struct Parting {
    ScorePlace place;
    WordRun home, away;
    std::string result{};
    std::optional<swiss::Points> total{};
    bool is_shown = true;  // Something stands between the names, if only a wide space.
    bool is_bye = false;
    WordRun with_remark{};  // The away team with the words after it, if they are left out.
};

std::size_t numbers_at_start(WordRun run) {
    return std::find_if(run.begin(), run.end(), [](auto& word) { return has_letter(word.text); }) -
           run.begin();
}

std::string key_of_team(WordRun name) {
    return fold(text_of_words(name.subspan(numbers_at_start(name))));
}

// At most this many numbers stand round a name's words, with its start number: "7 1. SC 1920 2".
bool may_name_team(WordRun run) {
    constexpr std::size_t most_words = 9;
    if (run.empty() || run.size() > most_words) return false;
    const std::size_t numbers = numbers_at_start(run);
    if (numbers > (numbers > 1 && run[1].text.ends_with('.') ? 2 : 1)) return false;
    const auto is_part = [](const Stretch& word) {
        return !stands_between_sides(word.text) && !contains(word.text, "½") && word.text != "1/2";
    };
    const WordRun end = run.last(std::min<std::size_t>(3, run.size()));
    return numbers_at_start(end) < end.size() && is_part(run.front()) && is_part(run.back());
}

bool begins_remark(std::string_view word) {
    if (word[0] == '(') return has_letter(word) || !word.ends_with(')');
    return word[0] >= 'a' && word[0] <= 'z';
}

// Of a remark only a forfeit matters, or a result in words.
std::string result_with_remark(const std::string& result, WordRun remark) {
    const std::string text = lower(text_of_words(remark));
    if (result.empty()) return parse_match_outcome(text) ? text : "";
    const bool forfeit = (contains(text, "forfeit") || contains(text, "default")) &&
                         !parse_match_outcome(result).value_or(Outcome{}).forfeit;
    return forfeit ? result + " forfeit" : result;
}

class MatchLine {
public:
    explicit MatchLine(std::string_view text) {
        constexpr std::size_t most_words = 32, longest = 300;
        if (text.size() <= longest) take_words(words_of_line(text));
        if (words_.size() > 1 && lower(words_[0].text) == "bye:")
            std::rotate(words_.begin(), words_.begin() + 1, words_.end());
        if (words_.size() < 2 || words_.size() > most_words) return;
        find_marked_scores();
        find_bare_scores();
        find_fixtures();
    }
    // The partings point into the words, which only a move leaves where they are.
    MatchLine(const MatchLine&) = delete;
    MatchLine(MatchLine&&) = default;
    MatchLine& operator=(const MatchLine&) = delete;
    MatchLine& operator=(MatchLine&&) = default;
    ~MatchLine() = default;

    std::vector<std::string> numbers;  // Before the names: a round, a match or a start number.
    std::vector<Parting> partings;

private:
    // Whatever follows a date after the score, such as a venue, is no part of the match.
    void take_words(const std::vector<Stretch>& all) {
        bool parted = false, scored = false;
        for (std::size_t at = 0; at < all.size(); ++at) {
            const WordRun rest = WordRun(all).subspan(at);
            if (const std::size_t date = date_at_start(rest); date > 0) {
                const WordRun after = rest.subspan(date);
                const auto is_scored = [&](const Stretch& word) {
                    return result_at_start(rest.subspan(&word - rest.data())).has_value();
                };
                if (scored || (parted && std::none_of(after.begin(), after.end(), is_scored)))
                    break;
                at += date - 1;
            } else if (words_.empty() && (!has_letter(all[at].text) || labels_round(rest))) {
                if (!stands_between_sides(all[at].text))
                    numbers.push_back(text_of_words(rest.first(1)));
                if (!numbers.empty() && numbers.back().ends_with(')')) numbers.back().pop_back();
            } else {
                parted = parted || stands_between_sides(all[at].text);
                scored = scored || result_at_start(rest);
                words_.push_back(all[at]);
            }
        }
    }

    [[nodiscard]] bool labels_round(WordRun rest) const {
        return numbers.empty() && round_named(rest[0].text) &&
               (rest[0].text.size() > 3 || rest[0].text.ends_with(':'));
    }

    void add(Parting parting) {
        const auto is_nobody = [](WordRun name) {
            const std::string text = text_of_words(name);
            return has_letter(text) && stands_for_nobody(text);
        };
        if (!may_name_team(parting.home)) return;
        // A last name may have a remark after it, such as "(adjourned)" or "moved to May".
        const bool is_last = parting.place == ScorePlace::Between ||
                             (parting.place == ScorePlace::Nowhere && parting.result.empty());
        const WordRun away = parting.away;
        const std::string result = parting.result;
        for (std::size_t size = away.size(); size > 0; --size) {
            parting.away = away.first(size);
            if (size < away.size() && !(is_last && begins_remark(away[size].text))) continue;
            parting.with_remark = size < away.size() ? away : WordRun();
            parting.result = result_with_remark(result, away.subspan(size));
            parting.is_bye = is_nobody(parting.home) || is_nobody(parting.away);
            if (may_name_team(parting.away)) partings.push_back(parting);
        }
    }

    // Two names with no score between them: "Alder v Birch", "Alder beat Birch" or "Alder Birch".
    void add_each_split(WordRun both, Parting parting) {
        const std::string score = parting.result;
        for (std::size_t at = 1; at < both.size(); ++at) {
            const auto split = [&](std::size_t skipped, bool is_shown, std::string result) {
                parting.home = both.first(at);
                parting.away = both.subspan(at + skipped);
                parting.is_shown = is_shown;
                parting.result = std::move(result);
                add(parting);
            };
            // In "Alder 31 Birch" the number is a faulty score.
            if (!score.empty() || has_letter(both[at].text) || both[at].text.ends_with('.'))
                split(0, follows_wide_gap(both, at), score);
            if (stands_between_sides(both[at].text)) split(1, true, score);
            for (std::size_t size = 1; size <= 3 && at + size < both.size(); ++size) {
                const std::string between = text_of_words(both.subspan(at, size));
                if (is_verb_of_result(between))
                    split(size, true, score.empty() ? between : say("{} {}", between, score));
                else if (score.empty() && is_between_fixture(between, both.last(1)[0].text))
                    split(size, true, score);
            }
        }
    }

    static bool is_between_fixture(std::string_view between, std::string_view last) {
        if (stands_for_nobody(last) && is_any_of(between, {"has a", "has the", "had a", "had the"}))
            return true;
        return is_any_of(plain_result(between), {"p-p", "postponed", "*"});
    }

    static std::optional<swiss::Points> total_of(const Outcome& outcome) {
        const auto score = numbers_of(outcome);
        return score ? std::optional(score->own + score->other) : std::nullopt;
    }

    void find_marked_scores() {
        const WordRun all(words_);
        for (std::size_t at = 1; at < all.size(); ++at) {
            const auto found = result_at_start(all.subspan(at));
            if (!found) continue;
            WordRun before = all.first(at);
            const WordRun after = all.subspan(at + found->size);
            const auto total = total_of(found->outcome);
            add({ScorePlace::Between, before, after, found->text, total});
            if (before.size() > 2 && stands_between_sides(before.back().text))
                before = before.first(at - 1);
            add_each_split(
                before, {ScorePlace::After, {}, {}, result_with_remark(found->text, after), total});
        }
    }

    void find_bare_scores() {
        const WordRun all(words_);
        const auto score = [&](ScorePlace place, std::size_t one, std::size_t other) {
            const std::string first = text_of_words(all.subspan(one, 1)),
                              second = text_of_words(all.subspan(other, 1));
            const auto own = written_points(first), against = written_points(second);
            return own && against
                       ? std::optional(
                             Parting{place, {}, {}, say("{}:{}", first, second), *own + *against})
                       : std::nullopt;
        };
        const std::size_t last = all.size() - 1;
        for (std::size_t at = 1; at < last; ++at) {
            if (auto parting = score(ScorePlace::BesideEach, at, last); parting && at + 1 < last) {
                const std::size_t away = at + (stands_between_sides(all[at + 1].text) ? 2 : 1);
                parting->home = all.first(at);
                parting->away = all.first(last).subspan(away);
                add(*parting);
            }
            if (auto parting = score(ScorePlace::PairBetween, at, at + 1)) {
                parting->home = all.first(at);
                parting->away = all.subspan(at + 2);
                add(*parting);
            }
        }
        if (const auto parting = score(ScorePlace::PairAfter, last - 1, last))
            add_each_split(all.first(last - 1), *parting);
    }

    // A match that is still to be played, or a bye with at most its own points.
    void find_fixtures() {
        WordRun all(words_);
        const auto is_pending = [](std::string_view word) {
            const auto outcome = parse_outcome(word);
            return word != "V" && outcome && outcome->is_pending();
        };
        while (all.size() > 2 && is_pending(all.back().text)) all = all.first(all.size() - 1);
        add_each_split(all, {ScorePlace::Nowhere, {}, {}});
        if (all.size() > 2 && written_points(all.back().text) &&
            stands_for_nobody(all[all.size() - 2].text) && has_letter(all[all.size() - 2].text))
            add_each_split(all.first(all.size() - 1),
                           {ScorePlace::Nowhere, {}, {}, std::string(all.back().text)});
    }

    std::vector<Stretch> words_;
};

// What most of the lines with a score have in common.
struct LineStyle {
    ScorePlace place;
    swiss::Points total;
    bool shows_names_apart = false;  // Otherwise a dash is more likely part of a name.
};

// "Alder - Birch 3-1 adjourned" could also have its score between two names, but is not taken so.
ScorePlace place_voted_for(const Parting& parting, const MatchLine& line) {
    const auto has_two_before = [&](const Parting& other) {
        return other.place == ScorePlace::After && other.result.starts_with(parting.result) &&
               other.away.data() > other.home.data() + other.home.size();
    };
    const auto is_between = [](const Parting& other) { return other.place == ScorePlace::Between; };
    if (!is_marked(parting.place)) return parting.place;
    const auto& all = line.partings;
    return std::any_of(all.begin(), all.end(), has_two_before) ||
                   std::none_of(all.begin(), all.end(), is_between)
               ? ScorePlace::After
               : ScorePlace::Between;
}

// Without a half among the scores, 3 may be the games of Magic, 6 the points of Netrunner, and 64
// the discs of Othello.
bool are_boards_of_match(swiss::Points total, int matches, std::span<const MatchLine> lines) {
    constexpr int most_usual_boards = 20, beyond_chance = 3;
    const int boards = total.hundredths / 100;
    if (total.hundredths % 100 != 0 || boards < 3 || boards > swiss::most_boards) return false;
    const auto has_half = [&](const Parting& parting) {
        const auto outcome = parse_match_outcome(parting.result);
        return parting.total == total && outcome && outcome->first.points &&
               outcome->first.points->hundredths % 100 != 0;
    };
    return (matches >= beyond_chance && boards != 3 && boards != 6 &&
            boards <= most_usual_boards) ||
           std::any_of(lines.begin(), lines.end(), [&](const MatchLine& line) {
               return std::any_of(line.partings.begin(), line.partings.end(), has_half);
           });
}

std::optional<LineStyle> style_of_lines(std::span<const MatchLine> lines) {
    constexpr int lines_for_each_match = 20;
    std::map<std::pair<ScorePlace, swiss::Points>, int> votes;
    int marked = 0, bare = 0;
    for (const MatchLine& line : lines) {
        const bool has_mark = std::any_of(line.partings.begin(), line.partings.end(),
                                          [](const Parting& way) { return is_marked(way.place); });
        std::set<std::pair<ScorePlace, swiss::Points>> own;
        for (const Parting& parting : line.partings)
            if (parting.total > swiss::Points{} && !parting.is_bye &&
                is_marked(parting.place) == has_mark)
                own.emplace(place_voted_for(parting, line), *parting.total);
        (has_mark ? marked : bare) += own.empty() ? 0 : 1;
        for (const auto& vote : own) ++votes[vote];
    }
    const auto most = std::max_element(votes.begin(), votes.end(),
                                       [](auto& a, auto& b) { return a.second < b.second; });
    if (most == votes.end()) return std::nullopt;
    const auto [place, total] = most->first;
    int adding_up = 0;
    for (const auto& [vote, count] : votes)
        if (vote.second == total &&
            (vote.first == place || (is_marked(place) && is_marked(vote.first))))
            adding_up += count;
    const bool is_usual = adding_up * 2 > marked + (is_marked(place) ? 0 : bare) &&
                          adding_up >= (is_marked(place) ? 1 : 2) &&
                          std::max(marked, bare) * lines_for_each_match >= std::ssize(lines);
    if (!is_usual || !are_boards_of_match(total, adding_up, lines)) return std::nullopt;
    LineStyle style{place, total};
    const auto shows = [&](const Parting& way) { return way.is_shown && way.total == style.total; };
    const auto shown = std::count_if(lines.begin(), lines.end(), [&](const MatchLine& line) {
        return std::any_of(line.partings.begin(), line.partings.end(), shows);
    });
    style.shows_names_apart = shown * 3 > adding_up * 2;
    return style;
}

class PartingChooser {
public:
    PartingChooser(const LineStyle& style, std::span<const MatchLine> lines) : style_(style) {
        // At first a name is known if it can begin one line and end another, and then if it has
        // been chosen for a score that adds up.
        std::set<std::string> homes, aways;
        for (const MatchLine& line : lines) {
            const auto is_usual = [&](const Parting& way) {
                return way.place == style.place && way.total == style.total;
            };
            const bool is_scored =
                std::any_of(line.partings.begin(), line.partings.end(), is_usual);
            std::set<std::string> names;
            for (const Parting& parting : line.partings) {
                if ((is_scored ? !is_usual(parting) : parting.place != ScorePlace::Nowhere) ||
                    !parting.with_remark.empty())
                    continue;
                names.insert(*homes.insert(key_of_team(parting.home)).first);
                names.insert(*aways.insert(key_of_team(parting.away)).first);
            }
            for (const std::string& name : names) ++times_[name];
        }
        std::set_intersection(homes.begin(), homes.end(), aways.begin(), aways.end(),
                              std::inserter(known_, known_.end()));
        std::map<std::string, int> chosen;
        for (const MatchLine& line : lines)
            if (const Parting* parting = best(line); parting && parting->total == style.total)
                for (const WordRun name : {parting->home, parting->away})
                    is_first_round_ = ++chosen[key_of_team(name)] == 1 && is_first_round_;
        known_.clear();
        for (const auto& [name, count] : chosen) known_.insert(name);
        for (const MatchLine& line : lines)
            if (const Parting* parting = best(line); parting && parting->is_bye)
                known_.insert(key_of_team(parting->home));
    }

    // Nothing if the line is no match. In a first round a fixture is known only by its place.
    [[nodiscard]] const Parting* choose(const MatchLine& line, bool follows_match) const {
        const Parting* parting = best(line);
        if (parting == nullptr || parting->is_bye || parting->total == style_.total) return parting;
        const bool has_mark = parting->home.data() + parting->home.size() < parting->away.data();
        const int needed =
            !has_mark && parting->place == ScorePlace::Nowhere                              ? 2
            : has_mark && (is_marked(parting->place) || (is_first_round_ && follows_match)) ? 0
                                                                                            : 1;
        return names_known(*parting) >= needed ? parting : nullptr;
    }

private:
    [[nodiscard]] int names_known(const Parting& parting) const {
        return known_.contains(key_of_team(parting.home)) +
               (parting.is_bye || known_.contains(key_of_team(parting.away)));
    }

    [[nodiscard]] int times(WordRun name) const {
        const auto found = times_.find(key_of_team(name));
        return found == times_.end() ? 0 : found->second;
    }

    // Words are a remark only after a name that stands without them elsewhere. If they recur with
    // it, as in "Alder (Juniors)", they make it another team's.
    [[nodiscard]] bool is_possible(const Parting& parting) const {
        if (!is_marked(parting.place) && parting.place != style_.place &&
            parting.place != ScorePlace::Nowhere)
            return false;
        return parting.with_remark.empty() || parting.result.ends_with("forfeit") ||
               (times(parting.away) > 0 && times(parting.with_remark) <= 1);
    }

    [[nodiscard]] auto merit(const Parting& parting) const {
        const bool is_usual = parting.place == style_.place;
        const bool adds_up = parting.total == style_.total;
        return std::tuple(
            is_marked(parting.place), is_marked(parting.place) && adds_up, parting.is_bye,
            parting.is_bye && !parting.result.empty(), names_known(parting) == 2,
            style_.shows_names_apart && parting.is_shown &&
                (is_usual || !is_marked(parting.place)) &&
                (adds_up || !parting.total || is_marked(parting.place)),
            names_known(parting), !parting.with_remark.empty(), adds_up, parting.is_shown, is_usual,
            parting.is_bye ? parting.away.size() : 0, numbers_at_start(parting.away) == 0,
            std::min(times(parting.home), times(parting.away)),
            parting.home.size() == parting.away.size());
    }

    // Nothing where two ways are as good as each other.
    [[nodiscard]] const Parting* best(const MatchLine& line) const {
        const Parting* found = nullptr;
        std::optional<decltype(merit(*found))> most;
        for (const Parting& parting : line.partings) {
            if (!is_possible(parting)) continue;
            const auto own = merit(parting);
            if (own == most) found = nullptr;
            if (own <= most) continue;
            most = own;
            found = &parting;
        }
        return found;
    }

    LineStyle style_;
    std::map<std::string, int> times_;
    std::set<std::string> known_;
    bool is_first_round_ = true;
};

struct PartedLine {
    Row* row;
    std::vector<std::string> numbers;
    const Parting* parting;
};

// "SC" in "1. SC Brook".
bool is_club_form(std::string_view word) { return word.size() > 1 && upper(word) == word; }

// In "2 Alder - 7 Birch" the numbers are those of the teams, but in "1. SC Brook" of the name.
void write_match_cells(std::vector<PartedLine>& matches) {
    std::set<std::string> numbered_names;
    std::size_t fewest = matches.front().numbers.size();
    std::size_t numbered = 0;
    for (const PartedLine& match : matches) {
        fewest = std::min(fewest, match.numbers.size());
        if (numbers_at_start(match.parting->away) == 0) continue;
        ++numbered;
        numbered_names.insert(fold(text_of_words(match.parting->away)));
    }
    const bool has_start_numbers = numbered * 2 > matches.size() && fewest > 0;
    std::size_t most_numbers = 0;
    for (PartedLine& match : matches) {
        const Parting& parting = *match.parting;
        std::string home = text_of_words(parting.home);
        if (!match.numbers.empty()) {
            const std::string whole = say("{} {}", match.numbers.back(), home);
            if ((!has_start_numbers && numbered_names.contains(fold(whole))) ||
                (match.numbers.size() > fewest && match.numbers.back() == "1." &&
                 is_club_form(parting.home[0].text))) {
                home = whole;
                match.numbers.pop_back();
            }
        }
        if (has_start_numbers && !match.numbers.empty()) match.numbers.pop_back();
        most_numbers = std::max(most_numbers, match.numbers.size());
        const std::size_t skipped = has_start_numbers && numbers_at_start(parting.away) > 0 ? 1 : 0;
        match.row->cells = {home, text_of_words(parting.away.subspan(skipped)), parting.result};
    }
    for (PartedLine& match : matches) {
        match.numbers.resize(most_numbers);
        match.row->cells.insert(match.row->cells.begin(), match.numbers.begin(),
                                match.numbers.end());
    }
}

}  // namespace

std::vector<Row> read_match_lines(const std::vector<Row>& lines) {
    // A page's menus may come first, and a long list of something else is not read to its end.
    constexpr std::size_t sample = 400;
    std::vector<MatchLine> parted;
    const auto part_up_to = [&](std::size_t end) {
        while (parted.size() < std::min(end, lines.size()))
            parted.emplace_back(lines[parted.size()][0]);
    };
    part_up_to(sample);
    const auto style = style_of_lines(parted);
    if (!style) return {};
    part_up_to(lines.size());
    const PartingChooser chooser(*style, parted);

    std::vector<Row> rows(lines.size());
    std::vector<PartedLine> matches;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        rows[at] = {lines[at].line, {tidy_cell(lines[at][0])}};
        const bool follows = !matches.empty() && matches.back().row->line + 1 == lines[at].line;
        const Parting* parting = chooser.choose(parted[at], follows);
        // "Round 1 - 12 March" is a title.
        if (parting && (parting->total == style->total || !round_named(rows[at][0]) ||
                        !parted[at].numbers.empty()))
            matches.push_back({&rows[at], parted[at].numbers, parting});
    }
    if (matches.empty()) return {};
    write_match_cells(matches);
    return rows;
}

}  // namespace topboard::read
