#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "bridge/session.hpp"
#include "read/reading/roles.hpp"
#include "swiss/event.hpp"
#include "swiss/rule_set.hpp"
#include "topboard/reading.hpp"

// What every reader is told, and what it gives.
namespace topboard::read {

struct EventOptions {
    std::optional<int> event{};               // Which of several in the file, from 1.
    std::optional<swiss::Scoring> scoring{};  // The user's, to read cells that fit several scales.
    ReadingOptions reading{};
    const swiss::RuleSet* rules = nullptr;  // The user's, to read results that fit several games.
    // The user's, for a team event.
    std::optional<swiss::Scoring> match_scoring{};
    std::optional<swiss::TeamScore> primary{};
    bool players = false;  // The individuals are wanted, and not their teams.
};

struct SessionOptions {
    std::optional<int> event{};    // Which of several in the file, from 1.
    std::optional<int> session{};  // Which of that event's sessions, from 1; else all of them.
    std::optional<int> winners{};  // 1 or 2, whatever the file says or suggests.
    std::optional<bridge::Scale> scale{};  // Of typed penalties, since a typed file names none.
    ReadingOptions reading{};
};

struct ReadOptions {
    EventOptions swiss{};
    SessionOptions bridge{};

    // Where either game will do, both hold the same for these two.
    [[nodiscard]] const ReadingOptions& reading(std::optional<Game> wanted) const {
        return wanted == Game::Bridge ? bridge.reading : swiss.reading;
    }
    [[nodiscard]] std::optional<int> event(std::optional<Game> wanted) const {
        return wanted == Game::Bridge ? bridge.event : swiss.event;
    }
};

// The sessions of one event: usually one, and never none.
using Sessions = std::vector<bridge::Session>;
using Results = std::variant<swiss::Event, Sessions>;

// A file's notes are those of its event, or of its first session.
inline Notes& notes_in(Results& results) {
    auto* sessions = std::get_if<Sessions>(&results);
    return sessions != nullptr ? sessions->front().notes : std::get<swiss::Event>(results).notes;
}

}  // namespace topboard::read
