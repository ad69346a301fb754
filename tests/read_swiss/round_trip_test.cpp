#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <numeric>
#include <random>

#include "events.hpp"

using namespace topboard;
using namespace topboard::test;

namespace {

using swiss::Result;

// Any pairings will do, since a reader knows no pairing rules.
swiss::Event random_event(unsigned seed, int players, int rounds) {
    std::mt19937 random(seed);
    swiss::Event event{.rounds = rounds};
    for (int id = 0; id < players; ++id)
        event.players.push_back(
            {.number = id + 1,
             .name = say("{}{} Arden", static_cast<char>('A' + id), id % 3 ? "el" : "o Van"),
             .rating = 2200 - 37 * id,
             .rounds = std::vector<swiss::Pairing>(rounds)});
    std::vector<int> order(players);
    std::iota(order.begin(), order.end(), 0);
    for (int round = 0; round < rounds; ++round) {
        std::shuffle(order.begin(), order.end(), random);
        const auto pairing = [&](int at) -> swiss::Pairing& {
            return event.players[order[at]].rounds[round];
        };
        int at = 0;
        for (; at + 3 < players; at += 2) {
            constexpr std::pair<Result, Result> results[] = {
                {Result::Win, Result::Loss},
                {Result::Draw, Result::Draw},
                {Result::Loss, Result::Win},
                {Result::ForfeitWin, Result::ForfeitLoss}};
            const auto [white, black] = results[at == 0 ? 0 : random() % 4];
            pairing(at) = {order[at + 1], white, swiss::Colour::White};
            pairing(at + 1) = {order[at], black, swiss::Colour::Black};
        }
        pairing(at).result = Result::PairingBye;
        pairing(at + 1).result = Result::HalfBye;
    }
    return event;
}

// Win, draw, loss, forfeit win, forfeit loss, pairing bye, half-point bye and absence.
struct Writing {
    std::string cells;    // With N for the opponent and C for the colour.
    std::string colours;  // White's letter and Black's.
};

std::string written_cell(const Writing& writing, const swiss::Pairing& pairing) {
    const std::vector<Result> order{Result::Win,        Result::Draw,        Result::Loss,
                                    Result::ForfeitWin, Result::ForfeitLoss, Result::PairingBye,
                                    Result::HalfBye,    Result::Absent};
    const auto index = std::find(order.begin(), order.end(), pairing.result) - order.begin();
    std::string cell;
    const std::string_view pattern = split(writing.cells, '|').at(index);
    for (const char c : pattern) {
        if (c == 'N')
            cell += std::to_string(pairing.opponent + 1);
        else if (c == 'C')
            cell += writing.colours[pairing.colour == swiss::Colour::Black];
        else
            cell += c;
    }
    return cell;
}

std::string written_table(const swiss::Event& event, const Writing& writing,
                          const std::string& gap) {
    std::string text = "No." + gap + "Name" + gap + "Rtg";
    for (int round = 1; round <= event.rounds; ++round) text += say("{}R{}", gap, round);
    for (const swiss::Player& player : event.players) {
        text += say("\n{}{}{}{}{}", player.number, gap, player.name, gap, player.rating);
        for (const swiss::Pairing& pairing : player.rounds)
            text += gap + written_cell(writing, pairing);
    }
    return text + "\n";
}

std::string written_list(const swiss::Event& event, const std::string& gap) {
    const Writing results{"1-0|½-½|0-1|+/-|-/+|1|½|0", ""};
    std::string text = join({"Round", "White", "Black", "Result"}, gap) + "\n";
    for (int round = 0; round < event.rounds; ++round) {
        for (const swiss::Player& player : event.players) {
            const swiss::Pairing& own = player.rounds[round];
            if (own.colour == swiss::Colour::Black) continue;
            const std::string other =
                own.opponent == swiss::nobody ? "bye" : event.players[own.opponent].name;
            text +=
                join({std::to_string(round + 1), player.name, other, written_cell(results, own)},
                     gap) +
                "\n";
        }
    }
    return text;
}

// What every notation keeps: who met whom, the result, and the colours of games that were played.
std::vector<std::string> essentials(const swiss::Event& event, bool colours) {
    std::vector<std::string> rows;
    for (const swiss::Player& player : event.players) {
        std::string row = player.name;
        for (const swiss::Pairing& own : player.rounds) {
            const Result result = own.result == Result::FullBye   ? Result::PairingBye
                                  : own.result == Result::ZeroBye ? Result::Absent
                                                                  : own.result;
            row += say(" {}/{}/{}",
                       own.opponent == swiss::nobody ? "" : event.players[own.opponent].name,
                       static_cast<int>(result),
                       colours && is_game(result) ? static_cast<int>(own.colour) : 0);
        }
        rows.push_back(row);
    }
    std::sort(rows.begin(), rows.end());
    return rows;
}

RC_GTEST_PROP(RoundTrip, AnEventReadsBackTheSameInEveryNotation, (unsigned seed)) {
    const auto event = random_event(seed, *rc::gen::inRange(4, 13), *rc::gen::inRange(2, 5));
    const std::string gap = *rc::gen::element<std::string>(";", "\t", ",", " | ", "   ", " ");
    for (const Writing& writing : std::vector<Writing>{{"NC1|NC½|NC0|NC+|NC-|-1|-½|-0", "wb"},
                                                       {"NC2|NC1|NC0|NC+|NC-|-2|-1|0", "ws"},
                                                       {"2/NC|1/NC|0/NC|+/NC|-/NC|2/0|1/0|-", "wz"},
                                                       {"WN|DN|LN|XN|FN|B---|H---|U---", ""},
                                                       {"+CN|=CN|-CN|+FN|-FN|+PAB|=HPB|--", "WB"},
                                                       {"+ NC|= NC|- NC|> NC|< NC|EXE|=|.", "BN"},
                                                       {"N:W|N:D|N:L|N:+|N:-|0:W|0:D|0:", ""}}) {
        const std::string text = written_table(event, writing, gap);
        RC_LOG() << text;
        const bool colours = !writing.colours.empty();
        RC_ASSERT(essentials(event_of(text), colours) == essentials(event, colours));
    }
    const std::string list = written_list(event, gap == " " ? "  " : gap);
    RC_LOG() << list;
    RC_ASSERT(essentials(event_of(list), true) == essentials(event, true));
}

}  // namespace
