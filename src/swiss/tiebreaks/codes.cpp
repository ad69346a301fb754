#include "swiss/tiebreaks/codes.hpp"

#include <array>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace topboard::swiss {
namespace {

constexpr int highest_rating = 9999;

constexpr std::array<Modifier, 9> all_modifiers{{
    {'C', "/Cn", LowCuts, "Cut: leave out the n lowest values; for PS, the first n rounds."},
    {'M', "/Mn", HighCuts, "Median: leave out the n lowest and the n highest."},
    {'H', "/Hn", HighCuts, "Leave out the n highest. BH/C2/H1 is a custom cut."},
    {'P', "/P", ForfeitsAsGames, "Count a forfeit as a game against the scheduled opponent."},
    {'F', "/F", Fore, "Take every game of the last round as drawn."},
    {'L', "/L+n", Limit, "Raise Koya's line by n half points, or with /L-n lower it."},
    {'U', "/Un", NeedsRatings, "Give unrated players the rating n."},
    {'R', "/R", Reversible, "Reverse the order."},
    {'K', "/Kn", TakesDivisor, "Divide the Buchholz in SSSC by n."},
}};

template <typename Keep>
std::string_view take_while(std::string_view& text, Keep keep) {
    const std::size_t count = std::find_if_not(text.begin(), text.end(), keep) - text.begin();
    const std::string_view taken = text.substr(0, count);
    text.remove_prefix(count);
    return taken;
}

[[noreturn]] void refuse_code(std::string_view code, std::string_view base,
                              std::string_view field) {
    std::vector<std::string> spellings, codes;
    for (const Method& method : methods()) {
        for (const std::string_view spelling :
             {method.code, method.name, words(method.name, " -")[0]}) {
            spellings.emplace_back(spelling);
            codes.emplace_back(method.code);
        }
    }
    const auto meant = nearest(spellings, base);
    Message message("unknown-tiebreak", "{} is not a tie-break", quote(code));
    if (meant) fail(message.in(field).remedy("did you mean {}?", codes[*meant]));
    fail(message.in(field).remedy("choose a known one").setting("command", "swiss tiebreaks"));
}

// Takes one modifier off the front of `rest`, which is in capitals.
void take_modifier(std::string_view& rest, Tiebreak& tiebreak, std::string_view code,
                   std::string_view field) {
    std::vector<std::string> taken;
    const Modifier* found = nullptr;
    for (const Modifier& modifier : all_modifiers) {
        if (!tiebreak.has(modifier.trait)) continue;
        taken.emplace_back(modifier.form);
        if (rest.starts_with(modifier.letter)) found = &modifier;
    }
    if (found == nullptr)
        fail(Message("unknown-modifier", "{} has a modifier that {} does not take", quote(code),
                     tiebreak.method->code)
                 .remedy("it takes {}", taken.empty() ? "none" : listed(taken))
                 .in(field));
    rest.remove_prefix(1);

    const auto number = [&](int most) {
        const auto value = parse_integer(take_while(rest, is_digit));
        if (!value || *value > most)
            fail(Message("modifier-needs-number", "in {}, /{} needs a number of at most {}",
                         quote(code), found->letter, most)
                     .remedy("write it as in {}/{}{}", tiebreak.method->code, found->letter,
                             found->letter == 'U' ? 1400 : 1)
                     .in(field));
        return *value;
    };
    switch (found->letter) {
        case 'C': tiebreak.cut.low = number(limits::rounds); break;
        case 'H': tiebreak.cut.high = number(limits::rounds); break;
        case 'M': tiebreak.cut.low = tiebreak.cut.high = number(limits::rounds); break;
        case 'U': tiebreak.unrated = number(highest_rating); break;
        case 'K': tiebreak.divisor = number(2 * limits::rounds); break;
        case 'P': tiebreak.forfeits_as_games = true; break;
        case 'F': tiebreak.fore = true; break;
        case 'R': tiebreak.reversed = true; break;
        default: {
            const int sign = take_prefix(rest, "-") ? -1 : 1;
            take_prefix(rest, "+");
            tiebreak.limit = sign * number(2 * limits::rounds);
        }
    }
}

// Takes ":MP" or ":GP" out of a code in capitals, wherever it stands.
std::optional<TeamScore> take_team_score(std::string& capitals) {
    for (const auto& [text, score] :
         {std::pair{":MP", TeamScore::MatchPoints}, {":GP", TeamScore::GamePoints}}) {
        const std::size_t at = capitals.find(text);
        if (at == std::string::npos) continue;
        capitals.erase(at, std::string_view(text).size());
        return score;
    }
    return std::nullopt;
}

// Takes the method's own code off the front of `rest`.
std::string_view take_base(std::string_view& rest) {
    std::string_view base = rest.substr(0, rest.find_first_of("/-:"));
    if (method_coded(base) == nullptr) {
        std::string_view after = rest;
        base = take_while(after, is_letter);
        if (base.size() > 2 && !after.empty() && is_digit(after.front()))
            base.remove_suffix(1);  // "BHC1" is "BH/C1".
    }
    rest.remove_prefix(base.size());
    return base;
}

}  // namespace

std::span<const Modifier> modifiers() { return all_modifiers; }

