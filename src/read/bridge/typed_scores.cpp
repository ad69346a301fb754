#include "read/bridge/typed_scores.hpp"

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/bridge/fields.hpp"

namespace topboard::read {
namespace {

// A spreadsheet keeps 60% as 0.6, and an accountant's -50 is (50).
std::string as_first_typed(std::string_view cell) {
    if (const auto number = parse_number(cell); number && *number > 0 && *number < 1)
        return say("{}%", decimal(*number * 100));
    if (cell.starts_with('(') && cell.ends_with(')'))
        return say("-{}", cell.substr(1, cell.size() - 2));
    return std::string(cell);
}

// "EW 50" and "50 E/W" in the one column are North-South's -50, and "1 430" is 1430.
std::optional<int> points_with_side(std::string_view cell) {
    const auto parts = words(cell);
    if (parts.size() != 2) return std::nullopt;
    if (is_digits(parts[1]) && parts[1].size() == 3 && parse_integer(parts[0]))
        return parse_integer(say("{}{}", parts[0], parts[1]));
    for (const std::size_t i : {0, 1})
        if (const auto points = parse_integer(parts[i]);
            points && is_any_of(squeezed(parts[1 - i]), {"ns", "ew"}))
            return parse_side(parts[1 - i]) == bridge::Side::NS ? *points : -*points;
    return std::nullopt;
}

std::optional<int> real_points(const bridge::Score& score) {
    const auto* real = std::get_if<bridge::Real>(&score);
    return real == nullptr ? std::nullopt : std::optional(real->points);
}

void drop_filler_zeros(Draft& draft) {
    std::vector<DraftLine*> padded;
    std::size_t others = 0;
    for (DraftLine& line : draft.lines) {
        const auto ns = real_points(line.result.score.ns), ew = real_points(line.result.score.ew);
        if (!ns || !ew || (*ns == 0 && *ew == 0)) continue;
        if (*ns == 0 || *ew == 0)
            padded.push_back(&line);
        else
            ++others;
    }
    if (padded.size() <= others) return;
    for (DraftLine* line : padded) {
        auto& score = line->result.score;
        score = bridge::table_scores(*real_points(score.ns) - *real_points(score.ew));
    }
    draft.session.notes.add("A 0 beside the other side's score was read as a blank.");
}

void restore_last_zeros(Draft& draft) {
    int scores = 0, not_tens = 0, possible_with_zero = 0;
    for (const DraftLine& line : draft.lines) {
        const int points = real_points(line.result.score.ns).value_or(0);
        if (points == 0) continue;
        if (std::abs(points) > bridge::largest_score / 10) return;
        ++scores;
        not_tens += points % 10 != 0;
        possible_with_zero += is_possible_score(points * 10, bridge::vulnerability_of(line.board));
    }
    if (not_tens < 2 || not_tens * 2 <= scores || possible_with_zero * 10 < scores * 9) return;
    for (DraftLine& line : draft.lines)
        for (const bridge::Side side : bridge::both_sides)
            if (auto* real = std::get_if<bridge::Real>(&line.result.score[side]))
                real->points *= 10;
    draft.session.notes.add(
        "The scores are written without their last zero, so each was multiplied by ten.");
}

}  // namespace

void read_typed_score(std::string_view ns, std::string_view ew, DraftLine& line, Draft& draft) {
    line.blank_score = ns.empty() && ew.empty();
    if (line.blank_score) return;
    const auto points = points_with_side(ns);
    const auto scores = parse_score_columns(points ? std::to_string(*points) : as_first_typed(ns),
                                            as_first_typed(ew));
    const std::string_view written =
        ew.empty() || !bridge::parse_side_score(as_first_typed(ns)) ? ns : ew;
    if (!scores && written.starts_with('#'))
        fail_at(line.result.line,
                "the spreadsheet took this score for a formula and left {}; format the column as "
                "text and type it again",
                quote(written));
    if (!scores)
        fail_at(line.result.line,
                "{} is not a score; write 420, -50, Pass, Av+/Av-, NP, or weights that add up to "
                "100 as in \"60% 420; 40% -50\"",
                quote(written));
    auto& score = line.result.score;
    score = *scores;

    constexpr int code_for_average = 8000;
    const bool one_award =
        (ns.empty() || ew.empty()) && bridge::parse_side_score(as_first_typed(written)) &&
        std::holds_alternative<bridge::Artificial>(score.ns) && score.ns != score.ew;
    if (real_points(score.ns) == code_for_average || real_points(score.ew) == code_for_average) {
        score = {bridge::Artificial{}, bridge::Artificial{}};
        draft.warnings.add("lines with 8000 for an average",
                           say("{}: no contract gives 8000. Some spreadsheets use it for an "
                               "average, so it was read as Av/Av.",
                               place_of(line)));
    } else if (one_award) {
        draft.warnings.add("lines with only one side's award",
                           say("{} gives only one side's award, so it was read as {}/{}.",
                               place_of(line), to_text(score.ns), to_text(score.ew)));
    }
}

void mend_typed_scores(Draft& draft) {
    drop_filler_zeros(draft);
    restore_last_zeros(draft);
}

}  // namespace topboard::read
