#pragma once

#include <string>
#include <vector>

#include "report/report.hpp"
#include "report/swiss/words.hpp"
#include "swiss/outlook/prospects.hpp"

// How an outlook's chances and prospects are written.
namespace topboard::report {

// All that an outlook's answer tells of.
struct OutlookFacts {
    const swiss::Event& event;
    const std::vector<swiss::PendingGame>& pending;  // Those with an assumed result too.
    const swiss::Trials& trials;
    const swiss::Prospects& prospects;
    EventWords words;

    [[nodiscard]] std::string name(swiss::PlayerId player) const;  // As it is said.
    [[nodiscard]] std::string target() const;                      // "the top 3".
    // One that the trials gave. A few thousand samples are good only for whole percents.
    [[nodiscard]] std::string chance(double share) const;
    // If not, a sentence about the player's game must name its round.
    [[nodiscard]] bool has_one_open_game(swiss::PlayerId player) const {
        return has_one_game(trials.games, player);
    }
};

// One result of the own game of the player in focus, from that player's side.
struct OwnResult {
    const swiss::Prospect* prospect;
    swiss::Ending ending;  // Where only the outcome is told, its usual one.
    double likelihood;
};
std::vector<OwnResult> own_results(const OutlookFacts& facts);  // The best first.

// What a side says that it scored: a team's game points, or else the points of the round.
swiss::Points scored_in(const swiss::Event& event, const swiss::Ending& own);

Fraction millionths(double value);
std::string chance_text(double chance);  // Never 0 % or 100 %, which only a proof may say.

std::vector<Column> prospect_columns(const OutlookFacts& facts);  // Best, worst and chance.
std::vector<Cell> prospect_cells(const OutlookFacts& facts, const swiss::Prospect& prospect);
Object prospect_data(const swiss::Prospect& prospect);

// For the player in focus: `best_if` and `worst_if`, each with a result for every pending game.
Object examples_data(const OutlookFacts& facts, const swiss::Prospect& prospect);

Object joined(Object first, const Object& second);

}  // namespace topboard::report
