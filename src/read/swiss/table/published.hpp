#pragma once

#include <functional>

#include "read/options.hpp"
#include "read/reading/table.hpp"
#include "read/source.hpp"
#include "read/swiss/table/tiebreak_words.hpp"

namespace topboard::read {

using LegendMeaning = std::function<TieBreakMeaning(std::string_view words)>;

// Reads the points, and the tie-break columns with their legend.
void read_published(const Table& table, const Mapping& mapping, swiss::Event& event,
                    const LegendMeaning& meaning = meaning_of);

// Compares the results with the printed totals and with each other, and notes a file cut short.
void check_results(const Table& table, Source& source, const EventOptions& options,
                   swiss::Event& event);

void note_abrupt_end(const Table& table, const Grid& grid, swiss::Event& event);

}  // namespace topboard::read
