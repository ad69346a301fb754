#pragma once

#include <random>
#include <string>
#include <vector>

#include "support/files.hpp"
#include "topboard/swiss.hpp"

namespace topboard::test {

// Rounds are written "2w1 3b= 4w+ 5b? H", with TRF's letters for results and "?" for pending.
struct Entrant {
    std::string name;
    int rating = 0;
    std::string rounds{};
    std::string points{};  // As published.
    std::string rank{};
};

File trf(const std::vector<Entrant>& entrants, const std::string& records = "092 Swiss\n");

// The five players whom the documentation works through: Ada 2½, Ben 1, Cy 1½, Dee 2, Eve 2.
std::vector<Entrant> five_players();

struct RandomEvent {
    int players = 10;
    int rounds = 5;
    int pending = 0;  // Games of the last round.
    bool unplayed = true;
};
std::vector<Entrant> random_event(std::uint32_t seed, const RandomEvent& shape);

// One key of each row of the standings, in ranking order.
std::string column(const Answer& answer, std::string_view key);
const Value& row_numbered(const Value& rows, int number);

// Every player's value on one tie-break, by number; "-" where there is none.
std::string values(const File& file, const std::string& code, swiss::Options options = {});

// Ada beats Ben, loses to Cy, misses a round, and gives Dee two stones and wins. Those three end on
// 30, 31 and 27.
File four_at_go();

}  // namespace topboard::test
