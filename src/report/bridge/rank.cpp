#include "report/bridge/rank.hpp"

#include <algorithm>

#include "bridge/published.hpp"
#include "report/bridge/event.hpp"
#include "report/bridge/figures.hpp"

namespace topboard::report {
namespace {

using bridge::Standing;
using bridge::Standings;

constexpr std::size_t most_session_columns = 4;

Cell place_cell(const bridge::Rank& rank) {
    if (rank.place == 0) return {};
    return figure(rank.place, say("{}{}", rank.place, rank.shared ? "=" : ""));
}

// Pairs that would print alike, but are not tied, get enough decimals to show it.
std::vector<int> decimals_for(std::span<const Standing> list) {
    constexpr int usual = 2;
    std::vector<int> decimals(list.size(), usual);
    for (std::size_t first = 0, end = 0; first < list.size(); first = end) {
        const Fraction printed = list[first].merit.rounded(usual);
        int places = usual;
        for (end = first + 1; end < list.size() && list[end].merit.rounded(usual) == printed; ++end)
            places = places_to_tell_apart(list[end - 1].merit, list[end].merit, places);
        for (std::size_t i = first; i < end; ++i) decimals[i] = places;
    }
    return decimals;
}

// Lays out the standings with only the columns that this event needs.
class PairsTable {
public:
    explicit PairsTable(const Standings& standings) : standings_(standings) {
        for (const Standing& pair : standings.pairs) {
            // Typed travellers may have the names in place of a number.
            const bridge::Entrant& entrant = standings.entrant(pair);
            names_ |= !entrant.pair->names.empty() && players_of(*entrant.pair) != entrant.id;
            strata_ = std::max(strata_, pair.strata.size());
        }
        const std::size_t sessions = standings.sessions.size();
        sessions_ = sessions > 1 && sessions <= most_session_columns ? sessions : 0;
    }

    [[nodiscard]] std::vector<Column> columns() const {
        std::vector<Column> columns{{"Rank"}, {"Pair", Align::Left}};
        if (names_) columns.push_back({"Names", Align::Prose});
        for (std::size_t s = 1; s <= sessions_; ++s)
            columns.push_back({say("S{}", s), Align::Right, say("Session {}", s)});
        columns.push_back({"Boards"});
        columns.push_back({matchpoints() ? "Total" : "IMPs"});
        columns.push_back({matchpoints() ? "Percent" : "A board", Align::Right,
                           matchpoints() ? "" : "IMPs a board"});
        for (std::size_t s = 1; s < strata_; ++s) {
            const std::string& stratum = standings_.entry.strata[s];
            columns.push_back({"In " + stratum, Align::Right, "Place in stratum " + stratum});
        }
        const Standing& any = standings_.pairs.front();
        if (any.overall.place > 0)
            columns.push_back({"Overall", Align::Right, "Place among all the pairs"});
        if (any.in_section.place > 0)
            columns.push_back({"Section", Align::Right, "Place in the pair's section"});
        return columns;
    }

    [[nodiscard]] std::vector<Cell> row(const Standing& pair, int decimals) const {
        const bridge::Entrant& entrant = standings_.entrant(pair);
        std::vector<Cell> cells{place_cell(pair.rank), entrant.id};
        if (names_) cells.emplace_back(players_of(*entrant.pair));
        for (std::size_t s = 0; s < sessions_; ++s) {
            const auto result = standings_.session_result(pair, s);
            cells.push_back(!result         ? Cell()
                            : matchpoints() ? percent_cell(*result)
                                            : earned_cell(*result, standings_.form()));
        }
        cells.push_back(figure(pair.tally.boards()));
        cells.push_back(earned_cell(pair.tally.total(), standings_.form()));
        const bool plus = !matchpoints() && pair.merit.rounded(decimals) > 0;
        cells.push_back(
            figure(pair.merit, (plus ? "+" : "") + pair.merit.fixed(decimals), Mark::Strong));
        for (std::size_t s = 1; s < strata_; ++s)
            cells.push_back(s < pair.strata.size() ? place_cell(pair.strata[s]) : Cell());
        if (pair.overall.place > 0) cells.push_back(place_cell(pair.overall));
        if (pair.in_section.place > 0) cells.push_back(place_cell(pair.in_section));
        return cells;
    }

private:
    [[nodiscard]] bool matchpoints() const {
        return standings_.form() == bridge::Form::Matchpoints;
    }

