#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/games/formats.hpp"
#include "read/games/go_cells.hpp"
#include "read/games/go_layout.hpp"
#include "read/games/go_scores.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/mirror.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/table/details.hpp"
#include "read/swiss/totals.hpp"

namespace topboard::read {
namespace {

constexpr std::string_view mcmahon_headings = "mms mm mcmahon macmahon score";
constexpr std::string_view win_headings = "nbw points pts pt wins win nw";

// The value of a comment such as "; EV[Spring Open]".
std::string egf_tag(const GoTable& table, std::string_view name) {
    for (const Row& row : table.above) {
        const std::string line = join(row.cells, " ");
        const std::size_t at = line.find(say("{}[", name));
        if (at == line.npos || line.find_first_not_of("; ") != at) continue;
        const std::string_view value = std::string_view(line).substr(at + name.size() + 1);
        return std::string(trim(value.substr(0, value.rfind(']'))));
    }
    return {};
}

std::string go_event_name(const GoTable& table) {
    if (std::string name = egf_tag(table, "EV"); !name.empty()) return name;
    std::vector<Row> titles;
    for (const Row& row : table.above) {
        if (row[0].starts_with(";name=")) return join(row.cells, " ").substr(row[0].find('=') + 1);
        if (!row[0].starts_with(';') && row.line != table.heading_line) titles.push_back(row);
    }
    return event_name_in(titles);
}

// Chess tables have cells such as 12+ too, but no grades, handicaps or McMahon scores.
bool is_of_go(const GoTable& table) {
    std::size_t graded = 0;
    for (const GoRow& row : table.rows) {
        graded += !row.grade.empty();
        for (const std::string& text : row.rounds)
            if (parse_go_cell(text).value_or(GoCell{}).stones && contains(text, "/")) return true;
    }
    return graded * 2 > table.rows.size() || !egf_tag(table, "EV").empty() ||
           std::any_of(table.figure_headings.begin(), table.figure_headings.end(),
                       [](auto& name) { return is_among(heading_key(name), "mms sosos sodos"); });
}

std::string go_column_code(std::string_view heading) {
    const std::string key = heading_key(heading);
    if (is_among(key, win_headings)) return "NBW";
    if (is_among(key, "sos sosm")) return "SOS";
    if (is_among(key, "sos1 sosm1")) return "SOS/C1";
    if (is_among(key, "sos2 sosm2")) return "SOS/C2";
    if (is_among(key, "sosos soso sososm")) return "SOSOS";
    if (is_among(key, "sodos sodosm")) return "SODOS";
    return is_among(key, "cuss cussm") ? "CUSS" : "";
}

class GoTableReader {
public:
    GoTableReader(const GoTable& table, swiss::Event& event) : table_(table), event_(event) {}

    void read(const ReadingOptions& options) {
        check_round_limit(table_.rows.front().rounds.size(), table_.rows.front().line);
        event_.rounds = static_cast<int>(table_.rows.front().rounds.size());
        for (const GoRow& row : table_.rows) read_row(row);
        read_places();
        link_opponents(event_);
        settle_handicaps();
        const auto score = score_column();
        read_figures(score);
        put_unused_wins_last();
        find_start_scores(event_, entries_, options);
        compare_mirrors(event_);
        if (!score) note_no_scores();
    }

private:
    void read_row(const GoRow& row) {
        const int number = static_cast<int>(event_.players.size()) + 1;
        swiss::Player& player = add_player(event_, number, row.line);
        player.name = row.name.empty() ? say("No. {}", number) : row.name;
        std::replace(player.name.begin(), player.name.end(), '_', ' ');
        if (!row.grade.empty()) player.details.push_back({"grade", row.grade});
        for (const auto& [heading, text] : row.details) {
            const std::string key = heading_key(heading);
            add_detail(player,
                       is_among(key, country_headings) ? "federation"
                       : key == "club"                 ? "club"
                                                       : heading,
                       text);
        }
        GoEntry& entry = entries_.emplace_back(GoEntry{parse_grade(row.grade)});
        for (const std::string& text : row.rounds) {
            const int round = static_cast<int>(player.rounds.size());
            const auto cell = text.empty() ? GoCell{} : parse_go_cell(text);
            if (!cell)
                fail(Message("unreadable-result",
                             "round {} of {} reads {}, which is not a result such as 12+ or 12-/w0",
                             round + 1, player.name, quote(text))
                         .remedy("correct it, and give the row a cell for each of the {}, with 0- "
                                 "for one that was missed",
                                 counted(event_.rounds, "round"))
                         .at(row.line));
            if (cell->is_dash) entry.dashes.push_back(round);
            gives_stones_ = gives_stones_ || cell->stones;
            player.rounds.push_back(cell->pairing);
            player.rounds.back().handicap = cell->stones.value_or(0);
        }
    }

