// `topboard read FILE`: which game a file holds and how it is read.
#include "api/command.hpp"
#include "api/saved.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "read/read.hpp"
#include "report/reading.hpp"
#include "swiss/rule_set.hpp"

namespace topboard {
namespace {

std::vector<std::string> game_names() { return {"swiss", "bridge"}; }
Value game_value(read::Game game) { return game_names()[static_cast<std::size_t>(game)]; }

// The roles are named for chess, and a game without colours has its own words for the two sides.
std::string label_in_game(read::Role role, const swiss::RuleSet* rules) {
    std::string_view label = label_of(role);
    if (rules == nullptr || rules->is_chess()) return std::string(label);
    if (role == read::Role::FideId) return "Federation's id";
    const swiss::Words& named = rules->words;
    if (is_any_of(named.first, {"White", "Black"})) return std::string(label);
    const std::string_view side = take_prefix(label, "White")   ? named.first
                                  : take_prefix(label, "Black") ? named.second
                                                                : "";
    return std::string(side).append(label);
}

Value schemas_value(const swiss::RuleSet* rules) {
    List all;
    for (const read::Schema& schema : read::schemas()) {
        List roles, needs;
        for (const read::Role role : schema.roles)
            roles.emplace_back(
                Object{{"name", name_of(role)}, {"label", label_in_game(role, rules)}});
        for (const auto& set : schema.needs) {
            List names;
            for (const read::Role role : set) names.emplace_back(name_of(role));
            needs.emplace_back(std::move(names));
        }
        all.emplace_back(Object{{"name", schema.name},
                                {"label", schema.label},
                                {"game", game_value(schema.game)},
                                {"roles", std::move(roles)},
                                {"needs", std::move(needs)}});
    }
    return all;
}

// Says what was read, and gives how.
Reading describe_results(read::Results& results, report::Report& report) {
    report.notes = read::notes_in(results);
    if (const auto* event = std::get_if<swiss::Event>(&results)) {
        report.add(report::Paragraph{
            say("A Swiss event of {} and {} ({}).", counted(std::ssize(event->players), "player"),
                counted(event->rounds, "round"), event->source),
            report::Mark::Strong, "summary"});
        return event->reading;
    }
    const bridge::Session& session = std::get<read::Sessions>(results).front();
    report.add(report::Paragraph{
        say("A bridge session of {} and {} ({}).", counted(std::ssize(session.pairs), "pair"),
            counted(std::ssize(session.boards), "board"), session.source),
        report::Mark::Strong, "summary"});
    return session.reading;
}

}  // namespace

Answer run(const ReadRequest& asked) {
    const ReadRequest request = api::with_saved_event(asked);
    std::optional<read::Game> wanted;
    if (!request.game.empty())
        wanted = static_cast<read::Game>(choose("game", "a game", request.game, game_names()));
    const swiss::RuleSet* rules =
        request.rules.empty() ? nullptr : &swiss::rule_set_named(request.rules);
    report::Report report{.title = "How this was read"};
    read::Seen seen;
    Value fault;
    try {
        read::Results results =
            read::read_file(request.file, request.encoding,
                            {{.event = request.event, .reading = request.reading, .rules = rules},
                             {.event = request.event, .reading = request.reading}},
                            wanted, seen);
        if (const auto* event = std::get_if<swiss::Event>(&results);
            rules == nullptr && event != nullptr && !event->rules.empty())
            rules = &swiss::rule_set_named(event->rules);
        seen.reading = describe_results(results, report);
    } catch (const Error& error) {
        if (seen.reading.table == 0) throw;
        fault = report::error_value(error);
        const int line = error.diagnostic().place.line;
        report.add(report::Paragraph{
            line > 0 ? say("It cannot be read so. Line {}: {}.", line, error.diagnostic().text())
                     : say("It cannot be read so: {}.", error.diagnostic().text()),
            report::Mark::Bad, "fault"});
    }
    report::show_reading(report, seen.reading);
    report.set("game", seen.game ? game_value(*seen.game) : Value());
    report.set("reading", report::reading_value(seen.reading));
    report.set("fault", std::move(fault));
    report.set("schemas", schemas_value(rules));
    return Answer(std::move(report));
}

namespace api {
namespace {

std::vector<Option> read_options(ReadRequest& request) {
    return reading_flags(request.reading) +
           std::vector<Option>{
               {"game", &request.game, "GAME", "Read it as this game's.", Position::Flag,
                game_names()},
               {"rules", &request.rules, "NAME", "The game whose results they are, such as magic.",
                Position::Flag, swiss::rule_set_names()},
               {"event", &request.event, "N", "Which of several events in the file."},
               {"encoding", &request.encoding, "NAME", "The file's encoding."}};
}

}  // namespace

Command read_command() {
    return {"read", "How a file is read: its tables, and what each column is taken for.",
            "read examples/games.csv", [] { return form_of<ReadRequest>(read_options); }};
}

}  // namespace api
}  // namespace topboard
