#include <algorithm>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/preamble.hpp"
#include "report/swiss/reports.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

using swiss::SchoolTeam;

std::string why_above(const swiss::SchoolTeams& all, const SchoolTeam& upper,
                      const SchoolTeam& lower, const EventWords& words) {
    const auto criterion = separator(upper, lower);
    if (!criterion)
        return say("{} and {} are level on points and on every tie-break, so a coin must decide.",
                   upper.name, lower.name);
    if (criterion == swiss::by_points)
        return say("{} is above {} on points, {} to {}.", upper.name, lower.name,
                   shown(upper.points), shown(lower.points));
    const std::size_t index = *criterion - 1;
    const swiss::Tiebreak& tiebreak = all.tiebreaks[index];
    return say("{} and {} both have {}. {} is above on the sum of its players' {}, {} to {}.",
               upper.name, lower.name, points_phrase(upper.points), upper.name,
               words.of_tiebreak(tiebreak), shown(upper.values[index], tiebreak),
               shown(lower.values[index], tiebreak));
}

List members_data(const swiss::Standings& standings, const std::vector<swiss::PlayerId>& players) {
    List data;
    for (const swiss::PlayerId id : players) {
        const swiss::Player& player = standings.event().players[id];
        Object member{{"number", player.number},
                      {"name", player.name},
                      {"points", number(standings.table().score(id))},
                      {"rank", standings.rank(id)}};
        if (!player.id.empty()) member.push_back({"id", player.id});
        data.emplace_back(std::move(member));
    }
    return data;
}

std::vector<Column> team_columns(const swiss::SchoolTeams& all, const swiss::Event& event,
                                 const EventWords& words) {
    std::vector<Column> columns{{"Rank", Align::Right, "", "rank"},
                                {swiss::detail_label(all.detail), Align::Prose, "", "name"},
                                {"Pts", Align::Right, "Points", "points"}};
    for (std::size_t index = 0; index < all.tiebreaks.size(); ++index)
        columns.push_back({heading_of(event, all.tiebreaks[index]), Align::Right,
                           words.title_of(all.tiebreaks[index]), say("tiebreak:{}", index)});
    columns.push_back({"Who counts", Align::Prose, "", "members"});
    return columns;
}

std::vector<Cell> team_cells(const swiss::Standings& standings, const swiss::SchoolTeams& all,
                             const SchoolTeam& team, bool shared) {
    std::vector<Cell> cells{figure(team.rank), team.name, figure(team.points, Mark::Strong)};
    if (shared) cells.front().text += '=';
    for (std::size_t index = 0; index < all.tiebreaks.size(); ++index)
        cells.push_back(figure(team.values[index], all.tiebreaks[index]));
    std::vector<std::string> members;
    for (const swiss::PlayerId player : team.counted)
        members.push_back(say("{} {}", spoken(standings.event(), player),
                              shown(standings.table().score(player))));
    cells.emplace_back(join(members, ", "));
    return cells;
}

void add_teams(Report& report, const swiss::Standings& standings, const swiss::SchoolTeams& all) {
    const EventWords words = words_of(standings.evaluator());
    Table table{.id = "teams", .columns = team_columns(all, standings.event(), words)};
    List data;
    std::vector<std::string> ties;
    for (std::size_t i = 0; i < all.teams.size(); ++i) {
        const SchoolTeam& team = all.teams[i];
        const SchoolTeam* above = i > 0 ? &all.teams[i - 1] : nullptr;
        const SchoolTeam* below = i + 1 < all.teams.size() ? &all.teams[i + 1] : nullptr;
        const bool shared =
            (above && above->rank == team.rank) || (below && below->rank == team.rank);
        table.rows.push_back(team_cells(standings, all, team, shared));
        table.keys.push_back(team.name);
        if (below && below->points == team.points)
            ties.push_back(why_above(all, team, *below, words));

        List values;
        for (const Fraction& value : team.values) values.push_back(number(value));
        data.emplace_back(
            Object{{"rank", team.rank},
                   {"name", team.name},
                   {"points", number(team.points)},
                   {"values", std::move(values)},
                   {"members", members_data(standings, team.counted)},
                   {"others", members_data(standings, team.others)},
                   {"why", sentences({above ? why_above(all, *above, team, words) : "",
                                      below ? why_above(all, team, *below, words) : ""})}});
    }
    report.add(std::move(table));
    for (std::string& tie : ties) report.add(Paragraph{std::move(tie), Mark::None, "reason"});
    report.set("standings", std::move(data));
}

// The keys that describe the list are the teams' own, since each row's values go by them.
void describe_team_list(Report& report, const swiss::SchoolTeams& all, const EventWords& words) {
    List codes, names, printed;
    for (const swiss::Tiebreak& tiebreak : all.tiebreaks) {
        codes.emplace_back(code_of(tiebreak));
        names.emplace_back(words.title_of(tiebreak));
        printed.emplace_back(tiebreak.is_printed());
    }
    for (Member& member : report.data) {
        if (member.key == "tiebreaks") member.value = codes;
        if (member.key == "tiebreak_names") member.value = names;
        if (member.key == "printed") member.value = printed;
    }
    report.set("teams_by", all.detail);
    report.set("best", all.best);
}

}  // namespace

Report school_teams_report(const swiss::Standings& standings,
                           const std::vector<swiss::PendingGame>& pending,
                           const swiss::SchoolTeams& all,
                           const std::optional<swiss::Category>& only) {
    const swiss::Event& event = standings.event();
    std::string subject = subject_of("team standings", standings, pending);
    if (only) subject += say(", players with {}", only->in_words);
    Report report{.title = title_of(event, subject)};
    const EventWords words = words_of(standings.evaluator());
    std::vector<std::string> order{"points"};
    for (const swiss::Tiebreak& tiebreak : all.tiebreaks)
        order.push_back(words.of_tiebreak(tiebreak));
    const std::string column = lower(swiss::detail_label(all.detail));
    Facts facts = setup_facts(standings.evaluator());
    for (Fact& fact : facts)
        if (fact.id == "order") fact.label = "Players";
    facts.push_back({"Teams",
                     say("the best {} of each {}, added up: {}", counted(all.best, "score"), column,
                         join(order, ", ")),
                     "teams"});
    report.add(std::move(facts));
    describe_standings(report, standings, pending);
    describe_team_list(report, all, words);
    report.set("subject", capitalised(subject));
    add_teams(report, standings, all);

    if (only) describe_category(report.notes, event, *only);
    if (!all.without_team.empty())
        report.notes.warn(Message("details-missing",
                                  "The file gives no {} for {}, so that counts for no team.",
                                  column, some_of(event, all.without_team)));
    if (!all.too_small.empty())
        report.notes.add(Message("team-too-small",
                                 "A team needs two players, so there is no place for {}.",
                                 listed(all.too_small, "or")));
    return report;
}

}  // namespace topboard::report