Tiebreak parse_tiebreak(std::string_view code, std::string_view field) {
    code = trim(code);
    Tiebreak tiebreak;
    const std::size_t at = code.find('@');
    if (at != std::string_view::npos) tiebreak.rules = &rule_set_named(code.substr(at + 1), field);

    std::string capitals = upper(code.substr(0, at));
    if (capitals.ends_with('%')) capitals.pop_back();  // Standings are headed OMW%.
    if (capitals.starts_with("SOS-") && is_digits(capitals.substr(4))) capitals.replace(3, 1, "/C");
    tiebreak.score = take_team_score(capitals);
    std::string_view rest = capitals;
    const std::string_view base = take_base(rest);
    tiebreak.method = method_coded(base == "GE" ? "REP" : base);  // Its code before 2026.
    if (tiebreak.method == nullptr) refuse_code(code, base, field);
    if (tiebreak.score && !tiebreak.has(TakesScore))
        fail(Message("unknown-modifier", "{} names a score, which {} does not take", quote(code),
                     tiebreak.method->code)
                 .remedy("leave out :MP or :GP")
                 .in(field));
    while (!rest.empty()) {
        take_while(rest, [](char c) { return c == '/' || c == '-'; });
        take_modifier(rest, tiebreak, code, field);
    }
    if (tiebreak.fore && base == "BH") tiebreak.method = method_coded("FB");
    tiebreak.fore = tiebreak.fore || tiebreak.has(AlwaysFore);
    return tiebreak;
}

std::vector<Tiebreak> parse_tiebreaks(std::string_view list, std::string_view field) {
    std::vector<Tiebreak> tiebreaks;
    for (const std::string_view code : words(list, ",; \t\n")) {
        if (tiebreaks.size() == longest_list)
            fail(Message("list-too-long", "the list is over the limit of {} tie-breaks",
                         longest_list)
                     .remedy("shorten it")
                     .in(field));
        tiebreaks.push_back(parse_tiebreak(code, field));
    }
    drop_leading_points(tiebreaks);
    return tiebreaks;
}

void drop_leading_points(std::vector<Tiebreak>& list) {
    if (!list.empty() && list.front().is_points())
        std::erase_if(list, [](const Tiebreak& tiebreak) { return tiebreak.is_points(); });
}

Tiebreak tiebreak_in_file(std::string_view code) {
    try {
        return parse_tiebreak(code, "tiebreaks");
    } catch (const Error&) {
        return {.unknown = std::string(code)};
    }
}

std::string code_of(const Tiebreak& tiebreak) {
    if (tiebreak.method == nullptr || tiebreak.is_printed()) return tiebreak.unknown;
    std::string code(tiebreak.method->code);
    if (tiebreak.score) code += *tiebreak.score == TeamScore::MatchPoints ? ":MP" : ":GP";
    const Cut cut = tiebreak.cut;
    if (cut.low > 0) code += say("/{}{}", cut.low == cut.high ? 'M' : 'C', cut.low);
    if (cut.high > 0 && cut.high != cut.low) code += say("/H{}", cut.high);
    if (tiebreak.fore && !tiebreak.has(AlwaysFore)) code += "/F";
    if (tiebreak.forfeits_as_games) code += "/P";
    if (tiebreak.limit != 0) code += say("/L{:+}", tiebreak.limit);
    if (tiebreak.unrated > 0) code += say("/U{}", tiebreak.unrated);
    if (tiebreak.divisor > 0) code += say("/K{}", tiebreak.divisor);
    if (tiebreak.reversed) code += "/R";
    if (tiebreak.rules != nullptr) code += say("@{}", tiebreak.rules->name);
    return code;
}

std::string list_code(const std::vector<Tiebreak>& list) {
    std::vector<std::string> codes;
    codes.reserve(list.size());
    for (const Tiebreak& tiebreak : list) codes.push_back(code_of(tiebreak));
    return join(codes, ",");
}

std::string name_of(const Tiebreak& tiebreak) {
    if (tiebreak.is_printed()) return say("{} as printed", tiebreak.label);
    if (tiebreak.method == nullptr) {
        std::string_view own_words = tiebreak.unknown;
        take_prefix(own_words, "OTHER_");
        return std::string(own_words);
    }
    std::string name(tiebreak.method->name);
    std::vector<std::string> details;
    if (tiebreak.score)
        details.emplace_back(*tiebreak.score == TeamScore::MatchPoints ? "match points"
                                                                       : "game points");
    const Cut cut = tiebreak.cut;
    if (cut.high > 0 && cut.high != cut.low)
        details.push_back(say("{} low and {} high cut", cut.low, cut.high));
    else if (cut.low > 0)
        name += say(" {}-{}", cut.low == cut.high ? "Median" : "Cut", cut.low);
    if (tiebreak.fore && !tiebreak.has(AlwaysFore)) details.emplace_back("last round drawn");
    if (tiebreak.forfeits_as_games) details.emplace_back("forfeits as games");
    if (tiebreak.limit != 0)
        details.push_back(say("line {}", signed_decimal(Fraction(tiebreak.limit, 2), 1)));
    if (tiebreak.unrated > 0) details.push_back(say("unrated as {}", tiebreak.unrated));
    if (tiebreak.divisor > 0) details.push_back(say("divided by {}", tiebreak.divisor));
    if (tiebreak.reversed) details.emplace_back("reversed");
    if (tiebreak.rules != nullptr) details.emplace_back(tiebreak.rules->title);
    return details.empty() ? name : say("{} ({})", name, join(details, ", "));
}

}  // namespace topboard::swiss
