#include "support/team_events.hpp"

#include <set>

#include "core/format.hpp"
#include "core/text.hpp"

namespace topboard::test {

File teams_playing(const std::vector<std::string>& matches, int boards) {
    std::set<std::string_view> names;
    std::vector<std::string> teams, rows;
    for (const std::string& match : matches) {
        const auto parts = words(match);
        names.insert(parts[1]);
        std::string rest = R"("result": "bye")";
        if (parts.size() == 4) {
            names.insert(parts[2]);
            std::vector<std::string> games;
            for (const char result : parts[3])
                games.push_back(say(R"({{"result": "{}"}})", result == '1'   ? "1-0"
                                                             : result == '0' ? "0-1"
                                                                             : "1/2-1/2"));
            rest = say(R"("away": "{}", {})", parts[2],
                       contains(parts[3], "-") ? say(R"("result": "{}")", parts[3])
                                               : say(R"("boards": [{}])", join(games, ",")));
        }
        rows.push_back(say(R"({{"round": {}, "home": "{}", {}}})", parts[0], parts[1], rest));
    }
    teams.reserve(names.size());
    for (const std::string_view name : names)
        teams.push_back(say(R"({{"id": "{0}", "name": "{0}"}})", name));
    return {
        "teams.json",
        say(R"({{"topboard": 1, "game": "swiss", "boards": {}, "teams": [{}], "matches": [{}]}})",
            boards, join(teams, ","), join(rows, ","))};
}

File five_teams() {
    return teams_playing({"1 A B 11=0", "1 C D ====", "1 E bye", "2 A C 001=", "2 E B 1110",
                          "2 D bye", "3 A E 1==1", "3 B D +-", "3 C bye"});
}

}  // namespace topboard::test
