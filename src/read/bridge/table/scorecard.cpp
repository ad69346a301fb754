#include "read/bridge/table/scorecard.hpp"

#include <algorithm>
#include <map>

#include "core/error.hpp"
#include "core/text.hpp"
#include "read/bridge/fields.hpp"
#include "read/bridge/pair_label.hpp"
#include "read/bridge/table/awards.hpp"
#include "read/bridge/table/blocks.hpp"
#include "read/bridge/table/cells.hpp"
#include "read/bridge/table/result_row.hpp"
#include "read/bridge/table/schemas.hpp"
#include "read/bridge/table/scores.hpp"

namespace topboard::read {
namespace {

using bridge::Side;

// "4EW - Ann Ash & Bob Elm", "Scorecard for pair 4: Ann Ash & Bob Elm", or the names alone.
std::optional<bridge::Pair> owner_in_title(std::string_view title) {
    const auto all = words(title);
    const auto from = [&](std::string_view word) {
        return title.substr(word.data() - title.data());
    };
    for (std::size_t i = 0; i + 1 < all.size(); ++i) {
        const auto figure = std::find_if(
            all.begin() + std::ptrdiff_t(i) + 1, all.end(),
            [](std::string_view word) { return is_digit(word.front()) || word.front() == '('; });
        std::string_view text = from(all[i]);
        if (figure != all.end()) text.remove_suffix(from(*figure).size());
        PairCell pair = parse_pair_cell(trim(text));
        if (pair.names.size() != 2 || !std::all_of(pair.names.begin(), pair.names.end(), is_name))
            continue;
        const PairLabel label = parse_pair_label(pair.label, {});
        return bridge::Pair{
            .id = std::string(pair.label),
            .number = label.number,
            .direction = label.direction ? label.direction : direction_in_title(title),
            .names = std::move(pair.names)};
    }
    std::string_view names = title;
    for (const std::string_view before : {": ", " for ", " - "})
        if (const std::size_t at = names.find(before); at < names.find('&'))
            names.remove_prefix(at + before.size());
    if (!contains(names, "&") || has_digit(names)) return std::nullopt;
    return bridge::Pair{.id = "1", .number = "1", .names = split_partners(names)};
}

bridge::Pair owner_above(const Table& table, const Grid& grid) {
    constexpr std::size_t rows_searched = 30;
    for (std::size_t i = table.begin; i > 0 && table.begin - i < rows_searched; --i)
        if (auto owner = owner_in_title(text_of(grid.rows[i - 1]))) return std::move(*owner);
    return owner_in_title(grid.title).value_or(bridge::Pair{.id = "1", .number = "1"});
}

bool is_card_row(const Row& row, const Mapping& mapping) {
    const std::string_view board = value_of(row, mapping, Role::Board);
    return filled_cells(row) > 1 && (parse_whole_number(board) || board_in_title(board));
}

// A row of totals has figures too, but no contract and no opponents.
bool is_result_without_board(const Row& row, const Mapping& mapping) {
    return filled_cells(row) > 2 && (is_contract(value_of(row, mapping, Role::Contract)) ||
                                     is_pair_number(value_of(row, mapping, Role::Opponent)));
}

class CardReader {
public:
    CardReader(const Table& table, const Mapping& mapping, Draft& draft)
        : mapping_(mapping), draft_(draft), owner_(on_every_row(table, mapping)) {}

    void read(const Row& row, const Lettering& lettering) {
        const std::string_view board = value_of(row, mapping_, Role::Board);
        DraftLine line{.board = read_board_number(board_in_title(board).value_or(board), row.line)};
        if (const auto tricks = read_result_row(row, mapping_, lettering, line, draft_))
            tricks_.push_back({draft_.lines.size(), *tricks});
        draft_.lines.push_back(std::move(line));
        rows_.push_back(&row);
    }

