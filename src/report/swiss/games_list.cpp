#include "report/swiss/games_list.hpp"

#include "core/format.hpp"
#include "core/text.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/calc/offer.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

std::vector<std::string> parted(std::string_view list) {
    const auto parts = words(list, ", ");
    return {parts.begin(), parts.end()};
}

List settings_data(const swiss::RuleSet& game) {
    List data;
    for (const swiss::UsualSetting& own : settings_of(game))
        data.emplace_back(Object{{"name", own.setting->name},
                                 {"title", own.setting->title},
                                 {"description", own.setting->description},
                                 {"values", texts(parted(own.setting->values))},
                                 {"usual", own.usual},
                                 {"takes_number", own.setting->takes_number}});
    return data;
}

Value calculator_data(const swiss::RuleSet& game) {
    const std::vector<swiss::Tiebreak> offered = calculator_tiebreaks(game);
    if (offered.empty()) return {};
    return Object{{"takes", takes_records(offered.front()) ? "records" : "scores"},
                  {"tiebreak", code_of(offered.front())},
                  {"tiebreaks", texts(parted(list_code(offered)))},
                  {"example", texts(parted(example_entries(game)))}};
}

Object game_reference(const swiss::RuleSet& game) {
    const swiss::Scoring scale = game.scale.value_or(swiss::Scoring{});
    return {{"name", game.name},
            {"title", game.title},
            {"use", game.use},
            {"words", words_data(words_of(game))},
            {"numbers", key_for(game.numbers)},
            {"scale", List{number(scale.win), number(scale.draw), number(scale.loss)}},
            {"usual_list", texts(parted(game.usual_list))},
            {"has_handicaps", game.has_handicaps},
            {"tiebreaks", texts(parted(game.offered))},
            {"calculator", calculator_data(game)},
            {"settings", settings_data(game)}};
}

void add_settings(Table& table, const swiss::RuleSet& game) {
    for (const swiss::UsualSetting& own : settings_of(game)) {
        std::vector<std::string> others = parted(own.setting->values);
        std::erase(others, own.usual);
        if (own.setting->takes_number) others.emplace_back("any number");
        table.rows.push_back({std::string(game.name),
                              {say("{}={}", own.setting->name, own.usual), Mark::Strong},
                              say("{}. {} Also {}.", own.setting->title, own.setting->description,
                                  listed(others, "or"))});
    }
}

}  // namespace

void add_games(Report& report) {
    Table games{.id = "games",
                .columns = {{"Rules", Align::Left, "", "rules"},
                            {"Scale", Align::Left, "", "scale"},
                            {"Usual list", Align::Left, "", "list"},
                            {"For", Align::Prose, "", "use"}}};
    Table settings{.id = "settings",
                   .columns = {{"Rules", Align::Left, "", "rules"},
                               {"Usually", Align::Left, "", "setting"},
                               {"What it is", Align::Prose, "", "meaning"}}};
    List data;
    for (const swiss::RuleSet& game : swiss::games()) {
        games.rows.push_back({{std::string(game.name), Mark::Strong},
                              scale_of(game.scale.value_or(swiss::Scoring{})),
                              std::string(game.usual_list),
                              std::string(game.use)});
        add_settings(settings, game);
        data.emplace_back(game_reference(game));
    }
    report.add(Heading{"Other games"});
    report.add(std::move(games));
    report.add(Heading{"Settings, where a game's programs differ"});
    report.add(std::move(settings));
    report.set("games", std::move(data));
}

}  // namespace topboard::report
