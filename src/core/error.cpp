#include "core/error.hpp"

#include "core/text.hpp"

namespace topboard {
namespace {

std::string with_place(const std::string& message, const Place& place) {
    if (place.file.empty())
        return place.line > 0 ? say("line {}: {}", place.line, message) : message;
    if (place.line > 0) return say("{}:{}: {}", place.file, place.line, message);
    return say("{}: {}", place.file, message);
}

}  // namespace

Error::Error(std::string message, Place place)
    : std::runtime_error(printable(with_place(message, place))),
      message_(std::move(message)),
      place_(std::move(place)) {}

}  // namespace topboard
