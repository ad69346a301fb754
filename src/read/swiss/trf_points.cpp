#include "read/swiss/trf_points.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/trf_player.hpp"

namespace topboard::read {
namespace {

using swiss::Colour;
using swiss::Points;
using swiss::Result;

// Keys that give one kind of round its own points, whatever the scale says.
struct SpecialAward {
    std::string_view key;
    Result result;
    Colour colour = Colour::None;
};
constexpr SpecialAward special_awards[] = {
    {"BW", Result::Win, Colour::Black},
    {"BD", Result::Draw, Colour::Black},
    {"BL", Result::Loss, Colour::Black},
    {"FW", Result::ForfeitWin},
    {"FL", Result::ForfeitLoss},
    {"BBF", Result::ForfeitLoss},
    {"FPB", Result::FullBye},
    {"F", Result::FullBye},
    {"HPB", Result::HalfBye},
    {"H", Result::HalfBye},
};

Points trf_points(std::string_view text, int line) {
    const auto number = parse_number(text);
    const auto points = number ? Points::from(*number) : std::nullopt;
    if (!points)
        fail_at(line, "{} should be a number of points up to {}, such as 3.0", quote(text),
                Points::most_per_round);
    return *points;
}

struct StatedPoints {
    std::map<std::string, Points, std::less<>> by_key;
    int line = 0;

    [[nodiscard]] Points first_of(std::initializer_list<std::string_view> keys,
                                  Points otherwise) const {
        for (const std::string_view key : keys)
            if (const auto found = by_key.find(key); found != by_key.end()) return found->second;
        return otherwise;
    }
};

StatedPoints stated_points(const std::vector<TrfRecord>& records) {
    StatedPoints stated;
    for (const TrfRecord& record : records) {
        const std::string_view code = record.code();
        const bool single =
            code.size() == 3 && code.starts_with("BB") && contains("WDLZFU", code.substr(2));
        if (!single && code != "162" && code != "XXS") continue;
        const auto parts = words(record.text.substr(single ? 0 : 3), " \t=");
        for (std::size_t i = 0; i < parts.size(); i += 2) {
            if (i + 1 == parts.size() || !is_letter(parts[i].front()))
                fail_at(record.line,
                        "the scoring should be letters and points in pairs, such as \"W 3.0    D "
                        "1.0\"");
            const Points points = trf_points(parts[i + 1], record.line);
            if (points < Points{}) fail_at(record.line, "a result cannot score less than 0");
            stated.by_key[upper(parts[i])] = points;
            stated.line = record.line;
        }
    }
    return stated;
}

// The round in these columns, from 1; 0 if they are blank.
int trf_round_number(const TrfRecord& record, int first, int last) {
    const std::string_view text = trf_field(record.text, first, last);
    if (!text.empty() && !is_digits(text))
        fail_at(record.line, "columns {} to {} should hold a round, but have {}", first, last,
                quote(text));
    const int round = parse_integer(text).value_or(0);
    check_round_limit(round, record.line);
    return round;
}

class StartNumbers {
public:
    explicit StartNumbers(swiss::Event& event) : event_(event) {}

    // The players that a record lists from this column on.
    std::vector<swiss::Player*> listed_in(const TrfRecord& record, int column) {
        if (players_.empty())
            for (swiss::Player& player : event_.players) players_[player.number] = &player;
        std::vector<swiss::Player*> found;
        const int end = static_cast<int>(record.text.size());
        for (const std::string_view word : words(trf_field(record.text, column, end))) {
            const auto number = parse_integer(word);
            if (number == 0) continue;
            const auto player = players_.find(number.value_or(0));
            if (player == players_.end())
                fail_at(record.line, "record {} names player {}, who is not in the file",
                        record.code(), quote(word));
            found.push_back(player->second);
        }
        return found;
    }

private:
    swiss::Event& event_;
    std::map<int, swiss::Player*> players_;
};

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
    if (same == player.adjustments.end())
        player.adjustments.push_back(adjustment);
    else
        same->points += adjustment.points;
    int size = 0;
    for (const swiss::Adjustment& each : player.adjustments)
        size += std::abs(each.points.hundredths);
    if (size > Points::most_per_round * 100)
        fail_at(line,
                "the bonuses and penalties of {} come to more than {} points, which is the limit",
                player.name, Points::most_per_round);
}

void set_unusual(swiss::Player& player, Result kind, int round, Points points) {
    for (int r = 0; r < std::ssize(player.rounds); ++r)
        if (player.rounds[r].result == kind && (round == 0 || round == r + 1))
            player.rounds[r].unusual = points;
}

}  // namespace

