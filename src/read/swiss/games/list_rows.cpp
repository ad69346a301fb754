#include "read/swiss/games/list_rows.hpp"

#include <algorithm>
#include <bitset>
#include <map>
#include <unordered_map>
#include <unordered_set>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "read/swiss/games/knock_out.hpp"
#include "read/swiss/games/list_headings.hpp"
#include "read/swiss/games/match_outcome.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/lines.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/written.hpp"

namespace topboard::read {
namespace {

class ListWalker {
public:
    ListWalker(const Table& table, const ListColumns& columns)
        : table_(table), rows_(table.rows), columns_(columns), headed_(columns.width > 0) {}

    std::vector<ListedEvent> walk() {
        for (const Row& row : table_.above) take_other_row(row);
        round_ = round_titled(table_.heading, 0).value_or(round_);
        check_round_limit(round_, table_.heading.line);
        numbered_ = std::any_of(rows_.begin(), rows_.end(), [&](const Row& row) {
            return round_in_cell(cell_in(row, columns_.round)).has_value();
        });
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            if (has_same_headings(table_.heading, rows_[i])) {
                headed_ = true;
            } else if (!take_game(i)) {
                if (has_result(rows_[i]))
                    misfits_.push_back(rows_[i].line);
                else if (!events_.empty())
                    events_.back().skipped.push_back({&rows_[i], round_});
                take_other_row(rows_[i]);
            }
        }
        std::erase_if(events_, [](const ListedEvent& event) { return event.games.empty(); });
        if (!events_.empty()) events_.front().misfits = std::move(misfits_);
        return std::move(events_);
    }

private:
    // Those in games with a result, by which a row that has none is known for a game. Most lists
    // never ask.
    const std::unordered_set<std::string_view>& players() {
        if (players_) return *players_;
        players_.emplace();
        for (const Row& row : rows_) {
            const auto outcome = outcome_in(row, columns_, {});
            if (!outcome || outcome->is_pending()) continue;
            for (const auto column : {columns_.first.name, columns_.second.name})
                if (const std::string_view name = cell_in(row, column); !name.empty())
                    someone_recurs_ |= !players_->insert(name).second && !stands_for_nobody(name);
        }
        return *players_;
    }

    bool someone_recurs() {
        players();  // Sets the flag.
        return someone_recurs_;
    }

    // In a first round nobody is known yet, so a game with no result is known by its place.
    bool may_await_first_result(const Row& row) {
        // "Arbiter:" with a name beside it is a footer.
        if (cell_in(row, columns_.first.name).ends_with(':')) return false;
        const bool follows = headed_ || (!events_.empty() && &row == rows_.data() + after_game_);
        return cell_in(row, columns_.result) == "*" ||
               (!columns_.round && follows && !someone_recurs());
    }

    void take_other_row(const Row& row) {
        if (const auto round = round_titled(row, round_)) {
            check_round_limit(*round, row.line);
            round_ = *round;
            knock_out_ = false;
        } else if (round_ > 0 && !events_.empty() && names_knock_out(line_of(row))) {
            knock_out_ = true;
        } else {
            titled_ = true;
        }
    }

    [[nodiscard]] bool is_game(const Row& row, const ListedGame& game,
                               const std::optional<Outcome>& outcome, std::optional<int> round) {
        const bool has_round = round.has_value();
        const std::string &first = game.first.name, &second = game.second.name;
        if ((first.empty() && second.empty()) || round_named(first)) return false;
        if (second.empty() && names_knock_out(first)) return false;
        if (has_round && !first.empty() && !second.empty()) return true;
        const bool known = players().contains(first) || players().contains(second);
        const bool decided = outcome && !outcome->is_pending();
        if (first.empty() || second.empty()) {
            if (list_role(first + second) == Role::Points) return false;  // A row of totals.
            // In round 1 nobody is known yet.
            if (!decided && has_round && (known || *round == round_))
                fail(Message("cut-off",
                             "this row has one player and no result, so the file may be cut off")
                         .remedy("add the opponent, or write \"bye\"")
                         .at(row.line));
            return decided && (has_round || known);
        }
        if (!decided && list_role(first) == Role::White && list_role(second) == Role::Black)
            return false;
        return known || (decided && (outcome->second || !columns_.round)) ||
               (outcome && has_letter(second) && stands_for_nobody(second)) ||
               (players().empty() && headed_ && !columns_.round) ||
               (outcome && !decided && may_await_first_result(row));
    }

