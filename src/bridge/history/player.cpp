#include "bridge/history/player.hpp"

#include <algorithm>
#include <set>

#include "bridge/scoring.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

namespace topboard::bridge {
namespace {

enum class Height { PartScore, Game, Slam };

// Being doubled into game is not bidding it.
Height height_of(Contract contract) {
    contract.doubling = Doubling::Undoubled;
    return contract.is_slam()   ? Height::Slam
           : contract.is_game() ? Height::Game
                                : Height::PartScore;
}

bool is_declared_by(const Play& play, Side side) {
    return play.contract && !play.contract->passed_out() && play.declarer &&
           side_of(*play.declarer) == side;
}

// Most of the field is more than half of the other tables whose contracts are known.
std::optional<StoppedShort> stop_below(Height height, const CardLine& line,
                                       const ScoredSession& scored) {
    const Play& own = line.result->play;
    if (height_of(*own.contract) >= height) return std::nullopt;
    StoppedShort stop{line.board->number, own, height == Height::Slam};
    const auto& points = scored.boards[line.board - scored.session->boards.data()];
    Fraction bidders_points;
    for (std::size_t i = 0; i < points.size(); ++i) {
        const TableResult& result = line.board->results[i];
        const int comparison = points[i][line.side].comparison;
        if (&result == line.result || comparison < 0 || !result.play.contract ||
            &scored.comparisons[comparison] != line.comparison)
            continue;
        ++stop.others;
        if (!is_declared_by(result.play, line.side) || height_of(*result.play.contract) < height)
            continue;
        ++stop.bidders;
        bidders_points += points[i][line.side].points;
    }
    if (stop.bidders < 2 || stop.bidders * 2 <= stop.others) return std::nullopt;
    stop.percent = *line.percent();
    stop.bidders_percent = bidders_points * 100 / (line.top * stop.bidders);
    return stop;
}

void add_boards(const ScoredSession& scored, PairIndex pair, LogEntry& entry) {
    for (const CardLine& line : scorecard(scored, pair)) {
        const Play& play = line.result->play;
        const auto percent = line.percent();
        if (!percent || !play.contract || !std::holds_alternative<Real>(line.score())) continue;
        if (is_declared_by(play, line.side)) entry.declared.push_back(*percent);
        if (is_declared_by(play, other(line.side))) entry.defended.push_back(*percent);
        if (!is_declared_by(play, line.side) && !play.contract->passed_out()) continue;
        auto stop = stop_below(Height::Slam, line, scored);
        if (!stop) stop = stop_below(Height::Game, line, scored);
        if (stop) entry.stopped_short.push_back(*stop);
    }
}

struct Partnership {
    PairIndex pair;
    std::string partner;
};

std::optional<Partnership> partnership_in(const Session& session,
                                          const std::set<std::string>& keys) {
    std::optional<Partnership> found;
    for (std::size_t i = 0; i < session.pairs.size(); ++i) {
        std::vector<std::string> partners = session.pairs[i].names;
        const auto own =
            std::find_if(partners.begin(), partners.end(),
                         [&](const std::string& name) { return keys.contains(person_key(name)); });
        if (own == partners.end()) continue;
        if (found)
            throw Error(say("pairs {} and {} both have a player called {}; leave this file out, "
                            "and put the session in a log",
                            session.pairs[found->pair].id, session.pairs[i].id, quote(*own)),
                        {.file = session.file});
        partners.erase(own);
        found = {static_cast<PairIndex>(i), listed(partners)};
    }
    return found;
}

void note_files(std::string_view what, const std::vector<std::string>& files, Log& log) {
    if (!files.empty()) log.notes.add(say("{}: {}.", what, listed(files)));
}

}  // namespace

std::string find_player(const std::vector<Session>& sessions, std::string_view query,
                        std::string_view field) {
    std::set<std::string> keys;
    std::vector<std::string> names;
    for (const Session& session : sessions)
        for (const Pair& pair : session.pairs)
            for (const std::string& name : pair.names)
                if (keys.insert(person_key(name)).second) names.push_back(name);
    if (names.empty())
        fail_in(field, "the result files name no players; add the names, or keep a log of totals");

    std::vector<std::string> fitting;
    for (const std::size_t index : find_names(names, query)) fitting.push_back(names[index]);
    if (fitting.size() > 1)
        fail_in(field, "{} could be {}; give more of the name", quote(query),
                listed(fitting, "or"));
    if (!fitting.empty()) return fitting.front();
    const auto near = nearest(names, query);
    const bool unread = std::any_of(sessions.begin(), sessions.end(), [](const Session& session) {
        return session.unread_events > 0;
    });
    fail_in(field, "no player in the result files is called {}; {}{}", quote(query),
            unread ? "choose another of a file's events (--event N), or  " : "",
            near ? say("did you mean {}?", names[*near]) : "check the spelling");
}

void add_sessions(const std::vector<Session>& sessions, const std::vector<std::string>& names,
                  const Rules& rules, Log& log) {
    std::set<std::string> keys;
    for (const std::string& name : names) keys.insert(person_key(name));
    std::vector<std::string> absent, at_imps, unscored;
    for (const Session& session : sessions) {
        const std::string& title = session.file.empty() ? session.name : session.file;
        const auto partnership = partnership_in(session, keys);
        if (!partnership || session.form != Form::Matchpoints) {
            (partnership ? at_imps : absent)
                .push_back(session.unread_events > 0 ? say("{} (the first of its {} events)", title,
                                                           session.unread_events + 1)
                                                     : title);
            continue;
        }
        const ScoredSession scored =
            in_file(session.file, [&] { return score_session(session, rules); });
        const Tally& tally = scored.totals[partnership->pair];
        if (!tally.percent()) {
            unscored.push_back(title);
            continue;
        }
        LogEntry entry{.date = session.date,
                       .boards = tally.boards(),
                       .percent = *tally.percent(),
                       .partner = partnership->partner,
                       .file = session.file,
                       .name = session.name};
        add_boards(scored, partnership->pair, entry);
        log.entries.push_back(std::move(entry));
        log.notes.append(session.notes, title);
    }
    note_files(say("{} is not in these files", names.front()), absent, log);
    note_files("Sessions scored by IMPs have no percentage, and are left out", at_imps, log);
    note_files("Sessions with no board to compare are left out", unscored, log);
}

}  // namespace topboard::bridge
