#pragma once

#include <map>
#include <string_view>
#include <vector>

#include "swiss/event.hpp"

// The records of a TRF that say what rounds are worth.
namespace topboard::read {

struct TrfRecord {
    std::string_view text;  // The whole line.
    int line = 0;
    [[nodiscard]] std::string_view code() const { return text.substr(0, 3); }
};

// The first with that code, or null.
const TrfRecord* find_record(const std::vector<TrfRecord>& records, std::string_view code);

// Finds an event's players, or its teams, by the numbers that records give.
class TrfNumbers {
public:
    TrfNumbers(const swiss::Event& event, std::string_view noun);

    [[nodiscard]] swiss::PlayerId find(std::string_view number, int line) const;
    // Those that a record lists from this column on.
    [[nodiscard]] std::vector<swiss::PlayerId> listed_in(const TrfRecord& record, int column) const;

private:
    std::string_view noun_;
    std::map<int, swiss::PlayerId> ids_;
};

// Each looks at its own kinds among the records, once the players are read and linked. In a team
// event these records name teams.
void apply_trf_byes(swiss::Event& event, const std::vector<TrfRecord>& records);     // 240.
void apply_trf_unusual(swiss::Event& event, const std::vector<TrfRecord>& records);  // 299.

// The round in these columns, from 1; 0 if they are blank.
int trf_round_number(const TrfRecord& record, int first, int last);

// Refuses what is not a number of points.
swiss::Points trf_points(std::string_view text, int line);

}  // namespace topboard::read
