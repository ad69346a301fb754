#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "bridge/history/log.hpp"
#include "bridge/session.hpp"
#include "read/grid/grid.hpp"
#include "topboard/answer.hpp"

namespace topboard::read {

// A result file, or a player's log: a row for each session, with its date, boards, percentage and
// perhaps partner. Without an `order`, a log's date such as 01/02/2026 is an Error unless its other
// dates show which it is.
std::variant<std::vector<bridge::Session>, bridge::Log> read_sessions_or_log(
    const File& file, std::string_view encoding, std::optional<bridge::DateOrder> order,
    std::optional<int> event = {});

bool has_log_headings(const Grid& grid);

}  // namespace topboard::read