    void finish(bridge::Session& session) {
        settle_tricks(tricks_, suggested_count(mapping_), draft_);
        const bool from_north_south = are_scores_north_souths(session.pairs.front());
        std::map<int, bridge::Board> boards;
        for (std::size_t i = 0; i < rows_.size(); ++i) {
            DraftLine& line = draft_.lines[i];
            const bridge::Vulnerability vulnerability =
                line.vulnerability.value_or(bridge::vulnerability_of(line.board));
            const Side side = settle_side(*rows_[i], line, session.pairs.front());
            if (!from_north_south) turn_to_own_side(*rows_[i], side, line);
            if (const auto points = north_south_score(line.result.play, vulnerability);
                points && line.blank_score)
                line.result.score = bridge::table_scores(*points);
            read_awards(*rows_[i], side, line.result, session);
            seat_pairs(*rows_[i], side, line, session);
            if (!boards.emplace(line.board, bridge::Board{line.board, vulnerability, {line.result}})
                     .second)
                fail(Message("board-twice", "board {} is on this scorecard twice", line.board)
                         .remedy("give one session at a time")
                         .at(line.result.line));
        }
        for (auto& board : boards) session.boards.push_back(std::move(board.second));
    }

private:
    [[nodiscard]] std::optional<Side> stated_side(const Row& row, const DraftLine& line,
                                                  const bridge::Pair& pair) const {
        const std::string_view direction = value_of(row, mapping_, Role::Direction);
        if (!direction.empty())
            return parse_direction(direction) ? parse_direction(direction) : parse_side(direction);
        for (const Side side : bridge::both_sides)
            if (!owner_.empty() &&
                (line.label[side] == parse_pair_cell(owner_).label ||
                 std::count(line.names[side].begin(), line.names[side].end(), owner_) > 0))
                return side;
        return pair.direction;
    }

    static std::optional<int> contracts_score(const DraftLine& line) {
        return north_south_score(line.result.play,
                                 line.vulnerability.value_or(bridge::vulnerability_of(line.board)));
    }

    // One column of scores is the pair's own, unless its contracts as East-West show otherwise.
    [[nodiscard]] bool are_scores_north_souths(const bridge::Pair& pair) const {
        int lead = 0;
        for (std::size_t i = 0; i < rows_.size() && !mapping_.has(Role::EwScore); ++i) {
            const DraftLine& line = draft_.lines[i];
            const auto given = contracts_score(line), points = real_points(line.result.score.ns);
            if (given && points && stated_side(*rows_[i], line, pair) == Side::EW)
                lead += (*given < 0) == (*points < 0) ? 1 : -1;
        }
        return lead > 0;
    }

    // Where the card does not say, the contract and the pair's own score do. Else the declarer is
    // left out, so that nobody is said to have declared who defended.
    Side settle_side(const Row& row, DraftLine& line, const bridge::Pair& pair) const {
        if (const auto side = stated_side(row, line, pair)) return *side;
        const auto given = contracts_score(line), points = real_points(line.result.score.ns);
        if (given && points && !mapping_.has(Role::EwScore))
            return (*given < 0) == (*points < 0) ? Side::NS : Side::EW;
        line.result.play.declarer.reset();
        return Side::NS;
    }

    // In two columns for the two sides, a minus sign still marks the pair's own loss.
    void turn_to_own_side(const Row& row, Side side, DraftLine& line) const {
        auto& score = line.result.score;
        if (mapping_.has(Role::EwScore)) {
            const auto ns = parse_whole_number(value_of(row, mapping_, Role::NsScore));
            const auto ew = parse_whole_number(value_of(row, mapping_, Role::EwScore));
            if ((ns && ew) || ns.value_or(ew.value_or(0)) >= 0) return;
            score = bridge::table_scores(ns ? *ns : *ew);
        }
        if (side == Side::EW) std::swap(score.ns, score.ew);
    }

    void read_awards(const Row& row, Side side, bridge::TableResult& result,
                     bridge::Session& session) const {
        const auto award = [&](Role role) {
            const std::string_view text = value_of(row, mapping_, role);
            auto figure = parse_award(text);
            if (!figure && has_digit(text))
                fail(Message("bad-award", "{} is not a figure", quote(text))
                         .remedy("write it like 7.5")
                         .at(row.line));
            return figure;
        };
        if (mapping_.has(Role::Matchpoints)) result.published[side] = award(Role::Matchpoints);
        if (mapping_.has(Role::Percent)) result.published_percent[side] = award(Role::Percent);
        // "7/14" has the top beside the points.
        const auto parts = split(value_of(row, mapping_, Role::Matchpoints), '/');
        if (const auto top = parts.size() == 2 ? parse_printed(parts[1]) : award(Role::Top);
            top && top->value > 0)
            session.stored_top = std::max(session.stored_top.value_or(0), top->value);
    }

