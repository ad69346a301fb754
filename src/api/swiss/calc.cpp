#include <algorithm>
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "report/swiss/reports.hpp"
#include "swiss/calc/offer.hpp"
#include "swiss/calc/presets.hpp"
#include "swiss/tiebreaks/codes.hpp"
#include "topboard/swiss.hpp"

namespace topboard::swiss {
namespace {

// A preset fills in what was left out. Its sample rounds never mix with typed ones.
CalcRequest with_preset(CalcRequest request) {
    if (request.preset.empty()) return request;
    const Preset& preset = presets()[choose("preset", "a preset", request.preset, preset_names())];
    const auto fill = [](std::string& field, std::string_view value) {
        if (field.empty()) field = value;
    };
    fill(request.rules, preset.rules);
    fill(request.scoring, preset.scoring);
    if (!request.cut_low && !request.cut_high) fill(request.tiebreak, preset.tiebreak);
    if (!request.entries.empty()) return request;
    request.entries = {std::string(preset.entries)};
    fill(request.score, preset.score);
    if (!request.rival.empty() || preset.rival.empty()) return request;
    request.rival = {std::string(preset.rival)};
    fill(request.rival_score, preset.rival_score);
    return request;
}

int cut_count(const std::optional<int>& count, std::string_view field) {
    if (count && (*count < 0 || *count > limits::rounds))
        fail(Message("bad-cut", "{} values cannot be cut", *count)
                 .remedy("give a number from 0 to {}", limits::rounds)
                 .in(field));
    return count.value_or(0);
}

[[noreturn]] void refuse_tiebreak(const Tiebreak& tiebreak, const RuleSet& rules,
                                  std::string_view field) {
    Message message("tiebreak-needs-event", "{} needs more than the opponents' scores",
                    tiebreak.method->name);
    message.in(field);
    if (rules.is_chess())
        fail(message.remedy(
            "choose Buchholz with any cut, Modified Median, Median or Solkoff, or rank a results "
            "file"));
    std::vector<std::string> codes;
    for (const Tiebreak& offered : calculator_tiebreaks(rules)) codes.push_back(code_of(offered));
    if (codes.empty())
        fail(message.remedy("rank a list of the event's results").setting("command", "swiss rank"));
    fail(message.remedy("choose {}, or rank a list of the event's results", listed(codes, "or")));
}

Tiebreak chosen_tiebreak(const CalcRequest& request, const RuleSet& rules) {
    Tiebreak usual = rules.is_chess() ? parse_tiebreak("BH/C1", {})
                                      : parse_tiebreaks(rules.usual_list, {}).front();
    if (!request.cut_low && !request.cut_high)
        return request.tiebreak.empty() ? usual : parse_tiebreak(request.tiebreak, "tiebreak");
    if (!request.tiebreak.empty())
        fail(Message("two-cuts", "a tie-break and a custom cut are both given")
                 .remedy("keep one of them")
                 .in("tiebreak"));
    usual.cut = {cut_count(request.cut_low, "cut_low"), cut_count(request.cut_high, "cut_high")};
    if (!usual.has(LowCuts) || (usual.cut.high > 0 && !usual.has(HighCuts)))
        fail(Message("no-such-cut", "{} takes no such cut", usual.method->name)
                 .remedy("leave the cut out")
                 .in(request.cut_high ? "cut_high" : "cut_low"));
    return usual;
}

// A card game's tie-break names that game, unless another game is asked for.
const RuleSet& rules_of_calculation(const Tiebreak& tiebreak, const RuleSet& asked) {
    if (tiebreak.rules != nullptr || !tiebreak.has(OtherGames) || !asked.is_chess())
        return tiebreak.rules_in(asked);
    for (const RuleSet& game : games())
        if (offers(game, *tiebreak.method)) return game;
    return asked;
}

// All but the number of rounds, which the entries may give.
CalcSettings settings_for(const CalcRequest& request, const RuleSet& asked) {
    const Tiebreak tiebreak = chosen_tiebreak(request, asked);
    const RuleSet& rules = rules_of_calculation(tiebreak, asked);
    if (!is_in_calculator(tiebreak))
        refuse_tiebreak(tiebreak, rules, request.tiebreak.empty() ? "rules" : "tiebreak");
    return {.rules = &rules,
            .tiebreak = tiebreak.without_rules(),
            .scoring = request.scoring.empty() ? rules.scale.value_or(Scoring{})
                                               : parse_scoring(request.scoring),
            .cut_exception = !request.no_cut_exception,
            .game = settings_from(rules, request.setting),
            .rules_fixed = tiebreak.rules != nullptr || tiebreak.has(UsChess)};
}

int event_rounds(const CalcRequest& request, std::size_t typed) {
    const int rounds = request.rounds.value_or(static_cast<int>(typed));
    if (rounds > limits::rounds)
        fail(Message("limit", "{} is over the limit of {} rounds", rounds, limits::rounds)
                 .remedy("give the event's")
                 .in("rounds"));
    if (rounds < static_cast<int>(typed))
        fail(Message("too-many-rounds", "there are entries for {}, but the event has {}",
                     counted(static_cast<int>(typed), "round"), rounds)
                 .remedy("correct one of them")
                 .in("rounds"));
    return rounds;
}

// `parse(whose, entries, score)` reads one side.
template <typename Parse>
report::Report calculated(const CalcRequest& request, CalcSettings settings, Parse parse) {
    const auto player = parse(Whose::Player, request.entries, request.score);
    std::optional<std::decay_t<decltype(player)>> rival;
    if (!request.rival.empty() || !request.rival_score.empty())
        rival = parse(Whose::Rival, request.rival, request.rival_score);
    settings.rounds =
        event_rounds(request, std::max(player.rounds.size(), rival ? rival->rounds.size() : 0));
    return report::calc_report(player, rival, settings);
}

}  // namespace

Answer run(const CalcRequest& typed) {
    const CalcRequest request = with_preset(typed);
    const RuleSet& asked =
        request.rules.empty() ? rule_sets().front() : rule_set_named(request.rules);
    const CalcSettings settings = settings_for(request, asked);
    const auto as_records = [&](Whose whose, const auto& entries, std::string_view score) {
        return parse_records(whose, entries, score, settings);
    };
    report::Report report = takes_records(settings.tiebreak)
                                ? calculated(request, settings, as_records)
                                : calculated(request, settings, parse_player);
    if (!request.rules.empty() && &asked != settings.rules)
        report.notes.add(Message("own-rules", "This tie-break brings its own rules: {}.",
                                 settings.rules->title));
    return Answer(std::move(report));
}

Answer run(const TiebreaksRequest& /*request*/) { return Answer(report::tiebreaks_report()); }

}  // namespace topboard::swiss
