#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "read/swiss/trf_points.hpp"

// The scale that a TRF states: FIDE's record 162, JaVaFo's XXS, or bbpPairings's BBW and the like.
namespace topboard::read {

// "W 3.0    D 1.0", "W10.0" and "W=3" are all letters and points in turn.
std::vector<std::string_view> keys_and_points(std::string_view text);

class TrfScoring {
public:
    explicit TrfScoring(const std::vector<TrfRecord>& records);

    [[nodiscard]] bool is_stated() const { return line_ > 0; }
    [[nodiscard]] std::optional<swiss::Points> unknown_result() const;  // 162's X.
    void apply(swiss::Event& event) const;  // Once the players are read and linked.

private:
    void state(std::string_view record, const std::string& key, swiss::Points points);
    void apply(swiss::Event& event, bool follow_scale) const;

    std::map<std::string_view, swiss::Points> by_code_;  // By the narrowest codes of XXS.
    bool from_xxs_ = false;
    int line_ = 0;
};

}  // namespace topboard::read
