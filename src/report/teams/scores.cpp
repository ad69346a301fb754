#include "report/teams/scores.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/text.hpp"
#include "report/swiss/wording.hpp"
#include "report/teams/words.hpp"
#include "swiss/teams/board_prize.hpp"

namespace topboard::report {
namespace {

using swiss::Result;
using swiss::TeamScore;

struct MatchRecord {
    int won = 0, drawn = 0, lost = 0;
};

// A bye counts as the result that it pays for, so that the three figures give the match points.
MatchRecord match_record(const swiss::Crosstable& match_points, swiss::PlayerId team) {
    const swiss::Scoring& scale = match_points.scoring();
    MatchRecord record;
    for (const swiss::Entry& entry : match_points.row(team)) {
        const bool paired = is_game(entry.result) || is_forfeit(entry.result);
        if (entry.result == Result::Win || entry.result == Result::ForfeitWin ||
            (!paired && entry.points >= scale.win))
            ++record.won;
        else if (entry.result == Result::Draw || entry.result == Result::ForfeitDraw ||
                 (!paired && entry.points > std::max(scale.loss, scale.absence)))
            ++record.drawn;
        else if (paired)
            ++record.lost;
    }
    return record;
}

List scale_data(const swiss::Scoring& scale) {
    return {number(scale.win), number(scale.draw), number(scale.loss)};
}

bool lists_secondary(const swiss::Evaluator& evaluator) {
    const swiss::Setup& setup = evaluator.setup();
    const TeamScore primary = *evaluator.table().team_score();
    return std::any_of(setup.tiebreaks.begin(), setup.tiebreaks.end(), [&](const auto& tiebreak) {
        return total_named(tiebreak, primary) == other_score(primary);
    });
}

}  // namespace

Value team_event_data(const swiss::Event& event) {
    if (!event.teams) return {};
    const swiss::Teams& teams = *event.teams;
    return Object{{"boards", teams.boards},
                  {"primary", lower(heading_for(primary_score(teams)))},
                  {"match_scoring", scale_data(event.scoring)},
                  {"board_scoring", scale_data(teams.board_scoring)},
                  {"line_ups", !teams.line_ups.empty()},
                  {"listed_boards", listed_boards(teams)}};
}

void add_teams_fact(Facts& facts, const swiss::Event& event) {
    if (!event.teams || event.is_ranking_only()) return;
    const swiss::Teams& teams = *event.teams;
    std::vector<std::string> parts;
    if (teams.boards > 0) parts.push_back(counted(teams.boards, "board"));
    parts.push_back(say("match points {}", scale_of(event.scoring)));
    if (teams.board_scoring != swiss::Scoring{})
        parts.push_back(say("game points {}", scale_of(teams.board_scoring)));
    facts.push_back({"Matches", join(parts, ", "), "matches"});
}

TeamColumns::TeamColumns(const swiss::Evaluator& evaluator)
    : evaluator_(evaluator),
      has_teams_(evaluator.table().event().teams.has_value()),
      has_record_(has_teams_ && !evaluator.table().event().is_ranking_only()),
      has_game_points_(has_record_ && evaluator.table().event().teams->boards > 0),
      shows_secondary_(has_game_points_ && !lists_secondary(evaluator)) {}

void TeamColumns::add_record_columns(std::vector<Column>& columns) const {
    if (!has_record_) return;
    columns.push_back({"W", Align::Right, "Matches won", "won"});
    columns.push_back({"D", Align::Right, "Matches drawn", "drawn"});
    columns.push_back({"L", Align::Right, "Matches lost", "lost"});
}

void TeamColumns::add_record(std::vector<Cell>& cells, swiss::PlayerId team) const {
    if (!has_record_) return;
    const MatchRecord record = match_record(evaluator_.table(TeamScore::MatchPoints), team);
    for (const int count : {record.won, record.drawn, record.lost})
        cells.push_back(figure(count, Mark::Muted));
}

void TeamColumns::add_secondary_column(std::vector<Column>& columns) const {
    if (!shows_secondary_) return;
    const TeamScore score = other_score(*evaluator_.table().team_score());
    columns.push_back({std::string(heading_for(score)), Align::Right,
                       capitalised(words_for(score)) + ", which break no tie", "secondary"});
}

void TeamColumns::add_secondary(std::vector<Cell>& cells, swiss::PlayerId team) const {
    if (!shows_secondary_) return;
    const TeamScore score = other_score(*evaluator_.table().team_score());
    cells.push_back(figure(evaluator_.table(score).score(team), Mark::Muted));
}

void TeamColumns::add_keys(Object& row, swiss::PlayerId team) const {
    if (!has_teams_) return;
    for (const TeamScore score : {TeamScore::MatchPoints, TeamScore::GamePoints}) {
        const swiss::Teams& teams = *evaluator_.table().event().teams;
        const auto& printed = score == TeamScore::MatchPoints ? teams.printed_match_points
                                                              : teams.printed_game_points;
        const bool is_printed = !has_record_ && team < std::ssize(printed) && printed[team];
        const bool known = score == *evaluator_.table().team_score() || is_printed ||
                           (score == TeamScore::MatchPoints ? has_record_ : has_game_points_);
        row.push_back({score == TeamScore::MatchPoints ? "match_points" : "game_points",
                       known ? number(evaluator_.table(score).score(team)) : Value()});
    }
    const MatchRecord record = match_record(evaluator_.table(TeamScore::MatchPoints), team);
    row.push_back({"won", record.won});
    row.push_back({"drawn", record.drawn});
    row.push_back({"lost", record.lost});
}

}  // namespace topboard::report
