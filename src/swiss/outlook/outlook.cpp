#include "swiss/outlook/outlook.hpp"

#include <utility>

#include "core/error.hpp"

namespace topboard::swiss {

Outlook work_out_outlook(const Event& event, const Setup& setup,
                         const std::vector<PendingGame>& games, const OutlookSettings& settings,
                         const OutlookProgress& progress, const Effort& effort) {
    for (const PendingGame& game : games)
        if (std::ssize(game.endings) > most_endings)
            fail(Message("too-many-outcomes",
                         "a match can end on {} scores, which is over the limit of {}",
                         game.endings.size(), most_endings)
                     .remedy("enter the results of some of its boards first"));
    const Event drawn = with_games_drawn(event, games);
    Trials trials = run_trials(drawn, setup, games, settings, progress);
    Prospects prospects = work_out_prospects(drawn, setup, trials, effort, progress);
    return {std::move(trials), std::move(prospects)};
}

}  // namespace topboard::swiss
