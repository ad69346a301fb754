#pragma once

// Swiss tournaments and round robins. Each field takes what the flag of the same name takes, and an
// empty one means the default. Later releases add fields only at the end of a struct.

#include <optional>
#include <string>
#include <vector>

#include "topboard/answer.hpp"
#include "topboard/reading.hpp"

namespace topboard::swiss {

// One player's Buchholz, from their rounds as typed.
struct CalcRequest {
    std::vector<std::string> entries{};  // "3.5", "bye", "forfeit-win:2.5", "2:left2".
    std::string score{};
    std::optional<int> rounds{};
    std::string tiebreak{};
    std::optional<int> cut_low{};
    std::optional<int> cut_high{};
    std::vector<std::string> rival{};
    std::string rival_score{};
    std::string rules{};
    std::string scoring{};
    bool no_cut_exception = false;
    std::string preset{};
    std::vector<std::string> setting{};  // "floor=0.33".
};

// How to read and rank a file.
struct Options {
    std::string rules{};
    std::string tiebreaks{};  // "BH/C1,BH,SB".
    std::string scoring{};    // "3,1,0".
    bool no_cut_exception = false;
    std::optional<int> round{};
    std::string system{};
    std::optional<int> event{};
    std::string encoding{};
    ReadingOptions reading{};
    // Changes to the event. The file itself is never altered.
    std::vector<std::string> correct{};   // "3:12-7=0-1": the round, the players and the result.
    std::vector<std::string> play_off{};  // "7,12": players level on points, best first.
    std::vector<std::string> lots{};      // "7,12": players level on everything, best first.
    std::vector<std::string> merge{};     // "Jon Smith=John Smith": the second name is kept.
    std::vector<std::string> setting{};   // "floor=0.33": where a game's programs differ.
    // For a team event.
    std::string primary{};        // "mp" or "gp".
    std::string match_scoring{};  // "2,1,0".
    bool players = false;         // The individuals, in place of their teams.
};

struct RankRequest {
    File file{};
    Options options{};
    bool crosstable = false;
    std::vector<std::string> assume{};  // "12-7=1-0".
    std::string only{};                 // "rating<1800 and sex=w".
    std::string teams_by{};             // "club".
    std::optional<int> best{};
    // A board prize in a team event.
    std::optional<int> board{};
    std::optional<int> least_games{};
    std::string board_by{};  // "performance", "points" or "percentage".
};

struct ExplainRequest {
    File file{};
    std::string who{};
    std::string rival{};
    Options options{};
    std::vector<std::string> assume{};
};

struct CheckRequest {
    File file{};
    Options options{};
};

struct OutlookRequest {
    File file{};
    std::string who{};
    Options options{};
    std::vector<std::string> assume{};
    std::optional<int> top{};
    std::optional<int> samples{};
    std::optional<int> seed{};
    std::optional<int> threads{};
    bool exact = false;
    std::string draw_rate{};  // A percentage.
};

// Who gets which prize. The list is a table headed Prize, Amount and For: a file, or else its text.
struct PrizesRequest {
    File file{};
    File prizes{};
    Options options{};
    std::string share{};  // "equal", "hort", "tiebreak" or "us".
    std::string minimum{};
    bool pay_withdrawn = false;
    std::string who{};
    std::string prize_list{};
    std::vector<std::string> assume{};
};

// The tie-breaks and rule sets that there are.
struct TiebreaksRequest {};

Answer run(const CalcRequest& request);
Answer run(const RankRequest& request);
Answer run(const ExplainRequest& request);
Answer run(const CheckRequest& request);
Answer run(const OutlookRequest& request, const Progress& progress = {});
Answer run(const PrizesRequest& request);
Answer run(const TiebreaksRequest& request);

}  // namespace topboard::swiss
