#include <algorithm>
#include <array>
#include <optional>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "swiss/changes.hpp"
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

}  // namespace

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

bool is_corrected(const Event& event, PlayerId player, int round_number) {
    return std::any_of(event.changes.begin(), event.changes.end(), [&](const Change& change) {
        return change.round == round_number &&
               std::count(change.players.begin(), change.players.end(), player) > 0;
    });
}

}  // namespace topboard::swiss
