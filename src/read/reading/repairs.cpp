#include "read/reading/repairs.hpp"

#include <algorithm>
#include <cassert>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

namespace topboard::read {
namespace {

struct Repair {
    std::string_view name;
    std::string_view label;
};

constexpr Repair known_repairs[] = {
    {"play-off", "Leave out the games of a play-off"},
    {"knock-out", "Leave out the rounds of a knock-out among the leaders"},
    {"spreadsheet-results", "Read results that a spreadsheet turned into dates or sums as typed"},
    {"double-rounds", "Count a round in which each pairing has two games as two rounds"},
    {"swiss-grid", "Take the gaps in a grid for players who did not meet"},
    {"early-withdrawal", "Leave out a player who left a round robin before playing half its games"},
    {"hidden-bye", "Give a bye that only the printed total shows"},
    {"match-points", "Read teams' results such as 2-0 and 1-1 as match points"},
    {"free-round", "Give a team nothing for a bye that has no score"},
    {"nil-nil", "Take a team match of 0-0 as still to be played"},
    {"filler-zero", "Read a 0 beside the other side's score as a blank"},
    {"8000-average", "Read a score of 8000 as an average"},
    {"unsigned-scores", "Give scores without a sign to the side that their contracts show"},
    {"c-for-hearts", "Read the suit C as hearts, as in French, Spanish and Italian"},
    {"dropped-zero", "Restore a zero that was dropped from a score"},
};

const Repair* repair_named(std::string_view name) {
    const auto* found = std::find_if(std::begin(known_repairs), std::end(known_repairs),
                                     [&](const Repair& repair) { return repair.name == name; });
    return found == std::end(known_repairs) ? nullptr : found;
}

void check_repairs(const std::vector<std::string>& names, std::string_view field) {
    for (const std::string& name : names)
        if (repair_named(name) == nullptr)
            fail(Message("unknown-repair", "{} is not a repair", quote(name))
                     .remedy("choose from {}", join(repair_names(), ", "))
                     .in(field));
}

}  // namespace

bool repairs(std::string_view name, bool usually, const ReadingOptions& options, Reading& reading) {
    const Repair* repair = repair_named(name);
    assert(repair != nullptr);
    const std::vector<std::string>& reversed = usually ? options.no_repair : options.repair;
    const bool on =
        usually == (std::find(reversed.begin(), reversed.end(), name) == reversed.end());
    if (std::none_of(reading.repairs.begin(), reading.repairs.end(),
                     [&](const ReadRepair& listed) { return listed.name == name; }))
        reading.repairs.push_back({std::string(name), std::string(repair->label), on});
    return on;
}

std::vector<std::string> repair_names() {
    std::vector<std::string> names;
    for (const Repair& repair : known_repairs) names.emplace_back(repair.name);
    return names;
}

bool trusts_printed_totals(const ReadingOptions& options) {
    return !options.totals.empty() &&
           choose("totals", "a choice of totals", options.totals, {"results", "printed"}) == 1;
}

void check_choices(const ReadingOptions& options) {
    trusts_printed_totals(options);
    check_repairs(options.repair, "repair");
    check_repairs(options.no_repair, "no_repair");
}

}  // namespace topboard::read
