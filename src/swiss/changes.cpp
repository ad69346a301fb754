#include "swiss/changes.hpp"

#include <algorithm>
#include <array>
#include <optional>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "swiss/find_player.hpp"
#include "swiss/match_score.hpp"
#include "swiss/scale.hpp"
#include "swiss/teams/corrections.hpp"

namespace topboard::swiss {
namespace {

struct ResultSpelling {
    Result own, opposite;  // The opposite is Absent for a round with no opponent.
    std::string_view shown;
    std::string_view spellings;  // In lower case, with "½" for any half and "-" for a colon.
};

constexpr std::array<ResultSpelling, 16> result_spellings{{
    {Result::Win, Result::Loss, "1-0", "1-0 win"},
    {Result::Draw, Result::Draw, "½-½", "½-½ ½ draw = =-= tie jigo id"},
    {Result::Loss, Result::Win, "0-1", "0-1 loss"},
    {Result::ForfeitWin, Result::ForfeitLoss, "1-0 by forfeit",
     "+- +-- +/- 1-0f 1f-0f 1-0ff forfeit-win"},
    {Result::ForfeitLoss, Result::ForfeitWin, "0-1 by forfeit",
     "-+ --+ -/+ 0-1f 0f-1f 0-1ff forfeit-loss"},
    {Result::ForfeitLoss, Result::ForfeitLoss, "a double forfeit",
     "-- --- -/- 0-0f 0f-0f 0-0ff double-forfeit"},
    {Result::ForfeitDraw, Result::ForfeitDraw, "½-½ by forfeit", "½-½f forfeit-draw"},
    {Result::Loss, Result::Loss, "0-0", "0-0"},
    {Result::Draw, Result::Loss, "½-0", "½-0"},
    {Result::Loss, Result::Draw, "0-½", "0-½"},
    {Result::Pending, Result::Pending, "pending", "pending *"},
    {Result::PairingBye, Result::Absent, "a pairing bye", "bye"},
    {Result::FullBye, Result::Absent, "a full-point bye", "full-bye"},
    {Result::HalfBye, Result::Absent, "a half-point bye", "half-bye"},
    {Result::ZeroBye, Result::Absent, "a zero-point bye", "zero-bye"},
    {Result::Absent, Result::Absent, "an absence", "absent"},
}};

std::string with_all(std::string text, std::initializer_list<std::string_view> forms,
                     std::string_view standard) {
    for (const std::string_view form : forms)
        for (auto at = text.find(form); at != std::string::npos; at = text.find(form, at))
            text.replace(at, form.size(), standard);
    return text;
}

const ResultSpelling* result_spelt(std::string_view text) {
    std::string result = with_all(lower(text), {" "}, "");
    result = with_all(with_all(result, {"1/2", "0.5", "0,5", ".5"}, "½"), {":", "–"}, "-");
    for (const ResultSpelling& row : result_spellings)
        for (const std::string_view spelling : words(row.spellings))
            if (spelling == result) return &row;
    return nullptr;
}

std::string result_shown(const Event& event, PlayerId player, int round) {
    const Pairing& own = event.players[player].rounds[round];
    if (own.score && is_game(own.result) && !event.teams) return score_text(*own.score);
    const Result opposite =
        own.opponent == nobody ? Result::Absent : event.players[own.opponent].rounds[round].result;
    for (const ResultSpelling& row : result_spellings)
        if (row.own == own.result && row.opposite == opposite) return std::string(row.shown);
    return is_forfeit(own.result) ? "a forfeit" : "another result";
}

// Whether a result is written with its own numbers, and not just as 1-0.
bool has_numbers(const Event& event, const RuleSet& rules) {
    return rules.is_chess() ? games_in_a_round(event.scoring) > 1 : !rules.has_handicaps;
}

std::string example_result(const Event& event, const RuleSet& rules) {
    if (!has_numbers(event, rules)) return "1-0";
    if (rules.numbers == Numbers::Scores) return "40-24";
    if (rules.numbers == Numbers::Games) return "2-1";
    return say("{}-0", std::max(games_in_a_round(event.scoring), 1));
}

[[noreturn]] void refuse_correction(const Event& event, const RuleSet& rules,
                                    std::string_view text) {
    if (event.teams)
        fail(Message("bad-correction", "{} is not a round, a match and its result", quote(text))
                 .remedy("write 3:1-4=2.5-1.5, 3:1-4=+- for a forfeit, 3:1-4:2=0-1 for board 2, or "
                         "3:1=bye")
                 .in("correct"));
    fail(Message("bad-correction", "{} is not a round, a {} and its result", quote(text),
                 rules.words.match)
             .remedy("write 3:12-7={} or 3:12-7=draw, 3:12-7=+- for a forfeit, or 3:12={}",
                     example_result(event, rules), rules.is_chess() ? "half-bye" : "bye")
             .in("correct"));
}

// The numbers of a correction, where they say more than who won. An Error if no round can end so.
std::optional<MatchScore> corrected_score(const Event& event, const RuleSet& rules,
                                          std::string_view written) {
    if (!has_numbers(event, rules)) return std::nullopt;
    const int length = games_in_a_round(event.scoring);
    const std::string word = lower(trim(written));
    if (word == "id") return agreed_draw(rules);
    if (length > 1 && word == "win") return MatchScore{Points{100} * length, {}};
    if (length > 1 && word == "loss") return MatchScore{{}, Points{100} * length};
    auto score = parse_match_score(written);
    if (!score || !score_kept(*score, rules)) return std::nullopt;
    if (rules.is_chess() && *score == MatchScore{}) return std::nullopt;

    const auto is_too_long = [&] {
        return length > 0 &&
               score->own + score->other + Points{100} * score->drawn > Points{100} * length;
    };
    // Where each game scores, players report the points: 6-0 is two games won.
    if (rules.numbers == Numbers::ScoredGames && rules.scale &&
        (is_too_long() || std::max(score->own, score->other) >= rules.scale->win))
        score = games_of_points(*score, *rules.scale);
    const bool fits_board =
        score &&
        (rules.score_total == 0 || (std::min(score->own, score->other) >= Points{} &&
                                    score->own + score->other <= Points{100} * rules.score_total));
    if (!fits_board || !is_possible(*score, rules) || is_too_long() ||
        (score->drawn > 0 && (rules.numbers == Numbers::Scores || rules.is_chess())))
        fail(Message("impossible-result", "{} cannot be the result of a {} in this event",
                     quote(trim(written)), length > 1 ? "match" : rules.words.match)
                 .remedy("give each side's {}, as in {}", rules.words.numbers,
                         example_result(event, rules))
                 .in("correct"));
    return score;
}

// A handicap and the colours belong to the pairing, and stay.
void put_result(Pairing& pairing, Result result, const std::optional<MatchScore>& score) {
    pairing.result = result;
    pairing.score = score;
    pairing.unusual.reset();
}

void correct_game(Event& event, const RuleSet& rules, Change& change, const ResultSpelling* words,
                  const std::optional<MatchScore>& score) {
    Pairing& own = event.players[change.players.front()].rounds[change.round - 1];
    if (own.score && !score && is_game(words->own) && rules.numbers != Numbers::ScoredGames)
        event.notes.warn(
            Message("result-without-score",
                    "The correction {} has no numbers, so it counts for the points, but not in a "
                    "tie-break that needs the {}.",
                    quote(change.written), rules.words.numbers)
                .remedy("Give its result as in {}.", example_result(event, rules)));
    put_result(own, score ? score->result() : words->own, score);
    if (score) change.now = score_text(*score);
    if (own.opponent == nobody) return;
    const auto theirs = score ? std::optional(score->reversed()) : std::nullopt;
    put_result(event.players[own.opponent].rounds[change.round - 1],
               theirs ? theirs->result() : words->opposite, theirs);
}

int round_of_game(const Event& event, PlayerId a, PlayerId b, std::optional<int> given) {
    const Player &one = event.players[a], &other = event.players[b];
    std::vector<std::string> met;
    int last = 0;
    for (int number = 1; number <= event.rounds; ++number) {
        if (one.rounds[number - 1].opponent != b) continue;
        if (number == given) return number;
        met.push_back(std::to_string(last = number));
    }
    if (met.empty())
        fail(Message("no-such-game", "{} and {} did not meet", one.name, other.name)
                 .remedy("name two {}s who were paired, or edit the file to change a pairing",
                         entrant_noun(event))
                 .in("correct"));
    // Without an order of rounds, the user cannot know which one a reader put the game in.
    if (met.size() == 1 && (!given || !event.has_round_order)) return last;
    Message fault =
        given ? Message("no-such-game", "{} and {} did not meet in round {}", one.name, other.name,
                        *given)
              : Message("ambiguous-game", "{} and {} met more than once", one.name, other.name);
    fail(fault.remedy("give round {}", listed(met, "or")).in("correct"));
}

int round_without_opponent(const Event& event, PlayerId player, int number) {
    if (number < 1 || number > event.rounds)
        fail(Message("no-such-round", "there is no round {} in this file", number)
                 .remedy("choose one from 1 to {}", event.rounds)
                 .in("correct"));
    const Player& own = event.players[player];
    if (const PlayerId opponent = own.rounds[number - 1].opponent; opponent != nobody)
        fail(Message("round-has-opponent", "{} was paired with {} in round {}", own.name,
                     event.players[opponent].name, number)
                 .remedy("give the result of that {}, as in {}:{}-{}={}",
                         event.teams ? "match" : "game", number, own.number,
                         event.players[opponent].number, event.teams ? "+-" : "1-0")
                 .in("correct"));
    return number;
}

bool is_idle(const Player& player, int round) {
    const Pairing& pairing = player.rounds[round];
    return !pairing.unusual &&
           (pairing.result == Result::Absent || pairing.result == Result::ZeroBye);
}

// Where the rounds are only a reader's way to hold the games, a game can move to any that is free.
int round_free_for(Event& event, PlayerId kept, PlayerId dropped, PlayerId opponent) {
    for (int round = 0; round < event.rounds; ++round)
        if (is_idle(event.players[kept], round) && is_idle(event.players[dropped], round) &&
            (opponent == nobody || is_idle(event.players[opponent], round)))
            return round;
    if (event.rounds == limits::rounds)
        fail(Message("too-many-rounds", "together they are over the limit of {} rounds",
                     limits::rounds)
                 .remedy("leave them as two {}s", entrant_noun(event))
                 .in("merge"));
    for (Player& player : event.players) player.rounds.emplace_back();
    return event.rounds++;
}

void move_rounds(Event& event, PlayerId dropped, PlayerId kept) {
    for (int round = 0; round < event.rounds; ++round) {
        if (is_idle(event.players[dropped], round)) continue;
        const Pairing moved = event.players[dropped].rounds[round];
        const bool clash = !is_idle(event.players[kept], round);
        if (clash && (event.has_round_order || moved.opponent == kept))
            fail(Message("not-one-player", "{} and {} both have a result in round {}",
                         event.players[dropped].name, event.players[kept].name, round + 1)
                     .remedy("leave them as two {}s, or put that round right in the file",
                             entrant_noun(event))
                     .in("merge"));
        const int into = clash ? round_free_for(event, kept, dropped, moved.opponent) : round;
        event.players[kept].rounds[into] = moved;
        if (event.teams) move_line_up(*event.teams, dropped, round, kept, into);
        if (moved.opponent == nobody) continue;
        auto& theirs = event.players[moved.opponent].rounds;
        std::swap(theirs[round], theirs[into]);
        theirs[into].opponent = kept;
        if (event.teams) move_line_up(*event.teams, moved.opponent, round, moved.opponent, into);
    }
}

void take_over(Player& kept, const Player& dropped) {
    if (kept.rating == 0) kept.rating = dropped.rating;
    if (kept.fide_id.empty()) kept.fide_id = dropped.fide_id;
    for (const Adjustment& adjustment : dropped.adjustments) kept.adjustments.push_back(adjustment);
    for (const Detail& detail : dropped.details)
        if (std::none_of(kept.details.begin(), kept.details.end(),
                         [&](const Detail& own) { return own.name == detail.name; }))
            kept.details.push_back(detail);
    if (kept.published.points && dropped.published.points)
        *kept.published.points += *dropped.published.points;
}

void remove_player(Event& event, PlayerId dropped, PlayerId kept) {
    const auto renumber = [&](PlayerId& player) {
        if (player == dropped) player = kept;
        if (player > dropped) --player;
    };
    event.players.erase(event.players.begin() + dropped);
    if (event.teams) remove_team(*event.teams, dropped, kept);
    for (Player& player : event.players)
        for (Pairing& pairing : player.rounds) renumber(pairing.opponent);
    for (Change& change : event.changes)
        for (PlayerId& player : change.players) renumber(player);
}

}  // namespace

void merge_players(Event& event, const std::string& text) {
    const auto names = split(text, '=');
    if (names.size() != 2)
        fail(Message("bad-merge", "{} is not two spellings of a name", quote(text))
                 .remedy("write Jon Smith=John Smith or 12=7, with the one to keep second")
                 .in("merge"));
    const PlayerId dropped = find_player(event, names[0], "merge");
    const PlayerId kept = find_player(event, names[1], "merge");
    if (dropped == kept)
        fail(Message("same-player", "both names mean {}", event.players[kept].name)
                 .remedy("give two different {}s", entrant_noun(event))
                 .in("merge"));
    move_rounds(event, dropped, kept);
    take_over(event.players[kept], event.players[dropped]);
    event.changes.push_back({.kind = Change::Kind::Merge,
                             .written = text,
                             .players = {kept},
                             .was = event.players[dropped].name,
                             .now = event.players[kept].name});
    remove_player(event, dropped, kept);
}

void correct_result(Event& event, const std::string& text, const RuleSet& rules) {
    if (event.is_ranking_only())
        fail(Message("needs-rounds", "this ranking has no rounds, so it has no result to correct")
                 .remedy("give the crosstable, which has each round's results")
                 .in("correct"));
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos) refuse_correction(event, rules, text);
    std::string_view game = std::string_view(text).substr(0, equals);
    const std::size_t colon = game.find(':');
    const auto given =
        colon == std::string_view::npos ? std::nullopt : parse_integer(trim(game.substr(0, colon)));
    if (given) game.remove_prefix(colon + 1);
    const auto board = event.teams ? take_board(game) : std::nullopt;
    const std::string_view written = std::string_view(text).substr(equals + 1);
    const ResultSpelling* result = result_spelt(written);
    const auto score =
        event.teams ? parse_match_score(written) : corrected_score(event, rules, written);
    const bool alone = result != nullptr && result->opposite == Result::Absent;
    if ((result == nullptr && !score) || (alone ? !given : !contains(game, "-")))
        refuse_correction(event, rules, text);

