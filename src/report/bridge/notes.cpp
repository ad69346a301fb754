#include <algorithm>

#include "report/bridge/event.hpp"
#include "report/bridge/figures.hpp"

namespace topboard::report {
namespace {

using bridge::choice_of;
using bridge::Part;
using bridge::ScoredSession;
using bridge::Standings;

// The boards on which each rule had something to act on.
struct UnusualBoards {
    std::vector<int> short_of_results, over_full, lone, fouled, awarded, weighted, split;
};

void mark_board(std::vector<int>& boards, int number, bool applies) {
    if (applies && (boards.empty() || boards.back() != number)) boards.push_back(number);
}

UnusualBoards unusual_boards(const ScoredSession& scored) {
    UnusualBoards found;
    for (std::size_t b = 0; b < scored.boards.size(); ++b) {
        const bridge::Board& board = scored.session->boards[b];
        for (std::size_t line = 0; line < board.results.size(); ++line) {
            const auto& score = board.results[line].score;
            mark_board(
                found.split, board.number,
                is_compared(score.ns) && is_compared(score.ew) && score.ew != opposite(score.ns));
            for (const bridge::Side side : bridge::both_sides) {
                const bridge::SidePoints& got = scored.boards[b][line][side];
                mark_board(found.awarded, board.number, got.award.has_value());
                if (got.comparison < 0) continue;
                const bridge::Comparison& group = scored.comparisons[got.comparison];
                mark_board(found.fouled, board.number, group.fouled);
                mark_board(found.short_of_results, board.number,
                           !group.fouled && group.results < group.expected);
                mark_board(found.over_full, board.number, group.results > group.expected);
                mark_board(found.lone, board.number,
                           group.results == 1 && group.expected > 1 &&
                               group.basis != bridge::Basis::SmallGroup);
                mark_board(found.weighted, board.number,
                           std::holds_alternative<bridge::Weighted>(score[side]));
            }
        }
    }
    return found;
}

void note_boards(Notes& notes, const ScoredSession& scored) {
    const UnusualBoards boards = unusual_boards(scored);
    const bridge::Rules& rules = scored.rules;
    const bool matchpoints = scored.form == bridge::Form::Matchpoints;
    const auto note = [&](const std::vector<int>& numbers, std::string_view what,
                          std::string_view how) {
        if (!numbers.empty())
            notes.add(say("{} {} {}: {}.", capitalised(boards_text(numbers)),
                          numbers.size() == 1 ? "has" : "have", what, how));
    };
    note(boards.short_of_results, "fewer results than a full board",
         matchpoints ? say("the matchpoints there are {}", choice_of(rules.factoring).meaning)
                     : "the IMPs come from those results alone");
    if (matchpoints)
        note(boards.over_full, "more results than the top allows for",
             "the matchpoints there are factored down in the same way as a short board's are up");
    note(boards.fouled, "been fouled, and played in more than one form",
         matchpoints ? choice_of(rules.small_groups).meaning : "each group is compared on its own");
    note(boards.lone, "a result with no other to be compared with",
         "it counts as level, unless small groups are set to \"acbl\" or \"ebu\", which give "
         "average-plus");
    note(boards.awarded, "artificial scores",
         matchpoints ? say("they are worth {}", choice_of(rules.averages).meaning)
                     : "average-plus is 3 IMPs, average 0 and average-minus -3");
    note(boards.weighted, "weighted scores",
         "each outcome is scored, and the points are then blended (Law 12C1(c))");
    note(boards.split, "split scores", "each side is compared with its own direction only");
}

// "Pair 3", "Pairs 3 and 7".
std::string pairs_text(const std::vector<std::string>& ids) {
    return (ids.size() == 1 ? "Pair " : "Pairs ") + listed(ids);
}

void note_adjustments(Notes& notes, const ScoredSession& scored, bool alone) {
    const bridge::Session& session = *scored.session;
    std::vector<std::string> adjusted;
    bool carried = false, dropped = false;
    for (std::size_t i = 0; i < session.pairs.size(); ++i) {
        const Fraction& points = scored.totals[i][Part::Penalty].points;
        if (points != 0)
            adjusted.push_back(
                say("{} for pair {}", signed_decimal(points, 2), session.pairs[i].id));
        dropped |= points == 0 && session.pairs[i].penalty != 0 && scored.totals[i].boards() > 0;
        carried |= session.pairs[i].carry_over.has_value();
    }
    if (!adjusted.empty())
        notes.add(say("The totals include penalties or adjustments: {}.", listed(adjusted)));
    if (dropped)
        notes.add(say("The file's penalties are in {}, and are left out.",
                      choice_of(session.form).meaning));
    if (alone && carried && !scored.rules.carry_over)
        notes.add(
            "This is the one session alone. For the whole event give every session's file, or add "
            "the file's own carry-over (--carry-over).");
    if (scored.rules.carry_over)
        notes.add(carried ? "The totals include the carry-over from earlier sessions."
                          : "The file has no carry-over to add.");
}

void note_fields(Notes& notes, const ScoredSession& scored) {
    if (scored.has_sections) {
        const bool assumed = !scored.rules.sections && !scored.session->one_field;
        const bool apart = scored.sections == bridge::Sections::Apart;
        notes.add(say(
            "There are several sections: {}.{}", choice_of(scored.sections).meaning,
            !apart && (assumed || scored.rules.sections == bridge::Sections::Apart)
                ? " They cannot be taken apart, since their pairs meet."
            : assumed
                ? " The file does not say, and you can make them one field (--sections together)."
                : ""));
    }
    const bridge::Field& field = scored.fields.front();
    if (!scored.rules.top && field.top > 0 && field.expected != field.most_results &&
        field.most_results > 0)
        notes.add(say("The top of {} is the file's own; the most-played board has {}.",
                      decimal(field.top), counted(field.most_results, "result")));
    if (scored.rules.rounding != bridge::Rounding::None)
        notes.add(say("Rounding: {}.", choice_of(scored.rules.rounding).meaning));
}

void note_sessions(Notes& notes, const Standings& standings) {
    std::vector<std::string> renumbered, substituted, incomplete;
    for (const bridge::Standing& pair : standings.pairs) {
        const bridge::Entrant& entrant = standings.entrant(pair);
        if (entrant.renumbered) renumbered.push_back(entrant.id);
        if (entrant.substituted) substituted.push_back(entrant.id);
        if (!pair.complete) incomplete.push_back(entrant.id);
    }
    notes.add(
        "Every board of every session counts alike, whatever its top. A pair is followed by its "
        "players' names, or else by its number.");
    if (!renumbered.empty())
        notes.add(say("{} changed number between sessions; the first number is shown.",
                      pairs_text(renumbered)));
    if (!substituted.empty())
        notes.add(say("{} kept the number but changed one player, which is taken for a substitute.",
                      pairs_text(substituted)));
    if (incomplete.size() == standings.pairs.size())
        notes.warn("No pair played in every session. Check that the files are of one event.");
    else if (!incomplete.empty())
        notes.add(say("{} missed a session; those who played in every one are ranked first.",
                      pairs_text(incomplete)));
    const auto& sessions = standings.sessions;
    if (standings.winners == 1 && std::any_of(sessions.begin(), sessions.end(), [](const auto& s) {
            return s.session->winners == 2;
        }))
        notes.add("Pairs did not keep one direction in every session, so there is one list.");
}

void note_pairs(Notes& notes, const Standings& standings) {
    const auto [fewest, most] = std::minmax_element(
        standings.pairs.begin(), standings.pairs.end(),
        [](const auto& a, const auto& b) { return a.tally.boards() < b.tally.boards(); });
    if (fewest->tally.boards() != most->tally.boards())
        notes.add(
            say("Pairs have scores on {} to {} boards, so they are ranked on {}, not on totals.",
                fewest->tally.boards(), most->tally.boards(),
                standings.form() == bridge::Form::Matchpoints ? "percentages" : "IMPs a board"));
    std::vector<std::string> unranked;
    unranked.reserve(standings.unranked.size());
    for (const std::size_t entrant : standings.unranked)
        unranked.push_back(standings.entry.entrants[entrant].id);
    if (!unranked.empty())
        notes.add(say("{} {} no result that can be compared, and no place.", pairs_text(unranked),
                      unranked.size() == 1 ? "has" : "have"));
}

void add_session_notes(Report& report, const Standings& standings, const std::string& session,
                       const Notes& notes) {
    report.notes.append(notes, standings.sessions.size() == 1 ? "" : session);
}

}  // namespace

void note_reading(Report& report, const Standings& standings) {
    for (std::size_t s = 0; s < standings.sessions.size(); ++s)
        add_session_notes(report, standings,
                          say("Session {} ({})", s + 1, standings.sessions[s].session->file),
                          standings.sessions[s].session->notes);
}

void note_scoring(Report& report, const Standings& standings) {
    for (std::size_t s = 0; s < standings.sessions.size(); ++s) {
        Notes notes;
        note_fields(notes, standings.sessions[s]);
        note_boards(notes, standings.sessions[s]);
        note_adjustments(notes, standings.sessions[s], standings.sessions.size() == 1);
        add_session_notes(report, standings, say("Session {}", s + 1), notes);
    }
    if (standings.sessions.size() > 1) note_sessions(report.notes, standings);
    note_pairs(report.notes, standings);
}

}  // namespace topboard::report
