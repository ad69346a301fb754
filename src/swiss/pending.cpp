#include "swiss/pending.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "swiss/find_player.hpp"

namespace topboard::swiss {
namespace {

std::optional<Outcome> outcome_written(std::string_view text) {
    std::string result = lower(text);
    std::erase(result, ' ');
    std::replace(result.begin(), result.end(), ':', '-');
    if (result == "1-0" || result == "win") return Outcome::WhiteWins;
    if (result == "0-1" || result == "loss") return Outcome::BlackWins;
    for (const std::string_view half : {"½", "1/2", "0.5", "0,5", ".5", "=", "draw"})
        if (result == half || result == say("{0}-{0}", half)) return Outcome::Drawn;
    return std::nullopt;
}

// A name may have a hyphen of its own, so each is tried as the one between the players.
std::pair<PlayerId, PlayerId> players_written(const Event& event, std::string_view text) {
    for (std::size_t hyphen = text.find('-');; hyphen = text.find('-', hyphen + 1)) {
        try {
            return {find_player(event, text.substr(0, hyphen), "assume"),
                    find_player(event, text.substr(hyphen + 1), "assume")};
        } catch (const Error&) {
            if (std::count(text.begin(), text.end(), '-') > 4 || hyphen == text.rfind('-')) throw;
        }
    }
}

void assume_one(std::vector<PendingGame>& games, const Event& event, std::string_view text) {
    const std::size_t equals = text.find('=');
    const auto written = outcome_written(text.substr(equals + 1));
    if (equals == std::string_view::npos || !contains(text.substr(0, equals), "-") || !written)
        fail_in("assume", "{} is not a game and its result; write 12-7=1-0, 12-7=draw or 12-7=0-1",
                quote(text));
    const auto players = players_written(event, text.substr(0, equals));

    bool taken = false;
    for (PendingGame& game : games) {
        const bool reversed = players == std::pair(game.black, game.white);
        if (!reversed && players != std::pair(game.white, game.black)) continue;
        const Outcome outcome = reversed ? outcomes[2 - static_cast<int>(*written)] : *written;
        if (!game.assumed) {
            game.assumed = outcome;
            return;
        }
        taken = true;
    }
    const std::string names =
        say("{} and {}", event.players[players.first].name, event.players[players.second].name);
    if (taken) fail_in("assume", "the game between {} is given twice; keep one result", names);
    fail_in("assume", "{} have no game pending with each other; name one that has no result yet",
            names);
}

}  // namespace

std::vector<PendingGame> pending_games(const Event& event, std::optional<int> last_round) {
    std::vector<PendingGame> games;
    for (int round = 0; round < std::min(event.rounds, last_round.value_or(event.rounds));
         ++round) {
        for (PlayerId player = 0; player < std::ssize(event.players); ++player) {
            const Pairing& own = event.players[player].rounds[round];
            if (own.result != Result::Pending || own.opponent < player) continue;
            PendingGame& game = games.emplace_back(PendingGame{round + 1, player, own.opponent});
            if (own.colour == Colour::Black) std::swap(game.white, game.black);
        }
    }
    return games;
}

void assume(std::vector<PendingGame>& games, const Event& event,
            const std::vector<std::string>& texts) {
    for (const std::string& text : texts) assume_one(games, event, text);
}

void enter_result(Event& event, const PendingGame& game, Outcome outcome) {
    const auto enter = [&](PlayerId player, Result result) {
        Pairing& pairing = event.players[player].rounds[game.round_number - 1];
        pairing = {pairing.opponent, result, pairing.colour};
    };
    enter(game.white, white_result(outcome));
    enter(game.black, black_result(outcome));
}

}  // namespace topboard::swiss
