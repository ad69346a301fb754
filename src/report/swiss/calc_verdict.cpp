#include "report/swiss/calc_verdict.hpp"

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

using swiss::Ahead;

std::string rival_verdict(const swiss::Totals& player, const swiss::Totals& rival,
                          const swiss::Tiebreak& tiebreak, const EventWords& words) {
    const Ahead ahead = who_is_ahead(player, rival);
    const std::string name = words.of_tiebreak(tiebreak);
    const std::string level = player.score && player.score == rival.score
                                  ? say("You both have {}. ", words.of_points(*player.score))
                                  : "";
    if (ahead == Ahead::Tied)
        return say(
            "{}You are still tied on {}, with {} each, so the event's next tie-break decides.",
            level, name, shown(player.value, tiebreak));
    const swiss::Totals& first = ahead == Ahead::Player ? player : rival;
    const swiss::Totals& second = ahead == Ahead::Player ? rival : player;
    const std::string_view subject = ahead == Ahead::Player ? "You are" : "Your rival is";
    if (first.score && second.score && first.score != second.score)
        return say("{} ahead on {}, {} to {}, so no tie-break is needed.", subject, words.points,
                   shown(*first.score), shown(*second.score));
    const std::string figures = told_apart(first.value, second.value, tiebreak);
    if (tiebreak.has(swiss::Mean))
        return say("{}{} ahead on {}, {}.", level, subject, name, figures);
    return say("{}{} ahead on {} by {}: {}.", level, subject, name,
               with_halves(first.value - second.value), figures);
}

}  // namespace

std::string_view key_for(Ahead ahead) {
    return ahead == Ahead::Player ? "player" : ahead == Ahead::Rival ? "rival" : "tied";
}

void open_calculation(Report& report, const swiss::Totals& player,
                      const std::optional<swiss::Totals>& rival,
                      const swiss::CalcSettings& settings) {
    const swiss::Tiebreak& tiebreak = settings.tiebreak;
    const EventWords words = words_of(*settings.rules);
    const std::string name = words.of_tiebreak(tiebreak);
    const std::string verdict =
        rival ? rival_verdict(player, *rival, tiebreak, words)
              : say("Your {} {} {}.", name, contains(name, "opponents' points") ? "are" : "is",
                    shown(player.value, tiebreak));
    report.title = settings.rules->is_chess() ? "Buchholz calculator" : "Tie-break calculator";
    report.set("tiebreak", code_of(tiebreak));
    report.set("tiebreak_name", words.title_of(tiebreak));
    describe_game(report, *settings.rules, settings.game, words);
    report.set("rules_fixed", settings.rules_fixed);
    report.set("verdict", verdict);
    if (rival) report.set("ahead", key_for(who_is_ahead(player, *rival)));
    report.add(Paragraph{verdict, Mark::Strong, "verdict"});
}

void add_to_csv(Report& report, swiss::Whose whose, Table rounds,
                const std::vector<std::vector<Cell>>& totals) {
    if (!report.csv) {
        report.csv = Table{.id = "rounds", .columns = rounds.columns};
        report.csv->columns.insert(report.csv->columns.begin(),
                                   {"Whose", Align::Right, "", "whose"});
    }
    rounds.rows.insert(rounds.rows.end(), totals.begin(), totals.end());
    for (std::vector<Cell>& row : rounds.rows) {
        row.insert(row.begin(), whose == swiss::Whose::Player ? "player" : "rival");
        report.csv->rows.push_back(std::move(row));
    }
}

Paragraph calc_rules_line(const swiss::CalcSettings& settings) {
    const swiss::RuleSet& rules = *settings.rules;
    const std::vector<std::string>& changed = settings.game.changed;
    return {
        sentences(
            {say("Rules: {}, for {} scored {}{}.", rules.title, counted(settings.rounds, "round"),
                 scale_of(settings.scoring), changed.empty() ? "" : ", with " + listed(changed)),
             settings.cut_exception ? "" : "The lowest value is always the one that is cut.",
             rules.has_handicaps ? "For a handicap game, enter the opponent's score plus "
                                   "the stones that you gave, or less those that you "
                                   "received."
                                 : ""}),
        Mark::Muted, "rules"};
}

}  // namespace topboard::report
