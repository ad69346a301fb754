#include "core/format.hpp"
#include "core/text.hpp"
#include "report/swiss/games_list.hpp"
#include "report/swiss/reports.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/calc/offer.hpp"
#include "swiss/calc/presets.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

// "chess", "teams", and the names of other games.
std::vector<std::string> games_suited_by(const swiss::Method& method) {
    std::vector<std::string> games;
    const bool of_chess = !method.has(swiss::OtherGames);
    if (of_chess && !method.has(swiss::NeedsTeams)) games.emplace_back("chess");
    if (of_chess && !method.has(swiss::UsChess) && !method.has(swiss::NeedsRatings) &&
        !method.has(swiss::NeedsColours))
        games.emplace_back("teams");
    for (const swiss::RuleSet& game : swiss::games())
        if (offers(game, method)) games.emplace_back(game.name);
    return games;
}

std::string method_in_words(const swiss::Method& method, const std::vector<std::string>& games) {
    const std::string source =
        method.has(swiss::OtherGames)
            ? join(games, ", ")
            : say("{}{}", method.has(swiss::UsChess) ? "US Chess " : "", method.article);
    return source.empty() ? say("{}. {}", method.name, method.description)
                          : say("{} ({}). {}", method.name, source, method.description);
}

void add_methods(Report& report) {
    Table chess{.id = "tiebreaks",
                .columns = {{"Code", Align::Left, "", "code"},
                            {"Takes", Align::Left, "", "modifiers"},
                            {"What it is", Align::Prose, "", "meaning"}}};
    Table teams{"team_tiebreaks", chess.columns}, others{"game_tiebreaks", chess.columns};
    List data;
    for (const swiss::Method& method : swiss::methods()) {
        std::vector<std::string> letters;
        for (const swiss::Modifier& modifier : swiss::modifiers())
            if (method.has(modifier.trait)) letters.emplace_back(1, modifier.letter);
        const std::vector<std::string> games = games_suited_by(method);
        Table& table = method.has(swiss::OtherGames)   ? others
                       : method.has(swiss::NeedsTeams) ? teams
                                                       : chess;
        table.rows.push_back({{std::string(method.code), Mark::Strong},
                              join(letters, " "),
                              method_in_words(method, games)});
        data.emplace_back(Object{{"code", method.code},
                                 {"name", method.name},
                                 {"article", method.article},
                                 {"meaning", method.description},
                                 {"modifiers", texts(letters)},
                                 {"games", texts(games)},
                                 {"takes_score", method.has(swiss::TakesScore)},
                                 {"in_calculator", !method.has(swiss::OtherGames) &&
                                                       swiss::is_in_calculator({&method})}});
    }
    // CSV holds one table.
    report.csv = chess;
    for (const Table* more : {&teams, &others})
        report.csv->rows.insert(report.csv->rows.end(), more->rows.begin(), more->rows.end());
    report.add(std::move(chess));
    report.add(Heading{"For teams"});
    report.add(std::move(teams));
    report.add(Heading{"For other games"});
    report.add(std::move(others));
    report.set("tiebreaks", std::move(data));
}

void add_modifiers(Report& report) {
    Table table{.id = "modifiers",
                .columns = {{"Form", Align::Left, "", "form"},
                            {"What it does", Align::Prose, "", "meaning"}}};
    List data;
    for (const swiss::Modifier& modifier : swiss::modifiers()) {
        table.rows.push_back({std::string(modifier.form), std::string(modifier.description)});
        data.emplace_back(Object{{"letter", std::string(1, modifier.letter)},
                                 {"form", modifier.form},
                                 {"meaning", modifier.description}});
    }
    table.rows.push_back(
        {":MP :GP", "For teams, go by match points or by game points, as in BH:GP/C1."});
    table.rows.push_back({"@rules", "Give one code its own rule set, as in BH/M1@fide-2024."});
    report.add(Heading{"Modifiers"});
    report.add(std::move(table));
    report.set("modifiers", std::move(data));
}

