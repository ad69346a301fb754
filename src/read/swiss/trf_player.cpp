#include "read/swiss/trf_player.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/players.hpp"

namespace topboard::read {
namespace {

using swiss::Result;

constexpr int name_column = 15, name_end = 47, first_round_column = 90, round_width = 10;

struct TrfResult {
    char letter;
    std::optional<Result> with_opponent;
    Result alone;
    bool old_style = false;  // When alone.
};

constexpr TrfResult trf_results[] = {
    {'1', Result::Win, Result::PairingBye, true},
    {'0', Result::Loss, Result::Absent},
    {'=', Result::Draw, Result::HalfBye, true},
    {' ', Result::Pending, Result::Absent},
    {'+', Result::ForfeitWin, Result::PairingBye, true},
    {'-', Result::ForfeitLoss, Result::Absent},
    {'z', Result::Pending, Result::ZeroBye},  // Lichess writes a game in progress so.
    {'h', {}, Result::HalfBye},
    {'u', {}, Result::PairingBye},
    {'f', {}, Result::FullBye},
    {'w', Result::Win, Result::PairingBye, true},
    {'d', Result::Draw, Result::HalfBye, true},
    {'l', Result::Loss, Result::Absent},
    {'*', Result::Pending, Result::Absent},
    {'?', Result::Pending, Result::Absent},
};

// A line with one byte to a character, so that columns can be counted. Everything after the name
// may stand `shift` columns off, because some writers pad names by bytes or let long ones overflow.
struct TrfLine {
    std::string_view columns;
    int shift = 0;

