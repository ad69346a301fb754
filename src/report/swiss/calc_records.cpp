// The calculator's answer for a card game.
#include "core/format.hpp"
#include "core/text.hpp"
#include "report/swiss/calc_verdict.hpp"
#include "report/swiss/rate_words.hpp"
#include "report/swiss/reports.hpp"
#include "report/swiss/wording.hpp"
#include "swiss/calc/doubts.hpp"
#include "swiss/tiebreaks/codes.hpp"

namespace topboard::report {
namespace {

class RecordsSide {
public:
    RecordsSide(const swiss::TypedRecords& typed, const swiss::CalcSettings& settings)
        : typed_(typed),
          settings_(settings),
          result_(calculate(typed, settings)),
          values_(typed.rounds.size()) {
        for (const swiss::Contribution& round : result_.working.rounds)
            values_[round.round] = round.value();
    }

    [[nodiscard]] swiss::Totals totals() const { return {typed_.score, *result_.working.value}; }

    [[nodiscard]] Paragraph sum() const {
        const std::string mean = mean_in_words(result_.working, result_.rates, settings_.tiebreak);
        return is_own() ? Paragraph{mean, Mark::None, "sum"}
                        : Paragraph{"For your rival, " + lower(mean.substr(0, 1)) + mean.substr(1),
                                    Mark::None, "rival_sum"};
    }

    [[nodiscard]] Object data() const {
        List rounds;
        for (std::size_t i = 0; i < values_.size(); ++i) {
            const swiss::TypedRecord& typed = typed_.rounds[i];
            rounds.emplace_back(
                Object{{"round", i + 1},
                       {"entry", typed.text},
                       {"kind", typed.has_opponent()      ? "game"
                                : typed.form == Form::Bye ? "bye"
                                                          : "absent"},
                       {"value", number(values_[i])},
                       {"dummy", values_[i] && !typed.has_opponent()},
                       {"voluntary", typed.form == Form::Absent},
                       {"cut", Value()},
                       {"floored", result_.rates[i].bound == swiss::Rate::Bound::Floor},
                       {"why", why(i)}});
        }
        return {{"buchholz", Value()},
                {"value", number(result_.working.value)},
                {"value_text", shown(result_.working.value, settings_.tiebreak)},
                {"median", Value()},
                {"score", typed_.score ? number(*typed_.score) : Value()},
                {"rounds", std::move(rounds)}};
    }

    void add_rounds(Report& report) const {
        const swiss::Tiebreak& tiebreak = settings_.tiebreak;
        Table table{.id = is_own() ? "rounds" : "rival_rounds",
                    .columns = {{"Round", Align::Right, "", "round"},
                                {"Entered", Align::Left, "", "entered"},
                                {"Counts", Align::Right, "", "counts"},
                                {"Why", Align::Prose, "", "why"}}};
        for (std::size_t i = 0; i < values_.size(); ++i)
            table.rows.push_back({figure(static_cast<int>(i) + 1), typed_.rounds[i].text,
                                  figure(values_[i], tiebreak), why(i)});
        table.footer = {"", "Mean", figure(result_.working.value, tiebreak, Mark::Strong), ""};
        add_to_csv(report, typed_.whose, table, {table.footer});
        report.add(Heading{is_own() ? "Your opponents" : "Your rival's opponents", table.id});
        report.add(std::move(table));
        add_doubts(typed_, result_, settings_, report.notes);
    }

private:
    using Form = swiss::TypedRecord::Form;

    [[nodiscard]] bool is_own() const { return typed_.whose == swiss::Whose::Player; }

    [[nodiscard]] std::string why(std::size_t round) const {
        const Form form = typed_.rounds[round].form;
        if (form == Form::Absent) return "A missed round is left out of the mean.";
        if (form == Form::Bye) return why_own_bye(settings_.game);
        return why_rate(*settings_.tiebreak.method, result_.records[round], result_.rates[round],
                        settings_.game, words_of(*settings_.rules));
    }

    const swiss::TypedRecords& typed_;
    const swiss::CalcSettings& settings_;
    swiss::CalculatedRates result_;
    std::vector<std::optional<Fraction>> values_;  // By round.
};

}  // namespace

Report calc_report(const swiss::TypedRecords& player,
                   const std::optional<swiss::TypedRecords>& rival,
                   const swiss::CalcSettings& settings) {
    std::vector<RecordsSide> sides{{player, settings}};
    if (rival) sides.emplace_back(*rival, settings);
    Report report{.data = sides.front().data()};
    open_calculation(report, sides.front().totals(),
                     rival ? std::optional(sides.back().totals()) : std::nullopt, settings);
    for (const RecordsSide& side : sides) report.add(side.sum());
    report.add(calc_rules_line(settings));
    for (const RecordsSide& side : sides) side.add_rounds(report);
    if (rival) {
        report.set("rival", sides.back().data());
        doubt_missing_scores(sides.front().totals(), sides.back().totals(), report.notes);
    }
    report.set("by_rules", List{});
    return report;
}

}  // namespace topboard::report
