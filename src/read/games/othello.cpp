// An .elo file has "%%" lines about the event, a "%_%" line for each player, and then the games:
//
//     %_%  900001, ARDEN, Ada, GBR,  3, 160, 1500
//     %Round: 1
//     900001 (40)>(24) 900002  B
#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/games/formats.hpp"
#include "read/games/othello_byes.hpp"
#include "read/games/plain_line.hpp"
#include "read/games/seating.hpp"
#include "read/swiss/games/knock_out.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/totals.hpp"
#include "read/swiss/written.hpp"

namespace topboard::read {
namespace {

struct EloGame {
    int line = 0, round = 0;
    swiss::PlayerId first = swiss::nobody;
    swiss::Pairing pairing{};
};

// A "+" marks a player who is new to the rating list.
std::string_view elo_id(std::string_view text) {
    text = trim(text);
    take_prefix(text, "+");
    while (text.size() > 1 && text.front() == '0') text.remove_prefix(1);
    return text;
}

class EloReader {
public:
    explicit EloReader(swiss::Event& event) : event_(event), seating_(event) {}

    void read_line(std::string_view text, int line) {
        if (take_prefix(text, "%_%"))
            read_player(text, line);
        else if (text.starts_with('%'))
            read_comment(trim(text.substr(std::min(text.find_first_not_of('%'), text.size()))));
        else if (!text.empty())
            read_game(trim(text.substr(0, text.find('%'))), line);
    }

    void finish() {
        if (!games_.empty() && games_.back().round == 0) find_rounds();
        for (const EloGame& game : games_) {
            if (game.round == 0)
                fail(Message("not-a-round", "this game comes before the first round's heading")
                         .remedy("put it under a line such as %Round: 1")
                         .at(game.line));
            seating_.seat_game(game.round, game.first, game.pairing, opposite(game.pairing.result),
                               game.line);
        }
        seating_.finish();
        for (swiss::Player& player : event_.players)
            player.published.values.resize(event_.columns.size());
        note_knock_out(added_games_, event_.notes);
        if (!against_discs_.empty())
            event_.notes.warn(Message("results-disagree",
                                      "The sign of a game does not fit its discs, and the sign is "
                                      "taken to say who won.")
                                  .remedy("Correct whichever is wrong.")
                                  .on_lines(against_discs_));
    }

private:
    void read_comment(std::string_view text) {
        const std::size_t colon = text.find(':');
        const std::string key = heading_key(text.substr(0, colon));
        const std::string_view value = colon == text.npos ? "" : trim(text.substr(colon + 1));
        if (key == "tournament") {
            event_.name = value;
        } else if (key == "date") {
            if (const auto date = parse_date(value))
                event_.start = DateReadings{date->day_first, date->day_first};
        } else if (key.starts_with("idname") && event_.players.empty()) {
            const auto names = split(text, ',');
            headings_.assign(names.begin(), names.end());
        } else if (key.starts_with("added") || key.starts_with("playoff") || names_knock_out(key)) {
            is_added_ = !games_.empty();
        } else if (const auto round = round_named(text); round > 0) {
            round_ = *round;
        }
    }

    void read_player(std::string_view text, int line) {
        constexpr std::size_t country = 3;
        const auto fields = split(text, ',');
        if (fields.size() < 2 || !is_digits(elo_id(fields[0])))
            fail(Message("unreadable-line", "{} is not a player of an .elo file", quote(trim(text)))
                     .remedy("write the id, surname and first name, with commas between them")
                     .at(line));
        std::string name(trim(fields[1]));
        if (fields.size() > 2 && !trim(fields[2]).empty()) name += say(", {}", trim(fields[2]));
        swiss::Player& player = seating_.enter(elo_id(fields[0]), std::move(name), line);
        if (fields.size() > country && !trim(fields[country]).empty())
            player.details.push_back({"federation", std::string(trim(fields[country]))});
        for (std::size_t at = country + 1; at < std::min(fields.size(), headings_.size()); ++at)
            read_figure(trim(headings_[at]), trim(fields[at]), player);
    }

