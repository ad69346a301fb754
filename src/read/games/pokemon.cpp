#include <algorithm>
#include <array>
#include <set>

#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/games/formats.hpp"
#include "read/games/seating.hpp"
#include "read/swiss/games/knock_out.hpp"
#include "read/swiss/players.hpp"
#include "read/xml.hpp"

namespace topboard::read {
namespace {

struct TdfOutcome {
    std::string_view code;
    swiss::Result first, second;        // The second is Absent where there is no opponent.
    std::string_view unconfirmed_as{};  // Set where no real file has shown what the code means.
};

constexpr TdfOutcome tdf_outcomes[] = {
    {"0", swiss::Result::Pending, swiss::Result::Pending},
    {"1", swiss::Result::Win, swiss::Result::Loss},
    {"2", swiss::Result::Loss, swiss::Result::Win},
    {"3", swiss::Result::Draw, swiss::Result::Draw},
    {"5", swiss::Result::PairingBye, swiss::Result::Absent},
    {"4", swiss::Result::FullBye, swiss::Result::Absent, "a bye"},
    {"8", swiss::Result::ZeroBye, swiss::Result::Absent, "a loss for a missed round"},
    {"6", swiss::Result::Loss, swiss::Result::Loss, "a loss for both players"},
    {"10", swiss::Result::Loss, swiss::Result::Loss, "a loss for both players"},
};

// The elements at the end of a path such as "pods/pod".
std::vector<const Element*> elements_at(const Element& from, std::string_view path) {
    std::vector<const Element*> found{&from};
    for (const std::string_view name : split(path, '/')) {
        std::vector<const Element*> next;
        for (const Element* parent : found)
            for (const Element* child : parent->all(name)) next.push_back(child);
        found = std::move(next);
    }
    return found;
}

// Empty for a pod that mixes them.
std::string age_division(const Element& pod) {
    constexpr std::array<std::string_view, 3> divisions{"Juniors", "Seniors", "Masters"};
    const int category = parse_integer(pod.attribute("category")).value_or(-1);
    return category >= 0 && category < std::ssize(divisions) ? std::string(divisions[category])
                                                             : "";
}

// Those who are signed up to the pod or paired in it.
void collect_user_ids(const Element& element, std::set<std::string_view>& ids) {
    if (const auto id = element.attribute("userid"); !id.empty()) ids.insert(id);
    for (const Element& child : element.children) collect_user_ids(child, ids);
}

class PodReader {
public:
    PodReader(const Element& root, const Element& pod, swiss::Event& event)
        : root_(root), pod_(pod), event_(event), seating_(event) {}

    void read() {
        read_players();
        int place = 0;
        for (const Element* round : elements_at(pod_, "rounds/round")) read_round(*round, ++place);
        seating_.finish();
        read_places();
        note_knock_out(knock_out_matches_, event_.notes);
        for (const TdfOutcome& outcome : tdf_outcomes) {
            const auto& lines = doubtful_lines_[&outcome - tdf_outcomes];
            if (lines.empty()) continue;
            event_.notes.warn(Message("outcome-unconfirmed",
                                      "Outcome {} is read as {}, which is unconfirmed.",
                                      outcome.code, outcome.unconfirmed_as)
                                  .remedy("If it was something else, correct the result.")
                                  .on_lines(lines));
        }
    }

private:
    void read_players() {
        std::set<std::string_view> members;
        collect_user_ids(pod_, members);
        for (const Element* entry : elements_at(root_, "players/player")) {
            const std::string_view id = entry->attribute("userid");
            if (!members.contains(id)) continue;
            const std::string name =
                say("{} {}", entry->text_of("firstname"), entry->text_of("lastname"));
            seating_.enter(id, std::string(trim(name)), entry->line);
        }
    }

    void read_round(const Element& round, int place) {
        const int number = parse_integer(round.attribute("number")).value_or(place);
        if (number < 1)
            fail(Message("not-a-round", "{} is not the number of a round", number)
                     .remedy("number the rounds from 1")
                     .at(round.line));
        for (const Element* match : elements_at(round, "matches/match")) {
            const std::vector<swiss::PlayerId> sides = sides_of(*match);
            if (round.attribute("type") != "1") {
                read_match(*match, number, sides);
                continue;
            }
            knock_out_matches_ += sides.size() == 2;
            in_knock_out_.insert(sides.begin(), sides.end());
        }
    }

