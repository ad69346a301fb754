#include "read/swiss/table/details.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/headings.hpp"
#include "read/swiss/lines.hpp"

namespace topboard::read {
namespace {

std::string title_in(const Row& row) {
    std::string line = line_of(row);
    line.erase(0, line.find_first_not_of("#; "));
    const std::string key = heading_key(line);
    const bool about_the_table =
        contains_any(
            key, {"chessresults", "crosstable", "tournamenttable", "finalranking", "rankafter",
                  "standingsafter", "standingsatround", "grilleamericaine", "kreuztabelle", "http",
                  "annotation", "tiebreak", "generatedby", "showcomplete", "lastupdate"}) ||
        is_any_of(key, {"standings", "finalstandings", "ranking", "results", "rangliste"}) ||
        contains(line, "->") || round_named(line) || parse_date(line);
    constexpr std::size_t longest = 160;
    return about_the_table || !has_letter(line) || line.size() > longest ? "" : line;
}

// On a chess-results page the name comes just before one of these.
bool follows_the_name(const Row& row) {
    const std::string key = heading_key(line_of(row));
    return key.starts_with("organizer") || key.starts_with("veranstalter") ||
           key.starts_with("organizador") || key.starts_with("lastupdate") ||
           key.starts_with("dieseitewurdezuletzt") || key.starts_with("ultimaactualizacion");
}

// What follows a label of so many words, if the line starts with one that `fits`.
template <typename Fits>
std::optional<std::string_view> value_after(std::string_view line, Fits fits) {
    constexpr int longest_label = 4;
    std::size_t end = 0;
    for (int word = 0; word < longest_label; ++word) {
        end = line.find_first_of(" :", end + 1);
        if (end == std::string_view::npos) break;
        if (fits(line.substr(0, end)))
            return trim(line.substr(std::min(line.find_first_not_of(" :", end), line.size())));
    }
    return std::nullopt;
}

auto label_among(std::initializer_list<std::string_view> keys) {
    return [known = std::vector(keys)](std::string_view label) {
        return std::find(known.begin(), known.end(), heading_key(label)) != known.end();
    };
}

void read_detail(std::string_view line, swiss::Event& event) {
    if (const auto date =
            value_after(line, [](auto label) { return role_named(label) == Role::Date; }))
        event.start = event.start ? event.start : parse_date(*date);
    if (const auto value = value_after(line, label_among({"numberofrounds", "rundenanzahl",
                                                          "numeroderondas", "nombrederondes"}))) {
        const int rounds = parse_integer(*value).value_or(0);
        if (rounds > 0 && rounds <= limits::rounds) event.announced_rounds = rounds;
    }
    if (const auto type = value_after(line, label_among({"tournamenttype", "turniertyp"}))) {
        const std::string key = heading_key(*type);
        if (contains_any(key, {"swiss", "schweizer"})) event.system = swiss::System::Swiss;
        if (contains_any(key, {"robin", "rundenturnier"})) event.system = swiss::System::RoundRobin;
    }
}

// Vega has "Place - 05/09/2026, 07/09/2026" over "Cross Table at round 3", with the day first.
void read_vega_date(std::span<const Row> above, swiss::Event& event) {
    if (above.size() < 2 || !heading_key(line_of(above.back())).starts_with("crosstableatround"))
        return;
    const std::string line = line_of(above[above.size() - 2]);
    const std::size_t dash = line.rfind("- ");
    if (dash == std::string::npos) return;
    if (const auto date = parse_date(line.substr(dash + 2)))
        event.start = DateReadings{date->day_first, date->day_first};
}

}  // namespace

std::string event_name_in(std::span<const Row> above) {
    const auto anchor = std::find_if(above.begin(), above.end(), follows_the_name);
    if (anchor != above.end() && anchor != above.begin()) return title_in(*std::prev(anchor));
    // Among a whole page's menus, nothing marks the name.
    constexpr std::size_t most_title_lines = 6;
    if (above.size() > most_title_lines) return {};
    for (const Row& row : above)
        if (std::string title = title_in(row); !title.empty()) return title;
    return {};
}

void read_details(std::span<const Row> above, swiss::Event& event) {
    event.name = event_name_in(above);
    for (const Row& row : above) read_detail(line_of(row), event);
    read_vega_date(above, event);
}

}  // namespace topboard::read
