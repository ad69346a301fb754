#include "swiss/outlook/outlook.hpp"
#include "api/saved.hpp"
#include "api/swiss/files.hpp"
#include "api/swiss/prepare.hpp"
#include "core/error.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/reports.hpp"
#include "swiss/find_player.hpp"
#include "swiss/official/official_setup.hpp"

namespace topboard::swiss {
namespace {

OutlookSettings outlook_settings(const OutlookRequest& request, const Event& event) {
    constexpr int most_threads = 256;
    OutlookSettings settings{.exact = request.exact};
    settings.top = within(request.top, settings.top, limits::players, "top");
    if (request.samples) settings.samples = within(request.samples, 0, most_samples, "samples");
    settings.threads = within(request.threads, settings.threads, most_threads, "threads");
    settings.seed = request.seed.value_or(settings.seed);
    if (!request.who.empty()) settings.focus = find_player(event, request.who, "who");
    if (request.draw_rate.empty()) return settings;
    const auto percent =
        parse_number(std::string_view(request.draw_rate).substr(0, request.draw_rate.find('%')));
    if (!percent || *percent < 0 || *percent > 100 || (*percent > 0 && *percent < 1))
        fail(Message("bad-draw-rate", "{} is not a draw rate", quote(request.draw_rate))
                 .remedy("give a percentage, such as 30")
                 .in("draw_rate"));
    settings.draw_rate = percent->approximate() / 100;
    return settings;
}

// Printed figures, play-offs and lots belong to one set of results, and the outlook tries others.
void leave_out_what_is_final(Prepared& prepared) {
    if (!prepared.pending.empty()) prepared.setup = without_printed_figures(prepared.setup);
    const auto decides_tie = [](const Change& change) {
        return change.kind == Change::Kind::PlayOff || change.kind == Change::Kind::Lots;
    };
    if (std::erase_if(prepared.event.changes, decides_tie) > 0)
        prepared.event.notes.warn(Message(
            "ties-decided-later", "The outlook gives the places before any play-off or lots."));
}

}  // namespace

Answer run(const OutlookRequest& asked, const Progress& progress) {
    const OutlookRequest request = api::with_saved_event(asked);
    Prepared prepared = prepare(event_in(request.file, request.options), request.file,
                                request.options, request.assume);
    leave_out_what_is_final(prepared);
    std::vector<PendingGame> open = prepared.pending;
    std::erase_if(open, [](const PendingGame& game) { return game.assumed.has_value(); });
    const Outlook outlook = work_out_outlook(prepared.event, prepared.setup, open,
                                             outlook_settings(request, prepared.event), progress);
    return Answer(report::outlook_report(Standings(prepared.event, prepared.setup),
                                         prepared.pending, outlook));
}

}  // namespace topboard::swiss
