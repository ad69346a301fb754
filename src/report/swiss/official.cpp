#include "report/swiss/official.hpp"

#include <algorithm>

#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "report/swiss/wording.hpp"

namespace topboard::report {
namespace {

Message why_order_differs(const swiss::Standings& standings, const swiss::PlaceComparison& places) {
    const swiss::Setup& setup = standings.setup();
    if (setup.printed_after_round)
        return {"order-differs", "This is not the file's order, whose places stand after round {}.",
                *setup.printed_after_round};
    if (places.elsewhere == 0)
        return {"order-differs",
                "This is not quite the file's order: {} a place there that the tie-breaks here "
                "split.",
                say("{} {}", words_of(standings.evaluator()).of_players(places.shared_by_file),
                    places.shared_by_file == 1 ? "shares" : "share")};
    Message message("order-differs", "This is not the file's order: {} of its {} places differ.",
                    places.differing(), places.of);
    if (!standings.event().changes.empty())
        return message.remedy("The file does not have the changes that were made here.");
    if (setup.list_origin == swiss::Origin::Asked || setup.rules_origin == swiss::Origin::Asked)
        return message.remedy("The event may have used other rules than those chosen here.");
    if (setup.list_origin == swiss::Origin::Default)
        return message
            .remedy("The file names no tie-breaks, so choose those in the event's own notice.")
            .setting("tiebreaks");
    return message.remedy("A check of the file shows which of its figures differ.")
        .setting("command", "swiss check");
}

// The first printed figure on which the two differ, if it is in favour of `upper`.
std::string printed_reason(const swiss::Event& event, swiss::PlayerId upper,
                           swiss::PlayerId lower) {
    const auto sentence = [&](std::string_view heading, const Fraction& a, const Fraction& b) {
        return a < b ? std::string()
                     : say("It prints {} for {} and {} for {} under {}.", with_halves(a),
                           spoken(event, upper), with_halves(b), spoken(event, lower),
                           quote(heading));
    };
    const swiss::Published &a = event.players[upper].published, &b = event.players[lower].published;
    if (a.points && b.points && *a.points != *b.points)
        return sentence(event.points_heading, *a.points, *b.points);
    for (std::size_t i = 0; i < event.columns.size(); ++i)
        if (a.values[i] && b.values[i] && *a.values[i] != *b.values[i])
            return sentence(event.columns[i].heading, *a.values[i], *b.values[i]);
    return {};
}

}  // namespace

swiss::PlaceComparison against_printed_places(const swiss::Standings& standings) {
    if (!standings.setup().printed_places_apply) return {};
    return swiss::compare_places(standings.event(), standings.ranks());
}

void describe_places(Report& report, const swiss::Standings& standings) {
    const swiss::PlaceComparison places = against_printed_places(standings);
    report.set("order_differs", places.differing());
    if (places.elsewhere + places.shared_by_file > 0) {
        Notes first;
        first.warn(why_order_differs(standings, places));
        report.notes.prepend(std::move(first));
    } else if (places.ordered_by_file > 0) {
        report.notes.add(
            Message("file-breaks-ties",
                    "The file gives separate places to {} who are level on the whole "
                    "list, as lots or a tie-break that it does not show would do.",
                    words_of(standings.evaluator()).of_players(places.ordered_by_file)));
    }
}

void open_with_order_warning(Report& report) {
    if (report.notes.empty() || report.notes.all().front().code != "order-differs") return;
    report.blocks.emplace(report.blocks.begin(), Paragraph{report.notes.all().front().message,
                                                           Mark::Bad, "order_differs"});
}

std::string printed_order_of(const swiss::Standings& standings, const swiss::PairOrder& order) {
    const swiss::Event& event = standings.event();
    const swiss::PlayerId upper = order.printed_leader;
    const swiss::PlayerId lower = upper == order.leader ? order.trailer : order.leader;
    const std::string reason = printed_reason(event, upper, lower);
    return sentences({say("The file places {} above {}, {} to {}.", spoken(event, upper),
                          spoken(event, lower), ordinal(*event.players[upper].published.rank),
                          ordinal(*event.players[lower].published.rank)),
                      reason.empty()
                          ? "Its figures do not show why: the event may have used another "
                            "tie-break, a play-off or lots."
                          : reason});
}

}  // namespace topboard::report
