#include "swiss/settings.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace topboard::swiss {
namespace {

// A number, or one whole number over another, as in 1/3.
std::optional<Fraction> parse_ratio(std::string_view text) {
    const auto parts = split(text, '/');
    if (parts.size() != 2) return parse_number(text);
    const auto over = parse_integer(trim(parts[0])), under = parse_integer(trim(parts[1]));
    if (!over || under.value_or(0) <= 0) return std::nullopt;
    return Fraction(*over, *under);
}

// Each of these sets its field, if the text is a value for it.

bool set_flag(bool& field, std::string_view text, std::string_view on, std::string_view off) {
    field = text == on;
    return field || text == off;
}

template <typename Field>
bool set_number(Field& field, std::string_view text, int most) {
    const auto number = parse_ratio(text);
    if (!number || *number < 0 || *number > most) return false;
    field = *number;
    return true;
}

template <typename Field>
bool set_score(Field& field, std::string_view text) {
    const auto number = parse_number(text);
    const auto score = number ? Points::from(*number, MatchScore::highest) : std::nullopt;
    if (!score || *score < Points{}) return false;
    field = *score;
    return true;
}

bool set_missed_round(Settings& settings, std::string_view text) {
    constexpr std::array<std::string_view, 4> names{"start", "own", "own-1", "nothing"};
    const auto found = std::find(names.begin(), names.end(), text) - names.begin();
    if (found == std::ssize(names)) return false;
    settings.missed_round = static_cast<MissedRound>(found);
    return true;
}

using Text = std::string_view;

constexpr std::array<GameSetting, 12> all_settings{{
    {"floor", "Floor", "The least that an opponent's rate counts for.", "1/3 0.33 1/4 0", true,
     [](Settings& s, Text text) { return set_number(s.floor, text, 1); }},
    {"own-floor", "Floor on your own games",
     "Whether your own game-win percentage has the floor too.", "no yes", false,
     [](Settings& s, Text text) { return set_flag(s.floors_own_games, text, "yes", "no"); }},
    {"drawn-game", "A drawn game", "Its game points, where a won game gives 3.", "1 0", false,
     [](Settings& s, Text text) {
         s.drawn_game = text == "1" ? 1 : 0;
         return text == "1" || text == "0";
     }},
    {"draw", "A tie", "Its share of a win in a win percentage.", "1/2 1/3 0", true,
     [](Settings& s, Text text) { return set_number(s.draw, text, 1); }},
    {"leavers", "Players who left",
     "Whether they keep the values of their own last round, or those go on being updated.",
     "keep update", false,
     [](Settings& s, Text text) { return set_flag(s.leavers_keep, text, "keep", "update"); }},
    {"bye", "Your own bye", "Whether it is left out, or counts as an opponent worth zero.",
     "out zero", false,
     [](Settings& s, Text text) { return set_flag(s.bye_is_opponent, text, "zero", "out"); }},
    {"brightwell", "Brightwell constant",
     "What each of an opponent's points is worth in discs; rounds is 64 over the number of rounds.",
     "rounds 6", true,
     [](Settings& s, Text text) {
         s.brightwell.reset();
         return text == "rounds" || set_number(s.brightwell, text, 1000);
     }},
    {"bye-discs", "Discs for a bye", "What a bye adds to your discs, where the file gives none.",
     "40 32 64", true, [](Settings& s, Text text) { return set_score(s.bye_discs, text); }},
    {"bye-spread", "Spread for a bye", "What a bye adds to your spread, where the file gives none.",
     "50 0 100", true, [](Settings& s, Text text) { return set_score(s.bye_spread, text); }},
    {"spread-cap", "Cap on the spread", "The most that one game can add or take away.", "none",
     true,
     [](Settings& s, Text text) {
         s.spread_cap.reset();
         return text == "none" || set_score(s.spread_cap, text);
     }},
    {"halves", "Half points for missed rounds", "Whether their sum is rounded down, or kept.",
     "down kept", false,
     [](Settings& s, Text text) { return set_flag(s.rounds_halves_down, text, "down", "kept"); }},
    {"missed-round", "Your round with no opponent",
     "What it adds to your SOS: your start score, your own score, that less 1, or nothing.",
     "start own own-1 nothing", false, set_missed_round},
}};

std::pair<std::string, std::string> name_and_value(std::string_view text) {
    const std::size_t sign = std::min(text.find('='), text.size());
    return {lower(trim(text.substr(0, sign))),
            lower(trim(text.substr(std::min(sign + 1, text.size()))))};
}

void change(Settings& settings, const RuleSet& rules, std::string_view text) {
    const auto own = settings_of(rules);
    if (own.empty())
        fail(Message("no-settings", "the rules of {} have no settings", rules.title)
                 .remedy("leave the setting out, or name the game")
                 .in("setting"));
    std::vector<std::string> names;
    names.reserve(own.size());
    for (const UsualSetting& one : own) names.emplace_back(one.setting->name);
    const auto [name, value] = name_and_value(text);
    const UsualSetting& found =
        own[choose("setting", say("a setting of {}", rules.title), name, names)];
    const GameSetting& setting = *found.setting;
    if (!setting.set(settings, value)) {
        std::vector<std::string> values;
        for (const std::string_view one : words(setting.values)) values.emplace_back(one);
        if (setting.takes_number) values.emplace_back("another number like those");
        fail(Message("bad-setting", "{} is not a value of {}", quote(value), setting.name)
                 .remedy("write {}= and then {}", setting.name, listed(values, "or"))
                 .in("setting"));
    }
    const std::string start = say("{}=", setting.name);
    std::erase_if(settings.changed, [&](const std::string& was) { return was.starts_with(start); });
    if (value != found.usual) settings.changed.push_back(start + value);
}

}  // namespace

std::vector<UsualSetting> settings_of(const RuleSet& rules) {
    std::vector<UsualSetting> own;
    for (const std::string_view text : words(rules.settings)) {
        const auto parts = split(text, '=');
        for (const GameSetting& setting : all_settings)
            if (setting.name == parts[0]) own.push_back({&setting, parts[1]});
    }
    return own;
}

Settings settings_from(const RuleSet& rules, const std::vector<std::string>& texts) {
    Settings settings;
    for (const UsualSetting& own : settings_of(rules)) own.setting->set(settings, own.usual);
    for (const std::string& text : texts)
        if (!trim(text).empty()) change(settings, rules, text);
    return settings;
}

std::vector<Settings> possible_settings(const RuleSet& rules,
                                        const std::vector<std::string>& fixed) {
    std::vector<Settings> all{settings_from(rules, fixed)};
    for (const UsualSetting& own : settings_of(rules)) {
        const auto names_it = [&](const std::string& text) {
            return name_and_value(text).first == own.setting->name;
        };
        if (std::any_of(fixed.begin(), fixed.end(), names_it)) continue;
        const std::size_t before = all.size();
        for (const std::string_view value : words(own.setting->values)) {
            for (std::size_t at = 0; at < before && value != own.usual; ++at) {
                Settings other = all[at];
                change(other, rules, say("{}={}", own.setting->name, value));
                all.push_back(std::move(other));
            }
        }
    }
    std::stable_sort(all.begin(), all.end(), [](const Settings& a, const Settings& b) {
        return a.changed.size() < b.changed.size();
    });
    return all;
}

}  // namespace topboard::swiss
