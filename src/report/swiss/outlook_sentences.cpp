#include "report/swiss/outlook_sentences.hpp"

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/outlook_conditions.hpp"
#include "report/swiss/wording.hpp"

namespace topboard::report {
namespace {

using swiss::PlayerId;
using swiss::Prospect;
using swiss::Status;

using swiss::proof::Direction;

constexpr std::size_t most_named_safe = 4, most_drawing_games_named = 4;

std::string range_of_finishes(const Prospect& own) {
    const std::string best = ordinal(own.best.place), worst = ordinal(own.worst.place);
    if (own.is_proved())
        return best == worst ? say("The finish will be {}.", best)
                             : say("The finish will be from {} to {}.", best, worst);
    return sentences({own.best.is_proved() ? say("The best possible finish is {}.", best)
                                           : say("The finish can be as high as {}; not above {}.",
                                                 best, ordinal(own.best.bound)),
                      own.worst.is_proved() ? say("The worst possible finish is {}.", worst)
                                            : say("The finish can be as low as {}; not below {}.",
                                                  worst, ordinal(own.worst.bound))});
}

std::string summary_for(const OutlookFacts& facts, PlayerId player) {
    const Prospect& own = facts.prospects.players[player];
    const std::string name = facts.name(player), target = facts.target();
    return sentences({own.status == Status::Safe ? say("{} is safe in {}.", name, target)
                      : own.status == Status::OutOfReach
                          ? say("For {}, {} is out of reach.", name, target)
                          : say("The chance of {} for {} is {}.", target, name,
                                facts.chance(own.top.value_or(0))),
                      range_of_finishes(own)});
}

std::string summary_of_field(const OutlookFacts& facts) {
    const std::vector<Prospect>& all = facts.prospects.players;
    std::vector<PlayerId> safe;
    int reaching = 0, undecided = 0;
    for (PlayerId player = 0; player < std::ssize(all); ++player) {
        if (all[player].status == Status::Safe) safe.push_back(player);
        if (all[player].status != Status::Open) continue;
        ++(all[player].best.place <= facts.trials.settings.top ? reaching : undecided);
    }
    std::stable_sort(safe.begin(), safe.end(), [&](PlayerId a, PlayerId b) {
        return all[a].worst.bound < all[b].worst.bound;
    });
    std::vector<std::string> names;
    names.reserve(safe.size());
    for (const PlayerId player : safe) names.push_back(facts.name(player));
    return sentences(
        {say("{} {} pending.", facts.words.of_matches(std::ssize(facts.trials.games)),
             facts.trials.games.size() == 1 ? "is" : "are"),
         safe.empty() ? ""
                      : say("{} {} safe in {}.", listed(names, "and", most_named_safe),
                            safe.size() == 1 ? "is" : "are", facts.target()),
         reaching == 0 ? ""
                       : say("{} can still reach {}.",
                             safe.empty() ? facts.words.of_players(reaching)
                                          : counted(reaching, say("other {}", facts.words.player)),
                             facts.target()),
         undecided == 0 ? ""
                        : say("For {} more, that is neither shown nor ruled out.", undecided)});
}

// In Go or Scrabble a draw is a rare accident, and nobody plans for one.
bool can_play_for_draw(const OutlookFacts& facts) {
    const auto& games = facts.trials.games;
    return facts.words.has_records || facts.words.is_chess() ||
           (!games.empty() && games.front().goes_by_parts());
}

// What follows a subject such as "A draw".
struct Sufficiency {
    std::string words{};  // Empty if nothing short is proved.
    bool wants_chance = false;

