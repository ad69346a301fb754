#include "read/swiss/games/knock_out.hpp"

#include <algorithm>
#include <bit>
#include <set>

#include "core/text.hpp"
#include "read/reading/repairs.hpp"
#include "read/reading/roles.hpp"
#include "read/swiss/headings.hpp"

namespace topboard::read {
namespace {

using swiss::PlayerId;

struct RoundField {
    std::set<PlayerId> players, winners;
    bool has_bye = false;
};

// Whether nobody who stopped after the round before had more points than one who went on.
bool is_cut_to_leaders(const std::vector<Meeting>& meetings, const std::vector<RoundField>& rounds,
                       int start, const swiss::Event& event) {
    constexpr swiss::Scoring scale{.win = {300}, .draw = {100}};
    std::vector<swiss::Points> points(event.players.size());
    for (const Meeting& meeting : meetings) {
        if (meeting.round >= start) continue;
        points[meeting.first] += scale.of(meeting.first_result);
        if (meeting.second != swiss::nobody)
            points[meeting.second] += scale.of(meeting.second_result);
    }
    const std::set<PlayerId>& cut = rounds[start].players;
    swiss::Points lowest = points[*cut.begin()];
    for (const PlayerId id : cut) lowest = std::min(lowest, points[id]);
    // One who qualified may have had to go home.
    const std::set<PlayerId>& before = rounds[start - 1].players;
    return std::count_if(before.begin(), before.end(), [&](PlayerId id) {
               return !cut.contains(id) && points[id] > lowest;
           }) <= (cut.size() > 2 ? 1 : 0);
}

}  // namespace

bool names_knock_out(std::string_view label) {
    constexpr std::size_t longest = 32;
    if (label.size() > longest) return false;
    std::string key = heading_key(label);
    // "Semi-final 2" and "Top 8" have a number, and "1/4 final" has two.
    std::erase_if(key, is_digit);
    if (key == "top") return label.size() > key.size();
    if (key.ends_with('s')) key.pop_back();
    return is_among(key,
                    "final finale grandfinal semi semifinal semifinale sf quarter quarterfinal qf "
                    "topcut cut knockout ko elimination singleelimination roundof last rdplace "
                    "thirdplace rdplacematch rdplaceplayoff halbfinale viertelfinale demifinale "
                    "quartdefinale topquarterfinal topsemifinal topfinal");
}

void note_knock_out(int matches, Notes& notes) {
    if (matches == 0) return;
    notes.add(Message("knock-out-left-out",
                      "The knock-out rounds are left out ({}), so these are the standings before "
                      "them.",
                      counted(matches, "match", "matches")));
}

void leave_out_knock_out(std::vector<Meeting>& meetings, swiss::Event& event,
                         const ReadingOptions& options) {
    const int last = last_round(meetings);
    if (!event.has_round_order || last < 3) return;
    std::vector<RoundField> rounds(last + 1);
    for (const Meeting& meeting : meetings) {
        RoundField& round = rounds[meeting.round];
        round.players.insert(meeting.first);
        round.has_bye = round.has_bye || meeting.second == swiss::nobody;
        if (meeting.second == swiss::nobody) continue;
        round.players.insert(meeting.second);
        for (const auto& [id, result] : {std::pair{meeting.first, meeting.first_result},
                                         {meeting.second, meeting.second_result}})
            if (result == swiss::Result::Win || result == swiss::Result::ForfeitWin)
                round.winners.insert(id);
    }
    const auto may_be_cut = [&](int round) {
        const std::size_t size = rounds[round].players.size();
        return round > 2 && !rounds[round].has_bye && size > 1 && std::has_single_bit(size) &&
               size < rounds[round - 1].players.size();
    };
    if (!may_be_cut(last)) return;
    int start = last;
    while (may_be_cut(start - 1) && rounds[start - 1].winners == rounds[start].players) --start;
    while (start <= last && !is_cut_to_leaders(meetings, rounds, start, event)) ++start;
    if (start > last) return;

    // One such round alone could be an ordinary one, of which only the top tables are in so far.
    const bool sure = start < last;
    if (!sure && rounds[last].players.size() * 3 > rounds[last - 1].players.size() * 2) return;
    if (!repairs("knock-out", sure, options, event.reading)) {
        if (!sure)
            event.notes.add(
                Message("may-be-knock-out",
                        "Only the leaders are in round {}, and it counts like the rest.", last)
                    .remedy("If it is a knock-out round, leave it out.")
                    .setting("repair", "knock-out"));
        return;
    }
    const auto left_out =
        std::erase_if(meetings, [&](const Meeting& m) { return m.round >= start; });
    Message note("knock-out-left-out",
                 "What follows round {} is taken for a knock-out among the leaders, and is left "
                 "out ({}).",
                 start - 1, counted(static_cast<std::int64_t>(left_out), "match", "matches"));
    if (sure)
        note.remedy("If those were ordinary rounds, count them.").setting("no_repair", "knock-out");
    event.notes.add(note);
}

}  // namespace topboard::read