void add_rule_sets(Report& report) {
    Table table{.id = "rule_sets",
                .columns = {{"Rules", Align::Left, "", "rules"},
                            {"Your unplayed round counts", Align::Prose, "", "own_round"},
                            {"An opponent counts", Align::Prose, "", "opponent"}}};
    List for_teams;
    const auto describe = [&](std::span<const swiss::RuleSet> rule_sets) {
        List data;
        for (const swiss::RuleSet& rules : rule_sets) {
            table.rows.push_back({{std::string(rules.name), Mark::Strong},
                                  std::string(rules.own_round),
                                  std::string(rules.adjustment)});
            data.emplace_back(Object{{"name", rules.name},
                                     {"title", rules.title},
                                     {"meaning", rules.use},
                                     {"own_round", rules.own_round},
                                     {"opponent", rules.adjustment},
                                     {"cuts_voluntary_first", rules.cuts_voluntary_first},
                                     {"needs_score_before", rules.needs_score_before}});
            if (rules.for_teams && !rules.since) for_teams.push_back(data.back());
        }
        return data;
    };
    report.set("rule_sets", describe(swiss::rule_sets()));
    report.set("site_rule_sets", describe(swiss::site_rule_sets()));
    report.set("team_rule_sets", std::move(for_teams));
    report.add(Heading{"Rule sets for unplayed rounds"});
    report.add(std::move(table));
}

void add_unplayed_kinds(Report& report) {
    Table table{.id = "unplayed",
                .columns = {{"Entry", Align::Left, "", "entry"},
                            {"Round", Align::Left, "", "round"},
                            {"Points", Align::Right, "", "points"},
                            {"Voluntary", Align::Left, "", "voluntary"}}};
    List data;
    for (const swiss::UnplayedKind& kind : swiss::unplayed_kinds()) {
        const swiss::Points points = swiss::Scoring{}.of(kind.result);
        const bool voluntary = is_voluntary(kind.result);
        const std::string name = capitalised(words_for(kind.result));
        table.rows.push_back(
            {std::string(kind.word), name, figure(points), voluntary ? "yes" : "no"});
        data.emplace_back(Object{{"kind", kind.word},
                                 {"name", name},
                                 {"points", number(points)},
                                 {"voluntary", voluntary}});
    }
    report.add(Heading{"Unplayed rounds in the calculator"});
    report.add(std::move(table));
    report.set("unplayed", std::move(data));
}

void add_presets(Report& report) {
    Table table{.id = "presets",
                .columns = {{"Preset", Align::Left, "", "preset"},
                            {"Event", Align::Left, "", "event"},
                            {"Rules", Align::Left, "", "rules"},
                            {"Tie-break", Align::Left, "", "tiebreak"}}};
    const auto entries = [](std::string_view list) {
        return texts(swiss::split_entries({std::string(list)}).entries);
    };
    List data;
    for (const swiss::Preset& preset : swiss::presets()) {
        table.rows.push_back({std::string(preset.name), std::string(preset.title),
                              std::string(preset.rules), std::string(preset.tiebreak)});
        const Object request{{"entries", entries(preset.entries)},
                             {"score", preset.score},
                             {"rival", entries(preset.rival)},
                             {"rival_score", preset.rival_score},
                             {"rules", preset.rules},
                             {"tiebreak", preset.tiebreak},
                             {"scoring", preset.scoring}};
        data.emplace_back(
            Object{{"name", preset.name}, {"title", preset.title}, {"request", request}});
    }
    report.add(Heading{"Presets of the calculator"});
    report.add(std::move(table));
    report.set("presets", std::move(data));
}

}  // namespace

Report tiebreaks_report() {
    Report report{.title = "Tie-breaks"};
    report.add(
        Paragraph{"Points come first. Each tie-break of the event's list then orders those who are "
                  "still level. Numbers in brackets are articles of FIDE's C.07."});
    add_methods(report);
    add_modifiers(report);
    add_rule_sets(report);
    add_games(report);
    add_unplayed_kinds(report);
    add_presets(report);
    return report;
}

}  // namespace topboard::report
