#pragma once

#include <span>
#include <string>
#include <vector>

#include "bridge/entrants.hpp"
#include "bridge/scoring.hpp"

// One or more sessions, ranked as one event.
namespace topboard::bridge {

// Ties share the best place, and the next is skipped. 0 is no place.
struct Rank {
    int place = 0;
    bool shared = false;
};

struct Standing {
    std::size_t entrant = 0;  // Into Entry::entrants.
    Tally tally{};            // With every session brought to the highest top.
    Fraction merit{};
    bool complete = true;  // It played every session. Those that did not are ranked below.
    std::string group{};   // The list that it is ranked in: "all", "NS", "B", "B EW".
    Rank rank{};
    Rank in_section{};           // Where sections are ranked as one field.
    Rank overall{};              // Where they are ranked apart.
    std::vector<Rank> strata{};  // In its own stratum and those above, highest first.
};

struct Standings {
    std::vector<ScoredSession> sessions;  // The Sessions must outlive this.
    Entry entry;
    int winners = 1;
    std::vector<Standing> pairs{};        // List by list, each in ranking order.
    std::vector<std::size_t> unranked{};  // Entrants with no score that could be compared.

    [[nodiscard]] Form form() const { return sessions.front().form; }
    [[nodiscard]] const Entrant& entrant(const Standing& pair) const {
        return entry.entrants[pair.entrant];
    }
    // Null for an unranked entrant.
    [[nodiscard]] const Standing* standing_of(std::size_t entrant) const;
    [[nodiscard]] std::span<const Standing> list_of(const Standing& pair) const;
    // The percentage, or the IMPs, in one session.
    [[nodiscard]] std::optional<Fraction> session_result(const Standing& pair,
                                                         std::size_t session) const;
};

// An event in which no pair can be ranked is an Error.
Standings rank_sessions(std::span<const Session> sessions, const Rules& rules);

}  // namespace topboard::bridge
