#include "read/swiss/table/tiebreak_words.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "read/swiss/headings.hpp"

namespace topboard::read {
namespace {

constexpr std::string_view plain_codes =
    "BH FB AOB SB KS DE WIN WON BPG BWG PS REP STD TPN ARO TPR PTP APRO APPO MMED MED SOLK CUM "
    "OCUM KASH";

struct Phrase {
    std::string_view key;   // As heading_key() gives it.
    std::string_view code;  // Empty for one that topboard does not compute.
};

// The first that a legend contains decides, so the more particular come first.
constexpr Phrase legend_phrases[] = {
    {"matchpoint", ""},
    {"recursive", ""},
    {"sumofbuchholz", ""},
    {"sumbuchholz", ""},
    {"buchholzsum", ""},
    {"sumoftheratings", ""},
    {"rtgsum", ""},
    {"manual", ""},
    {"fine", ""},
    {"sonneborn", "SB"},
    {"averageofopponentsbuchholz", "AOB"},
    {"forebuchholz", "FB"},
    {"buchholz", "BH"},
    {"directencounter", "DE"},
    {"samepoint", "DE"},
    {"direkte", "DE"},
    {"headtohead", "DE"},
    {"encuentrodirecto", "DE"},
    {"confrontodire", "DE"},
    {"scontrodiretto", "DE"},
    {"confrontationdirecte", "DE"},
    {"koya", "KS"},
    {"progressive", "PS"},
    {"fidetiebreak", "PS"},
    {"wonwithblack", "BWG"},
    {"winswithblack", "BWG"},
    {"mostblack", "BPG"},
    {"playedwithblack", "BPG"},
    {"gameswithblack", "BPG"},
    {"gameswon", "WON"},
    {"victories", "WIN"},
    {"numberofwins", "WIN"},
    {"mostwins", "WIN"},
    {"siege", "WIN"},
    {"victorias", "WIN"},
    {"vitorias", "WIN"},
    {"victoires", "WIN"},
    {"vittorie", "WIN"},
    {"ratingaverage", "ARO"},
    {"averagerating", "ARO"},
    {"performance", "TPR"},
    {"modifiedmedian", "MMED"},
    {"solkoff", "SOLK"},
    {"cumulativeofopp", "OCUM"},
    {"cumulative", "CUM"},
    {"kashdan", "KASH"},
};

// Each row has all the headings of one code.
constexpr Phrase heading_phrases[] = {
    {"buchholz buchholtz buch buchh bu bhz buct bucht bch wp bhlz", "BH"},
    {"buc1 bh1 buchholzcut1 buchcut1 bhcut1 buch1 bchc1 buchholz1 cut1", "BH/C1"},
    {"buc2 buchholzcut2 bhcut2", "BH/C2"},
    {"bucm mbuch medianbuchholz mbch mibuch", "BH/M1"},
    {"sonnebornberger sonneborn sobe sober soberg berg berger sonn sonb neustadtl", "SB"},
    {"koya", "KS"},
    {"progr prog progressive progress cu", "PS"},
    {"ka kashdan tbrkk", "KASH"},
    {"wins vict siege", "WIN"},
    {"directencounter h2h headtohead dirvgl", "DE"},
    {"tbrkm modmed modifiedmedian", "MMED"},
    {"tbrks solkoff", "SOLK"},
    {"tbrkc cumul cumulative", "CUM"},
    {"tbrko cumop", "OCUM"},
    // Those of other games. A heading may also end in a per cent sign.
    {"omw omwp oppmatchwin opponentmatchwin opponentsmatchwin", "OMW"},
    {"gwp tgw pgw gamewin", "GW"},
    {"ogw ogwp oppgamewin opponentgamewin opponentsgamewin", "OGW"},
    {"owp opw oppwin opponentwin opponentswin", "OWP"},
    {"oowp oopw oppoppwin opponentsopponentswin", "OOWP"},
    {"esos xsos extsos extendedsos", "ESOS"},
    {"sosos", "SOSOS"},
    {"sodos", "SODOS"},
    {"bq mbq brightwell", "BQ"},
    {"spread", "SPR"},
};

bool is_plain_code(std::string_view text) {
    static const auto codes = words(plain_codes);
    return std::find(codes.begin(), codes.end(), text) != codes.end();
}

// Newer legends end a name with its code: "Direct Encounter (DE)".
std::string code_in_brackets(std::string_view legend) {
    for (std::size_t open = legend.find_first_of("(["); open != std::string_view::npos;
         open = legend.find_first_of("([", open + 1)) {
        const std::string_view inside = legend.substr(open + 1, 5);
        std::string code = upper(inside.substr(0, inside.find_first_of(")]")));
        if (is_plain_code(code)) return code;
    }
    return {};
}

std::string code_of_phrase(std::string_view key) {
    for (const Phrase& phrase : legend_phrases)
        if (contains(key, phrase.key)) return std::string(phrase.code);
    return {};
}

char digit_after(std::string_view key, std::string_view word) {
    const std::size_t at = key.find(word);
    const char next = at == std::string_view::npos || at + word.size() == key.size()
                          ? '0'
                          : key[at + word.size()];
    return is_digit(next) ? next : '0';
}

std::string cut_in(std::string_view key) {
    if (const char count = digit_after(key, "cut"); count != '0') return say("/C{}", count);
    if (const char count = digit_after(key, "median"); count != '0') return say("/M{}", count);
    if (contains(key, "withouttwo") || contains(key, "median")) return "/M1";
    if (contains(key, "withoutone") || contains(key, "1streich")) return "/C1";
    return {};
}

// The rating that unrated players are given: "(1400, Cut1)".
std::string stand_in(std::string_view legend) {
    for (const std::string_view word : words(legend, " (),"))
        if (word.size() == 4 && is_digits(word) && word.front() == '1') return say("/U{}", word);
    return {};
}

std::string modifiers_of(std::string_view code, std::string_view legend, std::string_view key) {
    std::string modifiers;
    if (is_any_of(code, {"BH", "FB", "SB", "PS", "ARO"})) modifiers += cut_in(key);
    if (is_any_of(code, {"BH", "FB", "SB", "DE"}) && contains(key, "forfeitedgamescount"))
        modifiers += "/P";
    if (is_any_of(code, {"ARO", "TPR", "PTP", "APRO", "APPO"})) modifiers += stand_in(legend);
    return modifiers;
}

// Swiss-Manager calls the rules of September 2023 by that year.
std::string rules_in(std::string_view legend) {
    if (contains(legend, "(2026)")) return "fide-2026";
    return contains(legend, "(2023)") || contains(legend, "(2024)") ? "fide-2024" : "";
}

}  // namespace

TieBreakMeaning meaning_of(std::string_view legend) {
    const std::string key = heading_key(legend);
    const std::string_view opening = legend.substr(0, legend.find_first_of(" ("));
    if (role_named(opening) == Role::Points && !contains(legend, "+") && !contains(key, "against"))
        return {.is_points = true};

    std::string code = code_in_brackets(legend);
    const bool coded = !code.empty();
    if (!coded) code = code_of_phrase(key);
    if (code == "BH" && contains(lower(legend), ", fore")) code = "FB";
    if (code == "KS" && contains(key, "limit") && !contains(key, "limit50")) return {};
    if (code.empty()) return {};

    const std::string rules = rules_in(legend), modifiers = modifiers_of(code, legend, key);
    // Old legends say "variable" or "variabel with parameter", and not what the parameter was.
    if (!coded && rules.empty() && modifiers.empty() && contains(key, "variab") && code != "SB")
        return {.is_vague = true};
    if (code == "BH" && contains(key, "realpoints")) return {code + modifiers + "@plain"};
    return {code + modifiers, rules};
}

std::string code_of_heading(std::string_view heading, int rounds) {
    std::string key = heading_key(heading);
    if (key == "gw%") return "GW";  // Without the sign it is more often a count of games won.
    if (key.ends_with('%')) key.pop_back();
    const int papi_cut = rounds <= 7 ? 1 : rounds <= 12 ? 2 : 3;
    if (key == "tr") return say("BH/C{}", papi_cut);
    if (key == "me") return say("BH/M{}", papi_cut);
    for (const Phrase& phrase : heading_phrases)
        if (is_among(key, phrase.key)) return std::string(phrase.code);
    std::string code = upper(key);
    if (is_plain_code(code) && role_named(heading) == Role::None) return code;
    // "BH-C1", "BH/M2".
    const std::size_t stem = code.size() - std::min<std::size_t>(code.size(), 2);
    if (is_plain_code(code.substr(0, stem)) && contains("CM", code.substr(stem, 1)) &&
        is_digit(code.back()))
        return code.substr(0, stem) + "/" + code.substr(stem);
    return {};
}

bool is_of_card_game(const std::vector<std::string>& headings) {
    return std::any_of(headings.begin(), headings.end(), [](const std::string& heading) {
        return is_any_of(code_of_heading(heading, 1), {"OMW", "OWP"});
    });
}

}  // namespace topboard::read