    void check_game(const Row& row, const ListedGame& game,
                    const std::optional<Outcome>& outcome) const {
        const bool ends_with_name =
            columns_.width == 1 + std::max(columns_.first.name, columns_.second.name).value_or(0);
        if (columns_.width > 0 && row.cells.size() > columns_.width && (!outcome || ends_with_name))
            fail(Message("too-many-cells", "this row has {} cells under {} headings",
                         row.cells.size(), columns_.width)
                     .remedy("put a name or a result that has a comma in it between double quotes")
                     .at(row.line));
        if (!outcome) fail_on_result(row, columns_);
        if (outcome->is_pending() &&
            parse_match_outcome(game.second.name).value_or(Outcome{}).second)
            fail(Message("player-missing", "{} stands where the second player should be",
                         quote(game.second.name))
                     .remedy("give both names, then the result")
                     .at(row.line));
    }

    bool take_game(std::size_t at) {
        const Row& row = rows_[at];
        ListedGame game{row.line, round_, entrant_in(row, columns_.first),
                        entrant_in(row, columns_.second)};
        const std::string_view round_cell = cell_in(row, columns_.round);
        const auto round = round_in_cell(round_cell);
        // That a player left shows in the rounds that follow.
        if (says_dropped(game.second.name) ||
            (says_dropped(cell_in(row, columns_.result)) && is_bye(game))) {
            round_ = std::min(round.value_or(round_), limits::rounds);
            return true;
        }
        const auto outcome = outcome_in(row, columns_, game);
        if (!is_game(row, game, outcome, round)) return false;
        check_game(row, game, outcome);
        if (round == 0)
            fail(Message("not-a-round", "there is no round 0")
                     .remedy("number the rounds from 1")
                     .at(row.line));
        if (round) check_round_limit(*round, row.line);
        game.round = round_ = round.value_or(round_);
        game.outcome = *outcome;
        game.first_colour = outcome->colourless ? swiss::Colour::None : colour_in(row, columns_);
        turn_to_first_player(game, row, columns_);
        game.said_apart = result_said_apart(row, columns_, game);
        game.handicap = cell_in(row, columns_.handicap);

        ListedEvent& event = event_for(game, at);
        after_game_ = at + 1;
        titled_ = headed_ = false;
        if (!round_cell.empty())
            knock_out_ = !round && numbered_ && (round_cell == "F" || names_knock_out(round_cell));
        if (knock_out_) {
            ++event.knock_out_games;
            return true;
        }
        if (!round && !round_cell.empty() && numbered_) {
            if (!has_letter(round_cell) || is_digit(round_cell.front()) || event.games.empty())
                fail(Message("not-a-round", "{} is not a round", quote(round_cell))
                         .remedy("write its number")
                         .at(row.line));
            event.outside_rounds.push_back(row.line);
            return true;
        }
        const auto date = parse_date(cell_in(row, columns_.date));
        if (date && (!event.start || date->day_first < event.start->day_first)) event.start = date;
        const Disagreement disagreement = disagreement_in(row, columns_);
        if (disagreement == Disagreement::OnPoints) event.points_differ.push_back(row.line);
        if (disagreement == Disagreement::OnForfeit) event.forfeits_differ.push_back(row.line);
        event.games.push_back(std::move(game));
        event.rows.push_back(&row);
        return true;
    }

    // After a title or a heading, round 1 again with other players begins another event.
    bool begins_event(const ListedGame& game) {
        const std::vector<ListedGame>& games = events_.back().games;
        if (!(titled_ || headed_) || game.round != 1 || !has_round_one_ || games.back().round < 2)
            return false;
        if (titled_) return true;
        for (; in_field_ < games.size(); ++in_field_)
            field_.insert({games[in_field_].first.name, games[in_field_].second.name});
        const auto is_new = [&](const std::string& name) {
            return stands_for_nobody(name) || !field_.contains(name);
        };
        return is_new(game.first.name) && is_new(game.second.name);
    }

