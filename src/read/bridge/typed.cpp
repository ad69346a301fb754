#include <algorithm>
#include <set>

#include "core/error.hpp"
#include "core/text.hpp"
#include "read/bridge/fields.hpp"
#include "read/bridge/readers.hpp"
#include "read/bridge/typed_line.hpp"
#include "read/bridge/typed_scores.hpp"

// Travellers typed by hand: a row for each table's result, and perhaps a table of names.
namespace topboard::read {
namespace {

bool has_traveller_headings(const Grid& grid) {
    for (std::size_t i = 0; i < grid.rows.size(); ++i)
        if (const auto headings = headings_at(grid.rows, i);
            headings && headings->layout.is_travellers())
            return true;
    return false;
}

std::string whole_row(const Row& row) { return std::string(trim(join(row.cells, " "))); }

struct TypedSession {
    Draft draft{.typed = true, .has_end_mark = false};
    std::vector<LineTricks> tricks{};
    std::optional<TrickCount> suggested_count{};
};

class TypedReader {
public:
    explicit TypedReader(std::optional<Layout> layout) : layout_(std::move(layout)) {
        if (layout_)
            heading_.notes.add(say(
                "There are no headings, so the columns were read as board, NS pair, EW pair, {}.",
                layout_->has(Heading::Contract) ? "contract, declarer, tricks, NS score, EW score"
                                                : "NS score, EW score"));
    }

    void use_headings(Layout layout, int line) {
        if (!layout.repeated().empty())
            fail_at(line, "two columns are headed {}; rename or delete one",
                    quote(layout.repeated()));
        if (layout.is_travellers() && !layout.unknown().empty() && !told_of_unknown_columns_) {
            heading_.notes.add(say("These columns are not used: {}.", listed(layout.unknown())));
            told_of_unknown_columns_ = true;
        }
        if (layout.is_other_table())
            heading_.notes.add(
                say("The table that starts on line {} has no travellers, and is not used.", line));
        layout_ = std::move(layout);
    }

    void read(const Row& row) {
        if (layout_ && layout_->is_other_table() && row.cells.size() > 1 && !is_board_title(row))
            return;
        if (layout_ && layout_->is_names() && row.cells.size() > 1 && !is_board_title(row))
            read_names(row);
        else if (layout_ && is_table_row(row, *layout_) && !is_board_title(row))
            read_result(row);
        else
            read_title(row);
    }

    std::vector<Draft> drafts(const Grid& grid, const SessionOptions& options) {
        if (sessions_.empty())
            fail("there are headings for travellers but no results; add a row for each table");
        if (grid.ends_abruptly) doubt_last_row(grid.rows.back());
        heading_.scale = options.scale.value_or(bridge::Scale::Two);
        std::vector<Draft> drafts;
        for (TypedSession& session : sessions_) {
            Draft& draft = session.draft;
            draft.session.name = heading_.name;
            draft.session.source = "typed travellers";
            draft.session.scale = heading_.scale;
            if (!draft.session.date) read_day_first_date(title_date_, draft.session);
            if (drafts.empty()) draft.session.notes = heading_.notes;
            add_names(draft);
            mend_typed_scores(draft);
            settle_tricks(session.tricks, session.suggested_count, draft);
            drafts.push_back(std::move(draft));
        }
        skipped_.append_to(drafts.front().session.notes);
        return drafts;
    }

private:
    // "Board 3", perhaps with the dealer and vulnerability beside it.
    bool is_board_title(const Row& row) const {
        if (board_in_title(say("{} 1", row[0])) == "1" && is_digits(row[1]) &&
            !board_in_title(row[0]))
            return true;  // In two cells.
        if (!board_in_title(row[0])) return false;
        const std::string rest = lower(say("{} {}", row[1], row[2]));
        return layout_->column(Heading::Board) != std::size_t{0} || contains(rest, "dealer") ||
               contains(rest, "vul");
    }

    void read_title(const Row& row) {
        const std::string text = whole_row(row);
        const std::string_view board = layout_ ? layout_->cell(row, Heading::Board) : "";
        if (const auto number = board_in_title(text)) {
            board_ = read_board_number(*number, row.line);
        } else if (const auto parts = words(text, " :");
                   parts.size() == 2 && is_any_of(lower(parts[0]), {"section", "session"})) {
            (lower(parts[0]) == "section" ? section_ : session_) = parts[1];
        } else if (is_digits(board)) {
            board_ = read_board_number(board, row.line);
        } else if (!sessions_.empty()) {
            skipped_.add(
                "lines that are not results",
                say("Line {} is not a table's result and was skipped: {}.", row.line, quote(text)));
        } else if (!text.starts_with('#')) {
            if (heading_.name.empty()) heading_.name = text;
            if (title_date_.empty()) title_date_ = date_in(text);
        }
    }

    static std::string date_in(std::string_view title) {
        for (const std::string_view word : words(title.substr(0, 200), " (")) {
            const std::string_view rest = title.substr(word.data() - title.data());
            if (parse_date(rest)) return std::string(rest);
        }
        return {};
    }

    // What is typed only on the first row of a block holds for the rest of it.
    void carry_down(const Row& row, Heading heading, std::string& value) const {
        if (const auto text = layout_->cell(row, heading); !text.empty()) value = text;
    }