    bool operator==(const Sufficiency&) const = default;
};

Sufficiency whether_enough(const OutlookFacts& facts, const Prospect& prospect) {
    const bool gives_chances = !facts.trials.is_tuned;
    if (prospect.status == Status::Safe) return {"is enough"};
    if (prospect.status == Status::OutOfReach) return {"is not enough"};
    if (!prospect.is_status_proved && gives_chances)
        return {prospect.best.place <= facts.trials.settings.top
                    ? "was enough in every outcome tried, but that is not proved"
                    : "was not enough in any outcome tried, but is not ruled out"};
    const auto condition = condition_to_tell(facts, prospect);
    if (!condition) return {"", gives_chances};
    const std::string results = condition_words(facts, *condition);
    const bool is_best = condition->direction == Direction::Best;
    if (condition->is_sufficient)
        return {is_best ? say("is enough if, and only if, {}", results)
                        : say("is enough unless {}", results)};
    return {is_best ? say("can be enough only if {}, and may not be even then", results)
                    : say("is enough unless {}, and may be even then", results),
            gives_chances};
}

std::string chances_after(const OutlookFacts& facts, std::span<const OwnResult> run) {
    const auto chance = [](const OwnResult& own) { return own.prospect->top.value_or(-1); };
    const auto [least, most] = std::minmax_element(
        run.begin(), run.end(), [&](auto& a, auto& b) { return chance(a) < chance(b); });
    if (chance(*least) < 0) return "may be enough";
    const std::string from = facts.chance(chance(*least)), to = facts.chance(chance(*most));
    return from == to ? say("gives a chance of {}", from)
                      : say("gives a chance of {} to {}", from, to);
}

// A captain says "2½", unless two results give the team as much.
std::string own_score_words(const OutlookFacts& facts, const swiss::Ending& own) {
    const swiss::PendingGame& game = facts.trials.games[*facts.trials.own_game];
    const auto gives_as_much = [&](const swiss::Ending& other) {
        return ending_for(game, *facts.trials.settings.focus, other).score->own == own.score->own;
    };
    const bool is_clear =
        facts.event.teams &&
        std::count_if(game.endings.begin(), game.endings.end(), gives_as_much) == 1;
    return is_clear ? shown(own.score->own) : ending_text(game, own);
}

// Of one result, or of scores next to each other of which the same is to be said.
std::string sentence_on(const OutlookFacts& facts, std::span<const OwnResult> run, bool has_best,
                        bool has_worst) {
    constexpr std::array results{"A win", "A draw", "A loss"};
    const swiss::PendingGame& game = facts.trials.games[*facts.trials.own_game];
    std::string subject = results[static_cast<int>(run.front().ending.outcome)];
    if (is_told_by_score(game)) {
        const std::string best = own_score_words(facts, run.front().ending),
                          worst = own_score_words(facts, run.back().ending);
        const bool in_points = facts.event.teams.has_value();
        subject = run.size() == 1         ? best
                  : has_best && has_worst ? "Any score"
                  : has_best              ? say("{} or {}", worst, in_points ? "more" : "better")
                  : has_worst             ? say("{} or {}", best, in_points ? "less" : "worse")
                  : run.size() == 2       ? say("{} or {}", worst, best)
                                          : say("Anything from {} to {}", worst, best);
    }
    if (!facts.has_one_open_game(*facts.trials.settings.focus))
        subject += say(" in round {}", game.round_number);
    const Sufficiency verdict = whether_enough(facts, *run.front().prospect);
    if (!verdict.wants_chance)
        return verdict.words.empty() ? "" : say("{} {}.", subject, verdict.words);
    if (!verdict.words.empty())
        return say("{} {}: in all it {}.", subject, verdict.words, chances_after(facts, run));
    const bool is_draw = can_play_for_draw(facts) && !is_told_by_score(game) &&
                         run.front().ending.outcome == swiss::Outcome::Drawn;
    return say("{} {}{}.", subject, is_draw ? "is not safe: it " : "", chances_after(facts, run));
}

std::string what_each_result_gives(const OutlookFacts& facts) {
    const std::vector<OwnResult> results = own_results(facts);
    const bool by_score = is_told_by_score(facts.trials.games[*facts.trials.own_game]);
    std::vector<std::string> parts;
    for (std::size_t first = 0, end = 1; first < results.size(); first = end++) {
        const Sufficiency verdict = whether_enough(facts, *results[first].prospect);
        // Where only chances are given, a drawn match is too far from a won one to go with it.
        const auto goes_with_first = [&](const OwnResult& own) {
            return whether_enough(facts, *own.prospect) == verdict &&
                   (!verdict.wants_chance || own.ending.outcome == results[first].ending.outcome);
        };
        while (by_score && end < results.size() && goes_with_first(results[end])) ++end;
        parts.push_back(sentence_on(facts, std::span(results).subspan(first, end - first),
                                    first == 0, end == results.size()));
    }
    return sentences(parts);
}

// " at 1-1", if the game has other draws that are worth something else.
std::string at_agreed_score(const swiss::PendingGame& game) {
    if (agreed_draws(game) == endings_with(game, swiss::Outcome::Drawn)) return {};
    return say(" at {}", ending_text(game, game.endings[drawn_ending(game)]));
}

std::string drawing_games(const OutlookFacts& facts) {
    const auto focus = facts.trials.settings.focus;
    std::vector<std::string> parts;
    for (const int index : facts.prospects.drawing_games) {
        const swiss::PendingGame& game = facts.trials.games[index];
        if (focus && !game.has(*focus)) continue;
        const bool is_clear =
            facts.has_one_open_game(game.white) || facts.has_one_open_game(game.black);
        parts.push_back(say("{} and {} can both draw into {}{}{}.", facts.name(game.white),
                            facts.name(game.black), facts.target(), at_agreed_score(game),
                            is_clear ? "" : say(" in round {}", game.round_number)));
    }
    if (facts.trials.is_tuned) parts.resize(std::min(parts.size(), most_drawing_games_named));
    return sentences(parts);
}

// The draws that are enough for one side only, and whether any other is.
std::string other_draws(const OutlookFacts& facts) {
    const auto& both = facts.prospects.drawing_games;
    std::vector<std::string> names;
    std::string score;
    int open = 0, unsettled = 0;
    for (int index = 0; index < std::ssize(facts.trials.games); ++index) {
        const swiss::PendingGame& game = facts.trials.games[index];
        if (std::find(both.begin(), both.end(), index) != both.end() ||
            !game.usual_ending(swiss::Outcome::Drawn))
            continue;
        score = at_agreed_score(game);
        for (const PlayerId side : {game.white, game.black}) {
            const Prospect& own = facts.prospects.players[side];
            if (own.status != Status::Open) continue;
            if (!facts.has_one_open_game(side)) return {};
            if (!own.is_draw_enough) ++unsettled;
            if (own.is_draw_enough.value_or(false))
                names.push_back(facts.name(side));
            else
                ++open;
        }
    }
    const bool is_first = both.empty() && names.empty();
    const std::string whom =
        is_first ? say("anyone who is not yet sure of {}", facts.target()) : "anyone else";
    return sentences({names.empty() ? ""
                                    : say("A draw{} is enough for {}.", score,
                                          listed(names, "and", names.size())),
                      open == 0 ? ""
                                : say("A draw{} is not {} for {}.", score,
                                      unsettled == 0 ? "safe" : "proved safe", whom)});
}

// One who can afford a draw must know whether the opponent can.
std::string draw_of_opponent(const OutlookFacts& facts, PlayerId player) {
    const swiss::PendingGame& game = facts.trials.games[*facts.trials.own_game];
    const PlayerId opponent = game.opponent_of(player);
    const Prospect& theirs = facts.prospects.players[opponent];
    const Prospect& own = facts.prospects.players[player];
    if (own.status != Status::Open || !own.is_draw_enough.value_or(false) ||
        theirs.status != Status::Open || theirs.is_draw_enough.value_or(true))
        return {};
    return say("For {} a draw{} is not safe.", facts.name(opponent), at_agreed_score(game));
}

}  // namespace

std::string outlook_summary(const OutlookFacts& facts) {
    if (facts.pending.empty())
        return say("No {} is pending, so these standings cannot change.", facts.words.match);
    const auto focus = facts.trials.settings.focus;
    if (!facts.trials.games.empty())
        return focus ? summary_for(facts, *focus) : summary_of_field(facts);
    if (!focus)
        return say("With the assumed results no {} is left open, so these would be the standings.",
                   facts.words.match);
    return say("With the assumed results no {} is left open, and {} would finish {}.",
               facts.words.match, facts.name(*focus),
               ordinal(facts.prospects.players[*focus].best.place));
}

std::string what_a_result_gives(const OutlookFacts& facts, const OwnResult& own) {
    return sentence_on(facts, {&own, 1}, false, false);
}

std::string outlook_conditions(const OutlookFacts& facts) {
    const auto focus = facts.trials.settings.focus;
    std::vector<std::string> parts;
    if (focus && facts.prospects.players[*focus].status == Status::Open) {
        if (facts.trials.own_game)
            parts.push_back(what_each_result_gives(facts));
        else if (const auto verdict = whether_enough(facts, facts.prospects.players[*focus]);
                 !verdict.words.empty())
            parts.push_back(say("The present score {}.", verdict.words));
    }
    parts.push_back(drawing_games(facts));
    if (!facts.trials.is_tuned && can_play_for_draw(facts)) {
        if (!focus) parts.push_back(other_draws(facts));
        if (facts.trials.own_game) parts.push_back(draw_of_opponent(facts, *focus));
    }
    return sentences(parts);
}

}  // namespace topboard::report
