#include "api/saved.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/limits.hpp"
#include "core/text.hpp"
#include "read/read.hpp"
#include "report/write/writers.hpp"

namespace topboard::api {
namespace {

bool is_change(std::string_view key) {
    return is_any_of(key, {"merge", "correct", "play_off", "lots", "ruling"});
}

// A setting for another command, such as the outlook's places, is none of this one's business.
void check_setting_is_known(const std::string& key) {
    for (const Command& command : commands())
        if (option_with_key(command.form().options, key) != nullptr) return;
    fail(Message("unknown-key", "this saved event has the setting {}, which is not known",
                 quote(key))
             .remedy("correct it, or open the event with a newer topboard"));
}

// A program may keep keys of its own in an event, but {"rules": "magic", "games": [...]} is a slip.
void refuse_stray_settings(const read::SavedEvent& saved, const Form& form) {
    for (const std::string& key : saved.other_keys)
        if (option_with_key(form.options, key) != nullptr)
            fail(Message("saved-event-damaged",
                         "in this saved event {} stands where it has no effect", quote(key))
                     .remedy("move it under \"{}\"", is_change(key) ? "changes" : "settings"));
}

void fill_from_saved(const Option& option, const Value& value) {
    if (auto* const* list = std::get_if<std::vector<std::string>*>(&option.field)) {
        const std::vector<std::string> own = std::exchange(**list, {});
        option.fill(value);
        for (const std::string& item : own)
            if (std::find((*list)->begin(), (*list)->end(), item) == (*list)->end())
                (*list)->push_back(item);
    } else if (!option.is_set()) {
        option.fill(value);
    }
}

bool says_something(const Member& field) {
    const Value& value = field.value;
    return field.key != "name" && !value.is_null() &&
           (value.type() != Value::Type::List || !value.items().empty());
}

std::vector<File> opened(File file, const Form& form, std::string_view command, bool is_alone) {
    if (!read::is_saved_event(file.bytes)) return {std::move(file)};
    return in_file(file.name, [&]() -> std::vector<File> {
        if (file.bytes.size() > limits::file_bytes)
            return {std::move(file)};  // The reader refuses.
        read::SavedEvent saved = read::parse_saved_event(file.bytes);
        for (const auto& [word, game] :
             {std::pair{"swiss", read::Game::Swiss}, {"bridge", read::Game::Bridge}})
            if (command.starts_with(word) && saved.game.value_or(game) != game)
                read::refuse_other_game(game);
        refuse_stray_settings(saved, form);
        if (!is_alone && std::any_of(saved.fields.begin(), saved.fields.end(), says_something))
            fail(Message("saved-event-among-files",
                         "this saved event has settings or changes of its own, which cannot hold "
                         "for other files too")
                     .remedy("save all the sessions as one event"));
        for (const Member& field : saved.fields) {
            if (const Option* option = option_with_key(form.options, field.key); option && is_alone)
                fill_from_saved(*option, field.value);
            else if (field.key != "name")
                check_setting_is_known(field.key);
        }
        if (saved.files.empty()) return {std::move(file)};
        return std::move(saved.files);
    });
}

Value saved_value(const Option& option) {
    if (const auto* list = std::get_if<std::vector<std::string>*>(&option.field))
        return report::texts(**list);
    if (const auto* text = std::get_if<std::string*>(&option.field)) return **text;
    if (const auto* number = std::get_if<std::optional<int>*>(&option.field)) return **number;
    return true;
}

}  // namespace

void open_saved_events(const Form& form, std::string_view command) {
    if (File* const* one = std::get_if<File*>(&form.files)) {
        const std::string name = (*one)->name;
        std::vector<File> files = opened(std::move(**one), form, command, true);
        if (files.size() > 1 && command != "read")
            fail(Message("wrong-file-count", "this saved event holds {} files, and this takes one",
                         files.size())
                     .remedy("give one of them")
                     .of_file(name));
        **one = std::move(files.front());
    } else if (std::vector<File>* const* many = std::get_if<std::vector<File>*>(&form.files)) {
        std::vector<File> given = std::exchange(**many, {});
        for (File& each : given)
            for (File& file : opened(std::move(each), form, command, given.size() == 1))
                (*many)->push_back(std::move(file));
    }
}

Answer saved_event_answer(const std::vector<File>& files, read::Game game,
                          const std::vector<Option>& options, const Object& earlier) {
    report::Report report{.title = "Saved event"};
    Object settings, changes;
    Value name = "";
    for (const Option& option : options) {
        if (!option.is_set()) continue;
        if (option.key == "name")
            name = saved_value(option);
        else
            (is_change(option.key) ? changes : settings)
                .push_back({option.key, saved_value(option)});
    }
    for (const Member& field : earlier) {
        const Option* option = option_with_key(options, field.key);
        if (says_something(field) && (option == nullptr || !option->is_set()))
            (is_change(field.key) ? changes : settings).push_back(field);
    }
    report.data = {{"topboard", read::saved_event_version},
                   {"game", game == read::Game::Swiss ? "swiss" : "bridge"},
                   {"name", name},
                   {"settings", std::move(settings)},
                   {"changes", std::move(changes)}};
    List saved_files;
    for (const File& file : files) {
        if (!read::is_saved_event(file.bytes))
            saved_files.push_back(read::saved_file(file));
        else if (files.size() > 1)
            fail(Message("saved-event-among-files",
                         "results that were entered cannot be saved with other files")
                     .remedy("keep each session as an event of its own")
                     .of_file(file.name));
        else
            for (Member& member : read::parse_saved_event(file.bytes).entered)
                report.data.push_back(std::move(member));
    }
    if (!saved_files.empty()) report.set("files", std::move(saved_files));
    report.verbatim = report::write_json(report.data, true);
    if (report.verbatim.size() > limits::file_bytes)
        fail(Message("limit", "the saved event would be larger than the limit of {} MiB",
                     limits::file_bytes >> 20)
                 .remedy("keep the results file itself"));
    return Answer(std::move(report));
}

}  // namespace topboard::api
