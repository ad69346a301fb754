#pragma once

#include <optional>

#include "read/bridge/draft.hpp"
#include "read/bridge/typed_layout.hpp"
#include "read/bridge/typed_tricks.hpp"

namespace topboard::read {

// Whether the row names a pair or gives a result, as a title or a blank form's row does not.
bool is_table_row(const Row& row, const Layout& layout);

// Fills `line`, which has its board, from one row of typed travellers. The tricks are given back,
// since it takes the whole column to tell what they count.
std::optional<TypedTricks> read_typed_line(const Row& row, const Layout& layout, DraftLine& line,
                                           Draft& draft);

}  // namespace topboard::read
