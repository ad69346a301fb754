#include "api/command.hpp"
#include "bridge/calculator.hpp"
#include "topboard/bridge.hpp"

namespace topboard::api {
namespace {

// A flag whose values are the rows of one of the rules' tables.
template <typename T>
Option bridge_choice(std::string key, std::string& field, std::string help) {
    return {std::move(key), &field, "NAME", std::move(help), Position::Flag, bridge::codes_of<T>()};
}

Option bridge_scale(std::string& field, std::string help) {
    return {"scale", &field, "2|1", std::move(help), Position::Flag, bridge::codes_of<bridge::Scale>()};
}

Form bridge_calc_form() {
    return form_of<bridge::CalcRequest>([](bridge::CalcRequest& r) {
        std::vector<std::string> presets;
        for (const bridge::Preset& preset : bridge::presets()) presets.emplace_back(preset.name);
        return std::vector<Option>{
            {"boards", &r.boards, "N", "Boards scored so far, artificial ones included"},
            {"pairs", &r.pairs, "N", "Pairs compared on a board: one for each table that plays it"},
            {"top", &r.top, "MP", "The top on a board, in place of the pairs"},
            {"earned", &r.earned, "MP", "Matchpoints earned on the played boards"},
            {"av_plus", &r.av_plus, "N", "Boards with average-plus"},
            {"av", &r.av, "N", "Boards with average"},
            {"av_minus", &r.av_minus, "N", "Boards with average-minus"},
            {"av_plus_rate", &r.av_plus_rate, "PERCENT", "What average-plus is worth (default 60)"},
            {"av_minus_rate", &r.av_minus_rate, "PERCENT", "What average-minus is worth (default 40)"},
            {"penalty", &r.penalty, "MP", "Penalty matchpoints to take off"},
            {"target", &r.target, "PERCENT", "The percentage that you aim for"},
            {"remaining", &r.remaining, "N", "Boards still to play"},
            bridge_choice<bridge::Movement>("movement", r.movement,
                                            "Adds the check that matters for this movement"),
            bridge_choice<bridge::Averages>("averages", r.averages,
                                            "Flat awards (the default), or by Law 12C2(c)"),
            bridge_scale(r.scale, "Points for a result beaten: 2 (the default), or North America's 1"),
            {"preset", &r.preset, "NAME", "Starts from a typical session", Position::Flag, presets}};
    });
}

Form bridge_tables_form() {
    return form_of<bridge::TablesRequest>([](auto&) { return std::vector<Option>{}; });
}

}  // namespace

std::vector<Command> bridge_commands() {
    return {{"bridge calc", "Work out a matchpoint percentage, and what a target needs",
             "bridge calc --boards 16 --top 10 --earned 84 --target 55 --remaining 8",
             bridge_calc_form},
            {"bridge tables", "List the presets, tops, awards, bands, movements and options",
             "bridge tables", bridge_tables_form}};
}

}  // namespace topboard::api
