#pragma once

#include <optional>
#include <string>
#include <vector>

#include "report/swiss/words.hpp"
#include "swiss/tiebreaks/tiebreak.hpp"

// The card games' rates in words, for the explanation and the calculator alike.
namespace topboard::report {

// A player's matches as card players count them: a bye is the result that it stands for.
struct MatchRecord {
    int wins = 0, losses = 0, draws = 0;

    [[nodiscard]] std::string text() const;  // "3-1-0".
};
MatchRecord match_record(const swiss::Crosstable& table, swiss::PlayerId player);
std::string games_record(const swiss::Record& record);  // "7-3-1".

// "2 of 9 match points. That is 22.22 %, which is raised to the floor."
std::string why_rate(const swiss::Method& method, const swiss::Record& record,
                     const swiss::Rate& rate, const swiss::Settings& settings,
                     const EventWords& words);

std::string why_own_bye(const swiss::Settings& settings);

// The sum that gives a mean, and what it would be if each rate were taken as it was `earned`.
std::string mean_in_words(const swiss::Working& working, const std::vector<swiss::Rate>& rates,
                          const swiss::Tiebreak& tiebreak);

}  // namespace topboard::report