    [[nodiscard]] std::vector<swiss::PlayerId> sides_of(const Element& match) const {
        std::vector<swiss::PlayerId> sides;
        for (const std::string_view name : {"player", "player1", "player2"})
            if (const Element* side = match.child(name))
                sides.push_back(seating_.player(side->attribute("userid"), side->line));
        return sides;
    }

    void read_match(const Element& match, int round, const std::vector<swiss::PlayerId>& sides) {
        const std::string_view code = match.attribute("outcome");
        const auto* outcome =
            std::find_if(std::begin(tdf_outcomes), std::end(tdf_outcomes), [&](const auto& row) {
                return row.code == code &&
                       sides.size() == (row.second == swiss::Result::Absent ? 1U : 2U);
            });
        if (outcome == std::end(tdf_outcomes))
            fail(Message("not-a-result", "the outcome {} of a match with {} is not known",
                         quote(code), counted(std::ssize(sides), "player"))
                     .remedy("write 1 or 2 for the winner, 3 for a tie, 0 for no result yet, or 5 "
                             "for a bye")
                     .at(match.line));
        if (!outcome->unconfirmed_as.empty())
            doubtful_lines_[outcome - tdf_outcomes].push_back(match.line);
        if (sides.size() == 1)
            seating_.seat(round, sides[0], {swiss::nobody, outcome->first}, match.line);
        else
            seating_.seat_game(round, sides[0], {sides[1], outcome->first}, outcome->second,
                               match.line);
    }

    // Each age division is placed apart. The places of the top cut are those of the knock-out.
    void read_places() {
        for (const Element* group : elements_at(root_, "standings/pod")) {
            const std::string division = age_division(*group);
            for (const Element* entry : group->all("player")) {
                const auto id = seating_.find(entry->attribute("id"));
                if (!id) continue;
                swiss::Player& player = event_.players[*id];
                if (!division.empty()) player.details = {{"division", division}};
                const auto place = parse_integer(entry->attribute("place"));
                if (place > 0 && group->attribute("type") != "dnf" && !in_knock_out_.contains(*id))
                    player.published.rank = place;
            }
        }
    }

    const Element& root_;
    const Element& pod_;
    swiss::Event& event_;
    Seating seating_;
    int knock_out_matches_ = 0;
    std::set<swiss::PlayerId> in_knock_out_;
    std::array<std::vector<int>, std::size(tdf_outcomes)> doubtful_lines_;
};

}  // namespace

std::optional<swiss::Event> read_pokemon(const Source& source, const EventOptions& options) {
    const std::string_view text = trim(source.text());
    const bool is_tournament =
        lower(source.xml_root()) == "tournament" || text.starts_with("<tournament");
    if (!is_tournament || !(contains(text, "gametype=") || contains(text, "<pods")))
        return std::nullopt;
    const Element root = parse_xml(source.text());
    std::vector<const Element*> pods = elements_at(root, "pods/pod");
    std::erase_if(pods, [](const Element* pod) {
        return elements_at(*pod, "rounds/round/matches/match").empty();
    });
    if (pods.empty())
        fail(Message("no-results", "this Pokémon tournament has no rounds yet")
                 .remedy("save it again once a round has been paired"));

    swiss::Event event{.source = "Pokémon tournament file", .rules = "pokemon"};
    event.rank_heading = "Place";
    std::vector<std::string> names;
    names.reserve(pods.size());
    for (const Element* pod : pods) names.push_back(age_division(*pod));
    const std::size_t chosen = pick_event(names, options, event.notes);
    if (const Element* data = root.child("data")) {
        event.name = data->text_of("name");
        if (const auto date = parse_date(data->text_of("startdate")))
            event.start = DateReadings{date->month_first, date->month_first};
    }
    if (pods.size() > 1 && !names[chosen].empty())
        event.name += (event.name.empty() ? "" : ", ") + names[chosen];
    PodReader(root, *pods[chosen], event).read();
    return event;
}

}  // namespace topboard::read
