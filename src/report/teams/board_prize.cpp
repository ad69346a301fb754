#include "report/teams/board_prize.hpp"

#include <algorithm>
#include <array>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/changes.hpp"
#include "report/swiss/preamble.hpp"
#include "report/swiss/wording.hpp"

namespace topboard::report {
namespace {

using swiss::BoardMeasure;
using swiss::BoardRecord;

// In the order of BoardMeasure.
constexpr std::array<std::string_view, 3> board_measures{"performance", "points", "percentage"};

class BoardPrizeWriter {
public:
    BoardPrizeWriter(const swiss::Event& event, const swiss::BoardPrizeRules& rules)
        : event_(event),
          rules_(rules),
          records_(rank_board(event, rules)),
          rated_(has_rated_members(*event.teams)) {}

    [[nodiscard]] std::string_view measure() const {
        return board_measures[static_cast<int>(rules_.by)];
    }

    [[nodiscard]] std::string summary(bool final) const {
        if (records_.empty()) return say("Nobody competes on board {}.", rules_.board);
        const BoardRecord& first = records_.front();
        if (first.rank == 0)
            return say(
                "Nobody on board {} has played {}{}.", rules_.board,
                rules_.least_games == 1 ? "a game" : say("the {} games needed", rules_.least_games),
                final ? "" : " yet");
        std::vector<std::string> leaders;
        for (const BoardRecord& record : records_)
            if (record.rank == 1) leaders.push_back(with_team(record));
        if (leaders.size() > 1)
            return say("{} are level on board {} with {}, so lots must decide.", listed(leaders),
                       rules_.board, achievement(first));
        const bool on_games = records_.size() > 1 && records_[1].rank > 0 &&
                              records_[1].value(rules_.by) == first.value(rules_.by);
        return sentences({say("{} {} board {} with {}.", leaders.front(), final ? "wins" : "leads",
                              rules_.board, achievement(first)),
                          on_games ? say("{} has the same {}, from fewer games.",
                                         with_team(records_[1]), measure())
                                   : ""});
    }

    void add_table(Report& report) const {
        Table table{.id = "board_prize", .columns = columns()};
        List data;
        for (std::size_t position = 0; position < records_.size(); ++position) {
            table.rows.push_back(cells(position));
            table.keys.push_back(std::to_string(player(records_[position]).number));
            data.emplace_back(row_data(records_[position]));
        }
        if (!records_.empty()) report.add(std::move(table));
        report.set("standings", std::move(data));
    }

    void add_notes(Notes& notes) const {
        notes.add(Message("board-prize-rules",
                          "Players compete on the board that they are listed on, wherever they "
                          "sat. Only games that were played count, so no forfeit does."));
        const auto met_unrated = std::count_if(records_.begin(), records_.end(), [](auto& record) {
            return record.unrated_opponents > 0;
        });
        if (!rated_)
            notes.add(Message("board-prize-no-ratings",
                              "The file has no ratings, so it gives no performances."));
        else if (met_unrated > 0)
            notes.add(Message("board-prize-unrated",
                              "{} met unrated opponents, who count as {} in a performance. The "
                              "event's own rules may take another figure.",
                              counted(met_unrated, "player"), swiss::board_prize_stand_in));
        if (!records_.empty() && records_.front().rank == 0 && rules_.least_games > 1)
            notes.add(Message("board-prize-minimum", "A player needs {} to be ranked.",
                              counted(rules_.least_games, "game"))
                          .remedy("To see the order so far, give a lower minimum.")
                          .setting("least_games", "1"));
        if (rules_.least_games == 1 && rules_.by != BoardMeasure::Points)
            notes.add(Message("board-prize-no-minimum", "One game is enough to be ranked here.")
                          .remedy("If the event asks for more, give its minimum.")
                          .setting("least_games"));
    }

private:
    [[nodiscard]] const swiss::Player& player(const BoardRecord& record) const {
        return event_.teams->members[record.member].player;
    }
    [[nodiscard]] const swiss::Player& team(const BoardRecord& record) const {
        return event_.players[event_.teams->members[record.member].team];
    }
    [[nodiscard]] std::string with_team(const BoardRecord& record) const {
        return say("{} ({})", spoken(player(record)), team(record).name);
    }

    [[nodiscard]] std::string achievement(const BoardRecord& record) const {
        std::string score =
            say("{} from {}", EventWords{}.of_points(record.points), counted(record.games, "game"));
        if (rules_.by == BoardMeasure::Performance)
            return say("a performance of {} ({})", record.performance.value_or(0), score);
        if (rules_.by == BoardMeasure::Points) return score;
        return say("{} % ({})", decimal(record.percentage.value_or(0), 2), score);
    }