    static void add_detail(swiss::Player& player, const std::string& name,
                           const std::string& text) {
        if (!text.empty() &&
            std::none_of(player.details.begin(), player.details.end(),
                         [&](const swiss::Detail& own) { return own.name == name; }))
            player.details.push_back({name, text});
    }

    // A shared place is blank, repeated or in brackets, and the cells then count the rows.
    void read_places() {
        std::vector<int> numbers;
        std::optional<int> place;
        for (std::size_t at = 0; at < table_.rows.size(); ++at) {
            const auto& written = table_.rows[at].numbers;
            const auto number_in = [](const std::string& text) {
                const auto parts = words(text, "().-=");
                return parts.empty() ? 0 : parse_integer(parts[0]).value_or(0);
            };
            numbers.push_back(written.empty() ? 0 : number_in(written.front()));
            const bool is_shared = written.size() < table_.rows.front().numbers.size() ||
                                   written.empty() || number_in(written.back()) <= 0 ||
                                   written.back().find_first_of("(-") == 0;
            if (!is_shared) place = number_in(written.back());
            event_.players[at].published.rank = place;
        }
        const std::set<int> distinct(numbers.begin(), numbers.end());
        if (distinct.size() < numbers.size() || *distinct.begin() <= 0) return;
        for (std::size_t at = 0; at < numbers.size(); ++at) event_.players[at].number = numbers[at];
    }

    // With "; HA[h1]" and no stones in the cells, a handicap is the gap in grades less 1.
    void settle_handicaps() {
        constexpr int most_stones = 9;
        const std::string tag = egf_tag(table_, "HA");
        const int reduction = tag.size() == 2 && is_digit(tag[1]) ? tag[1] - '0' : most_stones;
        const bool implied = !gives_stones_ && reduction < most_stones;
        for (swiss::PlayerId id = 0; id < std::ssize(event_.players); ++id) {
            for (int round = 0; round < event_.rounds; ++round) {
                swiss::Pairing& own = event_.players[id].rounds[round];
                if (own.opponent < id) continue;
                swiss::Pairing& other = event_.players[own.opponent].rounds[round];
                const auto &grade = entries_[id].grade, &theirs = entries_[own.opponent].grade;
                const int gap = grade && theirs ? *grade - *theirs : 0;
                if (own.handicap != other.handicap && own.handicap > 0 && other.handicap > 0)
                    fail(Message("handicaps-contradict",
                                 "in round {} {} has a handicap of {}, and {} one of {}", round + 1,
                                 with_line(event_.players[id]), own.handicap,
                                 with_line(event_.players[own.opponent]), other.handicap)
                             .remedy("correct one of the two")
                             .at(event_.players[id].line));
                const int stones = implied ? std::clamp(std::abs(gap) - reduction, 0, most_stones)
                                           : std::max(own.handicap, other.handicap);
                const bool gives = implied || own.colour == swiss::Colour::None
                                       ? gap > 0
                                       : own.colour == swiss::Colour::White;
                own.handicap = gives ? stones : -stones;
                other.handicap = -own.handicap;
            }
        }
        if (implied)
            event_.notes.add(Message("handicaps-from-grades",
                                     "The cells give no handicaps, so each is taken as the gap in "
                                     "grades less {}, as the file's heading says.",
                                     reduction));
    }

    [[nodiscard]] std::optional<Fraction> figure(std::size_t row, std::size_t column) const {
        return parse_go_figure(table_.rows[row].figures[column]);
    }

    [[nodiscard]] bool falls_with_places(std::size_t column) const {
        for (std::size_t row = 1; row < table_.rows.size(); ++row)
            if (figure(row, column) > figure(row - 1, column) &&
                event_.players[row].published.rank >= event_.players[row - 1].published.rank)
                return false;
        return true;
    }

    [[nodiscard]] bool is_all_zero(std::size_t column) const {
        for (std::size_t row = 0; row < table_.rows.size(); ++row)
            if (figure(row, column).value_or(0) != 0) return false;
        return true;
    }

