#include "read/saved_event.hpp"

#include <algorithm>
#include <boost/beast/core/detail/base64.hpp>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "read/json.hpp"

namespace topboard::read {
namespace {

namespace base64 = boost::beast::detail::base64;

[[noreturn]] void refuse_member(std::string_view key, std::string_view wanted) {
    fail(Message("saved-event-damaged", "in this saved event {} is not {}", quote(key), wanted)
             .remedy("correct it, or save the event again"));
}

File file_in(const Value& saved) {
    File file{text_in(saved, "name"), text_in(saved, "text")};
    if (!saved.contains("base64")) return file;
    const std::string coded = text_in(saved, "base64");
    file.bytes.resize(base64::decoded_size(coded.size() + 3));
    const auto [written, taken] = base64::decode(file.bytes.data(), coded.data(), coded.size());
    if (coded.find_first_not_of('=', taken) != std::string::npos) refuse_member("base64", "base64");
    file.bytes.resize(written);
    return file;
}

bool is_utf8(std::string_view bytes) {
    std::string again;
    for (std::string_view rest = bytes; !rest.empty();)
        append_character(again, take_character(rest));
    return again == bytes;
}

}  // namespace

bool is_saved_event(std::string_view bytes) {
    take_prefix(bytes, "\xEF\xBB\xBF");
    // A program may write its keys in any order.
    return trim(bytes).starts_with('{') && contains(bytes, "\"topboard\"");
}

SavedEvent parse_saved_event(std::string_view bytes) {
    const Value document = parse_json(bytes);
    if (document.type() != Value::Type::Object || !document.contains("topboard"))
        fail(Message("not-results", "this JSON is not a saved event")
                 .remedy("give a table of results, or a TRF, PGN, USEBIO or PBN file"));
    if (const std::string version = text_in(document, "topboard");
        version != std::to_string(saved_event_version))
        fail(Message("saved-event-version",
                     "this event was saved in format {}, and this topboard reads format {}",
                     quote(version), saved_event_version)
                 .remedy("open it with a newer topboard"));
    SavedEvent saved;
    if (const std::string game = text_in(document, "game"); !game.empty()) {
        if (!is_any_of(game, {"swiss", "bridge"})) refuse_member("game", "swiss or bridge");
        saved.game = game == "swiss" ? Game::Swiss : Game::Bridge;
    }
    saved.fields.push_back({"name", text_in(document, "name")});
    for (const Member& member : document.members()) {
        if (is_any_of(member.key, {"players", "games", "match_games", "teams", "boards", "matches",
                                   "pairs", "results"}))
            saved.entered.push_back(member);
        else if (!is_any_of(member.key,
                            {"topboard", "game", "name", "settings", "changes", "files"}))
            saved.other_keys.push_back(member.key);
        if (!is_any_of(member.key, {"settings", "changes"}) || member.value.is_null()) continue;
        if (member.value.type() != Value::Type::Object) refuse_member(member.key, "an object");
        saved.fields.insert(saved.fields.end(), member.value.members().begin(),
                            member.value.members().end());
    }
    for (const Value& file : objects_in(document.members(), "files")) {
        saved.files.push_back(file_in(file));
        if (is_saved_event(saved.files.back().bytes))
            refuse_member("files", "a list of results files");
    }
    if (saved.files.empty() == saved.entered.empty())
        fail(Message("saved-event-damaged",
                     "a saved event needs either its files or its own results")
                 .remedy("give \"files\", or else \"players\" and \"games\", \"teams\" and "
                         "\"matches\", or \"pairs\" and "
                         "\"results\""));
    return saved;
}

Value saved_file(const File& file) {
    // The folder that it was in is nobody else's business.
    const std::string name = file.name.substr(file.name.find_last_of("/\\") + 1);
    if (is_utf8(file.bytes) && file.bytes.find('\0') == std::string::npos)
        return Object{{"name", name}, {"text", file.bytes}};
    std::string coded(base64::encoded_size(file.bytes.size()), '=');
    base64::encode(coded.data(), file.bytes.data(), file.bytes.size());
    return Object{{"name", name}, {"base64", std::move(coded)}};
}

const List& objects_in(const Object& members, std::string_view key) {
    static const List none;
    const auto found = std::find_if(members.begin(), members.end(),
                                    [&](const Member& member) { return member.key == key; });
    if (found == members.end() || found->value.is_null()) return none;
    const auto is_object = [](const Value& item) { return item.type() == Value::Type::Object; };
    if (found->value.type() != Value::Type::List ||
        !std::all_of(found->value.items().begin(), found->value.items().end(), is_object))
        refuse_member(key, "a list of objects");
    return found->value.items();
}

std::string text_in(const Value& object, std::string_view key) {
    if (!object.contains(key) || object[key].is_null()) return {};
    if (object[key].type() != Value::Type::Text && object[key].type() != Value::Type::Number)
        refuse_member(key, "text or a number");
    return object[key].text();
}

}  // namespace topboard::read
