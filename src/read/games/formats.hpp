#pragma once

#include <optional>

#include "read/options.hpp"
#include "read/source.hpp"

// The files that the programs of other games write. Each implies its game. A reader gives nothing
// for a file of another kind, and throws for a faulty one of its own kind.
namespace topboard::read {

// The .tdf of Pokémon's Tournament Operations Manager.
std::optional<swiss::Event> read_pokemon(const Source& source, const EventOptions& options);

// Netrunner's JSON, from Cobra, NRTM or Aesop's Tables.
std::optional<swiss::Event> read_netrunner(const Source& source, const EventOptions& options);

// The .t file of one division, from the Scrabble program tsh.
std::optional<swiss::Event> read_tsh(const Source& source, const EventOptions& options);

// The .elo file that Othello events send in for rating.
std::optional<swiss::Event> read_othello(const Source& source, const EventOptions& options);

// An EGF table or a wall list, with cells such as 12+/w0, as text, a web page or a workbook.
std::optional<swiss::Event> read_go_table(Source& source, const EventOptions& options);

}  // namespace topboard::read
