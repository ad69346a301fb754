#include "report/swiss/standings_table.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/changes.hpp"
#include "report/swiss/crosstable_cells.hpp"
#include "report/swiss/official.hpp"
#include "report/swiss/rate_words.hpp"
#include "report/swiss/wording.hpp"
#include "report/teams/matches.hpp"
#include "report/teams/scores.hpp"
#include "swiss/changes.hpp"
#include "swiss/details.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

using swiss::PlayerId;
using swiss::Standings;

// The details that a wall chart has, under their usual headings. CSV and JSON have all.
struct ShownDetail {
    std::string_view name, heading;
};
constexpr std::array<ShownDetail, 4> shown_details{
    {{"title", "Title"}, {"rating", "Rtg"}, {"federation", "Fed"}, {"club", "Club"}}};

// Two decimals, unless a column of means needs more to show why two neighbours are not level.
int decimals_needed(const Standings& standings, std::size_t index) {
    int places = 2;
    const auto& order = standings.order();
    for (std::size_t position = 1; position < order.size(); ++position) {
        if (standings.separator(order[position - 1], order[position]) != index + 1) continue;
        const auto above = standings.value(index, order[position - 1]);
        const auto below = standings.value(index, order[position]);
        if (above && below) places = places_to_tell_apart(*above, *below, places);
    }
    return places;
}

Cell detail_cell(const swiss::Player& player, std::string_view name) {
    if (name == "rating" && player.rating > 0) return figure(player.rating);
    return swiss::detail_of(player, name);
}

Object details_data(const swiss::Player& player) {
    Object details;
    if (player.rating > 0) details.push_back({"rating", std::to_string(player.rating)});
    for (const swiss::Detail& detail : player.details)
        if (detail.name != "rating" || player.rating == 0)
            details.push_back({detail.name, detail.text});
    return details;
}

class StandingsTable {
public:
    StandingsTable(const Standings& standings, const StandingsView& view)
        : standings_(standings),
          event_(standings.event()),
          view_(view),
          rules_(*standings.setup().rules),
          words_(words_of(standings.evaluator())),
          team_columns_(standings.evaluator()),
          shows_start_(has_start_scores(event_)),
          has_records_(words_.has_records && !event_.teams && !event_.is_ranking_only()),
          details_(swiss::detail_names(event_)),
          ranks_(view.only ? standings.ranks_among(*view.only) : standings.ranks()),
          groups_(event_),
          group_ranks_(groups_.ranks_within(standings.ranks())),
          shows_published_(against_printed_places(standings).differing() > 0) {
        for (const PlayerId player : standings.order())
            if (ranks_[player] > 0) players_.push_back(player);
        for (const ShownDetail& detail : shown_details)
            if (std::count(details_.begin(), details_.end(), detail.name) > 0 &&
                detail.name != groups_.detail())
                shown_details_.push_back(detail);
        add_columns();
        table_.rows.reserve(players_.size());
        data_.reserve(players_.size());
        for (std::size_t position = 0; position < players_.size(); ++position) add_row(position);
    }

    void move_into(Report& report) {
        if (!details_.empty() || shows_published_ || view_.only) report.csv = for_export();
        report.add(std::move(table_));
        report.set("placed_within", groups_.several() ? Value(groups_.detail()) : Value());
        report.set("detail_names", texts(details_));
        report.set("standings", std::move(data_));
    }

private:
    // A dropped tie-break keeps its place among the JSON values, but an empty column is no use.
    [[nodiscard]] bool is_dropped(std::size_t index) const {
        return !standings_.evaluator().missing(index).empty();
    }