    void read_figure(std::string_view heading, std::string_view text, swiss::Player& player) {
        const std::string key = heading_key(heading);
        if (is_any_of(key, {"score", "points"})) {
            player.published.points = parse_number(text);
        } else if (key == "rating") {
            player.rating = std::clamp(parse_integer(text).value_or(0), 0, 9999);
        } else if (key.starts_with("disc") || key.ends_with("bq") || key == "tiebreak") {
            const std::string code = key.starts_with("disc") ? "FOR"
                                     : key == "tiebreak"     ? ""
                                                             : "BQ";
            auto& columns = event_.columns;
            const std::size_t at = std::find_if(columns.begin(), columns.end(),
                                                [&](const auto& own) { return own.code == code; }) -
                                   columns.begin();
            if (at == columns.size()) columns.push_back({std::string(heading), "", code});
            player.published.values.resize(columns.size());
            player.published.values[at] = parse_number(text);
        }
    }

    // The sign says who won, since some events give a game of 32-32 to one side.
    void read_game(std::string_view text, int line) {
        const std::size_t sign = text.find_first_of("<=>");
        const auto left = words(text.substr(0, sign), " \t()");
        auto right = words(sign == text.npos ? "" : text.substr(sign + 1), " \t()");
        if (!right.empty() && right.back().size() == 1 && is_letter(right.back()[0]))
            right.pop_back();
        if (left.empty() || left.size() > 2 || left.size() != right.size()) refuse(text, line);
        EloGame game{line, round_};
        game.pairing.result = text[sign] == '>'   ? swiss::Result::Win
                              : text[sign] == '<' ? swiss::Result::Loss
                                                  : swiss::Result::Draw;
        if (left.size() == 2) {
            constexpr int most_discs = 100;  // On the larger board of ten by ten.
            const int own = parse_integer(left[1]).value_or(-1);
            const int other = parse_integer(right[0]).value_or(-1);
            if (own < 0 || other < 0 || own + other > most_discs) refuse(text, line);
            game.pairing.score = swiss::MatchScore{{own * 100}, {other * 100}};
        }
        if (is_added_) {
            ++added_games_;
            return;
        }
        const auto& score = game.pairing.score;
        if (score && score->own != score->other && score->result() != game.pairing.result)
            against_discs_.push_back(line);
        game.first = seating_.player(elo_id(left.front()), line);
        game.pairing.opponent = seating_.player(elo_id(right.back()), line);
        games_.push_back(game);
    }

    [[noreturn]] static void refuse(std::string_view text, int line) {
        fail(Message("not-a-result", "{} is not a game of an .elo file", quote(text))
                 .remedy("write it as in 101 (40)>(24) 102, or use the complete file if this one "
                         "is cut off")
                 .at(line));
    }

    // With no headings, a round ends where one of its players has another game.
    void find_rounds() {
        std::set<swiss::PlayerId> seated;
        int round = 1;
        for (EloGame& game : games_) {
            if (seated.contains(game.first) || seated.contains(game.pairing.opponent)) {
                seated.clear();
                ++round;
            }
            seated.insert({game.first, game.pairing.opponent});
            game.round = round;
        }
        event_.notes.add(Message("rounds-from-order",
                                 "The file names no rounds, so its games are put into {} in the "
                                 "order in which they are listed.",
                                 counted(round, "round")));
    }

    swiss::Event& event_;
    Seating seating_;
    // The usual ones, for a file that has no line to name them.
    std::vector<std::string> headings_{"ID",    "Name",       "First name", "Country",
                                       "score", "disc-count", "rating"};
    std::vector<EloGame> games_;
    int round_ = 0;
    bool is_added_ = false;  // The games from here on are those of finals and play-offs.
    int added_games_ = 0;
    std::vector<int> against_discs_;
};

}  // namespace

std::optional<swiss::Event> read_othello(const Source& source, const EventOptions& options) {
    std::string_view text = source.text();
    if (source.is_html() ||
        !(trim(text).starts_with("%_%") || contains(text, "\n%_%") || contains(text, " %_% ")))
        return std::nullopt;
    swiss::Event event{.source = "Othello rating file", .rules = "othello"};
    event.points_heading = "score";
    pick_event({""}, options, event.notes);
    EloReader reader(event);
    for (int line = 1; !text.empty(); ++line) reader.read_line(take_plain_line(text), line);
    reader.finish();
    restore_othello_byes(event, options.reading);
    compare_totals(event, options.reading);
    return event;
}

}  // namespace topboard::read
