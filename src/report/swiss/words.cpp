#include "report/swiss/words.hpp"

#include <algorithm>
#include <array>

#include <utility>
#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/teams/words.hpp"
#include "swiss/tiebreaks/codes.hpp"
#include "swiss/tiebreaks/rules.hpp"

namespace topboard::report {
namespace {

std::string_view value_in_force(const swiss::UsualSetting& own, const swiss::Settings& settings) {
    for (std::string_view text : settings.changed)
        if (take_prefix(text, own.setting->name) && take_prefix(text, "=")) return text;
    return own.usual;
}

// A tie-break's name without the terms of chess.
std::string ordinary_name(swiss::Tiebreak tiebreak) {
    constexpr std::array<std::pair<std::string_view, std::string_view>, 2> plain_names{
        {{"Buchholz", "opponents' points"}, {"Sonneborn-Berger", "beaten opponents' points"}}};
    const swiss::Cut cut = std::exchange(tiebreak.cut, swiss::Cut{});
    std::string name = name_of(tiebreak);
    for (const auto& [own, plain] : plain_names)
        if (name.starts_with(own)) name.replace(0, own.size(), plain);
    // Brightwell is a person, and so keeps the capital.
    if (tiebreak.has(swiss::OtherGames) && tiebreak.method->rule != swiss::rules::brightwell)
        name = lower(name.substr(0, 1)) + name.substr(1);
    return cut == swiss::Cut{} ? name : say("{} without the {}", name, ends_cut(tiebreak, cut));
}

}  // namespace

std::string EventWords::of_players(std::int64_t count) const {
    return counted(count, player, players);
}

std::string EventWords::of_matches(std::int64_t count) const {
    return counted(count, match, matches);
}

std::string EventWords::of_points(swiss::Points score) const {
    const std::string amount = with_halves(score.exact());
    if (!points.ends_with('s')) return say("a {} of {}", points, amount);
    const bool singular = score.hundredths == 100 || score.hundredths == 50;
    return say("{} {}", amount, points.substr(0, points.size() - singular));
}

std::string EventWords::of_tiebreak(const swiss::Tiebreak& tiebreak) const {
    if (primary) return team_name_of(tiebreak, *primary);
    if (is_chess()) return name_of(tiebreak);
    if (!tiebreak.is_printed()) return ordinary_name(tiebreak);
    const swiss::Tiebreak meant = swiss::tiebreak_in_file(tiebreak.unknown);
    return meant.method != nullptr ? ordinary_name(meant) + " as printed" : name_of(tiebreak);
}

std::string EventWords::title_of(const swiss::Tiebreak& tiebreak) const {
    return capitalised(of_tiebreak(tiebreak));
}

std::string EventWords::cited(std::string_view article) const {
    return is_chess() && !article.empty() ? say(" ({})", article) : "";
}

std::string ends_cut(const swiss::Tiebreak& tiebreak, swiss::Cut cut) {
    std::vector<std::string> ends;
    const auto add = [&](int count, std::string_view end) {
        if (count > 0) ends.push_back(count == 1 ? std::string(end) : say("{} {}", count, end));
    };
    add(cut.low, tiebreak.method->rule == swiss::rules::progressive ? "first" : "lowest");
    add(cut.high, "highest");
    return listed(ends);
}

EventWords words_of(const swiss::RuleSet& rules) {
    EventWords words{rules.words};

    words.has_records = rules.numbers == swiss::Numbers::Games && !rules.has_handicaps;
    if (rules.has_handicaps) words.points_heading = "MMS";
    return words;
}

EventWords words_of(const swiss::Event& event, const swiss::RuleSet& rules) {
    EventWords words = words_of(rules);
    // Without start scores a Go event is a plain Swiss.
    if (rules.has_handicaps && !has_start_scores(event)) {
        words.points = EventWords{}.points;
        words.points_heading = EventWords{}.points_heading;
    }
    if (!event.teams) return words;
    words.primary = primary_score(*event.teams);
    words.match = "match";
    words.matches = "matches";
    words.first = "Home";
    words.second = "Away";
    words.points = words_for(*words.primary);
    words.points_heading = heading_for(*words.primary);
    words.numbers = "game points";
    words.player = "team";
    words.players = "teams";
    return words;
}

EventWords words_of(const swiss::Evaluator& evaluator) {
    return words_of(evaluator.table().event(), *evaluator.setup().rules);
}

bool has_start_scores(const swiss::Event& event) {
    return std::any_of(event.players.begin(), event.players.end(), [](const swiss::Player& player) {
        return player.start_score != swiss::Points{};
    });
}

Object words_data(const EventWords& words) {
    return {{"game", words.game},       {"match", words.match},   {"matches", words.matches},
            {"first", words.first},     {"second", words.second}, {"points", words.points},
            {"numbers", words.numbers}, {"player", words.player}, {"players", words.players}};
}

std::string_view key_for(swiss::Numbers numbers) {
    constexpr std::array<std::string_view, 3> keys{"games", "scored-games", "scores"};
    return keys[static_cast<int>(numbers)];
}

void describe_game(Report& report, const swiss::RuleSet& rules, const swiss::Settings& settings,
                   const EventWords& words) {
    List in_force;
    for (const swiss::UsualSetting& own : settings_of(rules))
        in_force.emplace_back(Object{{"name", own.setting->name},
                                     {"title", own.setting->title},
                                     {"value", value_in_force(own, settings)},
                                     {"usual", own.usual}});
    report.set("rules", rules.name);
    report.set("rules_title", rules.title);
    report.set("words", words_data(words));
    report.set("numbers", key_for(rules.numbers));
    report.set("has_handicaps", rules.has_handicaps);
    report.set("settings", std::move(in_force));
}

std::string settings_in_force(const swiss::RuleSet& rules, const swiss::Settings& settings) {
    std::vector<std::string> parts;
    for (const swiss::UsualSetting& own : settings_of(rules)) {
        const std::string_view value = value_in_force(own, settings);
        if (value != own.usual)
            parts.push_back(say("{}: {} (usually {})", own.setting->title, value, own.usual));
    }
    return parts.empty() ? "the usual ones" : join(parts, "; ");
}

}  // namespace topboard::report
