#include "support/swiss_events.hpp"

#include <algorithm>
#include <numeric>

#include "core/format.hpp"
#include "core/text.hpp"

namespace topboard::test {

File trf(const std::vector<Entrant>& entrants, const std::string& records) {
    std::string text = "012 Test\n" + records;
    for (const Entrant& entrant : entrants) {
        text += say("001 {:4}      {:33} {:>4}{:28}{:>4} {:>4}", &entrant - entrants.data() + 1,
                    entrant.name, entrant.rating > 0 ? std::to_string(entrant.rating) : "", "",
                    entrant.points, entrant.rank);
        for (const std::string_view cell : words(entrant.rounds)) {
            const std::size_t digits = cell.size() < 3 ? 0 : cell.size() - 2;
            text += say("  {:>4} {} {}", digits == 0 ? "0000" : cell.substr(0, digits),
                        digits == 0 ? '-' : cell[digits], cell.back() == '?' ? ' ' : cell.back());
        }
        text += '\n';
    }
    return {"test.trf", text};
}

std::vector<Entrant> five_players() {
    return {{"Ada", 2000, "2w1 5b1 4w="},
            {"Ben", 1900, "1b0 3w1 5w0"},
            {"Cy", 1800, "4w= 2b0 U"},
            {"Dee", 1700, "3b= U 1b="},
            {"Eve", 1600, "U 1w0 2b1"}};
}

std::vector<Entrant> random_event(std::uint32_t seed, const RandomEvent& shape) {
    std::mt19937 random(seed);
    std::vector<Entrant> entrants;
    entrants.reserve(shape.players);
    for (int i = 0; i < shape.players; ++i)
        entrants.push_back({say("Player {}", static_cast<char>('A' + i)),
                            1400 + static_cast<int>(random() % 900)});
    for (int round = 1; round <= shape.rounds; ++round) {
        std::vector<int> waiting(shape.players);
        std::iota(waiting.begin(), waiting.end(), 0);
        std::shuffle(waiting.begin(), waiting.end(), random);
        for (int board = 0; !waiting.empty();) {
            const int white = waiting.back();
            waiting.pop_back();
            // The first boards are always games, so that every round counts.
            const bool may_skip = shape.unplayed && board > shape.pending;
            if (waiting.empty() || (may_skip && random() % 5 == 0)) {
                entrants[white].rounds += say(" {}", waiting.empty() ? 'U' : "HZF"[random() % 3]);
                continue;
            }
            const int black = waiting.back();
            waiting.pop_back();
            const std::size_t result = round == shape.rounds && board < shape.pending
                                           ? 6
                                           : random() % (may_skip && random() % 3 == 0 ? 6 : 3);
            entrants[white].rounds += say(" {}w{}", black + 1, "1=0+--?"[result]);
            entrants[black].rounds += say(" {}b{}", white + 1, "0=1-+-?"[result]);
            ++board;
        }
    }
    return entrants;
}

std::string column(const Answer& answer, std::string_view key) {
    std::vector<std::string> cells;
    for (const Value& row : answer.data()["standings"].items())
        cells.push_back(row[key].is_null() ? "-" : row[key].text());
    return join(cells, " ");
}

const Value& row_numbered(const Value& rows, int number) {
    for (const Value& row : rows.items())
        if (row["number"].number() == number) return row;
    throw std::out_of_range(say("no row has the number {}", number));
}

std::string values(const File& file, const std::string& code, swiss::Options options) {
    options.tiebreaks = code;
    const Answer answer = run(swiss::RankRequest{file, options});
    const Value& rows = answer.data()["standings"];
    std::vector<std::string> cells;
    for (int number = 1; number <= std::ssize(rows.items()); ++number) {
        const Value& value = row_numbered(rows, number)["values"].items().back();
        cells.push_back(value.is_null() ? "-" : value.text());
    }
    return join(cells, " ");
}

File four_at_go() {
    return {"go.json", R"({"topboard": 1, "game": "swiss", "settings": {"rules": "go"},
      "players": [{"id": "a", "name": "Ada", "start_score": 28}, {"id": "b", "name": "Ben", "start_score": 28},
                  {"id": "c", "name": "Cy", "start_score": 29}, {"id": "d", "name": "Dee", "start_score": 26}],
      "games": [{"round": 1, "white": "a", "black": "b", "result": "1-0"},
                {"round": 1, "white": "c", "black": "d", "result": "0-1"},
                {"round": 2, "white": "a", "black": "c", "result": "0-1"},
                {"round": 2, "white": "b", "black": "d", "result": "1-0"},
                {"round": 3, "white": "a", "result": "half-bye"},
                {"round": 3, "white": "b", "black": "c", "result": "1-0"},
                {"round": 4, "white": "a", "black": "d", "result": "1-0", "handicap": 2},
                {"round": 4, "white": "b", "black": "c", "result": "0-1"}]})"};
}

}  // namespace topboard::test
