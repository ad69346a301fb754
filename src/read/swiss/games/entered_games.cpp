#include "read/swiss/games/entered_games.hpp"

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/saved_event.hpp"
#include "read/swiss/games/entrants.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "read/swiss/games/matches.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/players.hpp"

namespace topboard::read {
namespace {

ListedGame entered_game(const Value& given, int line, const NumbersById& numbers) {
    const auto side = [&](std::string_view key) {
        const std::string id = text_in(given, key);
        if (id.empty()) return Entrant{};
        const auto found = numbers.find(id);
        if (found == numbers.end())
            fail(Message("unknown-opponent", "game {} names {}, which is no player's id", line,
                         quote(id))
                     .remedy("correct it, or add the player")
                     .at(line));
        // The number tells who it is, whatever the player is called.
        return Entrant{.name = std::to_string(found->second), .start_number = found->second};
    };
    const std::string round = text_in(given, "round"), result = text_in(given, "result");
    ListedGame game{line, parse_integer(round).value_or(0), side("white"), side("black")};
    if (game.round < 1)
        fail(Message("not-a-round", "game {} has {} for its round", line, quote(round))
                 .remedy("number the rounds from 1")
                 .at(line));
    check_round_limit(game.round, line);
    const bool alone = game.first.name.empty() || game.second.name.empty();
    const auto outcome = alone && result == "absent" ? Outcome{{swiss::Result::ZeroBye}}
                                                     : parse_match_outcome(result);
    if (!outcome)
        fail(Message("not-a-result", "game {} has {}, which is not a result", line, quote(result))
                 .remedy("write 1-0, ½-½, 0-1, a score such as 2-1, +/-, -/+, bye, half-bye or "
                         "zero-bye, or null")
                 .at(line));
    game.outcome = *outcome;
    game.handicap = text_in(given, "handicap");
    return game;
}

int match_games_in(const Object& entered) {
    constexpr int most_games = 24;
    for (const Member& member : entered) {
        if (member.key != "match_games" || member.value.is_null()) continue;
        const std::string text = text_in(Object{member}, member.key);
        const int games = parse_integer(text).value_or(0);
        if (games < 1 || games > most_games)
            fail(Message("saved-event-damaged", "a match cannot have {} games", quote(text))
                     .remedy("give \"match_games\" a number from 1 to {}", most_games));
        return games;
    }
    return 1;
}

}  // namespace

NumbersById enter_players(const List& players, swiss::Event& event, std::string_view noun,
                          bool has_start_scores) {
    NumbersById numbers;
    for (const Value& given : players) {
        const int number = static_cast<int>(event.players.size()) + 1;
        swiss::Player& player = add_player(event, number, number);
        player.start_number = number;
        player.name = trim(text_in(given, "name"));
        player.id = given.contains("id") ? text_in(given, "id") : player.name;
        player.rating = rating_in(text_in(given, "rating"));
        player.fide_id = text_in(given, "fide_id");
        if (const std::string start = text_in(given, "start_score");
            has_start_scores && !start.empty())
            player.start_score = start_score_in(start, number);
        if (player.name.empty()) player.name = player.id;
        if (player.id.empty() || !numbers.emplace(player.id, number).second)
            fail(Message("player-id-repeated",
                         "{} {} has the id {}, which is blank or another {}'s", noun, number,
                         quote(player.id), noun)
                     .remedy("give each {} a different id", noun));
        for (const Member& member : given.members())
            if (!is_any_of(member.key, {"id", "name", "rating", "fide_id", "start_score"}) &&
                (member.value.type() == Value::Type::Text ||
                 member.value.type() == Value::Type::Number) &&
                !trim(member.value.text()).empty())
                player.details.push_back({member.key, member.value.text()});
    }
    return numbers;
}

swiss::Event read_entered_games(const Object& entered, const EventOptions& options) {
    swiss::Event event{.source = "entered games"};
    pick_event({""}, options, event.notes);
    const NumbersById numbers =
        enter_players(objects_in(entered, "players"), event, "player",
                      options.rules != nullptr && options.rules->has_handicaps);
    std::vector<ListedGame> games;
    for (const Value& given : objects_in(entered, "games"))
        games.push_back(entered_game(given, static_cast<int>(games.size()) + 1, numbers));
    if (games.empty()) fail(Message("no-games", "this event has no games yet").remedy("enter one"));
    // The first side is called "white" in every game.
    const std::string_view first = options.rules != nullptr ? options.rules->words.first : "White";
    for (ListedGame& game : games)
        if (first != "White")
            game.first_colour = first == "Black" ? swiss::Colour::Black : swiss::Colour::None;
    read_matches(std::move(games), event, options, match_games_in(entered));
    return event;
}

}  // namespace topboard::read
