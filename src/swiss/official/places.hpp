#pragma once

#include <span>
#include <vector>

#include "swiss/official/place_groups.hpp"
#include "swiss/ranking.hpp"

// The places that a file prints, and how an order of ours stands to them.
namespace topboard::swiss {

// Only those who have a place, one of PlaceGroups after the other.
std::vector<PlayerId> in_printed_order(const Event& event);

// A ranking with no rounds and no column of places still has an order, if its rows go down by
// points. This makes that order its places.
void take_rows_as_places(Event& event);

// Counts of players. Those without a printed place are left out of both orders first, since tables
// often close the gap that a withdrawal leaves.
struct PlaceComparison {
    int of = 0;
    int elsewhere = 0;        // No place that we give them is one that the file does.
    int shared_by_file = 0;   // The file shares a place that we split.
    int ordered_by_file = 0;  // The file splits a place that we share.

    [[nodiscard]] int differing() const { return elsewhere + shared_by_file + ordered_by_file; }
};
PlaceComparison compare_places(const Event& event, std::span<const int> ranks);

// Each two neighbours of the printed order who are level on points, and on every criterion that has
// been applied since. They are the evidence for and against the next criterion.
class PrintedTies {
public:
    struct Evidence {
        int confirms = 0, contradicts = 0;
        int splits_shared = 0;  // It parts two who share a printed place.
    };

    explicit PrintedTies(const Crosstable& table);

    // `compare(a, b)` is positive if the criterion puts a first, and 0 if it leaves the two level.
    template <typename Compare>
    [[nodiscard]] Evidence weigh(Compare compare) const {
        Evidence evidence;
        for (const Neighbours& two : ties_) {
            const int sign = compare(two.upper, two.lower);
            if (sign == 0) continue;
            ++(two.share  ? evidence.splits_shared
               : sign > 0 ? evidence.confirms
                          : evidence.contradicts);
        }
        return evidence;
    }
    template <typename Compare>
    void apply(Compare compare) {
        std::erase_if(ties_, [&](const Neighbours& two) { return compare(two.upper, two.lower); });
    }

    [[nodiscard]] int unexplained() const;  // The neighbours still level who have different places.
    [[nodiscard]] std::vector<std::vector<PlayerId>> groups() const;

private:
    struct Neighbours {
        PlayerId upper, lower;
        bool share;
    };
    std::vector<Neighbours> ties_;
};

}  // namespace topboard::swiss
