#include "swiss/outlook/replayer.hpp"

#include <utility>

namespace topboard::swiss {

Replayer::Replayer(const Event& drawn, Setup setup, const std::vector<PendingGame>& games)
    : figures_(drawn, std::move(setup)), games_of_(drawn.players.size()) {
    for (const PendingGame& game : games) {
        int round = 0;
        while (evaluator().table().round_number(round) != game.round_number) ++round;
        for (const PlayerId player : {game.white, game.black})
            games_of_[player].push_back(static_cast<int>(boards_.size()));
        figures_.will_replay(game.white, round);
        boards_.push_back({game.white, round});
    }
}

}  // namespace topboard::swiss
