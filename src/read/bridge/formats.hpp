#pragma once

#include <optional>
#include <vector>

#include "bridge/session.hpp"
#include "read/source.hpp"

namespace topboard::read {

struct SessionOptions {
    std::optional<int> event{};    // Which of several in the file, from 1.
    std::optional<int> session{};  // Which of that event's sessions, from 1; else all of them.
    std::optional<int> winners{};  // 1 or 2, whatever the file says or suggests.
    std::optional<bridge::Scale> scale{};  // Of typed penalties, since a typed file names none.
};

// The sessions of one event. Each gives none for a file of another kind, and throws for a faulty
// one of its own kind. The first reads the formats that announce themselves, and never asks for the
// grid.
std::vector<bridge::Session> sessions_from_text(const Source& source,
                                                const SessionOptions& options);
std::vector<bridge::Session> sessions_from_grid(Source& source, const SessionOptions& options);

}  // namespace topboard::read
