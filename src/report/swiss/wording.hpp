#pragma once

#include <string>
#include <string_view>

#include "report/report.hpp"
#include "report/swiss/words.hpp"
#include "swiss/pending.hpp"
#include "swiss/standings.hpp"
#include "swiss/tiebreaks/tiebreak.hpp"

// The words and figures that every Swiss answer shares.
namespace topboard::report {

std::string shown(swiss::Points points);  // "3½".
// "12½", "55.56 %", "+23". Where it has decimals, it has so many `places`.
std::string shown(const std::optional<Fraction>& value, const swiss::Tiebreak& tiebreak,
                  int places = 2);
// "13½ to 13", with the decimals that it takes to show a difference.
std::string told_apart(const Fraction& first, const Fraction& second,
                       const swiss::Tiebreak& tiebreak);
std::string points_phrase(swiss::Points points);  // "1 point", "3½ points".
Cell figure(swiss::Points points, Mark mark = Mark::None);
Cell figure(const std::optional<Fraction>& value, const swiss::Tiebreak& tiebreak,
            Mark mark = Mark::None);
Value number(swiss::Points points);

std::string_view words_for(swiss::Result result);            // "half-point bye".
std::string_view key_for(swiss::Result result);              // "half-bye".
std::string_view words_for(swiss::Outcome outcome);          // "1-0".
std::string_view code_off_list(swiss::Criterion criterion);  // "PTS", "PLAY-OFF" or "LOTS".
Value key_for(swiss::Fate fate);                             // null, "low" or "high".
std::string scale_of(const swiss::Scoring& scoring);         // "3-1-0".

// "win 2-1", "half-point bye".
std::string result_in_words(const swiss::Pairing& pairing, const EventWords& words);

// Why an unplayed round is worth what it is, with the rule that says so.
std::string why_dummy(const swiss::Dummy& dummy, const swiss::Unplayed& round,
                      const swiss::RuleSet& rules, const swiss::Scoring& scoring);

// "Cut as the lowest."; empty for a round that counts. `by_exception`: 16.5 chose it.
std::string why_cut(swiss::Fate fate, bool by_exception);

// A name as it is said, for sentences: "Arden, Ada" becomes "Ada Arden".
std::string spoken(const swiss::Player& player);
std::string spoken(const swiss::Event& event, swiss::PlayerId player);  // A team's stays as it is.

std::vector<std::string> spoken(const swiss::Event& event,
                                const std::vector<swiss::PlayerId>& players);
std::string some_of(const swiss::Event& event,  // "Ada, Ben, Cy, Dee and 12 more".
                    const std::vector<swiss::PlayerId>& players);

std::string heading_of(const swiss::Event& event, const swiss::Tiebreak& tiebreak);  // "BH/C1".

// "points", and then the name of each tie-break.
std::vector<std::string> criteria_names(const swiss::Setup& setup, const EventWords& words);

std::string sentences(const std::vector<std::string>& parts);  // Those that are not empty, joined.

}  // namespace topboard::report
