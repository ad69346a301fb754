#include "read/swiss/formats.hpp"

#include "read/swiss/trf.hpp"

namespace topboard::read {

std::optional<swiss::Event> event_from_text(const Source& source, const EventOptions& options) {
    return read_trf(source.text(), options);
}

std::optional<swiss::Event> event_from_grid(Source& /*source*/, const EventOptions& /*options*/) {
    return std::nullopt;
}

}  // namespace topboard::read
