#pragma once

#include <array>
#include <string_view>
#include <vector>

#include "core/text.hpp"

// The games of a PGN file, as the tags that matter to the standings. They point into its text.
namespace topboard::read {

enum class Tag {
    Event,
    Round,
    White,
    Black,
    Result,
    Date,
    EventDate,
    UtcDate,
    WhiteElo,
    BlackElo,
    WhiteFideId,
    BlackFideId,
    Termination,
    StudyName,
    EventRounds,
    Section,
    WhiteTitle,
    BlackTitle,
    WhiteTeam,
    BlackTeam,
    WhiteFed,
    BlackFed,
    Board,
};
constexpr std::array<std::string_view, 23> tag_names{
    "event",       "round",     "white",       "black",    "result",      "date",
    "eventdate",   "utcdate",   "whiteelo",    "blackelo", "whitefideid", "blackfideid",
    "termination", "studyname", "eventrounds", "section",  "whitetitle",  "blacktitle",
    "whiteteam",   "blackteam", "whitefed",    "blackfed", "board"};

struct PgnGame {
    int line = 0;
    std::array<std::string_view, tag_names.size()> tags{};  // One that is missing points nowhere.
    std::string_view last_word{};  // Of the moves, which end with the result.
    bool has_moves = false;

    [[nodiscard]] bool has(Tag tag) const {
        return tags[static_cast<std::size_t>(tag)].data() != nullptr;
    }
    // Empty if it is unknown.
    [[nodiscard]] std::string_view operator[](Tag tag) const {
        const std::string_view value = trim(tags[static_cast<std::size_t>(tag)]);
        return value == "?" || value == "-" ? std::string_view() : value;
    }
};

std::vector<PgnGame> pgn_games(std::string_view text);

}  // namespace topboard::read
