#include "swiss/official/find_list.hpp"

#include <algorithm>

#include "swiss/check/columns.hpp"
#include "swiss/evaluator.hpp"
#include "swiss/official/places.hpp"
#include "swiss/teams/published.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::swiss {
namespace {

// The tie-breaks that events really use, the likeliest first.
constexpr std::string_view swiss_candidates =
    "BH/C1,BH,SB,DE,BH/M1,PS,WIN,BH/C2,BH/M2,ARO,ARO/C1,TPR,MMED,SOLK,CUM,OCUM,BPG,BWG";
constexpr std::string_view round_robin_candidates = "DE,SB,WIN,KS,BPG,BWG";
// A table may simply list level players by number or by rating.
constexpr std::string_view listing_orders = "TPN,RTNG";

// Among many tie-breaks, a longer list would give any order of a small event by chance.
constexpr std::size_t longest_found_list = 5;
// A list may miss one in so many of the printed ties, as a play-off or a slip would make it,
constexpr int ties_per_slip = 16;
// but with fewer ties than this a slip cannot be told from a wrong list.
constexpr int fewest_ties_for_a_slip = 5;

struct FoundList {
    std::vector<Tiebreak> tiebreaks{};
    int slips = 0, unexplained = 0;

    [[nodiscard]] int misses() const { return slips + unexplained; }
};

// Builds a list one tie-break at a time. One that the places never contradict cannot spoil a later
// one, so the first such is taken and nothing is ever taken back.
class ListSearch {
public:
    ListSearch(const Event& event, const Setup& candidates) : evaluator_(event, candidates) {
        values_.resize(evaluator_.size());
    }

    FoundList run(PrintedTies ties, int slips_allowed) {
        FoundList found;
        while (ties.unexplained() > 0 && found.tiebreaks.size() < longest_found_list) {
            std::optional<std::size_t> best;
            PrintedTies::Evidence most;
            for (std::size_t index = 0; index < evaluator_.size(); ++index) {
                if (!evaluator_.missing(index).empty()) continue;
                work_out(index, ties);
                auto evidence = ties.weigh(comparer(index));
                evidence.contradicts += evidence.splits_shared;
                if (found.slips + evidence.contradicts > slips_allowed ||
                    margin(evidence) <= margin(most))
                    continue;
                best = index;
                most = evidence;
                if (evidence.contradicts == 0) break;
            }
            if (!best) break;
            ties.apply(comparer(*best));
            found.tiebreaks.push_back(evaluator_.tiebreak(*best));
            found.slips += most.contradicts;
        }
        found.unexplained = ties.unexplained();
        return found;
    }

private:
    // A tie-break must be right more than twice as often as it is wrong.
    static int margin(const PrintedTies::Evidence& evidence) {
        return evidence.confirms - 2 * evidence.contradicts;
    }

    using Values = std::vector<std::optional<Fraction>>;

    void work_out(std::size_t index, const PrintedTies& ties) {
        Values& values = values_[index];
        if (!evaluator_.tiebreak(index).orders_group()) {
            if (values.empty() || evaluator_.tiebreak(index).has(OnEqualGamePoints))
                values = evaluator_.values(index);
            if (!evaluator_.tiebreak(index).has(OnEqualGamePoints)) return;
            for (const Group& group : ties.groups())
                if (!evaluator_.applies_to(index, group))
                    for (const PlayerId team : group) values[team].reset();
            return;
        }
        values.resize(evaluator_.table().players());
        for (const Group& group : ties.groups()) {
            const std::vector<Group> parts = evaluator_.placing(index, group).parts;
            for (std::size_t place = 0; place < parts.size(); ++place)
                for (const PlayerId player : parts[place]) values[player] = place;
        }
    }

    struct Comparer {
        const Tiebreak& tiebreak;
        const Values& values;

        int operator()(PlayerId a, PlayerId b) const {
            return tiebreak.compare(values[a], values[b]);
        }
    };
    [[nodiscard]] Comparer comparer(std::size_t index) const {
        return {evaluator_.tiebreak(index), values_[index]};
    }

