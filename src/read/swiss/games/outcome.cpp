#include "read/swiss/games/outcome.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "read/swiss/written.hpp"

namespace topboard::read {
namespace {

using swiss::Result;

struct OutcomeWords {
    Result first;
    std::string_view words;
};

constexpr OutcomeWords outcome_words[] = {
    {Result::Pending,
     "* - -- --- ? ?-? : . ... tbd tba tbc tbp pending playing ongoing inprogress live adjourned "
     "adj postponed pp p-p notplayed toplay vs v"},
    {Result::Win, "w win won white whitewins whitewon whitewin"},
    {Result::Loss, "l loss lost lose b black blackwins blackwon blackwin"},
    {Result::Draw, "= d draw drawn tie stalemate remis remise nulle tablas empate patta rem"},
    {Result::ForfeitWin, "+"},
    {Result::PairingBye, "bye pab"},
    {Result::HalfBye, "h hpb halfbye half-pointbye halfpointbye"},
};

std::optional<Result> outcome_verb(std::string_view plain) {
    if (is_any_of(plain, {"beat", "beats", "bt", "def.", "defeated", "defeats", "wonagainst",
                          "winsagainst"}))
        return Result::Win;
    if (is_any_of(plain, {"lostto", "losesto", "lostagainst"})) return Result::Loss;
    if (is_any_of(plain, {"drewwith", "drawswith", "drewagainst", "drew", "draws", "tiedwith"}))
        return Result::Draw;
    return std::nullopt;
}

std::optional<Result> outcome_word(std::string_view plain) {
    static const auto all = [] {
        std::map<std::string_view, Result> results;
        for (const OutcomeWords& row : outcome_words)
            for (const std::string_view word : words(row.words)) results[word] = row.first;
        return results;
    }();
    const auto found = all.find(plain);
    return found == all.end() ? std::nullopt : std::optional(found->second);
}

bool take_forfeit_mark(std::string_view& text) {
    for (const std::string_view mark :
         {"(forfeit)", "byforfeit", "forfeit",  "(default)", "bydefault",  "default",
          "(def)",     "def",       "(noshow)", "noshow",    "(walkover)", "walkover",
          "(w/o)",     "w/o",       "(ff)",     "(f)",       "ff",         "f",
          "kl",        "k",         "r",        "!"}) {
        if (text.size() <= mark.size() || !text.ends_with(mark)) continue;
        text.remove_suffix(mark.size());
        return true;
    }
    return false;
}

// "1-0 (time)" is a game like any other.
void drop_how_it_ended(std::string_view& text) {
    std::string_view rest = text;
    if (rest.ends_with(')')) rest.remove_suffix(1);
    if (rest.empty() || !is_letter(rest.back())) return;
    for (const std::string_view how :
         {"timeforfeit", "ontime", "time", "resigned", "resignation", "checkmate", "stalemate",
          "mate", "agreed", "agreement", "repetition", "adjudicated"}) {
        if (rest == how) return;
        if (!rest.ends_with(how)) continue;
        rest.remove_suffix(how.size());
        if (rest.ends_with('(')) rest.remove_suffix(1);
        if (!rest.empty()) text = rest;
        return;
    }
}

std::optional<SideScore> side_score(std::string_view text, bool& forfeit) {
    // British leagues write "w/o - def", for a walkover and a default.
    if (is_any_of(text, {"w/o", "wo", "walkover"})) return SideScore{Result::ForfeitWin};
    if (is_any_of(text, {"def", "default", "dflt"})) return SideScore{Result::ForfeitLoss};
    forfeit = take_forfeit_mark(text) || forfeit;
    if (const auto points = written_points(text)) return SideScore{.points = points};
    if (text == "+") return SideScore{Result::ForfeitWin};
    if (text == "-" || text == "f") return SideScore{Result::ForfeitLoss};
    if (text == "1x") return SideScore{Result::ForfeitWin};
    if (text == "=") return SideScore{Result::Draw};
    return std::nullopt;
}

std::optional<Outcome> outcome_of_sides(std::string_view first, std::string_view second) {
    // French clubs write X for a draw. Against any other mark it would be a win by forfeit.
    if (first == "x" && second == "x") return Outcome{{Result::Draw}, SideScore{Result::Draw}};
    bool forfeit = false;
    const auto one = side_score(first, forfeit), other = side_score(second, forfeit);
    if (!one || !other) return std::nullopt;
    return Outcome{*one, other, forfeit || is_forfeit(one->result) || is_forfeit(other->result)};
}

std::optional<Outcome> two_sided(std::string_view text) {
    if (text == "+-" || text == "-+" || text == "½½")
        return outcome_of_sides(text.substr(0, text.size() / 2), text.substr(text.size() / 2));
    // Read as a time of day: 1:00, 01:00:00.
    if (text.size() > 6 && text.ends_with(":00")) text.remove_suffix(3);
    for (const char separator : {'-', ':', '/', 'x'})
        for (auto at = text.find(separator, 1); at != std::string_view::npos;
             at = text.find(separator, at + 1))
            if (const auto both = outcome_of_sides(text.substr(0, at), text.substr(at + 1)))
                return both;
    return std::nullopt;
}

std::optional<Outcome> from_date(std::string_view text, std::string_view plain) {
    std::string_view meant;
    const auto is = [&](std::initializer_list<std::string_view> forms) {
        return std::find(forms.begin(), forms.end(), plain) != forms.end();
    };
    constexpr std::size_t shortest_date = 6;
    if (const auto readings = parse_date(text); readings && text.size() >= shortest_date) {
        const Date date = readings->day_first;
        const int product = date.day * date.month;
        if (date.year == 2000 && product <= 3)
            meant = product == 1 ? "1-0" : product == 2 ? "2-0" : "3-0";
        else if (product <= 2)
            meant = product == 1 ? "1-1" : "=-=";
    } else if (is({"jan-00", "jan00", "jan.00", "janv-00", "ene-00", "gen-00", "jan/00",
                   "36526"})) {
        meant = "1-0";
    } else if (is({"feb-00", "feb00", "36557"})) {
        meant = "2-0";
    } else if (is({"1-jan", "01-jan", "01.jan", "jan-01"})) {
        meant = "1-1";
    } else if (is({"2-jan", "02-jan", "1-feb", "01-feb", "01.feb", "jan-02", "feb-01"})) {
        meant = "=-=";
    }
    auto outcome = meant.empty() ? std::nullopt : two_sided(meant);
    if (outcome) outcome->damage = Outcome::Damage::Date;
    return outcome;
}

}  // namespace

std::optional<Result> bye_described(std::string_view text) {
    constexpr std::size_t longest = 32;
    if (text.size() > longest) return std::nullopt;
    const std::string small = lower(text);
    if (!contains(small, "bye")) return std::nullopt;
    constexpr OutcomeWords kinds[] = {{Result::HalfBye, "half ½ 1/2 0.5 0,5 .5"},
                                      {Result::ZeroBye, "zero 0"},
                                      {Result::FullBye, "full one 1"},
                                      {Result::PairingBye, "bye point pt pts pairing requested"}};
    const auto all = words(small, " -()*");
    // In "Player 1 bye" the figure is part of the name.
    if (all.size() == 2 && is_digits(all[0])) return std::nullopt;
    Result kind = contains(small, "requested") ? Result::HalfBye : Result::PairingBye;
    for (const std::string_view word : all) {
        const auto* found = std::find_if(std::begin(kinds), std::end(kinds), [&](const auto& row) {
            return contains(say(" {} ", row.words), say(" {} ", word));
        });
        if (found == std::end(kinds)) return std::nullopt;
        if (found->first != Result::PairingBye) kind = found->first;
    }
    return kind;
}

bool is_verb_of_result(std::string_view text) {
    // Beat is also a first name.
    return !text.empty() && text[0] >= 'a' && text[0] <= 'z' && outcome_verb(plain_result(text));
}

std::optional<Outcome> parse_outcome(std::string_view text) {
    constexpr std::size_t longest = 32;
    if (text.size() > longest) return std::nullopt;
    if (trim(text) == "- - -") return two_sided("-:-");
    const std::string whole = plain_result(text);
    std::string_view plain = whole;
    if (plain.size() > 2 && plain.front() == '(' && plain.back() == ')')
        plain = plain.substr(1, plain.size() - 2);
    if (plain.size() > 3 && plain[0] == '=' && is_digit(plain[1])) plain.remove_prefix(1);
    if (plain.size() > 3 && contains(".,;", plain.substr(plain.size() - 1))) plain.remove_suffix(1);
    drop_how_it_ended(plain);
    if (plain.empty()) return Outcome{};
    if (plain == "1/2") return Outcome{{Result::Draw}};
    if (const auto points = written_points(plain)) return Outcome{{.points = points}};
    if (plain == "-1")
        return Outcome{.first = {Result::Loss}, .damage = Outcome::Damage::Difference};
    if (const auto result = outcome_word(plain))
        return Outcome{.first = {*result}, .forfeit = is_forfeit(*result)};
    if (const auto both = two_sided(plain)) return both;
    // Alone, "default" does not say who defaulted.
    if (is_any_of(plain, {"w/o", "wo", "walkover", "def", "default", "dflt"})) return std::nullopt;
    bool forfeit = !outcome_verb(plain) && take_forfeit_mark(plain);
    if (const auto result = outcome_verb(plain); result && text != "Beat")
        return Outcome{.first = {*result}, .forfeit = forfeit, .colourless = true};
    if (const auto one = side_score(plain, forfeit))
        return Outcome{.first = *one, .forfeit = forfeit};
    if (const auto bye = bye_described(text)) return Outcome{{*bye}};
    return from_date(text, plain);
}

std::optional<Outcome> parse_outcome(std::string_view first, std::string_view second) {
    if (second.empty()) return parse_outcome(first);
    if (const auto both = outcome_of_sides(plain_result(first), plain_result(second))) return both;
    const auto one = parse_outcome(first), other = parse_outcome(second);
    if (!one || !other || one->second || other->second) return std::nullopt;
    if (one->is_pending() != other->is_pending()) return std::nullopt;
    return Outcome{one->first, other->first, one->forfeit || other->forfeit};
}

}  // namespace topboard::read
