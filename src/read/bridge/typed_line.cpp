#include "read/bridge/typed_line.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/bridge/fields.hpp"
#include "read/bridge/pair_label.hpp"
#include "read/bridge/typed_scores.hpp"

namespace topboard::read {
namespace {

struct SideHeadings {
    Heading pair, names, first_seat, second_seat, penalty, points;
};

constexpr bridge::BySide<SideHeadings> side_headings{
    {Heading::NsPair, Heading::NsNames, Heading::North, Heading::South, Heading::NsPenalty,
     Heading::NsPoints},
    {Heading::EwPair, Heading::EwNames, Heading::East, Heading::West, Heading::EwPenalty,
     Heading::EwPoints}};

// A row's result, each part in its own place wherever it was typed.
struct TypedResult {
    std::string contract, tricks, ns_score, ew_score;
};

void read_typed_pair(const Row& row, const Layout& layout, bridge::Side side, DraftLine& line) {
    const SideHeadings& headings = side_headings[side];
    std::vector<std::string>& names = line.names[side];
    names = split_partners(layout.cell(row, headings.names));
    for (const Heading seat : {headings.first_seat, headings.second_seat})
        if (const auto name = layout.cell(row, seat); !name.empty()) names.emplace_back(name);

    std::string& label = line.label[side];
    if (layout.has(headings.pair)) {
        label = layout.cell(row, headings.pair);
    } else {
        std::vector<std::string> in_order = names;
        std::sort(in_order.begin(), in_order.end());
        in_order.erase(std::unique(in_order.begin(), in_order.end()), in_order.end());
        label = join(in_order, " & ");
    }
    if (is_phantom(label)) label.clear();
    const bool is_names =
        label.size() > 2 && label.find_first_of("0123456789") == std::string::npos;
    if (names.empty() && is_names) names = split_partners(label);
}

void read_typed_penalty(std::string_view text, bridge::Side side, DraftLine& line, Draft& draft) {
    if (text.empty()) return;
    const auto points = parse_number(text);
    if (!points)
        fail_at(line.result.line,
                "{} is not a penalty; write the matchpoints to take off, such as 2.5", quote(text));
    line.penalty[side] = abs(points->rounded(6));
    if (*points < 0)
        draft.warnings.add("penalties with a minus sign",
                           say("{}: the penalty {} was read as {} taken off.", place_of(line),
                               quote(text), decimal(line.penalty[side])));
}

// A weighted score has semicolons, which part the cells of some files.
std::string with_other_outcomes(const Row& row, std::size_t column) {
    std::string score(typed_text(row[column]));
    const auto is_outcome = [](std::string_view text) {
        return contains(text, "%") && !text.ends_with('%');
    };
    while (is_outcome(row[column]) && is_outcome(row[column + 1]) && !contains(row[column], ";"))
        score += say("; {}", row[++column]);
    return score;
}

bool begins_with_contract(std::string_view text) {
    return bridge::parse_play(text) || bridge::parse_play(text.substr(0, text.find(' ', 2)));
}

// From its own column, or from one for each of its parts.
std::string typed_contract(const Row& row, const Layout& layout) {
    const auto cell = [&](Heading heading) { return layout.cell(row, heading); };
    std::string contract(cell(Heading::Contract));
    if (contract.empty()) contract = cell(Heading::Level);
    if (contract.size() == 1) contract += cell(Heading::Strain);
    const std::string mark = lower(cell(Heading::Doubled));
    if (contract.empty() || is_any_of(mark, {"", "0", "n", "no", "false"})) return contract;
    const bool once = is_any_of(mark, {"1", "y", "yes", "true", "d"});
    return contract + (once ? "x" : is_any_of(mark, {"2", "r"}) ? "xx" : mark);
}

// A "Score" that spans two columns is saved over the first of them.
void take_unheaded_score(const Row& row, const Layout& layout, TypedResult& result,
                         const DraftLine& line, Draft& draft) {
    const auto column = layout.column(Heading::Score);
    if (!column || !layout.is_unheaded(*column + 1) || !result.ns_score.empty() ||
        !result.ew_score.empty() || parse_whole_number(row[*column + 1]).value_or(0) <= 0)
        return;
    result.ew_score = row[*column + 1];
    draft.warnings.add("scores in the column after Score",
                       say("{}: the {} in the column after Score was read as East-West's.",
                           place_of(line), result.ew_score));
}

TypedResult typed_result(const Row& row, const Layout& layout, int line) {
    const auto cell = [&](Heading heading) { return layout.cell(row, heading); };
    const Heading score = cell(Heading::NsScore).empty() && cell(Heading::EwScore).empty()
                              ? Heading::Score
                              : Heading::NsScore;
    TypedResult result{typed_contract(row, layout),
                       std::string(cell(Heading::Tricks)),
                       {},
                       std::string(cell(Heading::EwScore))};
    if (!cell(score).empty()) result.ns_score = with_other_outcomes(row, *layout.column(score));
    if (const auto minus = cell(Heading::NsMinus); !minus.empty()) {
        const auto points = parse_whole_number(minus);
        result.ew_score = points ? std::to_string(std::abs(*points)) : std::string(minus);
    }
    if (result.ew_score.empty() && is_digits(result.ns_score) &&
        parse_side(cell(Heading::ScoredBy)) == bridge::Side::EW)
        std::swap(result.ns_score, result.ew_score);
    if (result.tricks.empty()) result.tricks = cell(Heading::Made);

    const bool unscored = result.ns_score.empty() && result.ew_score.empty();
    const std::string_view either = cell(Heading::Result);
    if (result.contract.empty() && begins_with_contract(either))
        result.contract = either;
    else if (!result.contract.empty() && result.tricks.empty() &&
             (parse_typed_tricks(either) || !unscored))
        result.tricks = either;
    else if (unscored)
        result.ns_score = either;

    if (const auto play = bridge::parse_play(cell(score)); play && !play->contract->passed_out()) {
        if (!result.contract.empty())
            fail_at(line, "there is a contract where the score should be; move or delete it");
        result.contract = cell(score);
        result.ns_score.clear();
    }
    return result;
}

// "4S made 5" and "4S N 11" have their tricks after a space.
std::optional<bridge::Play> parse_play_and_tricks(TypedResult& result) {
    constexpr std::size_t longest = 40;
    const std::string_view text = result.contract;
    for (std::size_t end = text.size(); end <= longest && end > 0; end = text.rfind(' ', end - 1)) {
        const auto play = bridge::parse_play(text.substr(0, end));
        const std::string_view rest = trim(text.substr(end));
        if (!play || (!rest.empty() && !parse_typed_tricks(rest))) continue;
        if (!rest.empty()) result.tricks = rest;
        return play;
    }
    return std::nullopt;
}

void read_typed_contract(TypedResult& result, DraftLine& line, Draft& draft) {
    if (result.contract.empty()) return;
    const bool unscored = result.ns_score.empty() && result.ew_score.empty();
    if (const auto play = parse_play_and_tricks(result)) {
        line.result.play = *play;
    } else if (!parse_number(result.contract) && bridge::parse_table_score(result.contract)) {
        // "Av+" or "NP" in place of a contract; a formula beside it may have left a 0.
        if (unscored || (result.ns_score == "0" && result.ew_score.empty()))
            result.ns_score = result.contract;
    } else if (unscored) {
        fail_at(line.result.line, "{} is not a contract; write it as in 4S, 3NT-1, 2Hx+1 or Pass",
                quote(result.contract));
    } else {
        draft.warnings.add("contracts that were not understood",
                           say("{}: the contract {} is not understood. The score is used.",
                               place_of(line), quote(result.contract)));
    }
}

void read_typed_declarer(std::string_view text, DraftLine& line) {
    bridge::Play& play = line.result.play;
    const auto seat = bridge::parse_seat(text);
    if (seat && play.declarer && side_of(*seat) != side_of(*play.declarer))
        fail_at(line.result.line, "the contract is {}, but its declarer is {}; correct one of them",
                to_text(play), quote(text));
    if (seat)
        play.declarer = seat;
    else
        line.declaring = parse_side(text);
    if (!play.declarer && !line.declaring && !text.empty() && line.blank_score)
        fail_at(line.result.line, "{} is not a declarer; write N, E, S or W", quote(text));
}

std::optional<TypedTricks> read_typed_tricks(std::string_view text, std::string_view down,
                                             DraftLine& line, Draft& draft) {
    const auto undertricks = parse_whole_number(down);
    if (undertricks && *undertricks != 0)
        return TypedTricks{-std::abs(*undertricks), TrickCount::OverContract};
    const auto tricks = parse_typed_tricks(text);
    if (tricks || text.empty()) return tricks;
    if (line.blank_score)
        fail_at(line.result.line,
                "{} is not a number of tricks; {}write 0 to 13, or a result such as +1, -2 or =",
                quote(text), text.starts_with('#') ? "format the column as text, and " : "");
    draft.warnings.add("tricks that were not understood",
                       say("{}: the tricks {} are not understood. The score is used.",
                           place_of(line), quote(text)));
    return std::nullopt;
}

}  // namespace

bool is_table_row(const Row& row, const Layout& layout) {
    using enum Heading;
    int filled = 0;
    for (const Heading heading :
         {Board, NsPair, EwPair, NsNames, EwNames, North, East, Contract, Level, Result, Score,
          NsScore, EwScore, NsMinus, NsPenalty, EwPenalty})
        filled += !layout.cell(row, heading).empty();
    return filled >= 2;
}

std::optional<TypedTricks> read_typed_line(const Row& row, const Layout& layout, DraftLine& line,
                                           Draft& draft) {
    line.result.line = row.line;
    for (const bridge::Side side : bridge::both_sides) {
        read_typed_pair(row, layout, side, line);
        read_typed_penalty(layout.cell(row, side_headings[side].penalty), side, line, draft);
        line.result.published[side] = parse_printed(layout.cell(row, side_headings[side].points));
    }
    line.group = lower(layout.cell(row, Heading::Group));
    line.vulnerability = parse_vulnerability(layout.cell(row, Heading::Vulnerable));
    line.result.lead = parse_lead(layout.cell(row, Heading::Lead));

    TypedResult result = typed_result(row, layout, row.line);
    take_unheaded_score(row, layout, result, line, draft);
    read_typed_contract(result, line, draft);
    read_typed_score(result.ns_score, result.ew_score, line, draft);
    if (!line.result.play.contract && result.ns_score.empty() &&
        parse_whole_number(result.ew_score).value_or(0) < 0)
        draft.warnings.add("minus scores in East-West's column",
                           say("{}: East-West's {} is read as a plus for North-South. If East-West "
                               "scored it, leave out the sign.",
                               place_of(line), result.ew_score));
    if (row.cells.size() > layout.width() && parse_number(row[layout.width()]) &&
        row[layout.width()] != result.ew_score)
        draft.warnings.add("lines with more cells than headings",
                           say("{} has a number, {}, beyond the last heading. It is ignored; check "
                               "that the cells are in their columns.",
                               place_of(line), quote(row[layout.width()])));

    const auto& contract = line.result.play.contract;
    if (!contract || contract->passed_out()) return std::nullopt;
    read_typed_declarer(layout.cell(row, Heading::By), line);
    return read_typed_tricks(result.tricks, layout.cell(row, Heading::Down), line, draft);
}

}  // namespace topboard::read