    [[nodiscard]] std::string remark(const BoardRecord& record) const {
        std::vector<std::string> parts;
        if (record.games == 0)
            parts.emplace_back("no game");
        else if (record.rank == 0)
            parts.push_back(say("{} short", counted(rules_.least_games - record.games, "game")));
        if (record.forfeit_wins > 0)
            parts.push_back(say("{} left out", counted(record.forfeit_wins, "forfeit win")));
        if (rated_ && record.unrated_opponents > 0)
            parts.push_back(say("met {} unrated", record.unrated_opponents));
        return join(parts, "; ");
    }

    [[nodiscard]] std::vector<Column> columns() const {
        std::vector<Column> all{{"Rank", Align::Right, "", "rank"},
                                {"Name", Align::Left, "", "name"},
                                {"Team", Align::Prose, "", "team"},
                                {"Games", Align::Right, "Games played", "games"},
                                {"Pts", Align::Right, "Points", "points"},
                                {"%", Align::Right, "Percentage", "percentage"}};
        if (rated_) {
            all.push_back(
                {"Opp.", Align::Right, "The opponents' average rating", "average_rating"});
            all.push_back({"Perf.", Align::Right, "Performance", "performance"});
        }
        all.push_back({"Remark", Align::Prose, "", "remark"});
        return all;
    }

    [[nodiscard]] std::vector<Cell> cells(std::size_t position) const {
        const BoardRecord& record = records_[position];
        const auto shares = [&](std::size_t next) {
            return next < records_.size() && records_[next].rank == record.rank;
        };
        const auto mark = [&](BoardMeasure by) {
            return record.rank == 0 ? Mark::Muted : by == rules_.by ? Mark::Strong : Mark::None;
        };
        std::vector<Cell> row{record.rank > 0 ? figure(record.rank) : Cell(),
                              player(record).name,
                              team(record).name,
                              figure(record.games),
                              figure(record.points, mark(BoardMeasure::Points)),
                              record.percentage
                                  ? figure(*record.percentage, record.percentage->fixed(1),
                                           mark(BoardMeasure::Percentage))
                                  : Cell()};
        if (record.rank > 0 && (shares(position - 1) || shares(position + 1)))
            row.front().text += '=';
        if (rated_) {
            row.push_back(record.average_rating ? figure(*record.average_rating) : Cell());
            row.push_back(record.performance
                              ? figure(*record.performance, mark(BoardMeasure::Performance))
                              : Cell());
        }
        row.emplace_back(remark(record));
        return row;
    }

    [[nodiscard]] Object row_data(const BoardRecord& record) const {
        const swiss::Player& own = player(record);
        Object row{{"rank", record.rank > 0 ? Value(record.rank) : Value()},
                   {"number", own.number},
                   {"name", own.name},
                   {"team", team(record).name},
                   {"team_number", team(record).number},
                   {"rating", own.rating > 0 ? Value(own.rating) : Value()},
                   {"games", record.games},
                   {"points", number(record.points)},
                   {"percentage", number(record.percentage)},
                   {"average_rating", record.average_rating},
                   {"performance", record.performance},
                   {"unrated_opponents", record.unrated_opponents}};
        if (!own.id.empty()) row.push_back({"id", own.id});
        return row;
    }

    const swiss::Event& event_;
    const swiss::BoardPrizeRules& rules_;
    std::vector<BoardRecord> records_;
    bool rated_;
};

}  // namespace

Report board_prize_report(const swiss::Standings& standings,
                          const std::vector<swiss::PendingGame>& pending,
                          const swiss::BoardPrizeRules& rules,
                          const std::optional<swiss::Category>& only) {
    const swiss::Event& event = standings.event();
    const BoardPrizeWriter writer(event, rules);
    std::string subject = subject_of(say("ranking of board {}", rules.board), standings, pending);
    if (only) subject += say(", players with {}", only->in_words);
    Report report{.title = title_of(event, subject)};

    const bool final =
        pending.empty() && standings.table().last_round_number() >= final_round(event);
    const std::string summary = writer.summary(final);
    report.add(Paragraph{summary, Mark::Strong, "summary"});
    Facts facts{{"Read", what_was_read(event, words_of(standings.evaluator())), "read"},
                {"Order", say("{}, more games, lots", writer.measure()), "order"},
                {"Minimum", counted(rules.least_games, "game"), "least_games"}};
    add_changes_fact(facts, event);
    report.add(std::move(facts));

    describe_setup(report, standings.evaluator());
    // What the teams' tie-breaks need to have said has no bearing on a player's prize.
    report.notes = event.notes;
    describe_pending(report, standings.evaluator(), pending);
    report.set("subject", capitalised(subject));
    report.set("summary", summary);
    report.set("board", rules.board);
    report.set("board_by", writer.measure());
    report.set("least_games", rules.least_games);
    writer.add_table(report);
    writer.add_notes(report.notes);
    return report;
}

}  // namespace topboard::report