    const Standings& standings_;
    bool names_ = false;
    std::size_t strata_ = 0, sessions_ = 0;
};

// People get a table for each list. CSV gets them all in one, with the list as its last column.
void add_lists(Report& report, const Standings& standings) {
    const PairsTable layout(standings);
    const bool several = standings.pairs.front().group != standings.pairs.back().group;
    Table all{.id = "standings", .columns = layout.columns()};
    all.columns.push_back({"Group", Align::Left});
    bool near_ties = false;
    for (std::size_t first = 0; first < standings.pairs.size();) {
        const auto list = standings.list_of(standings.pairs[first]);
        const std::vector<int> decimals = decimals_for(list);
        Table table{.id = "standings", .columns = layout.columns()};
        for (std::size_t i = 0; i < list.size(); ++i) {
            table.rows.push_back(layout.row(list[i], decimals[i]));
            table.keys.push_back(standings.entrant(list[i]).id);
            near_ties |= decimals[i] > 2;
            if (!several) continue;
            all.rows.push_back(table.rows.back());
            all.rows.back().emplace_back(list[i].group);
        }
        if (const std::string title = list_title(list.front().group); !title.empty())
            report.add(Heading{title});
        report.add(std::move(table));
        first += list.size();
    }
    if (several) report.csv = std::move(all);
    if (near_ties)
        report.notes.add(
            "Pairs that are level to two decimals, but not tied, are shown with more.");
}

void note_published(Report& report, const Standings& standings) {
    for (const bridge::ScoredSession& scored : standings.sessions) {
        if (!comparable_with_file(scored)) continue;
        const bridge::Agreement agreement = agreement_of(scored);
        if (agreement.leading == agreement.pairs) continue;
        report.notes.add(say(
            "These figures are rescored from the travellers. {} prints others for {} of its {}; "
            "the check says why (topboard bridge check).",
            standings.sessions.size() == 1 ? "The file" : scored.session->file,
            agreement.pairs - agreement.leading, counted(agreement.pairs, "pair")));
    }
}

}  // namespace

Object standing_members(const Standings& standings, const Standing& pair) {
    const bridge::Entrant& entrant = standings.entrant(pair);
    Object members;
    const auto set = [&](const char* key, Value value) {
        members.push_back({key, std::move(value)});
    };
    set("rank", pair.rank.place);
    set("tied", pair.rank.shared);
    set("id", entrant.id);
    set("names", texts(entrant.pair->names));
    set("group", pair.group);
    set("boards", pair.tally.boards());
    set("total", number(pair.tally.total()));
    set("percent", number(pair.tally.percent()));
    if (standings.form() != bridge::Form::Matchpoints) set("imps_per_board", number(pair.merit));
    if (!entrant.pair->section.empty()) set("section", entrant.pair->section);
    if (pair.overall.place > 0) set("overall_rank", pair.overall.place);
    if (pair.in_section.place > 0) set("section_rank", pair.in_section.place);
    if (!pair.strata.empty()) {
        List places;
        for (std::size_t s = 0; s < pair.strata.size(); ++s)
            places.emplace_back(
                Object{{"stratum", standings.entry.strata[s]}, {"rank", pair.strata[s].place}});
        set("stratum", standings.entry.strata[entrant.stratum.value_or(0)]);
        set("strata", std::move(places));
    }
    if (standings.sessions.size() > 1) {
        List results;
        for (std::size_t s = 0; s < standings.sessions.size(); ++s)
            results.push_back(number(standings.session_result(pair, s)));
        set("by_session", std::move(results));
    }
    return members;
}

Report bridge_rank(const Standings& standings, const std::vector<bridge::Assumption>& assumptions) {
    Report report{.title = event_title(standings)};
    report.add(Paragraph{rules_sentence(standings), Mark::Muted});
    set_event(report, standings);
    add_assumptions(report, standings, assumptions);
    note_reading(report, standings);
    if (assumptions.empty()) note_published(report, standings);
    note_scoring(report, standings);
    add_lists(report, standings);

    List pairs;
    pairs.reserve(standings.pairs.size());
    for (const Standing& pair : standings.pairs)
        pairs.emplace_back(standing_members(standings, pair));
    report.set("pairs", std::move(pairs));
    return report;
}

}  // namespace topboard::report
