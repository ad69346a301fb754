#pragma once

#include <string>
#include <vector>

#include "topboard/swiss.hpp"

namespace topboard::test {

// A match is written "1 A B 1=00", with the first team's result on each board; or "3 B D +-"; or
// "1 E bye".
File teams_playing(const std::vector<std::string>& matches, int boards = 4);

// A has 4 match points and 7 game points, B 2 and 6½, C 4 and 6½, D 2 and 4, and E 3 and 6.
File five_teams();

}  // namespace topboard::test