    [[nodiscard]] int width() const { return static_cast<int>(columns.size()) - shift; }
    [[nodiscard]] char at(int column) const {
        return column <= width() ? columns[column + shift - 1] : ' ';
    }
    [[nodiscard]] std::string_view field(int first, int last) const {
        return trf_field(columns, first + shift, last + shift);
    }
    [[nodiscard]] std::string_view rating() const { return field(49, 52); }
    [[nodiscard]] std::string_view points() const { return field(80, 84); }
    [[nodiscard]] std::string_view rank() const { return field(86, 89); }
};

bool is_ascii_line(std::string_view line) {
    unsigned char bits = 0;
    for (const char c : line) bits |= static_cast<unsigned char>(c);
    return bits < 0x80;
}

bool rating_lines_up(const TrfLine& line) {
    return line.at(48) == ' ' && line.at(53) == ' ' &&
           (line.rating().empty() || is_digits(line.rating()));
}

bool score_lines_up(const TrfLine& line) {
    return line.at(85) == ' ' &&
           line.points().find_first_not_of("0123456789.,-") == std::string_view::npos &&
           (line.rank().empty() || is_digits(line.rank()));
}

// The round whose ten columns begin at `start`.
std::optional<swiss::Pairing> trf_round(const TrfLine& line, int start, TrfRounds& style) {
    for (const int gap : {0, 1, 6, 8})
        if (line.at(start + gap) != ' ') return std::nullopt;
    int opponent = 0;
    for (const char digit : line.field(start + 2, start + 5)) {
        if (!is_digit(digit)) return std::nullopt;
        opponent = opponent * 10 + (digit - '0');
    }
    const auto small = [](char c) { return is_letter(c) ? static_cast<char>(c | 0x20) : c; };
    const char colour = small(line.at(start + 7)), letter = small(line.at(start + 9));
    const bool black = colour == 'b' || colour == 's';
    if (colour != 'w' && !black && colour != '-' && colour != ' ') return std::nullopt;
    for (const TrfResult& row : trf_results) {
        if (row.letter != letter) continue;
        if (opponent == 0 && style.has_teams && row.old_style && row.alone == Result::PairingBye)
            return swiss::Pairing{.result = Result::ForfeitWin};
        if (opponent == 0) {
            style.old_style = style.old_style || row.old_style;
            return swiss::Pairing{.result = row.alone};
        }
        if (!row.with_opponent) break;
        using enum swiss::Colour;
        swiss::Pairing game{opponent, *row.with_opponent, black ? Black : None};
        if (colour == 'w') game.colour = White;
        if (letter == '?' && style.unknown_worth) {
            game.result = Result::Draw;
            game.unusual = style.unknown_worth;
            style.unknown = true;
        }
        return game;
    }
    return std::nullopt;
}

// Reads rounds until one cannot be read. True if all could.
bool read_trf_rounds(const TrfLine& line, swiss::Player& player, TrfRounds& style) {
    player.rounds.clear();
    player.rounds.reserve(std::min(std::max(line.width() - 80, 0) / round_width, 32));
    for (int start = first_round_column; start <= line.width(); start += round_width) {
        const auto pairing = trf_round(line, start, style);
        if (!pairing) return false;
        check_round_limit(player.rounds.size() + 1, player.line);
        player.rounds.push_back(*pairing);
    }
    return true;
}

// Finds the shift at which `fits` holds: none, else that of padding by bytes, else the smallest.
template <typename Fits>
bool find_shift(TrfLine& line, int extra_bytes, Fits fits) {
    constexpr int most = name_end - name_column;
    const auto at = [&](int shift) {
        line.shift = shift;
        return fits();
    };
    if (at(0) || at(-std::min(extra_bytes, most))) return true;
    for (int shift = 1; shift < round_width; ++shift)
        if (at(-shift) || at(shift)) return true;
    line.shift = 0;
    if (line.field(name_end, name_end + 1).empty()) return false;
    for (int shift = round_width; shift <= most; ++shift)  // The name overflows.
        if (at(shift)) return true;
    line.shift = 0;
    return false;
}

std::string trf_name(std::string_view text, int shift) {
    std::string name;
    for (int column = 1; column <= name_end + shift && !text.empty(); ++column) {
        const char32_t c = take_character(text);
        if (column >= name_column) append_character(name, c == U'\u00A0' ? U' ' : c);
    }
    return std::string(trim(name));
}

[[noreturn]] void fail_on_layout(const TrfLine& line, swiss::Player& player) {
    TrfRounds style;
    if (!rating_lines_up(line) || !score_lines_up(line) || read_trf_rounds(line, player, style))
        fail(Message("trf-columns",
                     "this player's columns do not line up: a TRF has the rating in columns 49 to "
                     "52 and the points in 81 to 84")
                 .remedy("use the file as the pairing program wrote it")
                 .at(player.line));
    const int round = static_cast<int>(player.rounds.size());
    const int start = first_round_column + round * round_width;
    fail(Message("unreadable-round", "round {} reads {}", round + 1,
                 quote(line.field(start, start + round_width - 1)))
             .remedy("give an opponent, a colour and a result in columns {} to {}, such as \"  12 "
                     "w 1\" or \"0000 - H\"",
                     start + 2, start + 9)
             .at(player.line));
}

// The year of "1998/04/23", "23.04.1998" or "1998".
std::string_view trf_birth_year(std::string_view date) {
    for (const std::string_view part : words(date, "/.- "))
        if (part.size() == 4 && is_digits(part) && part >= "1800") return part;
    return {};
}

void read_trf_details(const TrfLine& line, swiss::Player& player) {
    const auto add = [&](const char* name, std::string_view text) {
        if (!text.empty() && text != "-") player.details.push_back({name, std::string(text)});
    };
    // These two stand before the name, so they are never shifted.
    add("sex", trf_field(line.columns, 10, 10));
    add("title", trf_field(line.columns, 11, 13));
    add("federation", line.field(54, 56));
    add("birth_year", trf_birth_year(line.field(70, 79)));
}

}  // namespace

std::string one_byte_each(std::string_view line) {
    std::string columns;
    while (!line.empty()) {
        const char32_t c = take_character(line);
        columns += c < 0x80 ? static_cast<char>(c) : c == U'\u00A0' ? ' ' : c == U'½' ? '=' : '_';
    }
    return columns;
}

std::string_view trf_field(std::string_view line, int first, int last) {
    if (first > std::ssize(line)) return {};
    return trim(line.substr(first - 1, last - first + 1));
}

std::string_view trf_field_from(std::string_view line, int first) {
    return trf_field(line, first, static_cast<int>(line.size()));
}

void add_trf_player(swiss::Event& event, std::string_view text, int line_number,
                    TrfRounds& rounds) {
    const bool ascii = is_ascii_line(text);
    const std::string narrowed = ascii ? std::string() : one_byte_each(text);
    TrfLine line{ascii ? text : trim(narrowed)};

    const int number = parse_integer(line.field(4, 8)).value_or(0);
    if (number < 1 || line.at(9) != ' ')
        fail(Message("trf-columns",
                     "columns 5 to 8 should hold the player's start number, but have {}",
                     quote(line.field(4, 9)))
                 .remedy("use the file as the pairing program wrote it")
                 .at(line_number));
    swiss::Player& player = add_player(event, number, line_number);
    TrfRounds style;
    const auto fits = [&] {
        style = rounds;
        return rating_lines_up(line) && score_lines_up(line) &&
               read_trf_rounds(line, player, style);
    };
    if (!find_shift(line, static_cast<int>(text.size() - line.columns.size()), fits))
        fail_on_layout(line, player);

    player.name = ascii ? std::string(trf_field(text, name_column, name_end + line.shift))
                        : trf_name(text, line.shift);
    if (player.name.empty()) player.name = say("No. {}", number);
    player.start_number = number;
    player.rating = parse_integer(line.rating()).value_or(0);
    if (const std::string_view id = line.field(58, 68); id != "0") player.fide_id = id;
    player.published.points = parse_number(line.points());
    if (const int rank = parse_integer(line.rank()).value_or(0); rank > 0)
        player.published.rank = rank;
    event.rounds = std::max(event.rounds, static_cast<int>(player.rounds.size()));
    read_trf_details(line, player);
    rounds = style;
}

std::optional<NationalRating> trf_national_rating(std::string_view text) {
    const std::string narrowed = one_byte_each(text);
    TrfLine line{narrowed};
    const auto number = parse_integer(line.field(4, 8));
    const auto fits = [&] { return rating_lines_up(line); };
    if (!number || !find_shift(line, static_cast<int>(text.size() - narrowed.size()), fits))
        return std::nullopt;
    return NationalRating{*number, parse_integer(line.rating()).value_or(0)};
}

}  // namespace topboard::read
