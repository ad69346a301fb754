#pragma once

#include <string>
#include <string_view>

#include "report/report.hpp"
#include "swiss/evaluator.hpp"

// What those who take part in an event call things. Every sentence of an answer asks here.
namespace topboard::report {

struct EventWords : swiss::Words {
    std::string_view player = "player", players = "players";
    std::string_view points_heading = "Pts";
    bool has_records = false;  // A player is known by a record such as 3-1-0, as in the card games.
    std::optional<swiss::TeamScore> primary{};  // Set for teams.

    [[nodiscard]] bool is_chess() const { return game == swiss::Words{}.game; }
    [[nodiscard]] std::string of_players(std::int64_t count) const;  // "1 team", "14 teams".
    [[nodiscard]] std::string of_matches(std::int64_t count) const;
    // "3½ points", "1 match point", "a McMahon score of 30".
    [[nodiscard]] std::string of_points(swiss::Points score) const;
    // A tie-break's name within a sentence. Outside chess, Buchholz is "opponents' points".
    [[nodiscard]] std::string of_tiebreak(const swiss::Tiebreak& tiebreak) const;
    [[nodiscard]] std::string title_of(const swiss::Tiebreak& tiebreak) const;  // With a capital.
    // " (6.2)", to end a sentence with; or nothing, since no other game has those articles.
    [[nodiscard]] std::string cited(std::string_view article) const;
};

std::string ends_cut(const swiss::Tiebreak& tiebreak, swiss::Cut cut);  // "2 lowest and highest".

EventWords words_of(const swiss::RuleSet& rules);
EventWords words_of(const swiss::Event& event, const swiss::RuleSet& rules);
EventWords words_of(const swiss::Evaluator& evaluator);

bool has_start_scores(const swiss::Event& event);

Object words_data(const EventWords& words);
std::string_view key_for(swiss::Numbers numbers);  // "scored-games".

// Sets the keys that say which game an answer is about: "words", "settings" and their like.
void describe_game(Report& report, const swiss::RuleSet& rules, const swiss::Settings& settings,
                   const EventWords& words);

// "Floor: 0.33 (usually 1/3)", for each setting that is not the game's usual one.
std::string settings_in_force(const swiss::RuleSet& rules, const swiss::Settings& settings);

}  // namespace topboard::report
