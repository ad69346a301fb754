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

using swiss::PlayerId;
using swiss::Standings;

// As crosstables write it: "12w1", "7b½", "5w+", and "-1" for a point without an opponent.
std::string crosstable_cell(const swiss::Event& event, const swiss::Pairing& pairing) {
    const std::string points = shown(event.scoring.of(pairing));
    if (pairing.opponent == swiss::nobody) return "-" + points;
    const std::string_view colour = pairing.colour == swiss::Colour::White   ? "w"
                                    : pairing.colour == swiss::Colour::Black ? "b"
                                                                             : ":";
    const std::string result = pairing.result == swiss::Result::Pending       ? ""
                               : pairing.result == swiss::Result::ForfeitWin  ? "+"
                               : pairing.result == swiss::Result::ForfeitLoss ? "-"
                                                                              : points;
    return say("{}{}{}", event.players[pairing.opponent].number, colour, result);
}

Value crosstable_data(const swiss::Event& event, const swiss::Pairing& pairing) {
    const bool paired = pairing.opponent != swiss::nobody;
    const bool white = pairing.colour == swiss::Colour::White;
    return Object{{"opponent", paired ? Value(event.players[pairing.opponent].number) : Value()},
                  {"colour", pairing.colour == swiss::Colour::None ? Value()
                             : white                               ? "white"
                                                                   : "black"},
                  {"result", key_for(pairing.result)},
                  {"points", number(event.scoring.of(pairing))},
                  {"text", crosstable_cell(event, pairing)}};
}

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

class StandingsTable {
public:
    StandingsTable(const Standings& standings, int shown_rounds)
        : standings_(standings), event_(standings.event()), shown_rounds_(shown_rounds) {
        table_.columns = {{"Rank"}, {"No."}, {"Name", Align::Left}};
        for (int round = 1; round <= shown_rounds; ++round)
            table_.columns.push_back({say("{}.Rd", round)});
        table_.columns.push_back({"Pts", Align::Right, "Points"});
        codes_.emplace_back("PTS");
        for (const swiss::Tiebreak& tiebreak : standings.setup().tiebreaks) {
            decimals_.push_back(
                tiebreak.has(swiss::Mean) ? decimals_needed(standings, decimals_.size()) : 2);
            codes_.push_back(code_of(tiebreak));
            if (is_dropped(decimals_.size() - 1)) continue;
            const std::string heading = codes_.back().substr(0, codes_.back().find('@'));
            table_.columns.push_back({heading, Align::Right, name_of(tiebreak)});
        }
        table_.rows.reserve(standings.order().size());
        data_.reserve(standings.order().size());
        for (std::size_t position = 0; position < standings.order().size(); ++position)
            add_row(position);
    }

    void move_into(Report& report) {
        report.add(std::move(table_));
        report.set("standings", std::move(data_));
    }

private:
    // A dropped tie-break keeps its place among the JSON values, but an empty column is no use.
    [[nodiscard]] bool is_dropped(std::size_t index) const {
        return !standings_.evaluator().missing(index).empty();
    }

    void add_row(std::size_t position) {
        const PlayerId id = standings_.order()[position];
        const swiss::Player& player = event_.players[id];
        const int rank = standings_.rank(id);
        const bool shared = standings_.shares_rank(position);
        const swiss::Criterion placed_by = standings_.placed_by(position);
        const auto mark = [&](swiss::Criterion c) {
            return c == placed_by && !shared ? Mark::Strong : Mark::None;
        };

        std::vector<Cell>& cells = table_.rows.emplace_back();
        cells.reserve(table_.columns.size());
        cells.push_back(figure(rank));
        if (shared) cells.back().text += '=';
        cells.push_back(figure(player.number, Mark::Muted));
        cells.emplace_back(player.name);
        List rounds, values;
        for (int round = 0; round < shown_rounds_; ++round) {
            cells.emplace_back(crosstable_cell(event_, player.rounds[round]));
            rounds.push_back(crosstable_data(event_, player.rounds[round]));
        }
        cells.push_back(figure(standings_.table().score(id), mark(swiss::by_points)));
        const Value points = Value::Digits{cells.back().digits};
        values.reserve(decimals_.size());
        for (std::size_t index = 0; index < decimals_.size(); ++index) {
            if (is_dropped(index)) {
                values.emplace_back();
                continue;
            }
            const auto value = standings_.value(index, id);
            cells.push_back(figure(value, standings_.evaluator().tiebreak(index), mark(index + 1)));
            if (value && decimals_[index] > 2) cells.back().text = value->fixed(decimals_[index]);
            values.push_back(value ? Value::Digits{cells.back().digits} : Value());
        }
        table_.keys.push_back(std::to_string(player.number));

        Object row;
        row.reserve(8);
        row.push_back({"rank", rank});
        row.push_back({"number", player.number});
        row.push_back({"name", player.name});
        row.push_back({"points", points});
        row.push_back({"values", std::move(values)});
        row.push_back({"placed_by", shared ? Value() : Value(codes_[placed_by])});
        row.push_back({"rating", player.rating > 0 ? Value(player.rating) : Value()});
        if (shown_rounds_ > 0) row.push_back({"rounds", std::move(rounds)});
        if (!player.fide_id.empty()) row.push_back({"fide_id", player.fide_id});
        data_.emplace_back(std::move(row));
    }

    const Standings& standings_;
    const swiss::Event& event_;
    int shown_rounds_;
    std::vector<std::string> codes_;  // By criterion.
    std::vector<int> decimals_;       // By tie-break.
    Table table_{.id = "standings"};
    List data_;
};

void note_shared_places(Report& report, const Standings& standings) {
    std::vector<std::string> places;
    const auto& order = standings.order();
    for (std::size_t position = 0; position < order.size(); ++position)
        if (standings.rank(order[position]) == static_cast<int>(position) + 1 &&
            standings.shares_rank(position))
            places.push_back(ordinal(static_cast<int>(position) + 1));
    if (places.size() == 1)
        report.notes.add(
            say("The list leaves a tie unbroken, so {} place is shared (=).", places.front()));
    if (places.size() > 1)
        report.notes.add(
            say("The list leaves {} ties unbroken, the first for {} place. Those places are shared "
                "(=).",
                places.size(), places.front()));
}

bool has_published_figures(const swiss::Event& event) {
    return std::any_of(event.players.begin(), event.players.end(), [](const swiss::Player& player) {
        return player.published.points || player.published.rank || !player.published.values.empty();
    });
}

}  // namespace

Report rank_report(const Standings& standings, const std::vector<swiss::PendingGame>& pending,
                   bool crosstable) {
    const swiss::Event& event = standings.event();
    const int round = standings.table().last_round_number();
    const bool provisional =
        std::any_of(pending.begin(), pending.end(), [](auto& game) { return !game.assumed; });
    const std::string when = round == 0              ? " before any game"
                             : event.has_round_order ? say(" after round {}", round)
                                                     : "";
    Report report{
        .title = title_of(event, say("{}standings{}", provisional ? "provisional " : "", when))};
    report.add(setup_facts(standings.evaluator()));
    describe_setup(report, standings.evaluator());
    describe_pending(report, standings.table(), pending);
    report.set("has_published", has_published_figures(event));

    const int last_paired = pending.empty() ? round : std::max(round, pending.back().round_number);
    StandingsTable(standings, crosstable ? last_paired : 0).move_into(report);
    if (crosstable && !event.has_round_order)
        report.notes.add(
            "The file does not give the order of the rounds, so these columns are not the real "
            "rounds.");
    if (round > 0) note_shared_places(report, standings);
    return report;
}

}  // namespace topboard::report
