#pragma once

#include "read/reading/schema.hpp"
#include "read/swiss/table/notations.hpp"

// A table with a row for each player and a column for each round.
namespace topboard::read {

void guess_crosstable(const Table& table, Mapping& mapping);
Evidence weigh_crosstable(const Table& table, const Mapping& mapping);
Results read_crosstable(const Table& table, const Mapping& mapping, Source& source,
                        const ReadOptions& options);

// The rest serves a crosstable of teams too.

void guess_rounds_by_headings(const Table& table, Mapping& mapping);

// B is Black beside W, but White (blancs, blancas, beyaz) beside N or S.
char32_t letter_for_white(const CellRows& rows);

// For cells that do not all mirror: resolves shared ranks, and refuses a list's first page.
void mend_opponents(CellRows& rows, const Table& table, const swiss::Event& event);

}  // namespace topboard::read
