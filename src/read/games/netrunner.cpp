#include <algorithm>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/games/formats.hpp"
#include "read/games/seating.hpp"
#include "read/json.hpp"
#include "read/swiss/games/knock_out.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/totals.hpp"
#include "read/swiss/written.hpp"
#include "swiss/match_score.hpp"
#include "swiss/scale.hpp"

namespace topboard::read {
namespace {

[[noreturn]] void refuse_netrunner_member(std::string_view key, std::string_view wanted) {
    fail(Message("file-damaged", "in this Netrunner file {} is not {}", quote(key), wanted)
             .remedy("download it again"));
}

// Null where there is no such member.
const Value& member_of(const Value& object, std::string_view key) {
    static const Value none;
    return object.type() == Value::Type::Object && object.contains(key) ? object[key] : none;
}

// Programs differ on which numbers they put in quotes.
std::string_view scalar_of(const Value& object, std::string_view key) {
    const Value& value = member_of(object, key);
    if (value.is_null()) return {};
    if (value.type() != Value::Type::Text && value.type() != Value::Type::Number)
        refuse_netrunner_member(key, "text or a number");
    return trim(value.text());
}

std::optional<Fraction> figure_of(const Value& object, std::string_view key) {
    constexpr std::size_t longest = 10;  // Some print every digit of a double.
    const std::string_view text = scalar_of(object, key);
    const auto number = parse_number(contains(text, ".") ? text.substr(0, longest) : text);
    if (!number && !text.empty()) refuse_netrunner_member(key, "a number");
    constexpr int places = 6;
    return number ? std::optional(number->rounded(places)) : std::nullopt;
}

const List& list_of(const Value& value, std::string_view key) {
    if (value.type() != Value::Type::List) refuse_netrunner_member(key, "a list");
    return value.items();
}

struct NetrunnerSide {
    std::string_view id;
    std::optional<Fraction> points;  // Nothing until the result is in.
};

bool is_aesops_match(const Value& match) {
    return match.type() == Value::Type::Object && match.contains("corpPlayer");
}

NetrunnerSide netrunner_side(const Value& match, bool first) {
    if (is_aesops_match(match))
        return {scalar_of(match, first ? "corpPlayer" : "runnerPlayer"),
                figure_of(match, first ? "corpScore" : "runnerScore")};
    const Value& side = member_of(match, first ? "player1" : "player2");
    std::optional<Fraction> points = figure_of(side, "combinedScore");
    const auto corp = figure_of(side, "corpScore"), runner = figure_of(side, "runnerScore");
    if (!points && (corp || runner)) points = corp.value_or(0) + runner.value_or(0);
    return {scalar_of(side, "id"), points};
}

swiss::Points netrunner_points(const NetrunnerSide& side, int round) {
    constexpr int most_in_a_round = 12;
    const auto points = swiss::Points::from(side.points.value_or(0), most_in_a_round);
    if (!points || *points < swiss::Points{})
        fail(Message("off-the-scale", "in round {} a player has {} points, which no match gives",
                     round, decimal(side.points.value_or(0)))
                 .remedy("correct the result, and download the file again"));
    return *points;
}

class NetrunnerReader {
public:
    explicit NetrunnerReader(swiss::Event& event) : event_(event), seating_(event) {}

