#include "read/games/go_scores.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "read/swiss/totals.hpp"
#include "swiss/crosstable.hpp"

namespace topboard::read {
namespace {

// One way in which a program may have counted the rounds that players missed.
struct MissedCredit {
    enum class Half { AsWritten, Never, Always } half = Half::AsWritten;
    bool rounds_down = true;
    bool before_results = true;  // A bye counts as soon as its round is paired.
};

class StartScores {
public:
    StartScores(const swiss::Event& event, const std::vector<GoEntry>& entries)
        : event_(event), entries_(entries), paired_(event.rounds), played_(event.rounds) {
        for (const int round : paired_rounds(event)) paired_[round - 1] = true;
        for (const int round : played_rounds(event)) played_[round - 1] = true;
        for (std::size_t id = 0; id < entries.size(); ++id) {
            const auto start = start_of(id, {});
            if (!start || !entries[id].grade || has_missed(id)) continue;
            starts_by_grade_[*entries[id].grade].insert(*start);
        }
    }

    // The usual way comes first, and another must fit better.
    [[nodiscard]] MissedCredit best_credit() const {
        using enum MissedCredit::Half;
        MissedCredit best;
        auto most = merit(best);
        for (const bool before_results : {true, false})
            for (const auto half : {AsWritten, Never, Always})
                for (const bool rounds_down : {true, false}) {
                    const MissedCredit credit{half, rounds_down, before_results};
                    if (const auto own = merit(credit); own > most) {
                        most = own;
                        best = credit;
                    }
                }
        return best;
    }

    [[nodiscard]] swiss::Result result_of(std::size_t id, int round,
                                          const MissedCredit& credit) const {
        using enum MissedCredit::Half;
        const swiss::Result written = event_.players[id].rounds[round].result;
        if (written != swiss::Result::Absent && written != swiss::Result::HalfBye) return written;
        const auto& dashes = entries_[id].dashes;
        const bool says_half = written == swiss::Result::HalfBye ||
                               std::binary_search(dashes.begin(), dashes.end(), round);
        const bool gives_half = credit.half == Always || (credit.half == AsWritten && says_half);
        return gives_half && paired_[round] ? swiss::Result::HalfBye : swiss::Result::Absent;
    }

    [[nodiscard]] std::optional<Fraction> start_of(std::size_t id,
                                                   const MissedCredit& credit) const {
        const auto& printed = event_.players[id].published.points;
        if (!printed) return std::nullopt;
        swiss::Points gained{};
        int halves = 0;
        for (int round = 0; round < event_.rounds; ++round) {
            if (!played_[round] && !(credit.before_results && paired_[round])) continue;
            const swiss::Result result = result_of(id, round, credit);
            halves += result == swiss::Result::HalfBye;
            gained += event_.scoring.of(result);
        }
        if (credit.rounds_down && halves % 2 == 1) gained -= event_.scoring.draw;
        return *printed - gained.exact();
    }

    [[nodiscard]] std::size_t starting_on_zero(const MissedCredit& credit) const {
        std::size_t count = 0;
        for (std::size_t id = 0; id < entries_.size(); ++id) count += start_of(id, credit) == 0;
        return count;
    }

private:
    [[nodiscard]] bool has_missed(std::size_t id) const {
        for (int round = 0; round < event_.rounds; ++round)
            if (paired_[round] && event_.players[id].rounds[round].opponent == swiss::nobody)
                return true;
        return false;
    }

    // The start rises by 1 for each grade or stays level, so those who missed nothing bound it.
    [[nodiscard]] bool suits_grade(const Fraction& start, int grade) const {
        const auto above = starts_by_grade_.lower_bound(grade);
        if (above != starts_by_grade_.end()) {
            if (above->first == grade) return above->second.contains(start);
            const Fraction& theirs = *above->second.begin();
            if (start > theirs || start < theirs - (above->first - grade)) return false;
        }
        if (above == starts_by_grade_.begin()) return true;
        const auto below = std::prev(above);
        const Fraction& theirs = *below->second.rbegin();
        return start >= theirs && start <= theirs + (grade - below->first);
    }

    // How many starts are whole numbers, how many are 0 if most are, and how many suit the grades.
    [[nodiscard]] std::tuple<int, std::size_t, int> merit(const MissedCredit& credit) const {
        int whole = 0, suited = 0;
        for (std::size_t id = 0; id < entries_.size(); ++id) {
            const auto start = start_of(id, credit);
            if (!start) continue;
            whole += start->whole().has_value();
            suited += entries_[id].grade && suits_grade(*start, *entries_[id].grade);
        }
        const std::size_t on_zero = starting_on_zero(credit);
        return {whole, on_zero * 2 > entries_.size() ? on_zero : 0, suited};
    }

    const swiss::Event& event_;
    const std::vector<GoEntry>& entries_;
    std::vector<bool> paired_, played_;
    std::map<int, std::set<Fraction>> starts_by_grade_;
};

void note_missed_credit(const MissedCredit& credit, swiss::Event& event) {
    if (!credit.rounds_down) event.settings.emplace_back("halves=kept");
    if (credit.half != MissedCredit::Half::AsWritten)
        event.notes.add(Message("missed-round-credit",
                                "The printed scores show that a missed round gave {}.",
                                credit.half == MissedCredit::Half::Never ? "nothing" : "½"));
}

}  // namespace

void find_start_scores(swiss::Event& event, const std::vector<GoEntry>& entries,
                       const ReadingOptions& options) {
    const StartScores scores(event, entries);
    const MissedCredit credit = scores.best_credit();
    // One or two who differ from their wins have a wrong total, and no start score.
    constexpr std::size_t rows_for_each_slip = 5;
    const std::size_t others = entries.size() - scores.starting_on_zero(credit);
    const bool is_swiss = others <= 2 && others * rows_for_each_slip <= entries.size();
    std::vector<int> halves;
    bool any_start = false;
    for (std::size_t id = 0; id < entries.size(); ++id) {
        swiss::Player& player = event.players[id];
        const Fraction start = is_swiss ? 0 : scores.start_of(id, credit).value_or(0);
        const auto points = swiss::Points::from(start);
        if (!points)
            fail(Message("not-a-start-score", "{} cannot be the McMahon score of {}",
                         decimal(player.published.points.value_or(0)), player.name)
                     .remedy("correct it")
                     .at(player.line));
        for (int round = 0; round < event.rounds; ++round)
            player.rounds[round].result = scores.result_of(id, round, credit);
        player.start_score = *points;
        any_start = any_start || start != 0;
        if (!start.whole()) halves.push_back(player.line);
    }
    note_missed_credit(credit, event);
    if (is_swiss && others > 0) compare_totals(event, options);
    if (any_start)
        event.notes.add(Message("start-scores-derived",
                                "Each start score is the printed score less what the player "
                                "gained, since the table gives none."));
    if (!halves.empty())
        event.notes.warn(Message("start-score-not-whole",
                                 "A printed score and its row's results differ by a half, so one "
                                 "of them may be wrong.")
                             .on_lines(halves));
}

}  // namespace topboard::read
