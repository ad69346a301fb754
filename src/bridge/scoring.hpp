#pragma once

#include <optional>
#include <vector>

#include "bridge/comparison.hpp"
#include "bridge/tally.hpp"

// A session's travellers, scored.
namespace topboard::bridge {

// The pairs who are compared with each other: one section, or all of them.
struct Field {
    int most_results = 0;  // On any one board.
    int expected = 0;      // The same, unless the file or the request gives the top.
    Fraction top{};        // 0 at IMPs.
    int full_boards = 0;   // What a pair plays that never sits out.
};

// What one side of one table got.
struct SidePoints {
    Fraction points{};
    int comparison = -1;                // Into ScoredSession::comparisons, for a compared score.
    std::optional<Artificial> award{};  // Else the award, if any.
    bool credited = false;              // A pair that is on a board twice gets one result.

    [[nodiscard]] bool scored() const { return comparison >= 0 || award.has_value(); }
};

struct ScoredSession {
    const Session* session;  // It must outlive this.
    Rules rules;
    Form form;
    Scale scale;
    Sections sections;
    bool has_sections = false;
    std::vector<Field> fields{};
    std::vector<int> field_of{};  // By pair.
    std::vector<Comparison> comparisons{};
    // As Session::boards and their results, up to the last board that counts.
    std::vector<std::vector<BySide<SidePoints>>> boards{};
    std::vector<Tally> totals{};  // By pair.

    [[nodiscard]] const Field& field(PairIndex pair) const { return fields[field_of[pair]]; }
    [[nodiscard]] int field_index(const TableResult& result) const;
};

ScoredSession score_session(const Session& session, const Rules& rules);

// One board of one pair. It points into the ScoredSession and the Session.
struct CardLine {
    const Board* board;
    const TableResult* result;
    Side side;
    Fraction points;
    Fraction top;                  // 0 at IMPs.
    const Comparison* comparison;  // Null for an award.
    std::optional<Artificial> award;

    [[nodiscard]] const Score& score() const { return result->score[side]; }
    [[nodiscard]] std::optional<Fraction> percent() const;  // None at IMPs.
};

// The boards on which this pair has a score, in order.
std::vector<CardLine> scorecard(const ScoredSession& scored, PairIndex pair);

}  // namespace topboard::bridge