    void read(const Value& document, const EventOptions& options) {
        for (const Value& entry : list_of(member_of(document, "players"), "players"))
            read_player(entry);
        const auto swiss_rounds = figure_of(document, "preliminaryRounds");
        int round = 0, knock_out = 0;
        for (const Value& matches : list_of(member_of(document, "rounds"), "rounds")) {
            ++round;
            for (const Value& match : list_of(matches, "a round")) {
                const Value& flag = member_of(match, "eliminationGame");
                if ((swiss_rounds && round > *swiss_rounds) ||
                    (flag.type() == Value::Type::Boolean && flag.boolean()))
                    ++knock_out;
                else
                    read_match(match, round);
            }
        }
        seating_.finish();
        note_knock_out(knock_out, event_.notes);
        if (!has_values_) {
            event_.columns.clear();
            for (swiss::Player& player : event_.players) player.published.values.clear();
        }
        // The scale is left for the rules to set, since the user may name others.
        use_usual_scale(event_, rules_);
        compare_totals(event_, options.reading);
        event_.scoring = {};
    }

private:
    void read_player(const Value& entry) {
        const std::string_view id = scalar_of(entry, "id");
        if (id.empty()) refuse_netrunner_member("players", "a list of players with an id each");
        swiss::Published& published =
            seating_.enter(id, std::string(scalar_of(entry, "name")), 0).published;
        if (const auto rank = parse_integer(scalar_of(entry, "rank")); rank > 0)
            published.rank = rank;
        published.points = figure_of(entry, "matchPoints");
        published.values = {figure_of(entry, "strengthOfSchedule"),
                            figure_of(entry, "extendedStrengthOfSchedule")};
        has_values_ = has_values_ || published.values[0] || published.values[1];
    }

    void read_match(const Value& match, int round) {
        NetrunnerSide one = netrunner_side(match, true), other = netrunner_side(match, false);
        if (!seating_.find(one.id)) std::swap(one, other);
        const swiss::PlayerId player = seating_.player(one.id, 0);
        const swiss::MatchScore points{netrunner_points(one, round),
                                       netrunner_points(other, round)};
        if (const auto opponent = seating_.find(other.id)) {
            if (one.points || other.points)
                seat_result(round, player, *opponent, points);
            else
                seating_.seat_game(round, player, {*opponent, swiss::Result::Pending},
                                   swiss::Result::Pending, 0);
            return;
        }
        swiss::Pairing bye{.result = swiss::Result::PairingBye};
        if (one.points && points.own == swiss::Points{}) {
            bye.result = swiss::Result::ZeroBye;
        } else if (one.points) {
            bye.score = swiss::games_of_points({points.own, {}}, *rules_.scale);
            if (!bye.score) bye.unusual = points.own;
        }
        seating_.seat(round, player, bye, 0);
        if (is_aesops_match(match)) event_.settings = {"bye=zero"};
    }

    // Points that no games add up to, such as 2 for a win on time, count as they are given.
    void seat_result(int round, swiss::PlayerId player, swiss::PlayerId opponent,
                     const swiss::MatchScore& points) {
        const bool both_lose = points == swiss::MatchScore{};
        swiss::Pairing own{opponent, both_lose ? swiss::Result::Loss : points.result()};
        if (!both_lose) own.score = swiss::games_of_points(points, *rules_.scale);
        seating_.seat_game(round, player, own, both_lose ? own.result : opposite(own.result), 0);
        if (own.score || both_lose) return;
        event_.players[player].rounds[round - 1].unusual = points.own;
        event_.players[opponent].rounds[round - 1].unusual = points.other;
    }

    const swiss::RuleSet& rules_ = swiss::rule_set_named("netrunner");
    swiss::Event& event_;
    Seating seating_;
    bool has_values_ = false;
};

}  // namespace

std::optional<swiss::Event> read_netrunner(const Source& source, const EventOptions& options) {
    const std::string_view text = trim(source.text());
    if (!text.starts_with('{') ||
        !(contains(text, "\"preliminaryRounds\"") || contains(text, "\"cutToTop\"")))
        return std::nullopt;
    const Value document = parse_json(source.text());
    swiss::Event event{.name = std::string(scalar_of(document, "name")),
                       .source = "Netrunner JSON",
                       .start = parse_date(scalar_of(document, "date")),
                       .rules = "netrunner",
                       .columns = {{"SoS", "", "MSOS"}, {"Extended SoS", "", "ESOS"}}};
    pick_event({event.name}, options, event.notes);
    NetrunnerReader(event).read(document, options);
    return event;
}

}  // namespace topboard::read
