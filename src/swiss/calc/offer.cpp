#include "swiss/calc/offer.hpp"

#include <algorithm>
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::swiss {

bool offers(const RuleSet& game, const Method& method) {
    const std::vector<Tiebreak> offered = parse_tiebreaks(game.offered, {});
    return std::any_of(offered.begin(), offered.end(),
                       [&](const Tiebreak& tiebreak) { return tiebreak.method == &method; });
}

bool takes_records(const Tiebreak& tiebreak) { return tiebreak.method->rate != nullptr; }

bool is_in_calculator(const Tiebreak& tiebreak) {
    return takes_records(tiebreak) ||
           (tiebreak.has(SumsOpponents) && !tiebreak.fore && !tiebreak.has(AlwaysFore));
}

std::vector<Tiebreak> calculator_tiebreaks(const RuleSet& game) {
    std::vector<Tiebreak> offered = parse_tiebreaks(game.offered, {});
    if (offered.empty() || !is_in_calculator(offered.front())) return {};
    std::erase_if(offered, [](const Tiebreak& tiebreak) { return !is_in_calculator(tiebreak); });
    return offered;
}

std::string_view example_entries(const RuleSet& game) {
    if (game.has_handicaps) return "30 31 28 29";
    if (game.numbers == Numbers::ScoredGames) return "12/4 9/4 bye 3/2";
    return game.numbers == Numbers::Games ? "4-1-0 1-4-0 bye 3-2-0 3-1-1" : "3 1 2.5 2";
}

}  // namespace topboard::swiss
