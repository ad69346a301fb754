#include "read/swiss/players.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

namespace topboard::read {

swiss::Player& add_player(swiss::Event& event, int number, int line) {
    if (event.players.size() >= limits::players)
        fail(Message("limit", "there are more than {} players, which is the limit", limits::players)
                 .at(line));
    event.players.push_back({.number = number, .line = line});
    return event.players.back();
}

void check_round_limit(std::size_t round, int line) {
    if (round > limits::rounds)
        fail(Message("limit", "this goes past the limit of {} rounds", limits::rounds)
                 .remedy("check the number of the round")
                 .at(line));
}

int round_robin_length(int players) { return players % 2 == 1 ? players : players - 1; }

int round_robin_round(int one, int other, int players, int cycle) {
    // Around a circle of odd length each sum is a round, and leaves one player for the last to
    // meet.
    const int length = round_robin_length(players);
    const int low = std::min(one, other), high = std::max(one, other);
    return cycle * length + (low + (high == length ? low : high)) % length;
}

bool is_placeholder(std::string_view name) {
    constexpr std::array<std::string_view, 17> placeholders{
        "bye",        "dummy", "spielfrei", "freilos",  "exempt", "exempte",
        "riposo",     "volno", "descansa",  "descanso", "pauza",  "vrij",
        "free round", "libre", "wolny los", "frirond",  "oneven"};
    constexpr std::size_t longest = 10;
    return name.size() <= longest &&
           std::find(placeholders.begin(), placeholders.end(), fold(name)) != placeholders.end();
}

void note_placeholders(swiss::Event& event) {
    std::vector<std::string> found;
    for (const swiss::Player& player : event.players)
        if (is_placeholder(player.name)) found.push_back(with_line(player));
    if (found.empty()) return;
    event.notes.warn(Message("placeholder-player",
                             "{} may be a placeholder and not a person, but is listed because the "
                             "file has it as a player.",
                             listed(found, "or")));
}

bool is_other_game(const swiss::Event& event) {
    return std::any_of(swiss::games().begin(), swiss::games().end(),
                       [&](const swiss::RuleSet& game) { return game.name == event.rules; });
}

std::string with_line(const swiss::Player& player) {
    return player.line > 0 ? say("{} (line {})", player.name, player.line) : player.name;
}

std::size_t pick_event(const std::vector<std::string>& names, const EventOptions& options,
                       Notes& notes) {
    const int count = static_cast<int>(names.size()), wanted = options.event.value_or(1);
    if (wanted < 1 || wanted > count)
        fail(Message("no-such-event", "there is no event {}: the file holds {}", wanted,
                     counted(count, "event"))
                 .in("event"));
    if (count == 1) return 0;

    std::vector<std::string> others;
    const auto label = [&](int number) {
        const std::string& name = names[number - 1];
        return name.empty() ? std::to_string(number) : say("{} ({})", number, quote(name));
    };
    for (int number = 1; number <= count; ++number)
        if (number != wanted) others.push_back(label(number));
    notes.add(Message("several-events", "The file holds {} events, and this is event {}.", count,
                      label(wanted))
                  .remedy("You can choose event {} instead.", listed(others, "or"))
                  .setting("event", wanted == 1 ? "2" : "1"));
    return wanted - 1;
}

}  // namespace topboard::read
