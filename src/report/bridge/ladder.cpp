#include "report/bridge/ladder.hpp"

#include "report/bridge/figures.hpp"

namespace topboard::report {
namespace {

using bridge::LadderPlayer;

std::string ladder_method(const bridge::Ladder& ladder, const bridge::LadderRules& rules) {
    const std::string size = say("{} over {}.", counted(std::ssize(ladder.players), "player"),
                                 counted(ladder.sessions, "session"));
    const std::string mean = rules.best
                                 ? say("Each is ranked on the mean of their best {}.", *rules.best)
                                 : "Each is ranked on the mean of their percentages.";
    return rules.least > 1
               ? say("{} {} A place takes at least {} sessions.", size, mean, rules.least)
               : say("{} {}", size, mean);
}

std::string next_step(const LadderPlayer& player, const bridge::LadderRules& rules) {
    if (player.rank.place == 0)
        return counted(rules.least - std::ssize(player.results), "more session");
    if (player.rank.place == 1) return {};
    return player.to_go_up ? say("over {}", percent_text(*player.to_go_up))
                           : "more than one session";
}

Table ladder_table(const bridge::Ladder& ladder, const bridge::LadderRules& rules) {
    Table table{"ladder",
                {figure_column("rank", "Rank"), word_column("name", "Player"),
                 figure_column("sessions", "Sessions"), figure_column("percent", "%"),
                 prose_column("to_go_up", "To go up")}};
    for (const LadderPlayer& player : ladder.players)
        table.rows.push_back(
            {place_cell(player.rank), player.name, figure(std::ssize(player.results)),
             percent_cell(player.percent, player.rank.place == 0 ? Mark::Muted : Mark::None),
             next_step(player, rules)});
    return table;
}

Table ladder_sessions_table(const bridge::Ladder& ladder) {
    Table table{
        "ladder_sessions",
        {word_column("name", "Player"), prose_column("results", "Percentages, earliest first")}};
    for (const LadderPlayer& player : ladder.players) {
        std::vector<std::string> figures;
        figures.reserve(player.results.size());
        for (const bridge::LadderResult& result : player.results)
            figures.push_back(result.counts ? result.percent.fixed(2)
                                            : say("({})", result.percent.fixed(2)));
        table.rows.push_back({player.name, join(figures, " ")});
    }
    return table;
}

Value ladder_player_data(const LadderPlayer& player) {
    List results;
    for (const bridge::LadderResult& result : player.results) {
        const bridge::Session& session = *result.session;
        results.emplace_back(Object{{"date", session.date ? Value(iso(*session.date)) : Value()},
                                    {"file", session.file},
                                    {"partner", text_or_null(result.partner)},
                                    {"percent", number(result.percent)},
                                    {"counts", result.counts}});
    }
    return Object{{"rank", player.rank.place == 0 ? Value() : Value(player.rank.place)},
                  {"name", player.name},
                  {"sessions", static_cast<int>(player.results.size())},
                  {"percent", number(player.percent)},
                  {"to_go_up", number(player.to_go_up)},
                  {"results", std::move(results)}};
}

}  // namespace

Report ladder_report(const bridge::Ladder& ladder, const bridge::LadderRules& rules) {
    Report report{.title = "Bridge ladder", .notes = ladder.notes};
    report.add(Paragraph{ladder_method(ladder, rules), Mark::None, "method"});
    report.add(ladder_table(ladder, rules));
    report.add(Heading{"Each player's sessions", "ladder_sessions"});
    if (rules.best) report.add(Paragraph{"Those in brackets do not count."});
    report.add(ladder_sessions_table(ladder));

    List players;
    for (const LadderPlayer& player : ladder.players) players.push_back(ladder_player_data(player));
    report.set("sessions", ladder.sessions);
    report.set("best", rules.best ? Value(*rules.best) : Value());
    report.set("least", rules.least);
    report.set("players", std::move(players));
    return report;
}

}  // namespace topboard::report
