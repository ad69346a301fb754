#include "read/swiss/table/notations.hpp"

#include <algorithm>
#include <set>

#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/written.hpp"

namespace topboard::read {
namespace {

using enum swiss::Result;
using Written = Notation::Results;

constexpr std::size_t longest_round_cell = 24;
constexpr std::string_view between_parts = "_()[]/:";

struct Spelling {
    std::string_view text;
    swiss::Result result;
};

constexpr Spelling beside_points[] = {{"=", Draw},         {"+", ForfeitWin},   {"-", ForfeitLoss},
                                      {"1k", ForfeitWin},  {"0k", ForfeitLoss}, {"1f", ForfeitWin},
                                      {"0f", ForfeitLoss}, {"1-0", Win},        {"0-1", Loss},
                                      {"½-½", Draw},       {"1/2-1/2", Draw},   {"*", Pending},
                                      {"?", Pending}};
constexpr Spelling result_signs[] = {{"+", Win},     {"=", Draw},       {"½", Draw},
                                     {"-", Loss},    {">", ForfeitWin}, {"<", ForfeitLoss},
                                     {"*", Pending}, {"?", Pending}};
constexpr Spelling result_letters[] = {{"w", Win},        {"d", Draw},        {"l", Loss},
                                       {"n", Win},        {"r", Draw},        {"s", Loss},
                                       {"x", ForfeitWin}, {"f", ForfeitLoss}, {"z", ForfeitDraw},
                                       {"+", ForfeitWin}, {"-", ForfeitLoss}, {"=", ForfeitDraw},
                                       {"~", Pending},    {"?", Pending},     {"win", Win},
                                       {"won", Win},      {"beat", Win},      {"draw", Draw},
                                       {"drew", Draw},    {"loss", Loss},     {"lost", Loss}};

// A round with no opponent, once its dashes and brackets are gone.
constexpr Spelling unpaired_words[] = {
    {"", Absent},          {"*", Absent},      {".", Absent},         {"u", Absent},
    {"abs", Absent},       {"absent", Absent}, {"withdrawn", Absent}, {"wd", Absent},
    {"out", Absent},       {"na", Absent},     {"n", Absent},         {"np", Absent},
    {"notpaired", Absent}, {"+", PairingBye},  {"exe", PairingBye},   {"pab", PairingBye},
    {"b", FullBye},        {">", FullBye},     {"fpb", FullBye},      {"full", FullBye},
    {"h", HalfBye},        {"=", HalfBye},     {"hpb", HalfBye},      {"half", HalfBye},
    {"zpb", ZeroBye},      {"zero", ZeroBye},  {"x", ForfeitWin},     {"f", ForfeitLoss},
    {"<", ForfeitLoss},    {"z", ForfeitDraw}};
// Beside a word or a 0 that stands for the opponent: "+BYE", "0:W".
constexpr Spelling bye_results[] = {{"w", PairingBye}, {"d", HalfBye}, {"l", Absent}};

std::optional<RoundCell> spelt(std::string_view text, std::span<const Spelling> spellings) {
    for (const Spelling& spelling : spellings)
        if (spelling.text == text) return RoundCell{.result = spelling.result};
    return std::nullopt;
}

// The figure at the front, such as "0,5" or "3½".
std::optional<swiss::Points> take_figure(std::string_view& text, Written written) {
    if (take_prefix(text, "1/2")) return swiss::Points{50};
    std::size_t end = std::min(text.find_first_not_of("0123456789.,"), text.size());
    if (text.substr(end).starts_with("½")) end += std::string_view("½").size();
    const std::string_view figure = text.substr(0, end);
    text.remove_prefix(end);
    if (written != Written::RunningScore) return written_points(figure);
    const auto number = parse_number(figure);
    return number ? swiss::Points::from(*number, limits::rounds) : std::nullopt;
}

// The first letter of "white" or "black" in some language, or Vega's F for a forfeit; else 0.
char32_t take_colour(std::string_view& text, const Notation& notation) {
    if (take_prefix(text, "white")) return 'w';
    if (take_prefix(text, "black")) return 'b';
    const std::u32string_view letters = notation.family == Notation::Family::French ? U"bnf"
                                        : notation.results == Written::Letters
                                            ? U"wb"
                                            : U"wbfsznvhcpmčбчλμtđ";
    const char32_t letter = text.empty() ? 0 : take_character(text);
    return letters.find(letter) == std::u32string_view::npos ? 0 : letter;
}

// Matches a cell against a notation's parts, trying each way to read one before the next.
class GameMatcher {
public:
    explicit GameMatcher(const Notation& notation) : notation_(notation) {}

