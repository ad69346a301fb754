// Line n of a .t file is player n: "Arden, Ada 1500 2 3 0; 412 350 50; class A; rrank 1 1 2 1".
// That is a name, a rating and the opponents; the player's own scores; and any number of extras.
#include <algorithm>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/games/formats.hpp"
#include "read/games/plain_line.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/mirror.hpp"
#include "read/swiss/players.hpp"
#include "swiss/crosstable.hpp"

namespace topboard::read {
namespace {

struct TshLine {
    std::string name{};
    int rating = 0;
    std::vector<int> opponents{}, scores{};
    std::vector<std::string> extras{};

    // What follows the extra's name; nothing if the line has no such extra.
    [[nodiscard]] std::optional<std::vector<std::string_view>> extra(std::string_view key) const {
        for (const std::string_view field : extras) {
            if (!field.starts_with(key)) continue;
            const auto parts = words(field);
            if (parts[0] == key) return std::vector(parts.begin() + 1, parts.end());
        }
        return std::nullopt;
    }
};

bool is_tsh_comment(std::string_view line) { return line.empty() || line.starts_with('#'); }

std::optional<TshLine> parse_tsh_line(std::string_view text) {
    const auto fields = split(text, ';');
    if (fields.size() < 2) return std::nullopt;
    const auto head = words(fields[0]);
    std::size_t rating = head.size();
    while (rating > 0 && is_digits(head[rating - 1]) && parse_integer(head[rating - 1])) --rating;
    if (rating == 0 || rating == head.size()) return std::nullopt;
    const std::string_view name = text.substr(0, head[rating].data() - text.data());
    // A colon comes before the player's id on a ratings site.
    TshLine line{std::string(trim(name.substr(0, name.find(':', 1)))), rating_in(head[rating])};
    for (std::size_t at = rating + 1; at < head.size(); ++at)
        line.opponents.push_back(parse_integer(head[at]).value_or(0));
    for (const std::string_view word : words(fields[1])) {
        const auto score = parse_integer(word);
        if (!score || std::abs(*score) > swiss::MatchScore::highest) return std::nullopt;
        line.scores.push_back(*score);
    }
    for (std::size_t at = 2; at < fields.size(); ++at) {
        const std::string_view field = trim(fields[at]);
        if (field.empty()) continue;
        if (!is_letter(field[0])) return std::nullopt;
        line.extras.emplace_back(field);
    }
    return line;
}

// At least half of its first lines have that form, and some have an opponent.
bool is_tsh(std::string_view text) {
    constexpr int lines_tried = 8;
    constexpr std::size_t bytes_tried = 40'000;
    text = text.substr(0, bytes_tried);
    if (!contains(text, ";")) return false;
    int tried = 0, fitting = 0, paired = 0;
    while (!text.empty() && tried < lines_tried) {
        const std::string written = take_plain_line(text);
        if (is_tsh_comment(written)) continue;
        ++tried;
        const auto line = parse_tsh_line(written);
        fitting += line.has_value();
        paired += line && !line->opponents.empty();
    }
    return paired > 0 && fitting * 2 >= tried;
}

// Against opponent 0 the score is the spread, whose sign tells a bye from a forfeit.
swiss::Pairing tsh_round(const TshLine& line, std::size_t round) {
    using swiss::Result;
    swiss::Pairing pairing{.result = Result::Pending};
    if (round < line.scores.size())
        pairing.score = swiss::MatchScore{swiss::Points{100} * line.scores[round]};
    if (line.opponents[round] > 0)
        pairing.opponent = line.opponents[round];
    else if (!pairing.score)
        pairing.result = line.extra("off") ? Result::Absent : Result::PairingBye;
    else
        pairing.result = line.scores[round] > 0   ? Result::PairingBye
                         : line.scores[round] < 0 ? Result::ForfeitLoss
                                                  : Result::ZeroBye;
    return pairing;
}

void enter_tsh_player(const TshLine& line, int line_number, swiss::Event& event) {
    const int number = static_cast<int>(event.players.size()) + 1;
    swiss::Player& player = add_player(event, number, line_number);
    player.name = line.name;
    player.rating = line.rating;
    player.start_number = number;
    if (const auto prize_class = line.extra("class"); prize_class && !prize_class->empty())
        player.details.push_back({"class", std::string(prize_class->front())});
    check_round_limit(line.opponents.size(), line_number);
    if (line.scores.size() > line.opponents.size())
        fail(Message("score-without-opponent", "{} has {} and only {}", player.name,
                     counted(std::ssize(line.scores), "score"),
                     counted(std::ssize(line.opponents), "opponent"))
                 .remedy("give a rating, and then an opponent for each score, with 0 for a bye")
                 .at(line_number));
    for (std::size_t round = 0; round < line.opponents.size(); ++round)
        player.rounds.push_back(tsh_round(line, round));
    event.rounds = std::max(event.rounds, static_cast<int>(player.rounds.size()));
}

// Each line has only its own side of a game's score.
void join_tsh_scores(swiss::Event& event) {
    for (swiss::Player& player : event.players) {
        for (int round = 0; round < event.rounds; ++round) {
            swiss::Pairing& own = player.rounds[round];
            if (own.opponent == swiss::nobody || !own.score) continue;
            const swiss::Player& other = event.players[own.opponent];
            if (!other.rounds[round].score)
                fail(Message("half-a-score", "in round {} {} has a score and {} has none",
                             round + 1, with_line(player), with_line(other))
                         .remedy("give both, or use the complete file if this one is cut off")
                         .at(other.line));
            own.score->other = other.rounds[round].score->own;
            own.result = own.score->result();
        }
    }
}

// "rrank" has the rank before round 1 and after each round, as far as tsh has worked them out. It
// is that of the present standings only if it goes just as far as the results. It stops
// where a player leaves.
void read_tsh_ranks(const std::vector<TshLine>& lines, swiss::Event& event) {
    const auto played = played_rounds(event);
    if (played.empty()) return;
    const int last = played.back();
    std::vector<int> ranks;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        const auto written = lines[at].extra("rrank");
        const swiss::Pairing& latest = event.players[at].rounds[last - 1];
        const bool is_current = written && std::ssize(*written) == last + 1;
        if (latest.result == swiss::Result::Pending || (!is_current && is_game(latest.result)))
            return;
        ranks.push_back(is_current ? parse_integer(written->back()).value_or(0) : 0);
    }
    for (std::size_t at = 0; at < lines.size(); ++at)
        if (ranks[at] > 0) event.players[at].published.rank = ranks[at];
}

}  // namespace

std::optional<swiss::Event> read_tsh(const Source& source, const EventOptions& options) {
    std::string_view text = source.text();
    if (source.is_html() || !is_tsh(text)) return std::nullopt;
    swiss::Event event{.source = "tsh file", .rules = "scrabble"};
    pick_event({""}, options, event.notes);
    std::vector<TshLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::string written = take_plain_line(text);
        if (is_tsh_comment(written)) continue;
        auto line = parse_tsh_line(written);
        if (!line)
            fail(Message("unreadable-line", "{} is not a player's line of a tsh file",
                         quote(written))
                     .remedy("write a name, a rating and the opponents, then a semicolon and the "
                             "scores, or use the complete file if this one is cut off")
                     .at(number));
        enter_tsh_player(*line, number, event);
        lines.push_back(std::move(*line));
    }
    if (!source.text().ends_with('\n') && lines.back().extras.empty())
        event.notes.warn(Message("cut-off",
                                 "The file stops in the scores of {}, so it may be cut off.",
                                 event.players.back().name)
                             .at(event.players.back().line));
    link_opponents(event);
    join_tsh_scores(event);
    read_tsh_ranks(lines, event);
    return event;
}

}  // namespace topboard::read