    void add_columns() {
        std::vector<Column>& columns = table_.columns;
        columns.push_back({"Rank", Align::Right, "", "rank"});
        if (view_.only)
            columns.push_back(
                {"Overall", Align::Right, "Place in the whole event", "overall_rank"});
        if (groups_.several()) {
            const std::string label = swiss::detail_label(groups_.detail());
            columns.push_back({label, Align::Left, "", "detail:" + groups_.detail()});
            columns.push_back(
                {"Place", Align::Right, say("Place by {}", lower(label)), "group_rank"});
        }
        if (shows_published_)
            columns.push_back({"Published", Align::Right, "Place in the file", "published_rank"});
        columns.push_back({"No.", Align::Right, "", "number"});
        columns.push_back({event_.teams ? "Team" : "Name", Align::Left, "", "name"});
        for (const ShownDetail& detail : shown_details_) {
            const std::string label = swiss::detail_label(detail.name);
            columns.push_back(
                {std::string(detail.heading), detail.name == "rating" ? Align::Right : Align::Left,
                 label == detail.heading ? "" : label, say("detail:{}", detail.name)});
        }
        for (int round = 1; round <= view_.rounds; ++round)
            columns.push_back({say("{}.Rd", round), Align::Right, "", say("round:{}", round)});
        if (view_.rounds == 0) team_columns_.add_record_columns(columns);
        if (has_records_)
            columns.push_back({"W-L-D", Align::Right, "Matches won, lost and drawn", "record"});
        if (shows_start_) columns.push_back({"Start", Align::Right, "Start score", "start_score"});
        const Column points{std::string(words_.points_heading), Align::Right,
                            capitalised(words_.points), "points"};
        if (standings_.setup().points_first()) columns.push_back(points);
        for (const swiss::Tiebreak& tiebreak : standings_.setup().tiebreaks) {
            const std::size_t index = codes_.size();
            decimals_.push_back(tiebreak.has(swiss::Mean) || (tiebreak.has(swiss::OtherGames) &&
                                                              tiebreak.has(swiss::Decimals))
                                    ? decimals_needed(standings_, index)
                                    : 2);
            codes_.push_back(code_of(tiebreak));
            if (tiebreak.is_points())
                columns.push_back(points);
            else if (!is_dropped(index))
                columns.push_back({heading_of(event_, tiebreak), Align::Right,
                                   words_.title_of(tiebreak), say("tiebreak:{}", index)});
        }
        team_columns_.add_secondary_column(columns);
        if (!event_.changes.empty()) columns.push_back({"Remark", Align::Prose, "", "remark"});
    }

    [[nodiscard]] bool shares_rank(std::size_t position) const {
        const auto same = [&](std::size_t next) {
            return next < players_.size() && ranks_[players_[next]] == ranks_[players_[position]];
        };
        return same(position - 1) || same(position + 1);
    }

    void add_identity(std::vector<Cell>& cells, PlayerId id, bool shared) const {
        const swiss::Player& player = event_.players[id];
        cells.push_back(figure(ranks_[id]));
        if (shared) cells.back().text += '=';
        if (view_.only) cells.push_back(figure(standings_.rank(id), Mark::Muted));
        if (groups_.several()) {
            cells.push_back(detail_cell(player, groups_.detail()));
            cells.push_back(figure(group_ranks_[id]));
        }
        if (const auto& printed = player.published.rank; shows_published_)
            cells.push_back(!printed ? Cell()
                                     : figure(*printed, *printed == group_ranks_[id] ? Mark::Muted
                                                                                     : Mark::Bad));
        cells.push_back(figure(player.number, Mark::Muted));
        cells.emplace_back(player.name);
        for (const ShownDetail& detail : shown_details_)
            cells.push_back(detail_cell(player, detail.name));
    }

    List add_rounds(std::vector<Cell>& cells, PlayerId id) const {
        List rounds;
        for (int round = 0; round < view_.rounds; ++round) {
            const swiss::Pairing& pairing = event_.players[id].rounds[round];
            const bool corrected = swiss::is_corrected(event_, id, round + 1);
            cells.emplace_back(crosstable_cell(event_, rules_, pairing),
                               corrected ? Mark::Strong : Mark::None);
            Object data = crosstable_data(event_, rules_, pairing, corrected);
            if (event_.teams) add_match_keys(data, event_, id, round);
            rounds.emplace_back(std::move(data));
        }
        return rounds;
    }

    // The figure that settled the place stands out.
    List add_values(std::vector<Cell>& cells, PlayerId id,
                    std::optional<swiss::Criterion> placed_by) const {
        const auto mark = [&](swiss::Criterion c) {
            return c == placed_by ? Mark::Strong : Mark::None;
        };
        if (standings_.setup().points_first())
            cells.push_back(figure(standings_.table().score(id), mark(swiss::by_points)));
        List values(codes_.size());
        for (std::size_t index = 0; index < codes_.size(); ++index) {
            if (is_dropped(index)) continue;
            const auto value = standings_.value(index, id);
            const swiss::Tiebreak& tiebreak = standings_.evaluator().tiebreak(index);
            cells.push_back(
                value ? figure(*value, shown(value, tiebreak, decimals_[index]), mark(index + 1))
                      : Cell());
            if (value) values[index] = Value::Digits{cells.back().digits};
        }
        return values;
    }

