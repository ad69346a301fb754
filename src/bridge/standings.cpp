#include "bridge/standings.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "core/error.hpp"
#include "core/text.hpp"

namespace topboard::bridge {
namespace {

constexpr std::size_t most_strata = 10;  // Real events have three or four.

std::vector<ScoredSession> score_alike(std::span<const Session> sessions, Rules rules) {
    const Session& first = sessions.front();
    for (const Session& session : sessions)
        if (!rules.form && session.form != first.form)
            fail_in("method", "{} is scored by {} and {} by {}; choose one method for both",
                    first.file, choice_of(first.form).meaning, session.file,
                    choice_of(session.form).meaning);
    rules.scale = rules.scale.value_or(first.scale);
    if (rules.carry_over && sessions.size() > 1)
        fail_in("carry_over",
                "the earlier sessions would count twice; give the last one alone, or leave out the "
                "carry-over");
    const std::optional<int> after_board = rules.after_board;

    std::vector<ScoredSession> scored;
    scored.reserve(sessions.size());
    for (const Session& session : sessions) {
        // Only the last session can still be under way.
        rules.after_board = &session == &sessions.back() ? after_board : std::nullopt;
        scored.push_back(score_session(session, rules));
    }
    return scored;
}

// A table on its own has nothing to be compared with.
const Tally* counted_tally(const ScoredSession& scored, PairIndex pair) {
    if (pair == no_pair || scored.totals[pair].boards() == 0 || scored.field(pair).expected < 2)
        return nullptr;
    return &scored.totals[pair];
}

Standing add_up_sessions(const Standings& standings, std::size_t entrant) {
    Standing standing{.entrant = entrant};
    std::vector<const Tally*> tallies;
    for (std::size_t s = 0; s < standings.sessions.size(); ++s) {
        const ScoredSession& scored = standings.sessions[s];
        const PairIndex pair = standings.entry.entrants[entrant].seats[s];
        if (const Tally* tally = counted_tally(scored, pair)) {
            tallies.push_back(tally);
            standing.tally.top = std::max(standing.tally.top, tally->top);
        } else if (pair == no_pair || !scored.rules.after_board) {
            standing.complete = false;
        }
    }
    for (const Tally* tally : tallies) {
        const Fraction ratio = tally->top == 0 ? 1 : standing.tally.top / tally->top;
        for (const Part part : all_parts)
            standing.tally.add(part, (*tally)[part].boards, (*tally)[part].points * ratio);
    }
    standing.merit = standing.tally.merit();
    return standing;
}

// Whether every pair has the same direction, or section, in all the sessions that it played.
template <typename Same>
bool all_keep(const Standings& standings, Same same) {
    for (const Entrant& entrant : standings.entry.entrants)
        for (std::size_t s = 0; s < entrant.seats.size(); ++s)
            if (entrant.seats[s] != no_pair &&
                !same(*entrant.pair, standings.sessions[s].session->pairs[entrant.seats[s]]))
                return false;
    return true;
}

int winners_of(const Standings& standings) {
    for (const ScoredSession& scored : standings.sessions)
        if (scored.session->winners != 2) return 1;
    const auto same = [](const Pair& a, const Pair& b) { return a.direction == b.direction; };
    return all_keep(standings, same) ? 2 : 1;
}

// Gives places within each list that `list_of` names. A pair for which it names none takes none.
template <typename ListOf, typename RankOf>
void give_places(const std::vector<Standing*>& best_first, ListOf list_of, RankOf rank_of) {
    struct Last {
        int count = 0;
        Standing* pair = nullptr;
    };
    std::map<std::string, Last> lists;
    for (Standing* pair : best_first) {
        const std::optional<std::string> list = list_of(*pair);
        if (!list) continue;
        Last& last = lists[*list];
        Rank& rank = rank_of(*pair);
        rank.place = ++last.count;
        if (last.pair && last.pair->complete == pair->complete && last.pair->merit == pair->merit) {
            rank_of(*last.pair).shared = true;
            rank = rank_of(*last.pair);
        }
        last.pair = pair;
    }
}

std::vector<Standing*> in_order_of_merit(Standings& standings) {
    std::vector<Standing*> order;
    order.reserve(standings.pairs.size());
    for (Standing& pair : standings.pairs) order.push_back(&pair);
    std::sort(order.begin(), order.end(), [&](const Standing* a, const Standing* b) {
        if (a->complete != b->complete) return a->complete;
        if (a->merit != b->merit) return a->merit > b->merit;
        const std::string &first = standings.entrant(*a).id, &second = standings.entrant(*b).id;
        return first.size() != second.size() ? first.size() < second.size() : first < second;
    });
    return order;
}

void rank_strata(const Standings& standings, const std::vector<Standing*>& order) {
    const std::size_t count = std::min(standings.entry.strata.size(), most_strata);
    if (count < 2) return;
    for (Standing* pair : order) {
        const auto own = static_cast<std::size_t>(standings.entrant(*pair).stratum.value_or(0));
        pair->strata.resize(std::min(own + 1, count));
    }
    for (std::size_t stratum = 0; stratum < count; ++stratum)
        give_places(
            order,
            [&](const Standing& pair) {
                return stratum < pair.strata.size() ? std::optional(pair.group) : std::nullopt;
            },
            [&](Standing& pair) -> Rank& { return pair.strata[stratum]; });
}

void rank_lists(Standings& standings, const std::vector<Standing*>& order) {
    const auto& sessions = standings.sessions;
    const bool sections =
        std::all_of(sessions.begin(), sessions.end(),
                    [](const auto& s) { return s.has_sections; }) &&
        all_keep(standings, [](const Pair& a, const Pair& b) { return a.section == b.section; });
    const bool apart = sections && std::all_of(sessions.begin(), sessions.end(), [](const auto& s) {
                           return s.sections == Sections::Apart;
                       });
    const auto list_name = [&](const Standing& standing, bool by_section) {
        const Pair& pair = *standings.entrant(standing).pair;
        std::string name = by_section ? pair.section : "";
        if (standings.winners == 2 && pair.direction)
            name.append(name.empty() ? "" : " ").append(to_text(*pair.direction));
        return name.empty() ? "all" : name;
    };
    for (Standing* pair : order) pair->group = list_name(*pair, apart);
    give_places(
        order, [](const Standing& pair) { return pair.group; },
        [](Standing& pair) -> Rank& { return pair.rank; });
    if (!sections) return;
    give_places(
        order, [&](const Standing& pair) { return apart ? "all" : list_name(pair, true); },
        [&](Standing& pair) -> Rank& { return apart ? pair.overall : pair.in_section; });
}

// Section by section, and North-South before East-West.
bool is_listed_before(const Standing* a, const Standing* b) {
    const auto key = [](std::string_view group) {
        const bool east_west = group.ends_with("EW");
        if (east_west || group.ends_with("NS")) group.remove_suffix(2);
        return std::tuple(trim(group).size(), trim(group), east_west);
    };
    const auto first = key(a->group), second = key(b->group);
    return first != second ? first < second : a->group < b->group;
}

[[noreturn]] void refuse_empty_event(const Standings& standings) {
    const ScoredSession& last = standings.sessions.back();
    const std::vector<Board>& boards = last.session->boards;
    if (last.boards.empty() && !boards.empty())
        fail_in("after_board", "no board is that early; the first is board {}",
                boards.front().number);
    throw Error(
        "no board has a result at two tables, so there is nothing to compare; give the results of "
        "every table",
        {.file = last.session->file});
}

}  // namespace

const Standing* Standings::standing_of(std::size_t entrant) const {
    const auto found = std::find_if(pairs.begin(), pairs.end(),
                                    [&](const Standing& pair) { return pair.entrant == entrant; });
    return found == pairs.end() ? nullptr : &*found;
}

std::span<const Standing> Standings::list_of(const Standing& pair) const {
    const Standing *first = &pair, *end = &pair;
    while (first != pairs.data() && (first - 1)->group == pair.group) --first;
    while (end != pairs.data() + pairs.size() && end->group == pair.group) ++end;
    return {first, static_cast<std::size_t>(end - first)};
}

std::optional<Fraction> Standings::session_result(const Standing& pair, std::size_t session) const {
    const Tally* tally = counted_tally(sessions[session], entrant(pair).seats[session]);
    if (tally == nullptr) return std::nullopt;
    return form() == Form::Matchpoints ? tally->merit() : tally->total();
}

Standings rank_sessions(std::span<const Session> sessions, const Rules& rules) {
    Standings standings{score_alike(sessions, rules), enter_pairs(sessions)};
    standings.winners = winners_of(standings);
    standings.pairs.reserve(standings.entry.entrants.size());
    for (std::size_t entrant = 0; entrant < standings.entry.entrants.size(); ++entrant) {
        Standing standing = add_up_sessions(standings, entrant);
        if (standing.tally.boards() > 0)
            standings.pairs.push_back(std::move(standing));
        else
            standings.unranked.push_back(entrant);
    }
    if (standings.pairs.empty()) refuse_empty_event(standings);

    std::vector<Standing*> order = in_order_of_merit(standings);
    rank_lists(standings, order);
    rank_strata(standings, order);
    std::stable_sort(order.begin(), order.end(), is_listed_before);
    std::vector<Standing> listed;
    listed.reserve(order.size());
    for (Standing* pair : order) listed.push_back(std::move(*pair));
    standings.pairs = std::move(listed);
    return standings;
}

}  // namespace topboard::bridge
