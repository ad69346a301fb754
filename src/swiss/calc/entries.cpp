#include "swiss/calc/entries.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "swiss/match_score.hpp"

namespace topboard::swiss {
namespace {

constexpr std::array<UnplayedKind, 5> all_unplayed_kinds{{{"bye", Result::PairingBye},
                                                          {"half-bye", Result::HalfBye},
                                                          {"zero-bye", Result::ZeroBye},
                                                          {"forfeit-win", Result::ForfeitWin},
                                                          {"forfeit-loss", Result::ForfeitLoss}}};

constexpr std::array<UnplayedKind, 6> other_spellings{{{"pairing-bye", Result::PairingBye},
                                                       {"full-bye", Result::FullBye},
                                                       {"full-point-bye", Result::FullBye},
                                                       {"half-point-bye", Result::HalfBye},
                                                       {"zero-point-bye", Result::ZeroBye},
                                                       {"absent", Result::Absent}}};

std::optional<Result> unplayed_called(std::string_view entry) {
    std::string word = lower(entry.substr(0, entry.find(':')));
    std::replace(word.begin(), word.end(), '_', '-');
    std::replace(word.begin(), word.end(), ' ', '-');
    for (const auto kinds : {unplayed_kinds(), std::span<const UnplayedKind>(other_spellings)})
        for (const UnplayedKind& kind : kinds)
            if (kind.word == word) return kind.result;
    return std::nullopt;
}

// Only the comma of a lone "3,5" is a decimal mark: nobody uses commas for both jobs in one run.
void separate_at_commas(std::string& text, std::string& doubtful) {
    constexpr std::string_view numeric = "0123456789.,";
    constexpr std::array<std::string_view, 6> decimals{"5", "50", "0", "00", "25", "75"};
    for (std::size_t begin = text.find_first_of(numeric), end = 0; begin != std::string::npos;
         begin = text.find_first_of(numeric, end)) {
        end = std::min(text.find_first_not_of(numeric, begin), text.size());
        const std::string run = text.substr(begin, end - begin);
        const auto parts = words(run, ",");
        std::size_t kept = std::string::npos;
        if (parts.size() == 2 && is_digits(parts[0]) && parts[1].data() == &parts[0].back() + 2 &&
            std::count(decimals.begin(), decimals.end(), parts[1]) > 0)
            kept = begin + (parts[1].data() - run.data()) - 1;
        else if (parts.size() > 2 && !contains(run, ".") &&
                 std::count(parts.begin() + 1, parts.end(), "5") > 0)
            doubtful = run;
        for (std::size_t i = begin; i < end; ++i)
            if (text[i] == ',' && i != kept) text[i] = ' ';
    }
}

// Non-breaking spaces come with pasting, and full-width digits with some phone keyboards.
std::string with_plain_characters(std::string_view typed) {
    std::string text;
    while (!typed.empty()) {
        char32_t c = take_character(typed);
        if (c == U'\u00A0' || c == U'\u202F' || c == U'\u3000') c = U' ';
        append_character(text, c >= U'\uFF01' && c <= U'\uFF5E' ? c - U'\uFF01' + U'!' : c);
    }
    return text;
}

void add_word(EntryList& list, std::string_view word) {
    const std::string last = list.entries.empty() ? "" : list.entries.back();
    if (is_digits(last) && (word == "½" || word == "1/2")) list.doubtful = say("{} {}", last, word);
    // "half bye" and "forfeit win" are one entry each.
    if (const std::string joined = say("{}-{}", last, word);
        !contains(last, ":") && unplayed_called(joined))
        list.entries.back() = joined;
    else
        list.entries.emplace_back(word);
}

[[noreturn]] void refuse_entry(std::string_view text, std::string_view field) {
    std::vector<std::string> kinds;
    for (const UnplayedKind& kind : unplayed_kinds()) {
        std::string& name = kinds.emplace_back(kind.word);
        std::replace(name.begin(), name.end(), '-', ' ');
    }
    const std::string_view first = text.substr(0, text.find(':'));
    Message message = Message("not-a-round", "{} is not a round", quote(first)).in(field);
    if (const auto record = parse_match_score(first);
        record && record->own + record->other > Points{100})
        fail(message
                 .remedy("give one opponent's final score, such as 3.5; for a record in a card "
                         "game, name the game")
                 .setting("rules", "magic"));
    if (!first.empty() && is_digit(first.front()))
        fail(message.remedy("give one opponent's final score, such as 3.5"));
    if (const auto meant = nearest(kinds, first))
        fail(message.remedy("did you mean {}?", kinds[*meant]));
    fail(
        message.remedy("give the opponent's final score, such as 3.5, or {}", listed(kinds, "or")));
}

// "points=0.5" and "points0.5" alike give "0.5".
std::optional<std::string_view> setting(std::string_view detail, std::string_view name) {
    if (!take_prefix(detail, name)) return std::nullopt;
    take_prefix(detail, "=");
    return detail;
}

bool set_override(TypedRound& round, std::string_view detail, std::string_view field) {
    if (const auto points = setting(detail, "points")) {
        round.awarded = parse_score(*points, field);
    } else if (const auto cap = setting(detail, "cap")) {
        round.uncapped = *cap == "none";
        if (!round.uncapped) round.cap = parse_score(*cap, field);
    } else if (const auto before = setting(detail, "before")) {
        round.score_before = parse_score(*before, field);
    } else if (const auto start = setting(detail, "start")) {
        round.start_score = parse_score(*start, field);
    } else if (const auto answer = setting(detail, "voluntary")) {
        round.voluntary =
            answer->empty() || choose(field, "an answer", *answer, {"yes", "no"}) == 0;
    } else {
        return false;
    }
    return true;
}

void add_detail(TypedRound& round, std::string_view detail, std::string_view field) {
    const bool forfeit = round.unplayed && is_forfeit(*round.unplayed);
    if (const auto left = setting(detail, "left"); left && round.opponent) {
        round.left = parse_integer(*left).value_or(-1);
        if (round.left < 0 || round.left > limits::rounds)
            fail(Message("bad-rounds-missed", "{} is not a number of rounds", quote(*left))
                     .remedy("say how many rounds the opponent missed, such as 2")
                     .in(field));
    } else if (forfeit && !round.opponent && parse_number(detail)) {
        round.opponent = parse_score(detail, field);
    } else if (!round.unplayed) {
        fail(Message("not-a-round", "{} is not a round", quote(round.text))
                 .remedy("give one opponent's final score, such as 3.5")
                 .in(field));
    } else if (!set_override(round, detail, field)) {
        fail(Message("unknown-round-detail", "{} is neither a score nor an option of this round",
                     quote(detail))
                 .remedy("correct it or leave it out")
                 .in(field));
    }
}

}  // namespace

std::span<const UnplayedKind> unplayed_kinds() { return all_unplayed_kinds; }

EntryList split_entries(const std::vector<std::string>& typed) {
    EntryList list;
    for (const std::string& item : typed) {
        list.blank_at_end = trim(item).empty() ? list.blank_at_end + 1 : 0;
        std::string text = with_plain_characters(item);
        if (text.size() > 2 && text.front() == '"' && text.find('"', 1) == text.size() - 1) {
            list.entries.push_back(text.substr(1, text.size() - 2));
            continue;
        }
        // One of several items may be "3 ½"; in a single list that is two rounds.
        if (typed.size() > 1 && contains(trim(text), " ") && parse_number(text)) {
            list.entries.emplace_back(trim(text));
            continue;
        }
        separate_at_commas(text, list.doubtful);
        for (const std::string_view word : words(text, " \t\r\n;+")) add_word(list, word);
    }
    return list;
}

TypedRound parse_entry(std::string_view text, std::string_view field) {
    TypedRound round{.text = std::string(text), .unplayed = unplayed_called(text)};
    const std::string small = lower(text);
    const auto parts = split(small, ':');
    if (!round.unplayed && !parse_number(parts[0])) refuse_entry(text, field);
    if (!round.unplayed) round.opponent = parse_score(parts[0], field);
    for (std::size_t i = 1; i < parts.size(); ++i) add_detail(round, parts[i], field);
    return round;
}

Points parse_score(std::string_view text, std::string_view field) {
    constexpr int most = Points::most_per_round * limits::rounds;
    const auto value = parse_number(text);
    if (!value)
        fail(Message("not-a-score", "{} is not a score", quote(text))
                 .remedy("write one as 3, 3.5, 3,5 or 3½")
                 .in(field));
    if (*value < 0 || *value > most)
        fail(Message("score-out-of-range", "{} cannot be a score", quote(text))
                 .remedy("give one from 0 to the limit of {}", most)
                 .in(field));
    const auto points = Points::from(*value, most);
    if (!points)
        fail(Message("too-many-decimals", "{} has too many decimals for a score", quote(text))
                 .remedy("give two at most")
                 .in(field));
    return *points;
}

Scoring parse_scoring(std::string_view text, std::string_view field) {
    auto parts = words(text, " ;:-,");
    // "1 0,5 0" and "1,0,5,0" have a decimal comma.
    std::string draw;
    if (parts.size() == 4 && contains(text, say("{},{}", parts[1], parts[2])) && parts[2] == "5") {
        draw = say("{}.5", parts[1]);
        parts = {parts[0], draw, parts[3]};
    }
    if (parts.size() != 3 || trim(text).starts_with('-') || contains(text, ",-"))
        fail(Message("not-a-scale", "{} is not a scale", quote(text))
                 .remedy("give the points for a win, a draw and a loss, none below 0, as in 3,1,0")
                 .in(field));
    const Points win = parse_score(parts[0], field);
    const Scoring scoring{win, parse_score(parts[1], field), parse_score(parts[2], field)};
    if (win.exact() > Points::most_per_round)
        fail(Message("limit", "a win is over the limit of {} points", Points::most_per_round)
                 .remedy("use a smaller scale")
                 .in(field));
    if (win <= scoring.loss || scoring.draw > win || scoring.draw < scoring.loss)
        fail(Message("scale-out-of-order", "in {} the points must fall from win to draw to loss",
                     quote(text))
                 .remedy("write them as in 3,1,0")
                 .in(field));
    return scoring;
}

}  // namespace topboard::swiss
