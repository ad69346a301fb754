#pragma once

#include <vector>

#include "swiss/outlook/scenario.hpp"
#include "swiss/outlook/tuned/figures.hpp"

namespace topboard::swiss {

// Gives the open games of an event new results, over and over. `drawn` is from with_games_drawn().
class Replayer {
public:
    Replayer(const Event& drawn, Setup setup, const std::vector<PendingGame>& games);

    // Scores follow at once; what is worked out from them follows at the figures' refresh().
    void play(int game, Outcome outcome) {
        const Board& board = boards_[game];
        figures_.replay(board.white, board.round, white_result(outcome), black_result(outcome));
    }
    void play_all(const Scenario& scenario) {
        for (int game = 0; game < std::ssize(scenario); ++game)
            play(game, static_cast<Outcome>(scenario[game]));
        figures_.refresh();
    }

    [[nodiscard]] tuned::Figures& figures() { return figures_; }
    [[nodiscard]] const Evaluator& evaluator() const { return figures_.evaluator(); }
    [[nodiscard]] int round_of(int game) const { return boards_[game].round; }  // In the table.
    [[nodiscard]] const std::vector<int>& games_of(PlayerId player) const {
        return games_of_[player];
    }

private:
    struct Board {
        PlayerId white;
        int round;
    };

    tuned::Figures figures_;
    std::vector<Board> boards_;
    std::vector<std::vector<int>> games_of_;
};

}  // namespace topboard::swiss
