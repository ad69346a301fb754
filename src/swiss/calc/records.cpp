#include "swiss/calc/records.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "swiss/match_score.hpp"

namespace topboard::swiss {
namespace {

using Form = TypedRecord::Form;

bool counts_games(const CalcSettings& settings) {
    return settings.tiebreak.method->rate == game_win_rate;
}

// Points do not tell a win from three draws, nor anything of the games.
bool takes_points(const CalcSettings& settings) {
    return !counts_games(settings) && settings.tiebreak.method->rate != win_rate;
}

[[noreturn]] void refuse_record(std::string_view text, std::string_view field,
                                const CalcSettings& settings) {
    Message message =
        Message("not-a-record", "{} is not an opponent's record", quote(text)).in(field);
    if (counts_games(settings))
        fail(message.remedy("give their games won, lost and drawn, as in 7-3-0, or bye"));
    if (takes_points(settings))
        fail(
            message.remedy("give their wins, losses and draws, as in 3-1-0, or their points and "
                           "rounds, as in 9/4, or bye"));
    fail(message.remedy("give their wins, losses and draws, as in 3-1-0, or bye"));
}

std::optional<int> whole_count(const Fraction& value) {
    constexpr int most_games_a_round = 10;
    const auto whole = value.whole();
    if (!whole || *whole < 0 || *whole > limits::rounds * most_games_a_round) return std::nullopt;
    return static_cast<int>(*whole);
}

// "3-1", "3-1-0", or "3/1/0" as Pokémon's standings have it.
bool read_record(TypedRecord& typed, std::string text, const Scoring& scoring) {
    if (std::count(text.begin(), text.end(), '/') == 2)
        std::replace(text.begin(), text.end(), '/', '-');
    const auto score = parse_match_score(text);
    if (!score) return false;
    const auto won = whole_count(score->own.exact()), lost = whole_count(score->other.exact());
    if (!won || !lost || !whole_count(score->drawn) || *won + *lost + score->drawn == 0)
        return false;
    typed.record = {.won = *won,
                    .drawn = score->drawn,
                    .lost = *lost,
                    .points = scoring.win.exact() * *won + scoring.draw.exact() * score->drawn +
                              scoring.loss.exact() * *lost,
                    .games_won = *won,
                    .games_drawn = score->drawn,
                    .games_lost = *lost};
    typed.rounds = typed.record.rounds();
    return true;
}

bool read_points(TypedRecord& typed, std::string_view text) {
    const auto parts = split(text, '/');
    const auto points = parse_number(parts.front());
    if (parts.size() > 2 || !points || *points < 0 || *points > highest_printed_score) return false;
    typed.form = Form::Points;
    typed.record.points = *points;
    if (parts.size() == 1) return true;
    typed.rounds = parse_integer(trim(parts.back())).value_or(0);
    return typed.rounds > 0 && typed.rounds <= limits::rounds;
}

void add_record_detail(TypedRecord& typed, std::string_view detail, std::string_view field) {
    if (is_any_of(detail, {"left", "drop", "dropped"})) {
        typed.record.has_left = true;
        return;
    }
    if (detail != "bye")
        fail(Message("unknown-round-detail", "{} is not an option of a record", quote(detail))
                 .remedy("write it as in 3-1-0:bye if one of the wins was a bye, or 2-0:left if "
                         "they dropped")
                 .in(field));
    if (typed.form == Form::Points) return;
    if (typed.record.won == 0)
        fail(Message("bye-without-win", "{} has no win that could be a bye", quote(typed.text))
                 .remedy("count the bye among the wins")
                 .in(field));
    --typed.record.won;
    ++typed.record.byes;
}

TypedRecord parse_record(std::string_view text, std::string_view field,
                         const CalcSettings& settings) {
    TypedRecord typed{.text = std::string(text)};
    const std::string small = lower(trim(text));
    if (small == "bye" || small == "absent") {
        typed.form = small == "bye" ? Form::Bye : Form::Absent;
        return typed;
    }
    const auto parts = split(small, ':');
    if (!read_record(typed, std::string(parts.front()), settings.scoring) &&
        !(takes_points(settings) && read_points(typed, parts.front())))
        refuse_record(text, field, settings);
    for (std::size_t i = 1; i < parts.size(); ++i) add_record_detail(typed, trim(parts[i]), field);
    return typed;
}

// While a form is being filled in, its blank rows show how long the event is.
int length_of_event(const TypedRecords& player, const CalcSettings& settings) {
    return std::max(settings.rounds, static_cast<int>(player.rounds.size()) + player.blank_rounds);
}

}  // namespace

TypedRecords parse_records(Whose whose, std::vector<std::string> entries, std::string_view score,
                           const CalcSettings& settings) {
    // A record has no decimals, so every comma parts two of them. No space beside a dash does.
    for (std::string& item : entries) {
        std::replace(item.begin(), item.end(), ',', ' ');
        for (std::size_t at = item.find(" - "); at != std::string::npos; at = item.find(" - ", at))
            item.replace(at, 3, "-");
    }
    const EntryList list =
        checked_entries(whose, entries, "each opponent's record, as in 3-1-0 2-2 bye 1-3");
    TypedRecords player{.whose = whose, .blank_rounds = list.blank_at_end};
    for (const std::string& entry : list.entries)
        player.rounds.push_back(
            parse_record(entry, round_field(whose, player.rounds.size()), settings));
    if (!score.empty()) player.score = parse_score(score, score_field(whose));
    return player;
}

CalculatedRates calculate(const TypedRecords& player, const CalcSettings& settings) {
    CalculatedRates result;
    Contributions counted;
    for (const TypedRecord& typed : player.rounds) {
        const int round = static_cast<int>(result.records.size());
        Record& record = result.records.emplace_back(typed.record);
        // The rates that go by points ask only how many rounds there were.
        if (typed.form == Form::Points)
            record.lost = typed.rounds > 0 ? typed.rounds : length_of_event(player, settings);
        const Rate& rate = result.rates.emplace_back(
            typed.has_opponent()
                ? settings.tiebreak.method->rate(record, settings.scoring, settings.game)
                : Rate{});
        if (typed.has_opponent() || (typed.form == Form::Bye && settings.game.bye_is_opponent))
            counted.push_back({round, rate.value});
    }
    result.working = {mean_of(counted).value_or(0), std::move(counted)};
    return result;
}

void add_doubts(const TypedRecords& player, const CalculatedRates& result,
                const CalcSettings& settings, Notes& notes) {
    if (counts_games(settings)) return;
    const int rounds = length_of_event(player, settings);
    const bool scores_each_game = settings.rules->numbers == Numbers::ScoredGames;
    for (std::size_t i = 0; i < player.rounds.size(); ++i) {
        const TypedRecord& typed = player.rounds[i];
        if (!typed.has_opponent()) continue;
        const std::string field = round_field(player.whose, i);
        Record gone = result.records[i];
        gone.has_left = true;
        const Fraction most =
            settings.scoring.win.exact() * gone.rounds() * (scores_each_game ? 2 : 1);
        if (typed.rounds > rounds) {
            Message message("record-too-long", "{} is of {}, but the event has {}.",
                            quote(typed.text), counted(typed.rounds, "round"), rounds);
            notes.warn((scores_each_game
                            ? message.remedy("With two games in a round, give points and rounds, "
                                             "as in 9/3.")
                            : message.remedy("Count matches, not games, and enter every round."))
                           .in(field));
        } else if (gone.points > most) {
            notes.warn(Message("opponent-too-high",
                               "The {} in round {} is more than anyone can score in {}.",
                               with_halves(gone.points), i + 1, counted(gone.rounds(), "round"))
                           .remedy("Check it, the number of rounds and the points for a win.")
                           .in(field));
        } else if (gone.rounds() < rounds &&
                   settings.tiebreak.method->rate(gone, settings.scoring, settings.game).value !=
                       result.rates[i].value) {
            notes.warn(
                Message("may-have-left", "{} is of only {} of {} rounds.", quote(typed.text),
                        gone.rounds(), rounds)
                    .remedy("If they dropped, write {}:left, which caps their rate.", typed.text)
                    .in(field));
        }
    }
}

}  // namespace topboard::swiss
