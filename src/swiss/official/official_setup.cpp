#include "swiss/official/official_setup.hpp"

#include <algorithm>

#include "swiss/check/check.hpp"
#include "swiss/official/find_list.hpp"
#include "swiss/official/places.hpp"
#include "swiss/official/printed_columns.hpp"
#include "swiss/pending.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::swiss {
namespace {

class OfficialSetup {
public:
    OfficialSetup(const Event& event, const Choices& choices, Setup setup)
        : event_(event),
          choices_(choices),
          setup_(std::move(setup)),
          published_(as_published(event, choices)),
          table_(event, published_.scope) {}

    Setup find() {
        if (!event_.columns.empty()) follow_columns();
        if (setup_.list_origin == Origin::Default && !shows_usual_list_) follow_places();
        for (Tiebreak& tiebreak : setup_.tiebreaks)
            if (setup_.list_origin != Origin::Asked && !tiebreak.has(UsChess) &&
                (choices_.rules || tiebreak.rules == setup_.rules))
                tiebreak.rules = nullptr;

        const int printed_round = table_.last_round_number();
        const int shown_round = Crosstable(event_, setup_.scope).last_round_number();
        if (shown_round == printed_round) return setup_;
        Setup setup = without_printed_figures(setup_);
        setup.printed_places_apply = shown_round > printed_round;
        setup.printed_after_round = printed_round;
        return setup;
    }

private:
    // The columns are what they are, whatever the user now asks to see.
    static Setup as_published(const Event& event, const Choices& choices) {
        Setup setup = choose_setup(event, {.system = choices.system});
        setup.scope = published_scope(event, setup.scope);
        return setup;
    }

    void follow_columns() {
        checks_ = check_columns(event_, published_);
        if (setup_.may_choose_rules()) adopt_rules();
        PrintedColumns printed = printed_columns(table_, checks_);
        unused_ = std::move(printed.ranked_on);
        for (Tiebreak& tiebreak : setup_.tiebreaks)
            if (setup_.list_origin != Origin::Default) match_to_column(tiebreak);
        if (setup_.list_origin == Origin::Asked) return;
        setup_.other_columns = std::move(printed.others);
        add_unlisted_columns();
        prefer_printed_where_nothing_fits();
    }

    // Those of the first column to which they matter.
    void adopt_rules() {
        const auto ruled = std::find_if(checks_.begin(), checks_.end(), [](const ColumnCheck& c) {
            return c.fits() && c.best->tiebreak.rules != nullptr;
        });
        if (ruled == checks_.end()) return;
        const RuleSet* rules = ruled->best->tiebreak.rules;
        if (rules == setup_.rules && setup_.rules_origin != Origin::Default) return;
        setup_.rules = rules;
        setup_.rules_origin = Origin::Columns;
    }

    void match_to_column(Tiebreak& tiebreak) {
        const auto column = std::find_if(unused_.begin(), unused_.end(), [&](const Tiebreak& own) {
            return prints(event_.columns[own.column], tiebreak);
        });
        if (column == unused_.end()) return;
        const ColumnCheck& check = checks_[column->column];
        const bool from_file = setup_.list_origin == Origin::File;
        if (from_file && check.fits() && check.named) tiebreak.score = check.named->score;
        if (!missing_data(tiebreak, table_).empty())
            tiebreak = from_file && check.is_standard() ? check.best->tiebreak : *column;
        else if (!check.is_standard() || !check.differences.empty() ||
                 check.best->tiebreak != tiebreak)
            doubtful_.emplace_back(&tiebreak - setup_.tiebreaks.data(), *column);
        unused_.erase(column);
    }

    // Those that no legend names, or that one cut short leaves out.
    void add_unlisted_columns() {
        std::erase_if(unused_, [&](const Tiebreak& column) {
            return checks_[column.column].verdict == Verdict::SameInEveryRow;
        });
        if (unused_.empty()) return;
        Setup longer = setup_;
        if (longer.list_origin == Origin::Default) longer.tiebreaks.clear();
        longer.list_origin = Origin::Columns;
        bool known = event_.is_ranking_only();
        for (const Tiebreak& column : unused_) {
            const ColumnCheck& check = checks_[column.column];
            longer.tiebreaks.push_back(check.is_standard() ? check.best->tiebreak : column);
            if (check.fits() && !check.best->cut_exception) longer.cut_exception = false;
            known = known || check.fits() || check.named;
        }
        shows_usual_list_ = is_part_of_usual_list(longer);
        if (shows_usual_list_) return;
        // Figures of which nothing is known are tie-breaks only if the places go by them.
        if (known ||
            (!in_printed_order(event_).empty() && misplaced_by(longer) <= misplaced_by(setup_)))
            setup_ = std::move(longer);
    }

    // A game's table often leaves out a part of its list, as Pokémon's does head to head.
    [[nodiscard]] bool is_part_of_usual_list(const Setup& columns) const {
        if (setup_.rules->is_chess() || setup_.list_origin != Origin::Default) return false;
        auto next = setup_.tiebreaks.begin();
        for (const Tiebreak& column : columns.tiebreaks)
            if ((next = std::find(next, setup_.tiebreaks.end(), column)) == setup_.tiebreaks.end())
                return false;
        return misplaced_by(setup_) <= misplaced_by(columns);
    }

    // A legend may name a tie-break that its program works out in another way, or in a way of its
    // own. What fits the column, or else its figures, takes over if that comes closer to the
    // places.
    void prefer_printed_where_nothing_fits() {
        if (doubtful_.empty() || choices_.rules) return;
        Setup other = setup_;
        for (const auto& [index, column] : doubtful_) {
            const ColumnCheck& check = checks_[column.column];
            other.tiebreaks[index] = check.is_standard() ? check.best->tiebreak : column;
        }
        if (misplaced_by(other) < misplaced_by(setup_)) setup_ = std::move(other);
    }

    [[nodiscard]] int misplaced_by(Setup setup) const {
        setup.scope = published_.scope;
        return compare_places(event_, ranks_under(event_, setup)).elsewhere;
    }

    void follow_places() {
        Setup start = setup_;
        start.scope = published_.scope;
        auto found = list_for_places(event_, start);
        if (!found || found->tiebreaks.empty()) return;
        // Until an event ends, a table often just lists level players by number or by rating.
        if (found->tiebreaks.front().has(NeedsNoGames) && is_unfinished()) return;
        found->scope = setup_.scope;
        setup_ = std::move(*found);
    }

    [[nodiscard]] bool is_unfinished() const {
        return !pending_games(event_, {}).empty() ||
               final_round(event_) > table_.last_round_number();
    }

    const Event& event_;
    const Choices& choices_;
    Setup setup_;
    const Setup published_;
    const Crosstable table_;  // As published.
    std::vector<ColumnCheck> checks_;
    bool shows_usual_list_ = false;
    std::vector<Tiebreak> unused_;  // The columns that no entry of the list stands for so far.
    // The places in the list whose columns are not just what the legend says, with those columns.
    std::vector<std::pair<std::size_t, Tiebreak>> doubtful_;
};

}  // namespace

Setup official_setup(const Event& event, const Choices& choices) {
    Setup setup = choose_setup(event, choices);
    if (event.columns.empty() && in_printed_order(event).empty()) return setup;
    return OfficialSetup(event, choices, std::move(setup)).find();
}

Setup without_printed_figures(Setup setup) {
    setup.printed_places_apply = false;
    for (Tiebreak& tiebreak : setup.tiebreaks)
        if (tiebreak.is_printed()) tiebreak = tiebreak_in_file(tiebreak.unknown);
    return setup;
}

}  // namespace topboard::swiss