void apply_trf_byes(swiss::Event& event, const std::vector<TrfRecord>& records) {
    StartNumbers numbers(event);
    std::vector<std::string> overruled;
    for (const TrfRecord& record : records) {
        if (record.code() != "240") continue;
        const auto kind = result_of_kind(trf_field(record.text, 5, 5));
        const int round = trf_round_number(record, 7, 9);
        if (!kind || *kind < Result::PairingBye || round == 0)
            fail_at(record.line, "a bye needs F, H or Z in column 5 and its round in 7 to 9");
        for (swiss::Player* player : numbers.listed_in(record, 10)) {
            if (round > event.rounds) continue;  // Not paired yet, so it counts for nothing so far.
            Result& result = player->rounds[round - 1].result;
            if (result == Result::Absent)
                result = *kind;
            else if (result != *kind)
                overruled.push_back(say("{} in round {}", with_line(*player), round));
        }
    }
    if (!overruled.empty())
        event.notes.warn(
            say("A requested bye is ignored where the player's own line has something else: {}.",
                listed(overruled)));
}

void apply_trf_unusual(swiss::Event& event, const std::vector<TrfRecord>& records) {
    StartNumbers numbers(event);
    int for_everyone = 0;
    for (const TrfRecord& record : records) {
        if (record.code() != "299") continue;
        const std::string_view letter = trf_field(record.text, 5, 5);
        const auto kind = result_of_kind(letter);
        if (!kind && !letter.empty())
            fail_at(
                record.line,
                "{} in column 5 is not a kind of result; leave it blank for a bonus or a penalty",
                quote(letter));
        const Points points = trf_points(trf_field(record.text, 13, 18), record.line);
        const int round = trf_round_number(record, 20, 22);
        auto players = numbers.listed_in(record, 23);
        if (players.empty()) {
            if (++for_everyone > limits::rounds)
                fail_at(
                    record.line,
                    "more than {} lines give unusual points to every player, which is the limit",
                    limits::rounds);
            for (swiss::Player& player : event.players) players.push_back(&player);
        }
        for (swiss::Player* player : players) {
            if (kind)
                set_unusual(*player, *kind, round, points);
            else
                add_adjustment(*player, {round, points}, record.line);
        }
    }
}

bool apply_trf_scoring(swiss::Event& event, const std::vector<TrfRecord>& records) {
    const StatedPoints stated = stated_points(records);
    if (stated.by_key.empty()) return false;
    swiss::Scoring& scoring = event.scoring;
    scoring.win = stated.first_of({"WW", "W", "BBW"}, scoring.win);
    scoring.draw = stated.first_of({"WD", "D", "BBD"}, scoring.draw);
    scoring.loss = stated.first_of({"WL", "L", "BBL"}, scoring.loss);
    scoring.pairing_bye = stated.first_of({"P", "U", "PAB", "BBU"}, scoring.win);
    scoring.absence = stated.first_of({"A", "Z", "ZPB", "BBZ"}, scoring.absence);
    if (scoring.win < scoring.draw || scoring.draw < scoring.loss || scoring.win == scoring.loss)
        fail_at(stated.line, "a win must score more than a loss, with a draw between the two");

    for (const SpecialAward& award : special_awards) {
        const Points points = stated.first_of({award.key}, scoring.of(award.result));
        if (points == scoring.of(award.result)) continue;
        for (swiss::Player& player : event.players)
            for (swiss::Pairing& pairing : player.rounds)
                if (pairing.result == award.result &&
                    (award.colour == Colour::None || award.colour == pairing.colour))
                    pairing.unusual = points;
    }
    return true;
}

}  // namespace topboard::read
