#include "read/grid/gutters.hpp"

#include <algorithm>
#include <utility>

#include "core/text.hpp"
#include "read/teams/headings.hpp"

namespace topboard::read {
namespace {

// No table is wider; what lies beyond is part of the last column.
constexpr std::size_t widest_table = 20'000;

// What the rows have at one distance from the left margin.
struct Ink {
    int rows = 0;
    int names = 0, others = 0;  // Words that start here: those with no digit, and the rest.
    int apart = 0;              // Those of them that have more than one space before them.
    bool heading = false;
    bool goes_on = false;   // The second word of a heading such as "Player name" starts here.
    bool of_teams = false;  // The heading is such as "Team".
};

// A run of places between two that are blank in every line.
struct Band {
    std::size_t from = 0, to = 0;
    int names = 0, others = 0, apart = 0;
    int rows = 0;  // The most that have something at any one place.
    bool headed = false, goes_on = false;
    bool headed_from_start = false;
    bool of_teams = false;
    bool first = false;  // Row numbers may have no heading.

    [[nodiscard]] bool empty() const { return names + others == 0; }
    [[nodiscard]] bool of_names() const { return names > others; }
};

bool could_be_name(std::string_view word) {
    return !has_digit(word) && !word.starts_with("½") &&
           (is_letter(word.front()) || static_cast<unsigned char>(word.front()) >= 0x80 ||
            word == "&");
}

bool is_one_heading(const Stretch& first, const Stretch& second) {
    const auto small = [](const Stretch& word) {
        return word.text[0] >= 'a' && word.text[0] <= 'z';
    };
    return second.from == first.to + 1 &&
           ((!small(first) && small(second)) || lower(first.text) == "player");
}

std::vector<Ink> measure_ink(std::span<const Stretch> heading,
                             std::span<const std::string_view> rows) {
    std::vector<Ink> ink;
    const auto under = [&](const Stretch& word) {
        const std::size_t to = std::min(word.to, widest_table), from = std::min(word.from, to);
        ink.resize(std::max(ink.size(), to));
        return std::span(ink).subspan(from, to - from);
    };
    for (std::size_t i = 0; i < heading.size(); ++i) {
        const auto places = under(heading[i]);
        for (Ink& place : places) place.heading = true;
        if (!places.empty())
            places[0].of_teams = heads_teams(heading[i].text) || is_side_alone(heading[i].text);
        if (i > 0 && !places.empty())
            places[0].goes_on = is_one_heading(heading[i - 1], heading[i]);
    }
    for (const std::string_view row : rows) {
        std::size_t last_end = 0;
        for (const Stretch& word : words_of_line(row)) {
            const auto places = under(word);
            for (Ink& place : places) ++place.rows;
            if (places.empty()) continue;
            ++(could_be_name(word.text) ? places[0].names : places[0].others);
            places[0].apart += word.from > std::exchange(last_end, word.to) + 1;
        }
    }
    return ink;
}

// One space can part two columns, or two words of one column that happen to line up.
bool belong_together(const Band& left, const Band& right, bool has_heading, bool roomy) {
    if (right.from != left.to + 1) return false;
    if (!has_heading) return roomy && left.of_names() && right.of_names();
    // Every team's name may end in a figure at the same place, as "Alder 1" and "Birch 2" do.
    if (left.of_teams && !right.headed && right.apart == 0) return true;
    // The longest of a column's names may end in a figure, as "SV Alder 1920" does.
    if (roomy && left.headed && !right.headed && left.of_names() && right.apart == 0 &&
        right.rows < left.rows)
        return true;
    if ((left.headed && !right.headed) ||
        (roomy && right.goes_on && !left.empty() && !right.empty()))
        return left.of_names() == right.of_names();
    // The first words of cells that are set to the right, but not the titles before names.
    if (!left.headed) return roomy && !left.first && !(right.headed_from_start && right.of_names());
    // "NS score" above a narrow figure.
    return roomy && (left.empty() || right.empty());
}

std::vector<Band> bands_of(const std::vector<Ink>& ink, bool has_heading) {
    std::vector<Band> runs;
    for (std::size_t at = 0; at < ink.size(); ++at) {
        if (ink[at].rows == 0 && !ink[at].heading) continue;
        if (runs.empty() || runs.back().to != at)
            runs.push_back(
                {.from = at, .headed_from_start = ink[at].heading, .first = runs.empty()});
        Band& run = runs.back();
        run.to = at + 1;
        run.names += ink[at].names;
        run.others += ink[at].others;
        run.apart += ink[at].apart;
        run.rows = std::max(run.rows, ink[at].rows);
        run.headed = run.headed || ink[at].heading;
        run.of_teams = run.of_teams || ink[at].of_teams;
        run.goes_on = run.goes_on || ink[at].goes_on;
    }
    std::size_t wide = 0;
    for (std::size_t i = 1; i < runs.size(); ++i) wide += runs[i].from > runs[i - 1].to + 1 ? 1 : 0;
    const bool roomy = 3 * wide >= runs.size();
    std::vector<Band> bands;
    for (const Band& run : runs) {
        if (bands.empty() || !belong_together(bands.back(), run, has_heading, roomy)) {
            bands.push_back(run);
            continue;
        }
        bands.back().to = run.to;
        bands.back().names += run.names;
        bands.back().others += run.others;
        bands.back().rows = std::max(bands.back().rows, run.rows);
        bands.back().of_teams = bands.back().of_teams || run.of_teams;
        bands.back().headed = bands.back().headed || run.headed;
    }
    return bands;
}

}  // namespace

Gutters::Gutters(std::span<const Stretch> heading, std::span<const std::string_view> rows) {
    const std::vector<Ink> ink = measure_ink(heading, rows);
    const std::vector<Band> bands = bands_of(ink, !heading.empty());
    for (std::size_t i = 1; i < bands.size(); ++i)
        places_.push_back((bands[i - 1].to + bands[i].from - 1) / 2);
    // Headings that stand well apart head two columns even where a long name runs between them.
    const std::vector<Stretch> phrases = phrases_of(heading);
    std::vector<std::size_t> crossed;
    for (std::size_t i = 1; i < phrases.size() && phrases[i].from < ink.size(); ++i) {
        const std::size_t from = phrases[i - 1].to, to = phrases[i].from;
        const auto next = std::lower_bound(places_.begin(), places_.end(), from);
        if (next != places_.end() && *next < to) continue;
        std::size_t clearest = from;
        for (std::size_t at = from; at < to; ++at)
            if (ink[at].rows <= ink[clearest].rows) clearest = at;
        crossed.push_back(clearest);
    }
    places_.insert(places_.end(), crossed.begin(), crossed.end());
    std::sort(places_.begin(), places_.end());
}

std::size_t Gutters::column_of(const Stretch& word) const {
    return std::lower_bound(places_.begin(), places_.end(), (word.from + word.to) / 2) -
           places_.begin();
}

bool Gutters::straddled_by(const Stretch& word) const {
    const auto next = std::lower_bound(places_.begin(), places_.end(), word.from);
    return next != places_.end() && *next < word.to;
}

}  // namespace topboard::read