    Change change{.kind = Change::Kind::Correction, .written = text};
    if (alone) {
        change.players = {find_player(event, game, "correct")};
    } else {
        const auto [one, other] = find_two_players(event, game, "correct");
        change.players = {one, other};
    }
    const PlayerId first = change.players.front();
    change.round = alone ? round_without_opponent(event, first, *given)
                         : round_of_game(event, first, change.players.back(), given);
    change.was = result_shown(event, first, change.round - 1);
    if (result != nullptr) change.now = result->shown;
    if (event.teams) {
        MatchCorrection correction{.board = board, .score = score};
        if (result != nullptr) correction.results = {result->own, result->opposite};
        correct_match(event, change, correction);
    } else {
        correct_game(event, rules, change, result, score);
    }
    event.changes.push_back(std::move(change));
}

void decide_tie(Event& event, Change::Kind kind, const std::string& text, const Scope& scope) {
    const std::string_view field = kind == Change::Kind::PlayOff ? "play_off" : "lots";
    Change change{.kind = kind, .written = text};
    // Semicolons let a name keep its comma.
    for (const std::string_view who : words(text, contains(text, ";") ? ";" : ","))
        change.players.push_back(find_player(event, who, field));
    if (change.players.size() < 2)
        fail(Message("bad-tie", "{} is not two or more {}s", quote(text), entrant_noun(event))
                 .remedy("list them with the best first, as in 7,12")
                 .in(field));

    std::vector<bool> named(event.players.size());
    for (const Change& earlier : event.changes)
        if (earlier.kind == kind)
            for (const PlayerId player : earlier.players) named[player] = true;
    const Crosstable table(event, scope);
    const PlayerId first = change.players.front();
    for (const PlayerId player : change.players) {
        if (named[player])
            fail(
                Message("same-player", "{} is named twice", event.players[player].name)
                    .remedy("give each tie once, with all of its {}s in order", entrant_noun(event))
                    .in(field));
        named[player] = true;
        if (table.score(player) != table.score(first))
            fail(Message("not-tied", "{} has {} and {} has {}, so they are not tied",
                         event.players[first].name, with_halves(table.score(first).exact()),
                         event.players[player].name, with_halves(table.score(player).exact()))
                     .remedy("name only {}s who are level on points", entrant_noun(event))
                     .in(field));
    }
    event.changes.push_back(std::move(change));
}

bool is_corrected(const Event& event, PlayerId player, int round_number) {
    return std::any_of(event.changes.begin(), event.changes.end(), [&](const Change& change) {
        return change.round == round_number &&
               std::count(change.players.begin(), change.players.end(), player) > 0;
    });
}

}  // namespace topboard::swiss
