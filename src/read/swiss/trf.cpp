#include "read/swiss/trf.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/mirror.hpp"
#include "read/swiss/players.hpp"
#include "read/swiss/totals.hpp"
#include "read/swiss/trf_player.hpp"
#include "read/swiss/trf_points.hpp"
#include "read/swiss/trf_scoring.hpp"
#include "read/swiss/trf_teams.hpp"
#include "read/swiss/withdrawals.hpp"
#include "swiss/teams/individuals.hpp"

namespace topboard::read {
namespace {

struct TrfEvent {
    std::vector<TrfRecord> players, others;

    [[nodiscard]] const TrfRecord* record(std::string_view code) const {
        return find_record(others, code);
    }
    [[nodiscard]] std::string_view value(std::string_view code) const {
        const TrfRecord* found = record(code);
        return found ? trim(found->text.substr(3)) : std::string_view();
    }
};

bool is_trf_record(std::string_view line) {
    if (line.size() < 3) return false;
    const std::string_view rest = line.substr(3);
    if (!rest.empty() && !is_space(rest.front()) && !rest.starts_with("\u00A0")) return false;
    return std::all_of(line.begin(), line.begin() + 3,
                       [](char c) { return is_digit(c) || (c >= 'A' && c <= 'Z'); });
}

// A second name, after some players, begins another event. Nothing if the text is not a TRF.
std::vector<TrfEvent> trf_events(std::string_view text) {
    std::vector<TrfEvent> events(1);
    bool named = false, opens_with_name = false, any_text = false;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view whole = text.substr(0, text.find('\n')), line = trim(whole);
        text.remove_prefix(std::min(whole.size() + 1, text.size()));
        if (line.empty() || line.starts_with("###")) continue;
        const bool first = !std::exchange(any_text, true);
        if (!is_trf_record(line)) continue;
        if (line.starts_with("012")) {
            if (named && !events.back().players.empty()) events.emplace_back();
            named = true;
            opens_with_name = opens_with_name || first;
        }
        (line.starts_with("001") ? events.back().players : events.back().others)
            .push_back({line, number});
    }
    // A crosstable may number its rows 001, 002 and so on.
    if (!opens_with_name && (events[0].players.size() < 2 || events[0].record("002"))) return {};
    return events;
}

// An individual event may list teams too, for a club prize. Nothing if the file does not say.
std::optional<bool> says_it_is_of_teams(const TrfEvent& trf) {
    const std::string coded = lower(trf.value("192")), described = lower(trf.value("092"));
    if (!coded.empty()) return contains(coded, "team");
    if (contains(described, "individual")) return false;
    if (contains(described, "team")) return true;
    return trf.record("310") || trf.record("013") ? std::nullopt : std::optional(false);
}

// Points come first unless the list puts them later.
void read_trf_tiebreaks(const TrfEvent& trf, swiss::Event& event) {
    const std::string_view list = trf.value(trf.value("212").empty() ? "202" : "212");
    for (const std::string_view code : words(list, ",; \t"))
        if (upper(code) != "PTS" || !event.tiebreaks.empty()) event.tiebreaks.emplace_back(code);
    if (event.tiebreaks.empty() && lower(trf.value("032")) == "lichess") event.rules = "lichess";
}

// TRF writes its rounds' dates as YY/MM/DD, and some programs the start date too. The other reading
// is kept, so that an answer can say if it would change the rules.
std::optional<DateReadings> trf_start_date(const TrfEvent& trf) {
    const auto year_first = [](std::string_view text) {
        const bool fits = text.size() == 8 && text[2] == '/' && text[5] == '/';
        return fits ? parse_date(say("20{}", text)) : std::nullopt;
    };
    const auto usual = parse_date(trf.value("042")), start = year_first(trf.value("042"));
    if (!usual || !start) return usual ? usual : start;
    // An event ends within a year of its start, which only the right reading shows.
    const auto end = year_first(trf.value("052"));
    const int days = end ? day_number(end->day_first) - day_number(start->day_first) : 0;
    if (days < 0 || days > 364) return usual;
    return days > 0 ? start : DateReadings{start->day_first, usual->day_first};
}

void read_trf_heading(const TrfEvent& trf, swiss::Event& event) {
    const std::string type = lower(say("{} {}", trf.value("192"), trf.value("092")));
    const auto first_of = [&](std::initializer_list<std::string_view> parts) {
        std::size_t first = std::string::npos;
        for (const std::string_view part : parts) first = std::min(first, type.find(part));
        return first;
    };
    const std::size_t round_robin = first_of({"robin", "berger"}),
                      swiss = first_of({"swiss", "dutch", "dubov", "burstein"});
    if (round_robin != swiss)
        event.system = round_robin < swiss ? swiss::System::RoundRobin : swiss::System::Swiss;

    event.source = "TRF";
    event.name = trf.value("012");
    event.start = trf_start_date(trf);
    if (!event.start && !trf.value("042").empty())
        event.notes.warn(Message("unreadable-date", "The start date {} could not be read.",
                                 quote(trf.value("042")))
                             .at(trf.record("042")->line));
    for (const std::string_view code : {"XXR", "142"}) {
        const std::string_view written = trf.value(code);
        const int rounds =
            parse_integer(written).value_or(is_digits(written) ? limits::rounds + 1 : 0);
        if (rounds < 1) continue;
        check_round_limit(rounds, trf.record(code)->line);
        event.announced_rounds = rounds;
    }
    read_trf_tiebreaks(trf, event);
}

// Record 172's ways to choose between the two ratings. 0 is no rating.
int rating_that_counts(std::string_view method, int fide, int national) {
    if (method == "FIDE") return fide;
    if (method == "NRO") return national;
    if (fide == 0 || national == 0) return fide + national;
    if (method == "NIDOF") return national;
    if (method == "HBFN") return std::max(fide, national);
    return method == "LBFN" ? std::min(fide, national) : fide;
}

void use_national_ratings(const TrfEvent& trf, swiss::Event& event) {
    const std::string choice = upper(trf.value("172"));
    const auto parts = words(choice);
    const std::string_view federation = parts.size() > 1 ? parts[0] : "";
    const std::string_view method = parts.empty() ? "" : parts.back();
    std::map<int, int> ratings;
    for (const TrfRecord& record : trf.others) {
        const std::string_view code = record.code();
        if (!std::all_of(code.begin(), code.end(), is_letter) || code.starts_with("XX")) continue;
        if (!federation.empty() && code != federation) continue;
        const auto national = trf_national_rating(record.text);
        if (national && national->rating > 0) ratings.emplace(national->number, national->rating);
    }
    if (ratings.empty()) return;
    int used = 0;
    for (swiss::Player& player : event.players) {
        const int rating = rating_that_counts(method, player.rating, ratings[player.number]);
        if (std::exchange(player.rating, rating) != rating && rating > 0) ++used;
    }
    if (used > 0 && parts.empty())
        event.notes.add(Message("national-ratings",
                                "A national rating stands in for {} with no FIDE rating.",
                                counted(used, "player")));
    if (used > 0 && !parts.empty())
        event.notes.add(Message("national-ratings",
                                "The national rating counts for {}, as the file says.",
                                counted(used, "player")));
}

void give_team_names(const std::vector<TrfTeam>& lists, const char* detail, swiss::Event& event) {
    std::map<int, std::string_view> names;
    for (const TrfTeam& team : lists)
        for (const int number : team.players)
            if (!team.name.empty()) names.emplace(number, team.name);
    for (swiss::Player& player : event.players)
        if (const auto team = names.find(player.number); team != names.end())
            player.details.push_back({detail, std::string(team->second)});
}

void read_trf_players(const TrfEvent& trf, TrfRounds rounds, swiss::Event& event) {
    if (trf.players.size() < 2)
        fail(Message("cut-off",
                     "this TRF has fewer than two players (lines that begin with 001), so it may "
                     "be cut off")
                 .remedy("export it again"));
    for (const TrfRecord& record : trf.players)
        add_trf_player(event, record.text, record.line, rounds);
    if (rounds.old_style)
        event.notes.add(Message("old-style-byes",
                                "A win with no opponent is read as a pairing bye, and a draw with "
                                "no opponent as a half-point bye."));
    if (rounds.unknown)
        event.notes.warn(Message("unknown-results",
                                 "A game whose result is unknown (\"?\") counts as a draw worth {} "
                                 "to each player, as the file says, so the standings may change.",
                                 with_halves(rounds.unknown_worth->exact())));
    const int announced = parse_integer(trf.value("062")).value_or(0);
    if (announced > std::ssize(event.players))
        event.notes.warn(
            Message("cut-off", "The file announces {} players but lists {}, so it may be cut off.",
                    announced, event.players.size()));
}

// The players of a team event, with the scale of one board.
swiss::Event read_trf_people(const TrfEvent& trf, swiss::Event event) {
    const TrfScoring scoring(trf.others);
    read_trf_players(trf, {.unknown_worth = scoring.unknown_result(), .has_teams = true}, event);
    link_opponents(event);
    use_national_ratings(trf, event);
    scoring.apply(event);
    if (!scoring.is_stated()) infer_scale(event, {});
    compare_mirrors(event);
    return event;
}

// A win on an empty board is in one player's line alone, and a reserve in one team's, so no other
// line shows that the file has lost them.
void warn_of_cut_line(std::string_view text, const TrfEvent& trf, const std::vector<TrfTeam>& lists,
                      Notes& notes) {
    const std::string_view last = text.substr(text.rfind('\n') + 1);
    const auto is_longer = [&](const TrfRecord& record) {
        return record.text.size() > trim(last).size() + 1;
    };
    std::size_t listed = 0;
    for (const TrfTeam& team : lists) listed += team.players.size();
    const bool short_player =
        last.starts_with("001") && std::any_of(trf.players.begin(), trf.players.end(), is_longer);
    const bool short_team =
        (last.starts_with("013") || last.starts_with("310")) && listed < trf.players.size();
    if (short_player || short_team)
        notes.warn(
            Message("cut-off", "The file stops in the middle of a line, so it may be cut off."));
}

// The file's type and tie-breaks are those of the teams.
swiss::Event without_teams(swiss::Event people, const std::vector<TrfTeam>& lists,
                           const EventOptions& options) {
    people.system.reset();
    people.tiebreaks.clear();
    give_team_names(lists, "team", people);
    compare_totals(people, options.reading);
    note_individuals(people);
    return people;
}

}  // namespace

