#include "read/swiss/formats.hpp"

#include "core/error.hpp"
#include "core/text.hpp"
#include "read/games/formats.hpp"
#include "read/swiss/games/pgn.hpp"
#include "read/swiss/trf.hpp"

namespace topboard::read {
namespace {

void refuse_lichess_json(std::string_view text) {
    const std::string_view start = trim(text).substr(0, 400);
    if ((start.starts_with('{') || start.starts_with("[{")) && contains(start, "\"tieBreak\""))
        fail(Message("lichess-results", "this is Lichess's list of results, which has no opponents")
                 .remedy("use the tournament's TRF export, from the same download menu"));
}

}  // namespace

std::optional<swiss::Event> event_from_text(const Source& source, const EventOptions& options) {
    refuse_lichess_json(source.text());
    for (const auto reader : {read_pokemon, read_netrunner, read_othello, read_tsh})
        if (auto event = reader(source, options)) return event;
    if (auto event = read_trf(source.text(), options)) return event;
    // A page may carry a few games beside its table.
    return source.is_html() ? std::nullopt : read_pgn(source.text(), options);
}

}  // namespace topboard::read
