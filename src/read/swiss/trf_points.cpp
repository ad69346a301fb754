#include "read/swiss/trf_points.hpp"

#include <algorithm>
#include <numeric>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/trf_player.hpp"

namespace topboard::read {
namespace {

using swiss::Points;
using swiss::Result;

std::optional<Result> result_of_kind(std::string_view kind) {
    constexpr std::pair<std::string_view, Result> kinds[] = {
        {"W", Result::Win},        {"D", Result::Draw},        {"L", Result::Loss},
        {"+", Result::ForfeitWin}, {"-", Result::ForfeitLoss}, {"U", Result::PairingBye},
        {"P", Result::PairingBye}, {"F", Result::FullBye},     {"H", Result::HalfBye},
        {"Z", Result::ZeroBye},    {"1", Result::Win},         {"=", Result::Draw},
        {"0", Result::Loss}};
    for (const auto& [letter, result] : kinds)
        if (upper(kind) == letter) return result;
    return std::nullopt;
}

void add_adjustment(swiss::Player& player, swiss::Adjustment adjustment, int line) {
    const auto same = std::find_if(player.adjustments.begin(), player.adjustments.end(),
                                   [&](const auto& a) { return a.round == adjustment.round; });
    if (same == player.adjustments.end()) {
        player.adjustments.push_back(adjustment);
    } else {
        same->points += adjustment.points;
        same->game_points += adjustment.game_points;
    }
    int size = 0, in_games = 0;
    for (const swiss::Adjustment& each : player.adjustments) {
        size += std::abs(each.points.hundredths);
        in_games += std::abs(each.game_points.hundredths);
    }
    if (std::max(size, in_games) > Points::most_per_round * 100)
        fail(Message("limit",
                     "the bonuses and penalties of {} come to more than {} points, which is the "
                     "limit",
                     player.name, Points::most_per_round)
                 .remedy("correct the points in record 299")
                 .at(line));
}

// What record 299 gives. Only a team has game points.
struct UnusualPoints {
    std::optional<Points> points, game_points;
};

UnusualPoints unusual_points_in(const TrfRecord& record, bool of_teams) {
    const std::string_view first = trf_field(record.text, 7, 12);
    const std::string_view second = trf_field(record.text, 13, 18);
    if (!of_teams) return {trf_points(second, record.line), std::nullopt};
    const auto unless_blank = [&](std::string_view text) {
        return text.empty() ? std::nullopt : std::optional(trf_points(text, record.line));
    };
    return {unless_blank(first), unless_blank(second)};
}

// A round that is left blank is a zero-point bye too.
void set_unusual(swiss::Event& event, swiss::PlayerId id, Result kind, int round,
                 const UnusualPoints& given) {
    for (int r = 0; r < event.rounds; ++r) {
        swiss::Pairing& own = event.players[id].rounds[r];
        if ((own.result == Result::Absent ? Result::ZeroBye : own.result) != kind ||
            (round != 0 && round != r + 1))
            continue;
        if (given.points) own.unusual = given.points;
        if (!given.game_points) continue;
        own.score = {*given.game_points, own.score ? own.score->other : Points{}};
        if (own.opponent != swiss::nobody)
            event.players[own.opponent].rounds[r].score = own.score->reversed();
    }
}

}  // namespace

const TrfRecord* find_record(const std::vector<TrfRecord>& records, std::string_view code) {
    const auto found = std::find_if(records.begin(), records.end(),
                                    [&](const TrfRecord& record) { return record.code() == code; });
    return found == records.end() ? nullptr : &*found;
}

TrfNumbers::TrfNumbers(const swiss::Event& event, std::string_view noun) : noun_(noun) {
    for (const swiss::Player& player : event.players) {
        if (player.number < 1 || !ids_.emplace(player.number, ids_.size()).second)
            fail(Message("number-twice", "the number of {} is missing, or is another {}'s too",
                         player.name, noun)
                     .remedy("give each {} a number of its own", noun)
                     .at(player.line));
    }
}

swiss::PlayerId TrfNumbers::find(std::string_view number, int line) const {
    const auto found = ids_.find(parse_integer(number).value_or(0));
    if (found == ids_.end())
        fail(Message("unknown-player", "this line names {} {}, {} is not in the file", noun_,
                     quote(number), noun_ == "team" ? "which" : "who")
                 .remedy("correct the number, or remove it")
                 .at(line));
    return found->second;
}

std::vector<swiss::PlayerId> TrfNumbers::listed_in(const TrfRecord& record, int column) const {
    std::vector<swiss::PlayerId> found;
    for (const std::string_view word : words(trf_field_from(record.text, column)))
        if (parse_integer(word) != 0) found.push_back(find(word, record.line));
    return found;
}

int trf_round_number(const TrfRecord& record, int first, int last) {
    const std::string_view text = trf_field(record.text, first, last);
    if (!text.empty() && !is_digits(text))
        fail(Message("trf-columns", "columns {} to {} should hold a round, but have {}", first,
                     last, quote(text))
                 .remedy("use the file as the pairing program wrote it")
                 .at(record.line));
    const int round = parse_integer(text).value_or(0);
    check_round_limit(round, record.line);
    return round;
}

Points trf_points(std::string_view text, int line) {
    const auto number = parse_number(text);
    const auto points = number ? Points::from(*number) : std::nullopt;
    if (!points)
        fail(Message("trf-points", "{} should be a number of points up to {}", quote(text),
                     Points::most_per_round)
                 .remedy("write one such as 3.0")
                 .at(line));
    return *points;
}

void apply_trf_byes(swiss::Event& event, const std::vector<TrfRecord>& records) {
    if (!find_record(records, "240")) return;
    const TrfNumbers numbers(event, event.teams ? "team" : "player");
    std::vector<std::string> overruled;
    for (const TrfRecord& record : records) {
        if (record.code() != "240") continue;
        const auto kind = result_of_kind(trf_field(record.text, 5, 5));
        const int round = trf_round_number(record, 7, 9);
        if (!kind || *kind < Result::PairingBye || round == 0)
            fail(Message("trf-columns", "this requested bye cannot be read")
                     .remedy("give F, H or Z in column 5 and its round in 7 to 9")
                     .at(record.line));
        for (const swiss::PlayerId id : numbers.listed_in(record, 10)) {
            if (round > event.rounds) continue;  // Not paired yet, so it counts for nothing so far.
            Result& result = event.players[id].rounds[round - 1].result;
            if (result == Result::Absent)
                result = *kind;
            else if (result != *kind)
                overruled.push_back(say("{} in round {}", with_line(event.players[id]), round));
        }
    }
    if (!overruled.empty())
        event.notes.warn(
            Message("bye-ignored", "A requested bye is ignored where {} something else: {}.",
                    event.teams ? "the team has" : "the player's own line has", listed(overruled)));
}

void apply_trf_unusual(swiss::Event& event, const std::vector<TrfRecord>& records) {
    if (!find_record(records, "299")) return;
    const TrfNumbers numbers(event, event.teams ? "team" : "player");
    int for_everyone = 0;
    for (const TrfRecord& record : records) {
        if (record.code() != "299") continue;
        const std::string_view letter = trf_field(record.text, 5, 5);
        const auto kind = result_of_kind(letter);
        if (!kind && !letter.empty())
            fail(Message("trf-columns", "{} in column 5 is not a kind of result", quote(letter))
                     .remedy("leave it blank for a bonus or a penalty")
                     .at(record.line));
        const UnusualPoints given = unusual_points_in(record, event.teams.has_value());
        const int round = trf_round_number(record, 20, 22);
        auto players = numbers.listed_in(record, 23);
        if (players.empty()) {
            if (++for_everyone > limits::rounds)
                fail(Message("limit",
                             "more than {} lines give unusual points to every player, which is the "
                             "limit",
                             limits::rounds)
                         .remedy("remove those that repeat others")
                         .at(record.line));
            players.resize(event.players.size());
            std::iota(players.begin(), players.end(), 0);
        }
        for (const swiss::PlayerId id : players) {
            if (kind)
                set_unusual(event, id, *kind, round, given);
            else
                add_adjustment(
                    event.players[id],
                    {round, given.points.value_or(Points{}), given.game_points.value_or(Points{})},
                    record.line);
        }
    }
}

}  // namespace topboard::read
