#pragma once

#include <optional>
#include <string>
#include <vector>

#include "topboard/answer.hpp"

namespace topboard {

// Overrules what would be guessed about a file. Later releases add fields only at the end.
struct ReadingOptions {
    std::optional<int> table{};  // Which of the file's tables, from 1.
    std::string columns{};       // "round,black,white,result"; "-" skips a column.
    std::string schema{};        // The kind of table, where the columns leave that open.
    std::string totals{};        // "results" or "printed": which wins where they differ.
    std::vector<std::string> repair{};
    std::vector<std::string> no_repair{};
    std::string name{};  // The event's, in place of the one in the file.
};

// Says which game a file holds and how it is read, and ranks nothing. A table that cannot be read
// is no Error here: the answer shows it, so that the user can name its columns.
struct ReadRequest {
    File file{};
    ReadingOptions reading{};
    std::string game{};  // "swiss" or "bridge"; else whichever fits.
    std::optional<int> event{};
    std::string encoding{};
    std::string rules{};  // Results such as 2-1 are read as that game's.
};
Answer run(const ReadRequest& request);

}  // namespace topboard
