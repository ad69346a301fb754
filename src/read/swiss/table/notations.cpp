#include "read/swiss/table/notations.hpp"

#include <algorithm>

#include "core/text.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/written.hpp"

namespace topboard::read {
namespace {

using swiss::Result;
using MaybeCell = std::optional<RoundCell>;

// The number at the front, or 0.
int take_opponent(std::string_view& text) {
    constexpr int most_digits = 6;
    int number = 0;
    for (int i = 0; i < most_digits && !text.empty() && is_digit(text.front()); ++i) {
        number = number * 10 + (text.front() - '0');
        text.remove_prefix(1);
    }
    return number;
}

// The first letter of "white" or "black" in some language, or 0.
char32_t take_colour(std::string_view& text, std::u32string_view letters = U"wbsznvhcpmčбчλμtđ") {
    std::string_view rest = text;
    const char32_t letter = rest.empty() ? 0 : take_character(rest);
    if (letters.find(letter) == std::u32string_view::npos) return 0;
    text = rest;
    return letter;
}

bool is_dashes(std::string_view text) {
    return text.find_first_not_of('-') == std::string_view::npos;
}

struct Spelling {
    std::string_view text;
    Result result;
};

std::optional<Result> spelt(std::string_view text, std::initializer_list<Spelling> spellings) {
    for (const Spelling& spelling : spellings)
        if (spelling.text == text) return spelling.result;
    return std::nullopt;
}

std::optional<Result> signed_result(std::string_view sign) {
    return spelt(sign, {{"+", Result::Win}, {"=", Result::Draw}, {"-", Result::Loss}});
}

MaybeCell cell_of(int opponent, std::optional<Result> result, char32_t colour = 0) {
    if (!result) return std::nullopt;
    return RoundCell{opponent, *result, colour};
}

MaybeCell cell_of_points(int opponent, std::string_view text, char32_t colour = 0) {
    const auto points = written_points(text);
    if (!points) return std::nullopt;
    return RoundCell{.opponent = opponent, .colour = colour, .points = points};
}

// 12w1, 7b½, 5w+, 10w, -1, -½, -0.
MaybeCell chess_results_cell(std::string_view text) {
    if (text.starts_with('-')) {
        text.remove_prefix(std::min(text.find_first_not_of('-'), text.size()));
        if (text == "+") return cell_of(0, Result::PairingBye);
        return cell_of_points(0, text);
    }
    const int opponent = take_opponent(text);
    const char32_t colour = take_colour(text);
    if (opponent == 0 || colour == 0) return std::nullopt;
    if (const auto cell = cell_of_points(opponent, text, colour)) return cell;
    using enum Result;
    return cell_of(opponent,
                   spelt(text, {{"", Pending},
                                {"*", Pending},
                                {"?", Pending},
                                {"=", Draw},
                                {"+", ForfeitWin},
                                {"-", ForfeitLoss},
                                {"1k", ForfeitWin},
                                {"0k", ForfeitLoss},
                                {"1f", ForfeitWin},
                                {"0f", ForfeitLoss}}),
                   colour);
}

// W12, D 7, X, F2, H---, -B-, W12 (b).
MaybeCell us_chess_cell(std::string_view text) {
    if (text.size() == 3 && text.front() == '-' && text.back() == '-') text = text.substr(1, 1);
    const std::string_view letter = text.substr(0, 1);
    text.remove_prefix(1);
    const int opponent = take_opponent(text);
    using enum Result;
    if (opponent == 0) {
        if (!is_dashes(text)) return std::nullopt;
        return cell_of(0, spelt(letter, {{"b", FullBye},
                                         {"h", HalfBye},
                                         {"u", Absent},
                                         {"x", ForfeitWin},
                                         {"f", ForfeitLoss},
                                         {"z", ForfeitDraw}}));
    }
    if (text.size() == 3 && text.front() == '(' && text.back() == ')') text = text.substr(1, 1);
    const char32_t colour = take_colour(text, U"wb");
    if (!text.empty()) return std::nullopt;
    return cell_of(opponent,
                   spelt(letter, {{"w", Win},
                                  {"d", Draw},
                                  {"l", Loss},
                                  {"n", Win},
                                  {"r", Draw},
                                  {"s", Loss},
                                  {"x", ForfeitWin},
                                  {"f", ForfeitLoss},
                                  {"z", ForfeitDraw},
                                  {"~", Pending},
                                  {"?", Pending}}),
                   colour);
}

// +W5, =B2, -F4, +PAB, =HPB. In Italian the colours are B and N.
MaybeCell vega_cell(std::string_view text) {
    using enum Result;
    if (const auto bye = spelt(text, {{"+pab", PairingBye},
                                      {"+bye", PairingBye},
                                      {"+fpb", FullBye},
                                      {"=hpb", HalfBye},
                                      {"=bye", HalfBye},
                                      {"=pab", HalfBye},
                                      {"-zpb", ZeroBye},
                                      {"-bye", ZeroBye}}))
        return cell_of(0, bye);
    const auto result = signed_result(text.substr(0, 1));
    if (result || text.starts_with('?') || text.starts_with('*')) text.remove_prefix(1);
    const char32_t colour = take_colour(text, U"wbnf");
    const int opponent = take_opponent(text);
    if (colour == 0 || opponent == 0 || !text.empty()) return std::nullopt;
    if (colour != 'f') return cell_of(opponent, result.value_or(Pending), colour);
    if (!result) return std::nullopt;
    return cell_of(opponent, result == Win    ? ForfeitWin
                             : result == Loss ? ForfeitLoss
                                              : ForfeitDraw);
}

// + 4N, = 3B, > 7N, EXE.
MaybeCell french_cell(std::string_view text) {
    using enum Result;
    if (const auto bye =
            spelt(text, {{"exe", PairingBye}, {">", FullBye}, {"<", ForfeitLoss}, {"=", HalfBye}}))
        return cell_of(0, bye);
    const std::string_view sign = text.substr(0, 1);
    const auto forfeit = spelt(sign, {{">", ForfeitWin}, {"<", ForfeitLoss}});
    const auto result = forfeit ? forfeit : signed_result(sign);
    if (result) text.remove_prefix(1);
    const int opponent = take_opponent(text);
    const char32_t colour = take_colour(text, U"bn");
    if (opponent == 0 || !text.empty() || (colour == 0 && !forfeit)) return std::nullopt;
    return cell_of(opponent, result.value_or(Pending), colour);
}

// 3:W, 4:+, 0:D, 3W.
MaybeCell swiss_perfect_cell(std::string_view text) {
    const int opponent = take_opponent(text);
    const bool colon = take_prefix(text, ":");
    using enum Result;
    if (opponent == 0) {
        if (!colon) return std::nullopt;
        return cell_of(0, spelt(text, {{"w", PairingBye},
                                       {"+", PairingBye},
                                       {"d", HalfBye},
                                       {"=", HalfBye},
                                       {"l", Absent},
                                       {"-", Absent},
                                       {"", Absent}}));
    }
    const auto played = spelt(text, {{"w", Win}, {"d", Draw}, {"l", Loss}});
    if (played || !colon) return cell_of(opponent, played);
    return cell_of(
        opponent,
        spelt(text, {{"+", ForfeitWin}, {"-", ForfeitLoss}, {"=", ForfeitDraw}, {"", Pending}}));
}

// 2/23w.
MaybeCell result_first_cell(std::string_view text) {
    const std::size_t slash = text.find('/');
    if (slash == std::string_view::npos) return std::nullopt;
    std::string_view rest = text.substr(slash + 1);
    const int opponent = take_opponent(rest);
    const char32_t colour = take_colour(rest);
    if (opponent == 0 ? !is_dashes(rest) : colour == 0 || !rest.empty()) return std::nullopt;
    const std::string_view result = text.substr(0, slash);
    if (const auto cell = cell_of_points(opponent, result, colour)) return cell;
    if (opponent == 0) return std::nullopt;
    using enum Result;
    return cell_of(opponent, spelt(result, {{"+", ForfeitWin}, {"-", ForfeitLoss}, {"", Pending}}),
                   colour);
}

// +12, =7b, -3w.
MaybeCell sign_first_cell(std::string_view text) {
    const auto result = signed_result(text.substr(0, 1));
    text.remove_prefix(1);
    const int opponent = take_opponent(text);
    const char32_t colour = take_colour(text);
    if (opponent == 0 || !text.empty()) return std::nullopt;
    return cell_of(opponent, result, colour);
}

// w12+, b7=, w3-.
MaybeCell colour_first_cell(std::string_view text) {
    if (const auto bye = spelt(text, {{"bye+", Result::PairingBye}, {"bye=", Result::HalfBye}}))
        return cell_of(0, bye);
    const char32_t colour = take_colour(text, U"wb");
    const int opponent = take_opponent(text);
    if (colour == 0 || opponent == 0) return std::nullopt;
    return cell_of(opponent, signed_result(text), colour);
}

constexpr std::size_t longest_round_cell = 16;

}  // namespace

std::span<const Notation> notations() {
    using enum Notation::Family;
    static constexpr Notation all[] = {
        {"chess-results crosstable", "12w1", chess_results_cell, ChessResults},
        {"US Chess crosstable", "W12", us_chess_cell, UsChess},
        {"Vega crosstable", "+W12", vega_cell},
        {"French grid", "+ 12B", french_cell, French},
        {"Swiss Perfect crosstable", "12:W", swiss_perfect_cell},
        {"crosstable", "2/12w", result_first_cell},
        {"crosstable", "+12", sign_first_cell},
        {"crosstable", "w12+", colour_first_cell},
    };
    return all;
}

std::optional<RoundCell> read_round_cell(const Notation& notation, std::string_view plain) {
    if (is_dashes(plain) || plain == "*" || plain == ".") return RoundCell{};
    if (plain.size() > longest_round_cell) return std::nullopt;
    if (const auto cell = notation.read(plain)) return cell;
    // A spreadsheet makes 0 of -0, and people type a bye's points alone.
    constexpr swiss::Points most_for_a_bye{300};
    if (const auto cell = cell_of_points(0, plain); cell && cell->points <= most_for_a_bye)
        return cell;
    if (is_letter(plain.front()) && is_placeholder(plain)) return cell_of(0, Result::PairingBye);
    using enum Result;
    return cell_of(0, spelt(plain, {{"+", PairingBye},
                                    {"=", HalfBye},
                                    {"half", HalfBye},
                                    {"halfbye", HalfBye},
                                    {"½bye", HalfBye},
                                    {"absent", Absent},
                                    {"withdrawn", Absent}}));
}

bool names_opponent(std::string_view cell) {
    if (cell.size() > longest_round_cell || std::none_of(cell.begin(), cell.end(), is_digit))
        return false;
    const std::string plain = plain_result(cell);
    return std::any_of(notations().begin(), notations().end(), [&](const Notation& notation) {
        const auto read = notation.read(plain);
        return read && read->opponent > 0;
    });
}

}  // namespace topboard::read
