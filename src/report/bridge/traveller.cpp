#include "report/bridge/traveller.hpp"

#include <algorithm>
#include <limits>

#include "report/bridge/figures.hpp"

namespace topboard::report {
namespace {

using bridge::Side;

constexpr std::size_t most_traveller_lines = 200;  // Beyond this, equal scores share a line.

// North-South's score, and East-West's too where that does not follow from it.
std::string table_score_text(const bridge::TableResult& result) {
    const auto& score = result.score;
    const bool implied =
        !std::holds_alternative<bridge::Artificial>(score.ns) && score.ew == opposite(score.ns);
    return implied ? to_text(score.ns) : to_text(score.ns) + "/" + to_text(score.ew);
}

int traveller_order(const bridge::TableResult& result) {
    const auto* real = std::get_if<bridge::Real>(&result.score.ns);
    return real ? -real->points : std::numeric_limits<int>::max();
}

}  // namespace

Travellers::Travellers(const bridge::Standings& standings) : standings_(standings) {
    for (const bridge::ScoredSession& scored : standings.sessions)
        seated_.emplace_back(scored.totals.size());
    for (const bridge::Entrant& entrant : standings.entry.entrants)
        for (std::size_t s = 0; s < seated_.size(); ++s)
            if (entrant.seats[s] != bridge::no_pair) seated_[s][entrant.seats[s]] = &entrant;
}

const bridge::Entrant* Travellers::entrant(std::size_t session, bridge::PairIndex pair) const {
    return pair == bridge::no_pair ? nullptr : seated_[session][pair];
}

std::string Travellers::id(std::size_t session, const Row& row, Side side) const {
    const bridge::Entrant* pair = entrant(session, row.result->pair[side]);
    return pair && row.tables == 1 ? pair->id : "";
}

std::vector<Travellers::Row> Travellers::rows(std::size_t session,
                                              const bridge::CardLine& own) const {
    const bridge::ScoredSession& scored = standings_.sessions[session];
    const auto& points = scored.boards[own.board - scored.session->boards.data()];
    std::vector<Row> all;
    for (std::size_t line = 0; line < points.size(); ++line)
        if (scored.field_index(own.board->results[line]) == scored.field_index(*own.result))
            all.push_back({&own.board->results[line], &points[line]});
    const auto order = [&](const Row& row) {
        return std::tuple(row.result->group, traveller_order(*row.result),
                          row.result != own.result);
    };
    std::stable_sort(all.begin(), all.end(),
                     [&](const Row& a, const Row& b) { return order(a) < order(b); });
    if (all.size() <= most_traveller_lines) return all;

    std::vector<Row> shared;
    for (const Row& row : all) {
        const Row* last = shared.empty() ? nullptr : &shared.back();
        if (last && order(*last) == order(row) && last->result->score == row.result->score &&
            !row.got->ns.award && !row.got->ew.award)
            ++shared.back().tables;
        else
            shared.push_back(row);
    }
    return shared;
}

Table Travellers::table(std::size_t session, const bridge::CardLine& own) const {
    const bridge::Form form = standings_.form();
    const std::vector<Row> lines = rows(session, own);
    const bool fouled = lines.front().result->group != lines.back().result->group;
    Table table{.id = "traveller",
                .columns = {{"N-S", Align::Left},
                            {"E-W", Align::Left},
                            {"Contract", Align::Left},
                            {"Lead", Align::Left},
                            {"N-S score"},
                            {say("N-S {}", points_heading(form))},
                            {say("E-W {}", points_heading(form))},
                            {"", Align::Left}}};
    for (const Row& row : lines) {
        const bool one = row.tables == 1, mine = row.result == own.result;
        const auto points = [&](Side side) {
            const bridge::SidePoints& got = (*row.got)[side];
            return got.scored() ? earned_cell(got.points, form,
                                              mine && side == own.side ? Mark::Strong : Mark::None)
                                : Cell();
        };
        std::vector<std::string> remarks;
        if (fouled) remarks.push_back(say("version {}", row.result->group + 1));
        if (mine) remarks.emplace_back("you");
        if (!one) remarks.push_back(counted(row.tables, "table"));
        table.rows.push_back({id(session, row, Side::NS), id(session, row, Side::EW),
                              one ? to_text(row.result->play) : "", one ? row.result->lead : "",
                              table_score_text(*row.result), points(Side::NS), points(Side::EW),
                              join(remarks, ", ")});
    }
    return table;
}

Value Travellers::value(std::size_t session, const bridge::CardLine& own) const {
    List lines;
    for (const Row& row : rows(session, own)) {
        const bool one = row.tables == 1;
        const auto points = [&](Side side) {
            return (*row.got)[side].scored() ? number((*row.got)[side].points) : Value();
        };
        lines.emplace_back(Object{{"ns", id(session, row, Side::NS)},
                                  {"ew", id(session, row, Side::EW)},
                                  {"contract", one ? to_text(row.result->play) : ""},
                                  {"lead", one ? row.result->lead : ""},
                                  {"score", table_score_text(*row.result)},
                                  {"ns_points", points(Side::NS)},
                                  {"ew_points", points(Side::EW)},
                                  {"version", row.result->group + 1},
                                  {"tables", row.tables},
                                  {"own", row.result == own.result}});
    }
    return lines;
}

}  // namespace topboard::report
