#include "swiss/pending.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "swiss/find_player.hpp"
#include "swiss/match_score.hpp"
#include "swiss/setup.hpp"

namespace topboard::swiss {
namespace {

// A word for a result, or else 1-0, ½-½ and 0-1, which are scores too in some events.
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

std::string_view word_for_match(const Event& event, const RuleSet& rules) {
    return event.teams ? "match" : rules.words.match;
}

[[noreturn]] void refuse_assumption(std::string_view text, std::string_view match,
                                    const std::vector<PendingGame>& games) {
    const bool has_scores = !games.empty() && games.front().form != MatchForm::Plain;
    Message fault("bad-assumption", "{} is not a {} and its result", quote(text), match);
    if (has_scores)
        fault.remedy("write 12-7={}, 12-7=win, 12-7=draw or 12-7=loss",
                     as_assumed(games.front(), games.front().endings.front()));
    else
        fault.remedy("write 12-7=1-0, 12-7=draw or 12-7=0-1");
    fail(fault.in("assume"));
}

// "3:12-7=1-0" or "Ada-Ben=draw", with the result from the side of the player named first.
struct Assumption {
    std::optional<int> round_number;
    PlayerId first, second;
    std::string_view result;
};

Assumption assumption_written(const Event& event, const RuleSet& rules,
                              const std::vector<PendingGame>& games, std::string_view text) {
    const std::size_t equals = text.find('=');
    std::string_view players = text.substr(0, equals);
    const std::string_view result = trim(text.substr(equals + 1));
    if (equals == std::string_view::npos || !contains(players, "-") ||
        (!outcome_written(result) && !parse_match_score(result)))
        refuse_assumption(text, word_for_match(event, rules), games);
    const std::size_t colon = players.find(':');
    const auto round_number = parse_integer(trim(players.substr(0, colon)));
    const bool has_round = colon != std::string_view::npos && round_number;
    if (has_round) players.remove_prefix(colon + 1);
    const auto [first, second] = find_two_players(event, players, "assume");
    return {has_round ? round_number : std::nullopt, first, second, result};
}

bool is_an_ending(const PendingGame& game, const MatchScore& score) {
    return std::find(game.endings.begin(), game.endings.end(), ending_on(score)) !=
           game.endings.end();
}

// Where winners score in tens or hundreds, 1-0 only says who won.
bool has_high_scores(const PendingGame& game) {
    constexpr Points high{1000};
    return game.form == MatchForm::Margins && game.endings.front().score->own >= high &&
           !is_an_ending(game, {.own = {100}});
}

bool fits_game(const MatchScore& score, const RuleSet& rules) {
    if (rules.numbers != Numbers::Scores)
        return rules.numbers == Numbers::Games && is_possible(score, rules);
    return score.drawn == 0 &&
           (rules.score_total == 0 || (std::min(score.own, score.other) >= Points{} &&
                                       score.own + score.other <= Points{100} * rules.score_total));
}

// From White's side. Nothing if the game cannot end so.
std::optional<Ending> ending_meant(const Event& event, const RuleSet& rules,
                                   const PendingGame& game, const Assumption& wanted) {
    const auto outcome = outcome_written(wanted.result);
    auto score = parse_match_score(wanted.result);
    const bool is_word = !score || game.form == MatchForm::Plain || has_high_scores(game) ||
                         (outcome == Outcome::Drawn && !game.goes_by_parts());
    if (outcome && is_word) {
        const auto usual = game.usual_ending(outcome_for(game, wanted.first, *outcome));
        return usual ? std::optional(game.endings[*usual]) : std::nullopt;
    }
    if (wanted.first != game.white) score = score->reversed();
    if (game.goes_by_parts()) {
        const auto parts = parts_giving(event, game, *score);
        return parts ? std::optional(ending_on(score_after(event, game, *parts))) : std::nullopt;
    }
    if (is_an_ending(game, *score)) return ending_on(*score);
    if (event.teams || !fits_game(*score, rules)) return std::nullopt;
    return Ending(ending_on(*score).outcome, score_kept(*score, rules));
}

[[noreturn]] void refuse_ending(const Event& event, const PendingGame& game,
                                const Assumption& wanted) {
    constexpr std::size_t most_listed = 13;
    std::vector<Ending> endings = game.endings;
    for (Ending& ending : endings) ending = ending_for(game, wanted.first, ending);
    const auto lead = [](const Ending& ending) {
        const MatchScore score = ending.score.value_or(MatchScore{});
        return std::pair(reversed(ending.outcome), score.own - score.other);
    };
    std::stable_sort(endings.begin(), endings.end(),
                     [&](const Ending& a, const Ending& b) { return lead(a) > lead(b); });
    std::vector<std::string> texts;
    texts.reserve(endings.size());
    for (const Ending& ending : endings) texts.push_back(as_assumed(game, ending));

    const MatchScore so_far = wanted.first == game.white ? game.so_far : game.so_far.reversed();
    fail(Message("impossible-result", "{} against {} cannot have the result {}{}",
                 event.players[wanted.first].name, event.players[wanted.second].name,
                 quote(wanted.result),
                 game.has_begun ? say(", as it stands at {} with {} left", score_text(so_far),
                                      counted(std::ssize(game.parts), "board"))
                                : "")
             .remedy("give a result such as {}", listed(texts, "or", most_listed))
             .in("assume"));
}

// White's wins go on the highest of the open boards, then White's losses, and the rest are drawn.
void fill_boards(Event& event, const PendingGame& game, const MatchScore& score) {
    const PartResults parts = parts_giving(event, game, score).value_or(PartResults{});
    std::vector<Board>& own = event.teams->line_ups[game.white][game.round_number - 1];
    std::vector<Board>& other = event.teams->line_ups[game.black][game.round_number - 1];
    own.resize(event.teams->boards);
    other.resize(event.teams->boards);
    for (int part = 0; part < std::ssize(game.parts); ++part) {
        const Outcome outcome = part < parts.won                ? Outcome::WhiteWins
                                : part < parts.won + parts.lost ? Outcome::BlackWins
                                                                : Outcome::Drawn;
        own[game.parts[part]].result = white_result(outcome);
        other[game.parts[part]].result = black_result(outcome);
    }
}

bool is_between(const PendingGame& game, PlayerId one, PlayerId other) {
    return std::minmax(game.white, game.black) == std::minmax(one, other);
}

// Of several games between the two, the earliest in which the player named first has White is
// meant, or else the earliest.
void assume_one(std::vector<PendingGame>& games, const Event& event, const RuleSet& rules,
                const Assumption& wanted) {
    PendingGame* meant = nullptr;
    bool taken = false;
    for (PendingGame& game : games) {
        if (!is_between(game, wanted.first, wanted.second) ||
            wanted.round_number.value_or(game.round_number) != game.round_number)
            continue;
        if (game.assumed)
            taken = true;
        else if (meant == nullptr || (meant->white != wanted.first && game.white == wanted.first))
            meant = &game;
    }
    if (meant != nullptr) {
        meant->assumed = ending_meant(event, rules, *meant, wanted);
        if (!meant->assumed) refuse_ending(event, *meant, wanted);
        return;
    }
    const std::string_view match = word_for_match(event, rules);
    const std::string& first = event.players[wanted.first].name;
    const std::string& second = event.players[wanted.second].name;
    if (taken)
        fail(Message("assumed-twice", "the {} between {} and {} is given twice", match, first,
                     second)
                 .remedy("keep one result")
                 .in("assume"));
    Message missing =
        wanted.round_number
            ? Message("game-not-pending",
                      "{} and {} have no {} pending with each other in round {}", first, second,
                      match, *wanted.round_number)
            : Message("game-not-pending", "{} and {} have no {} pending with each other", first,
                      second, match);
    fail(missing.remedy("name one that has no result yet").in("assume"));
}

}  // namespace

std::vector<PendingGame> pending_games(const Event& event, const Setup& setup) {
    std::vector<PendingGame> games;
    const int rounds = std::min(event.rounds, setup.scope.last_round.value_or(event.rounds));
    for (int round = 0; round < rounds; ++round) {
        for (PlayerId player = 0; player < std::ssize(event.players); ++player) {
            const Pairing& own = event.players[player].rounds[round];
            if (own.result != Result::Pending || own.opponent < player) continue;
            PendingGame& game = games.emplace_back(PendingGame{round + 1, player, own.opponent});
            if (own.colour == Colour::Black) std::swap(game.white, game.black);
        }
    }
    list_endings(games, event, setup);
    return games;
}

void assume(std::vector<PendingGame>& games, const Event& event, const Setup& setup,
            const std::vector<std::string>& texts) {
    for (const std::string& text : texts)
        assume_one(games, event, *setup.rules,
                   assumption_written(event, *setup.rules, games, text));
}

std::vector<std::string> as_assumptions(const Event& event, const std::vector<PendingGame>& games) {
    std::map<std::pair<PlayerId, PlayerId>, int> meetings;
    for (const PendingGame& game : games) ++meetings[std::minmax(game.white, game.black)];
    std::vector<std::string> texts;
    for (const PendingGame& game : games) {
        if (!game.assumed) continue;
        const bool needs_round = meetings[std::minmax(game.white, game.black)] > 1;
        texts.push_back(say("{}{}-{}={}", needs_round ? say("{}:", game.round_number) : "",
                            event.players[game.white].number, event.players[game.black].number,
                            as_assumed(game, *game.assumed)));
    }
    return texts;
}

std::string as_assumed(const PendingGame& game, const Ending& ending) {
    if (!ending.score && ending.outcome == Outcome::Drawn) return "draw";
    std::string text = ending_text(game, ending);
    constexpr std::string_view half = "½";
    for (auto at = text.find(half); at != std::string::npos; at = text.find(half))
        text.replace(at, half.size(), at > 0 && is_digit(text[at - 1]) ? ".5" : "0.5");
    return text;
}

void enter_result(Event& event, const PendingGame& game, const Ending& ending) {
    const auto enter = [&](PlayerId player, const Ending& own) {
        Pairing& pairing = event.players[player].rounds[game.round_number - 1];
        pairing.result = white_result(own.outcome);
        pairing.score = own.score;
        pairing.unusual.reset();
    };
    enter(game.white, ending);
    enter(game.black, reversed(ending));
    if (game.fills_boards) fill_boards(event, game, *ending.score);
}

}  // namespace topboard::swiss