    Evaluator evaluator_;
    std::vector<Values> values_;  // By candidate, once asked for; then by player.
};

// Places that do not even go by points, such as start numbers, say nothing of tie-breaks.
bool places_follow_points(const Crosstable& table) {
    constexpr int places_per_exception = 10;
    const std::vector<PlayerId> order = in_printed_order(table.event());
    const PlaceGroups groups(table.event());
    int exceptions = 0;
    for (std::size_t i = 1; i < order.size(); ++i)
        exceptions += groups.together(order[i], order[i - 1]) &&
                      table.score(order[i]) > table.score(order[i - 1]);
    return exceptions * places_per_exception <= std::ssize(order);
}

bool gives_places(const Event& event, const Setup& setup, int ties) {
    const PlaceComparison places = compare_places(event, ranks_under(event, setup));
    const int left_level = places.ordered_by_file / 2;
    return places.elsewhere + places.shared_by_file == 0 && is_good_fit(ties - left_level, ties);
}

Setup with_list(Setup setup, std::vector<Tiebreak> list, const RuleSet* rules) {
    setup.tiebreaks = std::move(list);
    setup.list_origin = Origin::Places;
    if (rules != setup.rules) setup.rules_origin = Origin::Places;
    setup.rules = rules;
    return setup;
}

std::vector<const RuleSet*> rules_to_try(const Setup& setup) {
    std::vector<const RuleSet*> tried{setup.rules};
    if (setup.rules->is_chess() && setup.may_choose_rules() && setup.scope.system == System::Swiss)
        for (const RuleSet* rules : possible_rule_sets(setup))
            if (rules != setup.rules) tried.push_back(rules);
    return tried;
}

std::optional<Setup> search_lists(const Event& event, const Setup& setup, const PrintedTies& ties,
                                  int slips_allowed) {
    std::vector<Tiebreak> candidates =
        parse_tiebreaks(!setup.rules->is_chess()              ? setup.rules->offered
                        : setup.has_teams                     ? team_order_candidates
                        : setup.scope.system == System::Swiss ? swiss_candidates
                                                              : round_robin_candidates,
                        {});
    std::stable_partition(candidates.begin(), candidates.end(), [&](const Tiebreak& candidate) {
        return candidate.has(UsChess) == setup.rules->prefers_us_tiebreaks;
    });
    const int count = ties.unexplained();
    std::optional<Setup> best;
    int fewest_misses = count;
    for (const RuleSet* rules : rules_to_try(setup)) {
        const FoundList found =
            ListSearch(event, with_list(setup, candidates, rules)).run(ties, slips_allowed);
        if (found.misses() >= fewest_misses || !is_good_fit(count - found.misses(), count))
            continue;
        best = with_list(setup, found.tiebreaks, rules);
        fewest_misses = found.misses();
        if (found.slips == 0 && rules == setup.rules) break;
    }
    return best;
}

}  // namespace

std::optional<Setup> list_for_places(const Event& event, const Setup& setup) {
    const Crosstable table(event, setup.scope);
    const PrintedTies ties(table);
    const int count = ties.unexplained();
    if (count == 0 || !places_follow_points(table)) return std::nullopt;
    if (gives_places(event, setup, count)) return setup;
    if (event.is_ranking_only()) return std::nullopt;
    // Another game has one list that nearly all its events use, and a few ties do not outweigh
    // that.
    if (!setup.rules->is_chess() && count < fewest_ties_for_a_slip) return std::nullopt;
    // The Olympiad's rules come with a list of their own.
    for (const RuleSet* rules : rules_to_try(setup)) {
        if (!setup.has_teams || !rules->for_teams) continue;
        const Setup usual = with_list(setup, default_tiebreaks(*rules, setup), rules);
        if (rules != setup.rules && gives_places(event, usual, count)) return usual;
    }
    if (auto exact = search_lists(event, setup, ties, 0)) return exact;
    for (const Tiebreak& order : parse_tiebreaks(listing_orders, {})) {
        const Setup listing = with_list(setup, {order}, setup.rules);
        if (count >= fewest_ties_for_a_slip && gives_places(event, listing, count)) return listing;
    }
    if (count < fewest_ties_for_a_slip) return std::nullopt;
    return search_lists(event, setup, ties, std::max(1, count / ties_per_slip));
}

}  // namespace topboard::swiss