    void add_row(std::size_t position) {
        const PlayerId id = players_[position];
        const swiss::Player& player = event_.players[id];
        const bool shared = shares_rank(position);
        const auto placed_by =
            shared ? std::nullopt : std::optional(standings_.placed_by(players_, position));
        const std::string remark = remark_on(standings_, id);

        std::vector<Cell>& cells = table_.rows.emplace_back();
        cells.reserve(table_.columns.size());
        add_identity(cells, id, shared);
        List rounds = add_rounds(cells, id);
        if (view_.rounds == 0) team_columns_.add_record(cells, id);
        const MatchRecord record =
            has_records_ ? match_record(standings_.table(), id) : MatchRecord{};
        if (has_records_) cells.emplace_back(record.text());
        if (shows_start_) cells.push_back(figure(player.start_score, Mark::Muted));
        List values = add_values(cells, id, placed_by);
        team_columns_.add_secondary(cells, id);
        if (!event_.changes.empty()) cells.emplace_back(remark);
        table_.keys.push_back(std::to_string(player.number));

        constexpr std::size_t usual_keys = 10;
        Object row;
        row.reserve(usual_keys);
        row.push_back({"rank", ranks_[id]});
        row.push_back({"number", player.number});
        row.push_back({"name", player.name});
        row.push_back({"points", number(standings_.table().score(id))});
        row.push_back({"values", std::move(values)});
        row.push_back({"placed_by", !placed_by                      ? Value()
                                    : swiss::is_on_list(*placed_by) ? Value(codes_[*placed_by - 1])
                                                                    : code_off_list(*placed_by)});
        row.push_back({"rating", player.rating > 0 ? Value(player.rating) : Value()});
        if (view_.rounds > 0) row.push_back({"rounds", std::move(rounds)});
        if (!player.fide_id.empty()) row.push_back({"fide_id", player.fide_id});
        row.push_back({"published_rank", player.published.rank});
        row.push_back({"details", details_data(player)});
        row.push_back({"remark", text_or_null(remark)});
        if (view_.only) row.push_back({"overall_rank", standings_.rank(id)});
        if (groups_.several()) row.push_back({"group_rank", group_ranks_[id]});
        if (has_records_)
            row.push_back({"record", Object{{"wins", record.wins},
                                            {"losses", record.losses},
                                            {"draws", record.draws}}});
        if (rules_.has_handicaps) row.push_back({"start_score", number(player.start_score)});
        if (!player.id.empty()) row.push_back({"id", player.id});
        team_columns_.add_keys(row, id);
        data_.emplace_back(std::move(row));
    }

    // The columns that every event has come first, so that a script finds them in the same places.
    [[nodiscard]] Table for_export() const {
        std::vector<std::size_t> kept;
        for (std::size_t i = 0; i < table_.columns.size(); ++i)
            if (!table_.columns[i].id.starts_with("detail:")) kept.push_back(i);
        std::stable_partition(kept.begin(), kept.end(), [&](std::size_t i) {
            return !table_.columns[i].id.ends_with("_rank");
        });
        Table table{.id = table_.id};
        for (const std::size_t i : kept) table.columns.push_back(table_.columns[i]);
        for (const std::string& name : details_)
            table.columns.push_back({swiss::detail_label(name), Align::Left, "", "detail:" + name});
        table.rows.reserve(players_.size());
        for (std::size_t row = 0; row < players_.size(); ++row) {
            std::vector<Cell>& cells = table.rows.emplace_back();
            cells.reserve(table.columns.size());
            for (const std::size_t i : kept) cells.push_back(table_.rows[row][i]);
            for (const std::string& name : details_)
                cells.push_back(detail_cell(event_.players[players_[row]], name));
        }
        return table;
    }

    const Standings& standings_;
    const swiss::Event& event_;
    StandingsView view_;
    const swiss::RuleSet& rules_;
    EventWords words_;
    TeamColumns team_columns_;
    bool shows_start_, has_records_;
    std::vector<std::string> details_;
    std::vector<int> ranks_;  // By player; 0 for one who is not shown.
    swiss::PlaceGroups groups_;
    std::vector<int> group_ranks_;  // By player: the ranks that the file's places stand for.
    bool shows_published_;
    std::vector<PlayerId> players_;  // Those shown, best first.
    std::vector<ShownDetail> shown_details_;
    std::vector<std::string> codes_;  // By tie-break,
    std::vector<int> decimals_;       // as are these.
    Table table_{.id = "standings"};
    List data_;
};

}  // namespace

void add_standings(Report& report, const Standings& standings, const StandingsView& view) {
    StandingsTable(standings, view).move_into(report);
}

}  // namespace topboard::report
