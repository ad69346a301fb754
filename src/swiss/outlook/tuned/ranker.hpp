#pragma once

#include <optional>
#include <span>
#include <vector>

#include "swiss/outlook/tuned/figures.hpp"

namespace topboard::swiss::tuned {

// Ranks on points and then on each tie-break in turn, asking for a value only where players are
// still level. It allocates nothing after its first ranking.
class Ranker {
public:
    explicit Ranker(Figures& figures);

    void rank();

    [[nodiscard]] std::span<const int> ranks() const { return ranks_; }  // By player: 1, 2, 2, 4.

private:
    static constexpr int lanes = 4;  // The keys that one instruction compares.

    struct Encounter {
        DirectEncounter rule;
        std::vector<int> places;
    };
    struct Places {
        int begin, end;
    };

    void order_by_points();
    void split_by(std::size_t index, std::span<const Places> groups);
    void place_by_encounter(Encounter& encounter, std::span<const Places> groups);
    bool set_keys(std::size_t count, bool lower_is_better);
    void count_those_ahead(int first, int size);
    void find_those_ahead(int first, int size);
    void split(Places group, const PlayerId* members);
    // Always written and only sometimes kept, since a test here would often be mispredicted.
    void keep_if_level(int begin, int size) {
        still_level_[still_level_count_] = {begin, begin + size};
        still_level_count_ += size > 1;
    }

    Figures& source_;
    const Evaluator& evaluator_;
    std::vector<std::optional<Encounter>> encounters_;  // By tie-break.
    std::vector<PlayerId> order_;
    std::vector<int> ranks_;
    std::vector<Places> level_, still_level_;
    std::size_t still_level_count_ = 0;

    // Scratch space for the members of all the level groups in turn. A higher key goes first.
    std::vector<PlayerId> members_;
    std::vector<Figure> figures_;
    std::vector<std::int64_t> keys_, sorted_keys_;
    std::vector<std::int32_t> short_keys_;
    // For the one group being split. `sharing_` is all zeros between groups.
    std::vector<int> ahead_, sharing_;
    std::vector<int> starts_;  // By score.
};

}  // namespace topboard::swiss::tuned
