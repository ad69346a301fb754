#include "read/bridge/table/result_row.hpp"

#include <algorithm>
#include <utility>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/bridge/fields.hpp"
#include "read/bridge/pair_label.hpp"
#include "read/bridge/table/cells.hpp"
#include "read/bridge/table/scores.hpp"

namespace topboard::read {
namespace {

struct RolesOfSide {
    Role pair, names, first_seat, second_seat, penalty, points, percent;
};

constexpr bridge::BySide<RolesOfSide> roles_of_side{
    {Role::NsPair, Role::NsNames, Role::North, Role::South, Role::NsPenalty, Role::NsPoints,
     Role::NsPercent},
    {Role::EwPair, Role::EwNames, Role::East, Role::West, Role::EwPenalty, Role::EwPoints,
     Role::EwPercent}};

// What programs print in place of a contract where the director gave the score.
bool is_word_for_ruling(std::string_view text) {
    return is_any_of(squeezed(fold(text)), {"td", "adj", "adjusted", "ruling", "arb", "arbitral",
                                            "arbiter", "sedzia", "tl"});
}

// "4S made 5" and "4S N 11" have their tricks after a space.
std::optional<bridge::Play> parse_play_and_tricks(std::string_view text, const Lettering& lettering,
                                                  std::string& tricks) {
    constexpr std::size_t longest = 40;
    for (std::size_t end = text.size(); end <= longest && end > 0; end = text.rfind(' ', end - 1)) {
        const auto play = parse_play_in(text.substr(0, end), lettering);
        const std::string_view rest = trim(text.substr(end));
        if (!play || (!rest.empty() && !parse_typed_tricks(rest))) continue;
        if (!rest.empty()) tricks = rest;
        return play;
    }
    return std::nullopt;
}

// One row, with each part of its result put in its own place wherever it was typed.
class ResultRow {
public:
    ResultRow(const Row& row, const Mapping& mapping, const Lettering& lettering, DraftLine& line,
              Draft& draft)
        : row_(row), mapping_(mapping), lettering_(lettering), line_(line), draft_(draft) {}

    std::optional<TypedTricks> read() {
        line_.result.line = row_.line;
        for (const bridge::Side side : bridge::both_sides) {
            read_pair(side);
            read_penalty(side);
            line_.result.published[side] = award(roles_of_side[side].points);
            line_.result.published_percent[side] = award(roles_of_side[side].percent);
        }
        line_.group = lower(cell(Role::Group));
        if (const auto text = cell(Role::Vulnerable); !text.empty())
            line_.vulnerability = parse_vulnerability(text);
        read_lead();

        gather_scores();
        gather_play();
        read_contract();
        read_typed_score(ns_score_, ew_score_, line_, draft_);
        doubt_east_wests_minus();
        const auto& contract = line_.result.play.contract;
        if (!contract || contract->passed_out()) return std::nullopt;
        read_declarer();
        return read_tricks();
    }

private:
    [[nodiscard]] std::string_view cell(Role role) const { return value_of(row_, mapping_, role); }
    [[nodiscard]] bool has_no_score() const { return ns_score_.empty() && ew_score_.empty(); }
    [[nodiscard]] std::optional<bridge::Printed> award(Role role) const {
        return cell(role).empty() ? std::nullopt : parse_award(cell(role));
    }

    void read_pair(bridge::Side side) {
        const RolesOfSide& roles = roles_of_side[side];
        std::vector<std::string>& names = line_.names[side];
        names = partners_in(row_, mapping_, roles.names);
        for (const Role seat : {roles.first_seat, roles.second_seat})
            if (!cell(seat).empty()) names.emplace_back(cell(seat));

        std::string& label = line_.label[side];
        if (mapping_.has(roles.pair)) {
            PairCell pair = parse_pair_cell(cell(roles.pair));
            label = pair.label;
            if (names.empty()) names = std::move(pair.names);
        } else {
            std::vector<std::string> in_order = names;
            std::sort(in_order.begin(), in_order.end());
            in_order.erase(std::unique(in_order.begin(), in_order.end()), in_order.end());
            label = join(in_order, " & ");
        }
        if (is_digits(label)) return;
        if (is_phantom(label)) label.clear();
        if (names.empty() && label.size() > 2 && !has_digit(label))
            names = partners_in(row_, mapping_, roles.pair);
    }