    // Two numbers need something between them, so `after_number` says that the last part was one.
    [[nodiscard]] std::optional<RoundCell> match(std::string_view parts, std::string_view text,
                                                 RoundCell cell, bool after_number) const {
        const std::size_t gap = std::min(text.find_first_not_of(between_parts), text.size());
        text.remove_prefix(gap);
        after_number = after_number && gap == 0;
        if (parts.empty()) return is_end(text) ? finished(cell) : std::nullopt;
        const std::string_view later = parts.substr(1);
        if (parts.front() == 'r') return match_result(later, text, cell, after_number);
        if (parts.front() == 'o') {
            constexpr std::size_t most_digits = 6;
            const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
            if (digits.empty() || digits.size() > most_digits || after_number) return std::nullopt;
            cell.opponent = parse_integer(digits).value_or(0);
            if (cell.opponent == 0) return std::nullopt;
            return match(later, text.substr(digits.size()), cell, true);
        }
        if (const auto without_colour = match(later, text, cell, after_number))
            return without_colour;
        cell.colour = take_colour(text, notation_);
        return cell.colour == 0 ? std::nullopt : match(later, text, cell, false);
    }

private:
    [[nodiscard]] std::optional<RoundCell> match_result(std::string_view later,
                                                        std::string_view text, RoundCell cell,
                                                        bool after_number) const {
        const Written written = notation_.results;
        std::span<const Spelling> spellings = beside_points;
        if (written == Written::Signs) spellings = result_signs;
        if (written == Written::Letters) spellings = result_letters;
        for (const Spelling& spelling : spellings) {
            if (!text.starts_with(spelling.text) || (after_number && !is_sign_or_letter(text)))
                continue;
            cell.result = spelling.result;
            if (const auto whole = match(later, text.substr(spelling.text.size()), cell, false))
                return whole;
        }
        cell.result = Pending;
        if (const auto unplayed = match(later, text, cell, after_number))
            if (unplayed->colour != 0 || text.empty()) return unplayed;
        if (written == Written::Signs || written == Written::Letters || after_number)
            return std::nullopt;

        // A wall chart marks a forfeit on the score: "X2.0", "F1.0".
        if (written == Written::RunningScore && (take_prefix(text, "x") || take_prefix(text, "f")))
            cell.colour = 'f';
        cell.result = Draw;
        // "1/2w" is a win against number 2.
        if (RoundCell win = cell; text.starts_with("1/2")) {
            win.points = swiss::Points{100};
            if (const auto whole = match(later, text.substr(1), win, true)) return whole;
        }
        cell.points = take_figure(text, written);
        return cell.points ? match(later, text, cell, true) : std::nullopt;
    }

    static bool is_sign_or_letter(std::string_view text) {
        return !is_digit(text.front()) && !text.starts_with("½");
    }

    // A Go cell ends with its handicap.
    [[nodiscard]] bool is_end(std::string_view text) const {
        return notation_.family == Notation::Family::Go ? is_digits(text) : text.empty();
    }

    [[nodiscard]] std::optional<RoundCell> finished(const RoundCell& cell) const {
        const bool needs_colour = contains(notation_.parts, "C") && !is_forfeit(cell.result);
        return needs_colour && cell.colour == 0 ? std::nullopt : std::optional(cell);
    }