    // The opponents may be named only on the first board of each round.
    void seat_pairs(const Row& row, Side side, DraftLine& line, bridge::Session& session) {
        bridge::Pair& own = session.pairs.front();
        if (own.names.empty()) own.names = line.names[side];
        if (is_pair_number(line.label[side])) own.id = own.number = line.label[side];
        PairCell opponents = parse_pair_cell(value_of(row, mapping_, Role::Opponent));
        if (opponents.label.empty()) opponents = {line.label[other(side)], line.names[other(side)]};
        if (opponents.names.empty()) opponents.names = partners_in(row, mapping_, Role::Name);
        if (opponents.names.size() == 1)
            opponents.names = names_beside_number(opponents.names.front());
        if (opponents.names.empty() && is_name(opponents.label))
            opponents.names = split_partners(opponents.label);
        std::string id(opponents.label.empty() ? join(opponents.names, " & ") : opponents.label);
        if (id == own.id) id += to_text(other(side));
        if (!id.empty()) {
            const auto [found, is_new] = opponents_.emplace(id, session.pairs.size());
            if (is_new)
                session.pairs.push_back(
                    {.id = id, .number = id, .names = std::move(opponents.names)});
            last_opponents_ = found->second;
        }
        line.result.pair[side] = 0;
        line.result.pair[other(side)] = last_opponents_;
    }

    const Mapping& mapping_;
    Draft& draft_;
    std::string owner_;
    std::vector<const Row*> rows_;  // Of each of the draft's lines.
    std::vector<LineTricks> tricks_;
    std::map<std::string, bridge::PairIndex> opponents_;
    bridge::PairIndex last_opponents_ = bridge::no_pair;
};

void settle_card_form(const Table& table, Source& source, bridge::Session& session) {
    bool has_negative = false, has_percent = false;
    for (const bridge::Board& board : session.boards)
        for (const Side side : bridge::both_sides) {
            const bridge::TableResult& result = board.results.front();
            has_negative |= result.published[side] && result.published[side]->value < 0;
            has_percent |= result.published_percent[side].has_value();
        }
    if (has_negative && has_percent) {
        // Matchpoints that are centred on 0 add up to nothing that a percentage could come from.
        for (bridge::Board& board : session.boards) board.results.front().published = {};
    } else if (has_negative) {
        session.form = imps_named(table, source).value_or(bridge::Form::CrossImps);
    }
}

Results apply_scorecard(const Table& table, const Mapping& mapping, Source& source,
                        const ReadOptions& options) {
    Draft draft;
    bridge::Session& session = draft.session;
    read_title(table, source, session);
    session.source = "a scorecard";
    session.extent = bridge::Extent::Scorecard;
    session.card_of = 0;
    session.pairs.push_back(owner_above(table, source.grid()));
    const Lettering& lettering = choose_lettering(table, mapping, options.bridge.reading, session);
    CardReader reader(table, mapping, draft);
    std::vector<int> unnumbered;
    for (const Row& row : table.rows) {
        if (is_card_row(row, mapping))
            reader.read(row, lettering);
        else if (is_result_without_board(row, mapping))
            unnumbered.push_back(row.line);
    }
    if (!unnumbered.empty())
        session.notes.warn(Message("board-missing", "A result with no board number is left out.")
                               .remedy("Give it its number.")
                               .on_lines(unnumbered));
    if (draft.lines.empty())
        fail(Message("no-results", "the scorecard has no boards")
                 .remedy("add a row for each board")
                 .at(table.heading.line));
    repair_scores(draft, options.bridge.reading);
    reader.finish(session);
    settle_card_form(table, source, session);
    for (const Role role : {Role::Matchpoints, Role::Percent})
        if (const auto column = mapping.column(role);
            column && mapping.origin(*column) == Origin::Content)
            session.notes.warn(Message("columns-guessed",
                                       "Going by the cells alone, the table is read with {} as {}.",
                                       column_in_words(table, *column), quote(label_of(role)))
                                   .remedy("If that is wrong, say what the columns hold.")
                                   .setting("columns"));
    return Sessions{std::move(session)};
}

Evidence weigh_scorecard(const Table& table, const Mapping& mapping) {
    using enum Role;
    Evidence evidence;
    for (const Row& row : table.sample()) {
        if (!is_card_row(row, mapping)) continue;
        const auto has = [&](std::initializer_list<Role> roles, auto test) {
            return std::any_of(roles.begin(), roles.end(),
                               [&](Role role) { return bool(test(value_of(row, mapping, role))); });
        };
        evidence.read += has({Matchpoints, Percent, NsPoints, NsPercent}, parse_award) ? 2 : 0;
        evidence.confirmed += has({Score, NsScore, EwScore, NsMinus}, is_table_score) ? 2 : 0;
    }
    return for_whole_table(evidence, table);
}

}  // namespace

Schema scorecard_schema() {
    using enum Role;
    return {"scorecard",
            "personal scorecard",
            Game::Bridge,
            scorecard_roles(),
            {{Board, Percent}, {Board, Matchpoints}, {Board, NsPoints}, {Board, NsPercent}},
            find_scorecards,
            guess_scorecard,
            weigh_scorecard,
            apply_scorecard};
}

}  // namespace topboard::read