    // A table can print both the McMahon score and the wins, and go by either.
    [[nodiscard]] std::optional<std::size_t> score_column() const {
        const auto& headings = table_.figure_headings;
        for (const bool must_fall : {true, false})
            for (const std::string_view names : {mcmahon_headings, win_headings})
                for (std::size_t column = 0; column < headings.size(); ++column)
                    if (is_among(heading_key(headings[column]), names) &&
                        (!must_fall || falls_with_places(column)))
                        return column;
        for (std::size_t column = 0; column < headings.size(); ++column)
            if (!is_all_zero(column) && falls_with_places(column) &&
                figure(0, column) <= swiss::Points::most_per_round)
                return column;
        return std::nullopt;
    }

    void read_figures(std::optional<std::size_t> score) {
        for (std::size_t column = 0; column < table_.figure_headings.size(); ++column) {
            const std::string& written = table_.figure_headings[column];
            const std::string key = heading_key(written), code = go_column_code(written);
            const std::string heading = written.empty() ? say("Figure {}", column + 1) : written;
            const bool is_tiebreak = !code.empty() || (score && column > *score);
            if (column == score)
                event_.points_heading = written.empty() ? "Score" : written;
            else if (code.empty() && is_all_zero(column))
                continue;
            const bool is_rating = is_among(key, "rating rt rtg gor elo");
            if (column != score && is_tiebreak && !is_rating)
                event_.columns.push_back({heading, "", code});
            for (std::size_t row = 0; row < table_.rows.size(); ++row) {
                swiss::Player& player = event_.players[row];
                const std::string& text = table_.rows[row].figures[column];
                if (column == score)
                    player.published.points = score_in(text, player);
                else if (is_rating)
                    player.rating = is_digits(text) ? rating_in(text) : 0;
                else if (is_tiebreak)
                    player.published.values.push_back(figure(row, column));
                else
                    add_detail(player, heading, text);
            }
        }
    }

    // A wall list prints the wins before SOS, also where its places do not go by them.
    void put_unused_wins_last() {
        auto& columns = event_.columns;
        auto& players = event_.players;
        if (columns.size() < 2 || columns.front().code != "NBW") return;
        const auto goes_against = [](const swiss::Player& upper, const swiss::Player& lower) {
            return upper.published.points == lower.published.points &&
                   upper.published.values.front() < lower.published.values.front();
        };
        if (std::adjacent_find(players.begin(), players.end(), goes_against) == players.end())
            return;
        std::rotate(columns.begin(), columns.begin() + 1, columns.end());
        for (swiss::Player& player : players) {
            auto& values = player.published.values;
            std::rotate(values.begin(), values.begin() + 1, values.end());
        }
    }

    static Fraction score_in(const std::string& text, const swiss::Player& player) {
        const auto score = parse_go_figure(text);
        if (!score)
            fail(Message("not-a-score", "the score of {} reads {}, which is not a number",
                         player.name, quote(text))
                     .remedy("correct it, since the start score is worked out from it")
                     .at(player.line));
        return *score;
    }

    void note_no_scores() {
        const auto gained = [&](const swiss::Player& player) {
            return total_after(player, event_.scoring, event_.rounds);
        };
        const Message message("no-start-scores",
                              "The table prints no scores, so everybody starts on 0.");
        if (std::is_sorted(event_.players.rbegin(), event_.players.rend(),
                           [&](auto& a, auto& b) { return gained(a) < gained(b); }))
            event_.notes.add(message);
        else
            event_.notes.warn(Message(message).remedy(
                "For a McMahon event, use a table that has the McMahon scores."));
    }

    const GoTable& table_;
    swiss::Event& event_;
    std::vector<GoEntry> entries_;
    bool gives_stones_ = false;
};

}  // namespace

std::optional<swiss::Event> read_go_table(Source& source, const EventOptions& options) {
    std::vector<GoTable> tables = find_go_tables(source);
    if (options.rules == nullptr || !options.rules->has_handicaps)
        std::erase_if(tables, [](const GoTable& table) { return !is_of_go(table); });
    if (tables.empty()) return std::nullopt;

    swiss::Event event{.source = "Go table", .rules = "go"};
    event.rank_heading = "Place";
    std::vector<std::string> names;
    names.reserve(tables.size());
    for (const GoTable& table : tables) names.push_back(go_event_name(table));
    const std::size_t chosen = pick_event(names, options, event.notes);
    event.name = names[chosen];
    event.start = parse_date(egf_tag(tables[chosen], "DT"));
    GoTableReader(tables[chosen], event).read(options.reading);
    return event;
}

}  // namespace topboard::read