    ListedEvent& event_for(const ListedGame& game, std::size_t at) {
        if (columns_.section) {
            const std::string_view section = rows_[at][*columns_.section];
            if (!section.empty() || events_.empty()) {
                const auto [found, is_new] = sections_.try_emplace(fold(section), events_.size());
                if (is_new) events_.push_back({std::string(section), titles_above(at)});
                current_ = found->second;
            }
            return events_[current_];
        }
        if (events_.empty() || (!events_.back().games.empty() && begins_event(game))) {
            events_.push_back({"", titles_above(at)});
            field_ = {};
            in_field_ = 0;
            has_round_one_ = false;
        }

        has_round_one_ = has_round_one_ || game.round == 1;
        return events_.back();
    }

    // They end at the heading, which in typed lines is one more line.
    [[nodiscard]] std::vector<Row> titles_above(std::size_t game) const {
        std::vector<Row> titles;
        if (events_.empty()) titles.assign(table_.above.begin(), table_.above.end());
        const auto own = rows_.subspan(after_game_, game - after_game_);
        if (!events_.empty() || columns_.width == 0)
            titles.insert(titles.end(), own.begin(), own.end());
        const auto is_heading = [](const Row& row) {
            constexpr int fewest_headings = 3;
            const std::string line = line_of(row);
            const auto all = words(line);
            const auto is_label = [](std::string_view word) {
                return std::count(list_roles().begin(), list_roles().end(), list_role(word)) > 0;
            };
            return list_role(row[0]) == Role::Round ||
                   std::count_if(all.begin(), all.end(), is_label) >= fewest_headings;
        };
        titles.erase(std::find_if(titles.begin(), titles.end(), is_heading), titles.end());
        return titles;
    }

    const Table& table_;
    std::span<const Row> rows_;
    ListColumns columns_;
    std::optional<std::unordered_set<std::string_view>> players_;
    std::vector<ListedEvent> events_;
    std::vector<int> misfits_;
    std::map<std::string, std::size_t> sections_;
    std::unordered_set<std::string> field_;  // Of the event so far.
    std::size_t in_field_ = 0;               // How many of its games that has.
    std::size_t current_ = 0, after_game_ = 0;
    int round_ = 0;
    bool titled_ = false, headed_ = false;  // Since the last game.
    bool has_round_one_ = false;
    bool knock_out_ = false;       // The latest title or round is such as "Top 8".
    bool someone_recurs_ = false;  // Among `players_`.
    bool numbered_ = false;        // The column of rounds has numbers, and not dates, say.
};

}  // namespace

std::vector<int> lines_of_lost_games(const ListedEvent& event) {
    if (event.skipped.empty()) return {};
    std::unordered_map<std::string, std::bitset<limits::rounds + 1>> rounds_of;
    for (const ListedGame& game : event.games)
        for (const Entrant* side : {&game.first, &game.second})
            if (has_letter(side->name) && !stands_for_nobody(side->name))
                rounds_of[fold(side->name)][game.round] = true;
    std::vector<int> lines;
    for (const SkippedRow& skipped : event.skipped) {
        constexpr std::size_t longest_line = 200, longest_name = 4;
        const std::string text = fold(line_of(*skipped.row).substr(0, longest_line));
        const auto all = words(text, " :;()");
        bool absent = false;
        for (std::size_t first = 0; first < all.size(); ++first) {
            std::string name;
            for (std::size_t i = first; i < std::min(all.size(), first + longest_name); ++i) {
                const auto found = rounds_of.find(name.append(i > first ? " " : "").append(all[i]));
                absent = absent || (found != rounds_of.end() && !found->second[skipped.round]);
            }
        }
        if (absent) lines.push_back(skipped.row->line);
    }
    return lines;
}

std::vector<ListedEvent> listed_events(const Table& table, const ListColumns& columns) {
    return ListWalker(table, columns).walk();
}

}  // namespace topboard::read
