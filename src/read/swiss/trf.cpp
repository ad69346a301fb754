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

namespace topboard::read {
namespace {

struct TrfEvent {
    std::vector<TrfRecord> players, others;

    [[nodiscard]] const TrfRecord* record(std::string_view code) const {
        const auto found = std::find_if(others.begin(), others.end(),
                                        [&](const TrfRecord& r) { return r.code() == code; });
        return found == others.end() ? nullptr : &*found;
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

// An individual event may list teams too, for a club prize.
void refuse_trf_teams(const TrfEvent& trf, std::string_view type) {
    const TrfRecord* team = trf.record("310") ? trf.record("310") : trf.record("013");
    if (contains(type, "individual") || !(team || contains(type, "team"))) return;
    fail_at(team ? team->line : 0,
            "this is a team event, and team standings are not computed; topboard ranks individual "
            "events only");
}

void read_trf_tiebreaks(const TrfEvent& trf, swiss::Event& event) {
    const std::string_view list = trf.value(trf.value("212").empty() ? "202" : "212");
    for (const std::string_view code : words(list, ",; \t"))
        if (upper(code) != "PTS") event.tiebreaks.emplace_back(code);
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
    refuse_trf_teams(trf, type);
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
        event.notes.warn(say("The start date {} could not be read.", quote(trf.value("042"))));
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

void use_national_ratings(const TrfEvent& trf, swiss::Event& event) {
    std::map<int, int> ratings;
    for (const TrfRecord& record : trf.others) {
        const std::string_view code = record.code();
        if (!std::all_of(code.begin(), code.end(), is_letter) || code.starts_with("XX")) continue;
        const auto national = trf_national_rating(record.text);
        if (national && national->rating > 0) ratings.emplace(national->number, national->rating);
    }
    int used = 0;
    for (swiss::Player& player : event.players) {
        const auto found = ratings.find(player.number);
        if (player.rating > 0 || found == ratings.end()) continue;
        player.rating = found->second;
        ++used;
    }
    if (used > 0)
        event.notes.add(say("A national rating stands in for {} with no FIDE rating.",
                            counted(used, "player")));
}

void read_trf_players(const TrfEvent& trf, swiss::Event& event) {
    if (trf.players.size() < 2)
        fail("this TRF has {} (lines that begin with 001), so it may be cut off; export it again",
             trf.players.empty() ? "no players" : "only one player");
    bool old_style = false;
    for (const TrfRecord& record : trf.players)
        old_style = add_trf_player(event, record.text, record.line) || old_style;
    if (old_style)
        event.notes.add(
            "A win with no opponent is read as a pairing bye, and a draw with no opponent as a "
            "half-point bye.");
    const int announced = parse_integer(trf.value("062")).value_or(0);
    if (announced > std::ssize(event.players))
        event.notes.warn(say("The file announces {} players but lists {}, so it may be cut off.",
                             announced, event.players.size()));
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
    read_trf_players(trf, event);
    link_opponents(event);
    use_national_ratings(trf, event);
    apply_trf_byes(event, trf.others);
    const bool scoring_stated = apply_trf_scoring(event, trf.others);
    apply_trf_unusual(event, trf.others);
    if (!scoring_stated) infer_scale(event, options);
    if (!trf.record("162")) infer_pairing_bye(event);
    compare_mirrors(event);
    compare_totals(event);
    note_placeholders(event);
    return event;
}

}  // namespace topboard::read