    const Notation& notation_;
};

std::optional<RoundCell> game_cell(const Notation& notation, std::string_view plain) {
    if (plain == "1/2" || is_digits(plain)) return std::nullopt;
    const auto cell = GameMatcher(notation).match(notation.parts, plain, {}, false);
    // Only a colour, or Swiss Perfect's "12:", shows that a bare number is an opponent.
    const bool bare = cell && cell->result == Pending && cell->colour == 0 &&
                      plain.find_first_of(":~?*") == std::string_view::npos;
    return bare ? std::nullopt : cell;
}

// Takes out what stands in the opponent's place: "0:W", "1 (0)", "H0", "+BYE", "½ (fBYE)".
bool take_out_nobody(std::string& text) {
    for (const std::string_view word : words(text, "_()[]/:+-=0123456789.,½")) {
        const std::string_view bye = word.ends_with("bye") && word != "fbye" ? "bye" : word;
        if (!is_placeholder(bye) && !is_any_of(bye, {"fbye", "wo", "free"})) continue;
        text.erase(text.find(bye), bye.size());
        return true;
    }
    for (const std::string_view word : {"pab", "fpb", "hpb", "zpb"})
        if (text.size() == 4 && text.ends_with(word)) {
            text = text == "=pab" ? "=" : word;
            return true;
        }
    if (text.starts_with("0:") || text.starts_with(':')) {
        text.erase(0, text.find(':'));
        return true;
    }
    const bool zero = text.ends_with("/0") || text.ends_with("(0)") ||
                      (text.size() == 2 && is_letter(text[0]) && text[1] == '0');
    if (zero) text.erase(text.rfind('0'));
    return zero;
}

std::optional<RoundCell> unpaired_cell(std::string_view plain, Written written) {
    if (is_any_of(plain, {"-bye", "bye-"})) return RoundCell{.result = ZeroBye};
    std::string text(plain);
    const bool says_nobody = take_out_nobody(text);
    if (const std::size_t half = text.find("1/2"); half != std::string::npos)
        text.replace(half, 3, "½");
    std::erase_if(text, [](char c) { return c == '-' || contains(between_parts, {&c, 1}); });
    if (text.empty() && says_nobody && has_letter(plain)) return RoundCell{.result = PairingBye};
    if (const auto cell = spelt(text, unpaired_words)) return cell;
    if (const auto cell = spelt(text, bye_results); cell && says_nobody) return cell;

    // A wall chart has the score after the word: "HALF 1.5", "U0.0".
    std::string_view rest = text;
    if (written == Written::RunningScore)
        while (!rest.empty() && is_letter(rest.front())) rest.remove_prefix(1);
    constexpr swiss::Points most_for_a_bye{300};
    const auto points = take_figure(rest, written);
    if (!points || !rest.empty() || (written != Written::RunningScore && points > most_for_a_bye))
        return std::nullopt;
    return RoundCell{.points = points};
}

}  // namespace

// Of notations that fit a table equally well, the first is taken.
std::span<const Notation> notations() {
    using enum Notation::Family;
    using enum Notation::Results;
    static constexpr Notation all[] = {
        {"12w1", "oCr", Points, "chess-results crosstable", ChessResults},
        {"+W12", "rCo", Signs, "Vega crosstable"},
        {"+ 12B", "roC", Signs, "French grid", French},
        {"+12", "roc", Signs},
        {"w12+", "cor", Signs},
        {"12+w", "orc", Signs},
        {"W12", "roc", Letters, "US Chess crosstable", UsChess},
        {"12:W", "ocr", Letters, "Swiss Perfect crosstable"},
        {"W b12", "rCo", Letters},
        {"b12 W", "Cor", Letters},
        {"12 W b", "orC", Letters},
        {"1 (12w)", "roc", Points},
        {"1 w12", "rCo", Points, "Vega crosstable"},
        {"w12 1", "cor", Points},
        {"w 1 12", "Cro", Points},
        {"12 1 w", "orC", Points},
        {"W 12 2.5", "cor", RunningScore, "wall chart", UsChess},
        {"12w 2.5", "oCr", RunningScore},
        {"12+/w0", "orC", Signs, "Go table", Go},
    };
    return all;
}

std::string plain_cell(std::string_view text) {
    std::string marked(text.substr(0, 2 * longest_round_cell));
    std::replace(marked.begin(), marked.end(), ' ', '_');
    return plain_result(marked);
}

std::optional<RoundCell> read_round_cell(const Notation& notation, std::string_view plain) {
    if (plain.empty()) return RoundCell{};
    if (plain.size() > longest_round_cell) return std::nullopt;
    if (const auto cell = game_cell(notation, plain)) return cell;
    return unpaired_cell(plain, notation.results);
}

std::vector<const Notation*> likely_notations(std::span<const std::string> plain_cells) {
    struct Fit {
        const Notation* notation;
        int games = 0;
        std::set<int> opponents{};
    };
    std::vector<Fit> fits;
    int most = 0;
    for (const Notation& notation : notations()) {
        Fit& fit = fits.emplace_back(Fit{&notation});
        for (const std::string& plain : plain_cells) {
            const auto cell =
                plain.size() > longest_round_cell ? std::nullopt : game_cell(notation, plain);
            if (!cell) continue;
            most = std::max(most, ++fit.games);
            fit.opponents.insert(cell->opponent);
        }
    }
    // A column of other figures may suit one notation and not another, so half the most will do.
    std::erase_if(fits, [&](const Fit& fit) { return fit.games == 0 || fit.games * 2 < most; });
    // Read the wrong way round, "1 12" and "0 7" have hardly any different opponents.
    std::stable_sort(fits.begin(), fits.end(), [](const Fit& a, const Fit& b) {
        return a.opponents.size() > b.opponents.size();
    });
    std::vector<const Notation*> likely;
    likely.reserve(fits.size());
    for (const Fit& fit : fits) likely.push_back(fit.notation);
    return likely;
}

bool names_opponent(std::string_view cell) {
    if (cell.size() > longest_round_cell || !has_digit(cell) ||
        cell.find_first_not_of("0123456789.,") == std::string_view::npos)
        return false;
    const std::string plain = plain_cell(cell);
    return std::any_of(notations().begin(), notations().end(), [&](const Notation& notation) {
        return game_cell(notation, plain).has_value();
    });
}

bool is_result_word(std::string_view word) {
    const std::string plain = plain_cell(word);
    return !has_letter(word) || spelt(plain, result_letters) || spelt(plain, beside_points) ||
           is_any_of(plain, {"b", "white", "black", "v", "v.", "vs", "vs.", "to", "with"});
}

}  // namespace topboard::read
