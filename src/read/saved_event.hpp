#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "read/options.hpp"
#include "topboard/value.hpp"

// The file that `topboard save` writes, which docs/saved-events.md describes.
namespace topboard::read {

constexpr int saved_event_version = 1;

struct SavedEvent {
    std::optional<Game> game{};
    Object fields{};            // Its name, settings and changes, each under the key of a request.
    std::vector<File> files{};  // Empty if its results were entered.
    Object entered{};  // Its players and games, its teams and matches, or its pairs and results.
    std::vector<std::string> other_keys{};  // These mean nothing to this format.
};

bool is_saved_event(std::string_view bytes);
SavedEvent parse_saved_event(std::string_view bytes);

Value saved_file(const File& file);

// The items of a member that is a list of objects; none if it is missing or null.
const List& objects_in(const Object& members, std::string_view key);

// The text or the digits of a member; empty if it is missing or null.
std::string text_in(const Value& object, std::string_view key);

}  // namespace topboard::read