    // "25%" is a quarter of the top.
    void read_penalty(bridge::Side side) {
        const std::string_view text = cell(roles_of_side[side].penalty);
        if (text.empty()) return;
        const auto amount = parse_printed(text);
        if (!amount)
            fail(Message("bad-penalty", "{} is not a penalty", quote(text))
                     .remedy("write the matchpoints to take off, such as 2.5, or a share of the "
                             "top, such as 25%")
                     .at(row_.line));
        const Fraction size = abs(amount->value);
        line_.penalties.push_back(text.ends_with('%') ? DraftPenalty{side, 0, size / 100}
                                                      : DraftPenalty{side, size, 0});
        if (amount->value < 0)
            draft_.warnings.add(
                "penalties with a minus sign",
                Message("negative-penalty", "{}: the penalty {} was read as {} taken off.",
                        place_of(line_), quote(text), decimal(size))
                    .at(row_.line));
    }

    // The letters of a lead are English ones, or else it has a symbol.
    void read_lead() {
        const std::string_view text = cell(Role::Lead);
        if (!text.empty() &&
            (&lettering_ == letterings().data() || count_characters(text) < text.size()))
            line_.result.lead = parse_lead(text);
    }

    // A weighted score has semicolons, which part the cells of some files.
    [[nodiscard]] std::string with_other_outcomes(std::size_t column) const {
        std::string score(typed_text(row_[column]));
        const auto is_outcome = [](std::string_view text) {
            return (contains(text, "%") && !text.ends_with('%')) ||
                   (contains(text, "/") && contains(text, " "));
        };
        while (is_outcome(row_[column]) && is_outcome(row_[column + 1]) &&
               !contains(row_[column], ";"))
            score += say("; {}", row_[++column]);
        return score;
    }

    void gather_scores() {
        const Role role = cell(Role::NsScore).empty() && cell(Role::EwScore).empty()
                              ? Role::Score
                              : Role::NsScore;
        if (!cell(role).empty()) ns_score_ = with_other_outcomes(*mapping_.column(role));
        ew_score_ = cell(Role::EwScore);
        if (const auto minus = cell(Role::NsMinus); !minus.empty()) {
            const auto points = parse_whole_number(minus);
            ew_score_ = points ? std::to_string(std::abs(*points)) : std::string(minus);
        }
        if (ew_score_.empty() && is_digits(ns_score_) &&
            parse_side(cell(Role::ScoredBy)) == bridge::Side::EW)
            std::swap(ns_score_, ew_score_);
    }

    // From its own column, or from one for each of its parts.
    [[nodiscard]] std::string whole_contract() const {
        std::string contract(cell(Role::Contract));
        if (contract.empty()) contract = cell(Role::Level);
        if (contract.size() == 1) contract += cell(Role::Strain);
        const std::string mark = lower(cell(Role::Doubled));
        if (contract.empty() || is_any_of(mark, {"", "0", "n", "no", "false"})) return contract;
        const bool once = is_any_of(mark, {"1", "y", "yes", "true", "d"});
        return contract + (once ? "x" : is_any_of(mark, {"2", "r"}) ? "xx" : mark);
    }

    // A column of results may hold the tricks, the contract or the score.
    void gather_play() {
        contract_ = whole_contract();
        tricks_ = cell(Role::Tricks).empty() ? cell(Role::Made) : cell(Role::Tricks);
        const std::string_view either = cell(Role::Result);
        std::string unused;
        if (either.empty()) {
        } else if (contract_.empty() && parse_play_and_tricks(either, lettering_, unused)) {
            contract_ = either;
        } else if (!contract_.empty() && tricks_.empty() &&
                   (parse_typed_tricks(either) || !has_no_score())) {
            tricks_ = either;
        } else if (has_no_score()) {
            ns_score_ = either;
        }

        if (!is_contract(ns_score_) || !parse_play_in(ns_score_, lettering_)) return;
        if (!contract_.empty())
            fail(Message("contract-as-score", "there is a contract where the score should be")
                     .remedy("move or delete it")
                     .at(row_.line));
        contract_ = std::exchange(ns_score_, {});
    }