std::optional<swiss::Event> read_trf(std::string_view text, const EventOptions& options) {
    const std::vector<TrfEvent> events = trf_events(text);
    if (events.empty()) return std::nullopt;
    std::vector<std::string> names;
    names.reserve(events.size());
    for (const TrfEvent& each : events) names.emplace_back(each.value("012"));

    swiss::Event event;
    const TrfEvent& trf = events[pick_event(names, options, event.notes)];
    read_trf_heading(trf, event);
    const std::vector<TrfTeam> lists = trf_team_lists(trf.others);
    if (const auto stated = says_it_is_of_teams(trf); stated != false) {
        swiss::Event people = read_trf_people(trf, event);
        warn_of_cut_line(text, trf, lists, people.notes);
        if (stated || trf_teams_met(people, lists))
            return options.players ? without_teams(std::move(people), lists, options)
                                   : read_trf_teams(std::move(people), lists, trf.others, options);
    }
    const TrfScoring scoring(trf.others);
    read_trf_players(trf, {scoring.unknown_result()}, event);
    link_opponents(event);
    use_national_ratings(trf, event);
    give_team_names(lists, "club", event);
    apply_trf_byes(event, trf.others);
    scoring.apply(event);
    apply_trf_unusual(event, trf.others);
    if (!scoring.is_stated()) infer_scale(event, options);
    if (!trf.record("162")) infer_pairing_bye(event);
    compare_mirrors(event);
    leave_out_early_withdrawals(event, options.reading);
    compare_totals(event, options.reading);
    note_placeholders(event);
    return event;
}

}  // namespace topboard::read
