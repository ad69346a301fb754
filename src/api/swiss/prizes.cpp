#include "api/saved.hpp"
#include "api/swiss/files.hpp"
#include "api/swiss/prepare.hpp"
#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "read/swiss/prize_table.hpp"
#include "report/swiss/reports.hpp"
#include "swiss/find_player.hpp"

namespace topboard::swiss {
namespace {

std::vector<std::string> sharing_choices() { return {sharing_names.begin(), sharing_names.end()}; }

PrizeRules prize_rules(const PrizesRequest& request, const Setup& setup, Notes& notes) {
    PrizeRules rules{.pay_withdrawn = request.pay_withdrawn};
    const std::string_view share = request.share.empty() ? setup.rules->usual_share : request.share;
    if (!share.empty())
        rules.sharing =
            static_cast<Sharing>(choose("share", "a way to share", share, sharing_choices()));
    if (request.minimum.empty()) return rules;
    const auto minimum = read::parse_money(request.minimum);
    if (!minimum)
        fail(Message("bad-amount", "{} is not an amount of money", quote(request.minimum))
                 .remedy("give a figure such as 30")
                 .in("minimum"));
    if (rules.sharing == Sharing::Equal || rules.sharing == Sharing::Hort)
        rules.minimum = *minimum;
    else
        notes.warn(Message("minimum-not-used",
                           "The minimum payment is not used, because it is only for equal and Hort "
                           "shares."));
    return rules;
}

// A list that was typed is no file, so a fault in it is a fault in that field.
PrizeList prize_list_of(const PrizesRequest& request, Event& event) {
    const bool typed = request.prizes.name.empty() && request.prizes.bytes.empty();
    if (typed && request.prize_list.empty())
        fail(Message("no-prize-list", "no prize list is given")
                 .remedy("after the results, name a table with the headings Prize, Amount, For"));
    const auto read = [&](const File& file, std::string_view encoding) {
        return PrizeList(read::read_prize_table(file, encoding, event.notes), event,
                         detail_synonyms);
    };
    if (!typed) return in_file(request.prizes.name, [&] { return read(request.prizes, {}); });
    try {
        return read({"", request.prize_list + "\n"}, "utf-8");
    } catch (const Error& error) {
        Diagnostic fault = error.diagnostic();
        fault.place.field = "prize_list";
        throw Error::of(std::move(fault));
    }
}

std::vector<api::Option> all_prize_options(PrizesRequest& request) {
    return api::swiss_prize_options(request) +
           std::vector<api::Option>{
               {"who", &request.who, "WHO", "Say why this player gets what they do, or nothing."},
               api::assume_option(request.assume)} +
           api::swiss_file_options(request.options);
}

}  // namespace

Answer run(const PrizesRequest& asked) {
    PrizesRequest request = asked;
    api::open_saved_events({all_prize_options(request), &request.file, {}}, "swiss prizes");
    Prepared prepared = prepare(event_in(request.file, request.options), request.file,
                                request.options, request.assume);
    const PrizeList list = prize_list_of(request, prepared.event);
    const PrizeRules rules = prize_rules(request, prepared.setup, prepared.event.notes);
    std::optional<PlayerId> who;
    if (!request.who.empty()) who = find_player(prepared.event, request.who, "who");
    const Standings standings(prepared.event, prepared.setup);
    return Answer(report::prizes_report(standings, prepared.pending, list,
                                        give_prizes(standings, list, rules), who));
}

}  // namespace topboard::swiss

namespace topboard::api {
namespace {

// The command line and a JSON request give the results and the prize list as files in a row.
struct PrizeFiles {
    std::vector<File> files{};
    swiss::PrizesRequest request{};
};

Answer run(const PrizeFiles& given) {
    if (given.files.empty() || given.files.size() > 2)
        fail(Message("wrong-file-count",
                     "this command takes the results and a prize list, but was given {}",
                     counted(std::ssize(given.files), "file")));
    swiss::PrizesRequest request = given.request;
    request.file = given.files.front();
    if (given.files.size() == 2) request.prizes = given.files.back();
    return swiss::run(request);
}

}  // namespace

std::vector<Option> swiss_prize_options(swiss::PrizesRequest& request) {
    return {{"share", &request.share, "HOW",
             "How players level on points share cash (default: equal, or us under US Chess rules).",
             Position::Flag, swiss::sharing_choices()},
            {"minimum", &request.minimum, "AMOUNT", "The least that a share may be."},
            {"pay_withdrawn", &request.pay_withdrawn, "",
             "Under US Chess sharing, also pay those who withdrew."},
            {"prize_list", &request.prize_list, "TEXT",
             "The prize list itself, in place of its file."}};
}

Command swiss_prizes_command() {
    return {"swiss prizes",
            "Who gets which prize, and why. The files are the results and a table headed Prize, "
            "Amount, For.",
            "swiss prizes examples/school-open.csv examples/prizes.csv --share hort",
            [] {
                return form_of<PrizeFiles>(
                    [](PrizeFiles& given) { return swiss::all_prize_options(given.request); });
            },
            "FILE PRIZES"};
}

}  // namespace topboard::api