    void read_contract() {
        if (contract_.empty()) return;
        if (const auto play = parse_play_and_tricks(contract_, lettering_, tricks_)) {
            line_.result.play = *play;
        } else if (!parse_number(contract_) && bridge::parse_table_score(contract_)) {
            // "Av+" or "NP" in place of a contract; a formula beside it may have left a 0.
            if (has_no_score() || (ns_score_ == "0" && ew_score_.empty())) ns_score_ = contract_;
        } else if (is_word_for_ruling(contract_) ||
                   (!has_no_score() && is_without_suit(contract_))) {
            return;
        } else if (has_no_score()) {
            fail(Message("bad-contract", "{} is not a contract", quote(contract_))
                     .remedy("write it as in 4S, 3NT-1, 2Hx+1 or Pass")
                     .at(row_.line));
        } else {
            draft_.warnings.add("contracts that were not understood",
                                Message("contract-not-understood",
                                        "{}: the contract {} is not understood. The score is used.",
                                        place_of(line_), quote(contract_))
                                    .at(row_.line));
        }
    }

    // A copy of a page loses the suits that it draws as pictures.
    static bool is_without_suit(std::string_view text) {
        const std::size_t level = text.find_first_of("1234567");
        return level != std::string_view::npos &&
               bridge::parse_play(std::string(text.substr(level)).insert(1, "♠"));
    }

    void doubt_east_wests_minus() {
        if (line_.result.play.contract || !ns_score_.empty() ||
            parse_whole_number(ew_score_).value_or(0) >= 0)
            return;
        draft_.warnings.add(
            "minus scores in East-West's column",
            Message("east-west-minus", "{}: East-West's {} is read as a plus for North-South.",
                    place_of(line_), ew_score_)
                .remedy("If East-West scored it, leave out the sign.")
                .at(row_.line));
    }

    void read_declarer() {
        const std::string_view text = cell(Role::By);
        if (text.empty()) return;
        bridge::Play& play = line_.result.play;
        const auto seat = parse_seat_in(text, lettering_);
        if (seat && play.declarer && side_of(*seat) != side_of(*play.declarer))
            fail(Message("declarers-differ", "the contract is {}, but its declarer is {}",
                         to_text(play), quote(text))
                     .remedy("correct one of them")
                     .at(row_.line));
        if (seat)
            play.declarer = seat;
        else
            line_.declaring = parse_side(text);
        if (!play.declarer && !line_.declaring && line_.blank_score)
            fail(Message("bad-declarer", "{} is not a declarer", quote(text))
                     .remedy("write N, E, S or W")
                     .at(row_.line));
    }

    std::optional<TypedTricks> read_tricks() {
        const auto undertricks = parse_whole_number(cell(Role::Down));
        if (undertricks && *undertricks != 0)
            return TypedTricks{-std::abs(*undertricks), TrickCount::OverContract};
        const auto tricks = parse_typed_tricks(tricks_);
        if (tricks || tricks_.empty()) return tricks;
        if (line_.blank_score && tricks_.starts_with('#'))
            fail(Message("bad-tricks",
                         "the spreadsheet took these tricks for a formula and left {}",
                         quote(tricks_))
                     .remedy("format the column as text and type them again")
                     .at(row_.line));
        if (line_.blank_score)
            fail(Message("bad-tricks", "{} is not a number of tricks", quote(tricks_))
                     .remedy("write 0 to 13, or a result such as +1, -2 or =")
                     .at(row_.line));
        draft_.warnings.add("tricks that were not understood",
                            Message("tricks-not-understood",
                                    "{}: the tricks {} are not understood. The score is used.",
                                    place_of(line_), quote(tricks_))
                                .at(row_.line));
        return std::nullopt;
    }

    const Row& row_;
    const Mapping& mapping_;
    const Lettering& lettering_;
    DraftLine& line_;
    Draft& draft_;
    std::string contract_, tricks_, ns_score_, ew_score_;
};

}  // namespace

bool is_result_row(const Row& row, const Mapping& mapping) {
    using enum Role;
    int filled = 0;
    for (const Role role : {Board, NsPair, EwPair, NsNames, EwNames, North, East, Contract, Level,
                            Result, Score, NsScore, EwScore, NsMinus, NsPenalty, EwPenalty})
        if (!value_of(row, mapping, role).empty() && ++filled == 2) return true;
    return false;
}

std::optional<TypedTricks> read_result_row(const Row& row, const Mapping& mapping,
                                           const Lettering& lettering, DraftLine& line,
                                           Draft& draft) {
    return ResultRow(row, mapping, lettering, line, draft).read();
}

std::optional<TrickCount> suggested_count(const Mapping& mapping) {
    if (mapping.has(Role::Tricks)) return TrickCount::Total;
    return mapping.has(Role::Made) ? std::optional(TrickCount::OverBook) : std::nullopt;
}

}  // namespace topboard::read
