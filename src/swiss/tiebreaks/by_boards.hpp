#pragma once

#include "swiss/tiebreaks/tiebreak.hpp"

// Article 12: the tie-breaks that look at a team's boards.
namespace topboard::swiss {

// Splits each part of `placing` that is still level on that basis, and adds the steps. With
// `own_matches` a part is two teams, and only the matches between them count.
void split_by_boards(Placing& placing, const Crosstable& table, PlacingStep::Basis basis,
                     bool own_matches);

// A team's game points on each board, over all its rounds or only those against one opponent.
std::vector<Points> points_by_board(const Crosstable& table, PlayerId team,
                                    PlayerId against = nobody);

}  // namespace topboard::swiss
