#pragma once

#include <stdexcept>
#include <string>

namespace topboard {

// Where bad input was found. A part that does not apply is empty, or 0.
struct Place {
    std::string file{};
    int line = 0;
    std::string field{};  // A request's field, as its JSON key; "entries.2" is the third entry.
};

// Bad input or usage. what() is "file:line: what is wrong, and what to do".
class Error : public std::runtime_error {
public:
    explicit Error(std::string message, Place place = {});

    [[nodiscard]] const std::string& message() const { return message_; }
    [[nodiscard]] const Place& place() const { return place_; }

private:
    std::string message_;
    Place place_;
};

}  // namespace topboard