    TypedSession& current_session(int line) {
        const auto [found, is_new] = session_index_.emplace(lower(session_), sessions_.size());
        if (is_new) {
            check_session_count(sessions_.size() + 1, line);
            sessions_.emplace_back();
        }
        return sessions_[found->second];
    }

    void read_result(const Row& row) {
        const std::string_view board = layout_->cell(row, Heading::Board);
        if (is_any_of(squeezed(row[0]), {"total", "totals", "sum"})) return read_title(row);
        if (!board.empty())
            board_ = read_board_number(board_in_title(board).value_or(board), row.line);
        if (board_ == 0)
            fail_at(row.line, "this result has no board number; {}",
                    layout_->has(Heading::Board) ? "fill it in" : "add a column headed Board");
        carry_down(row, Heading::Section, section_);
        carry_down(row, layout_->has(Heading::Session) ? Heading::Session : Heading::Date,
                   session_);

        TypedSession& session = current_session(row.line);
        Draft& draft = session.draft;
        if (!draft.session.date)
            read_day_first_date(layout_->cell(row, Heading::Date), draft.session);
        DraftLine line{.board = board_, .section = upper(section_)};
        if (const auto tricks = read_typed_line(row, *layout_, line, draft))
            session.tricks.push_back({draft.lines.size(), *tricks});
        if (layout_->has(Heading::Tricks))
            session.suggested_count = TrickCount::Total;
        else if (layout_->has(Heading::Made))
            session.suggested_count = TrickCount::OverBook;
        draft.lines.push_back(std::move(line));
        last_result_line_ = row.line;
    }

    void read_names(const Row& row) {
        using enum Heading;
        const auto cell = [&](Heading heading) { return layout_->cell(row, heading); };
        const auto add = [&](Heading label, Heading names, std::optional<bridge::Side> direction) {
            if (cell(label).empty()) return;
            ListedPair entry{.label = std::string(cell(label)), .line = row.line};
            entry.pair.section = upper(cell(Section));
            entry.pair.direction = direction;
            entry.pair.names = split_partners(cell(names));
            if (!cell(SecondName).empty()) entry.pair.names.emplace_back(cell(SecondName));
            named_.push_back(std::move(entry));
            strata_.push_back(upper(cell(Stratum)));
        };
        if (layout_->has(Pair) && layout_->has(Names))
            return add(Pair, Names, parse_side(cell(Direction)));
        // A direction heads the numbers, as in "NS pair, Names", or the names, as in "Pair, NS,
        // EW".
        for (const bridge::Side side : bridge::both_sides) {
            const Heading own = side == bridge::Side::NS ? NsPair : EwPair;
            if (layout_->has(Names))
                add(own, Names, side);
            else if (!cell(own).empty())
                add(Pair, own, side);
        }
    }

    // Strata rank in the order of their names: A is above B.
    void add_names(Draft& draft) const {
        std::set<std::string> labels(strata_.begin(), strata_.end());
        labels.erase("");
        std::vector<std::string>& strata = draft.session.strata;
        if (labels.size() > 1) strata.assign(labels.begin(), labels.end());
        draft.listed = named_;
        for (std::size_t i = 0; i < named_.size() && !strata.empty(); ++i)
            if (!strata_[i].empty())
                draft.listed[i].pair.stratum = static_cast<int>(
                    std::lower_bound(strata.begin(), strata.end(), strata_[i]) - strata.begin());
    }

    // Pasted text seldom ends its last line, so that alone is no sign of a cut.
    void doubt_last_row(const Row& row) {
        const auto tricks = layout_->column(Heading::Tricks);
        const bool lost_digit = tricks && *tricks + 1 == row.cells.size() && row[*tricks] == "1";
        // "Av" could be the start of "Av+", and "40% -10" of "40% -100".
        const std::string end = lower(row.cells.back());
        const bool open_award =
            layout_->column(Heading::Score) == row.cells.size() - 1 &&
            (contains(end, "%") || (end.starts_with('a') && is_letter(end.back())));
        const bool is_stump = last_result_line_ == row.line
                                  ? row.cells.size() < 4 || lost_digit || open_award
                                  : layout_->is_travellers() && is_digits(row[0]);
        if (is_stump)
            heading_.notes.warn(
                say("The file stops in the middle of line {}. If it was cut off there, these "
                    "standings are incomplete.",
                    row.line));
    }

    std::optional<Layout> layout_;
    bridge::Session heading_;  // What all the sessions share.
    std::string title_date_;
    bool told_of_unknown_columns_ = false;
    LineWarnings skipped_;

    int board_ = 0, last_result_line_ = 0;
    std::string section_, session_;
    std::vector<TypedSession> sessions_;
    std::map<std::string, std::size_t> session_index_;

    std::vector<ListedPair> named_;
    std::vector<std::string> strata_;  // Of each of named_.
};

}  // namespace

std::vector<Draft> typed_drafts(const Grid& grid, const SessionOptions& options) {
    std::optional<Layout> layout;
    if (!has_traveller_headings(grid)) {
        layout = layout_without_headings(grid.rows);
        if (!layout) return {};
    }
    choose_event({""}, options);
    TypedReader reader(layout);
    for (std::size_t i = 0; i < grid.rows.size(); ++i) {
        if (auto headings = headings_at(grid.rows, i)) {
            reader.use_headings(std::move(headings->layout), grid.rows[i].line);
            i += headings->rows - 1;
        } else {
            reader.read(grid.rows[i]);
        }
    }
    return reader.drafts(grid, options);
}

}  // namespace topboard::read
