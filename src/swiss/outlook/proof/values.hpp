#pragma once

#include <map>
#include <tuple>
#include <vector>

#include "swiss/outlook/proof/gauge.hpp"

namespace topboard::swiss::proof {

// A tie-break's value, times a sign, is at most `ceiling` over `divisor`. As in a Figure, a divisor
// of 0 means undefined, and no game's result changes that.
struct ValueBound {
    Ceiling ceiling{};
    Amount divisor = 1;
};

// The setup with the tie-breaks that others take from opponents, such as AOB's Buchholz, added at
// the end of its list. A Gauge for ValueBounds must be made with it.
Setup with_inner_tiebreaks(Setup setup);

// Bounds on one player's value on one tie-break. With a sign of -1 a ceiling is a floor. A rule
// that is not known here is taken as able to give anything, so a new one is never bounded wrongly.
class ValueBounds {
public:
    explicit ValueBounds(Gauge& gauge) : gauge_(gauge), evaluator_(gauge.evaluator()) {}

    void forget() { known_.clear(); }  // Whenever the gauge's possible outcomes change.

    Sum score(PlayerId player, int sign);
    const ValueBound& value(std::size_t index, PlayerId player, int sign);  // Not for DE.

private:
    struct Question {
        std::size_t index;
        PlayerId player;
        int sign;
        bool operator<(const Question& other) const {
            return std::tie(player, index, sign) < std::tie(other.player, other.index, other.sign);
        }
    };

    ValueBound work_out(const Question& question);
    Ceiling opponents_scores(const Question& question, bool weighted);
    Ceiling cut_by_strength(const Question& question, Cut cut, bool voluntary_first);
    Ceiling round_of_opponent(const Question& question, int round, bool weighted);
    Ceiling koya(const Question& question);
    Ceiling opponents_values(const Question& question);
    Ceiling once_settled(const Question& question, Ceiling meanwhile);
    tuned::Figure figure(const Question& question);

    Gauge& gauge_;
    const Evaluator& evaluator_;
    std::map<Question, ValueBound> known_;
};

}  // namespace topboard::swiss::proof
