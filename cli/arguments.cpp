#include "arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <filesystem>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"

namespace topboard::cli {
namespace {

std::string help_hint(const api::Command& command) {
    return say("see topboard {}{}--help", command.name, command.name.empty() ? "" : " ");
}

[[noreturn]] void refuse_flag(std::string_view flag, const api::Command& command,
                              const std::vector<api::Option>& options) {
    std::vector<std::string> flags;
    for (const api::Option& option : options)
        if (option.position == api::Position::Flag) flags.push_back(option.flag());
    flag = flag.substr(0, flag.find('='));
    if (const auto meant = nearest(flags, flag))
        fail("there is no option {}; did you mean {}?", quote(flag), flags[*meant]);
    fail("there is no option {}; {}", quote(flag), help_hint(command));
}

// Sets the flags, and gives the other arguments in order.
std::vector<std::string> parse_flags(std::vector<std::string> arguments,
                                     const api::Command& command,
                                     const std::vector<api::Option>& options) {
    CLI::App app;
    app.set_help_flag();
    app.allow_extras();
    for (const api::Option& option : options) {
        if (option.position != api::Position::Flag) continue;
        const std::string names = (option.key == "output" ? "-o," : "") + option.flag();
        if (bool* const* on = std::get_if<bool*>(&option.field)) {
            app.add_flag(names, **on);
            continue;
        }
        const auto set = [&option](const CLI::results_t& values) {
            for (const std::string& value : values) option.set(value);
            return true;
        };
        app.add_option(names, set)->take_all()->allow_extra_args(false);
    }
    std::reverse(arguments.begin(), arguments.end());
    try {
        app.parse(arguments);
    } catch (const CLI::ArgumentMismatch& error) {
        const std::string_view message = error.what();
        fail("{} needs a value; {}", message.substr(0, message.find(':')), help_hint(command));
    } catch (const CLI::ParseError& error) {
        fail("{}; {}", error.what(), help_hint(command));
    }

    std::vector<std::string> rest;
    bool flags_ended = false;
    for (const std::string& argument : app.remaining()) {
        const bool flag = !flags_ended && argument.size() > 1 && argument[0] == '-' &&
                          (argument[1] == '-' || is_letter(argument[1]));
        if (flag && argument != "--") refuse_flag(argument, command, options);
        if (flag)
            flags_ended = true;
        else
            rest.push_back(argument);
    }
    return rest;
}

// "topboard rank FILE" and "topboard swis rank FILE" are slips, not the names of files.
void refuse_misspelt_command(const std::vector<std::string>& arguments,
                             const std::vector<api::Command>& commands) {
    std::error_code ignored;
    if (arguments.empty() || std::filesystem::exists(arguments[0], ignored)) return;
    std::vector<std::string> names, meant;
    for (const api::Command& command : commands) {
        if (command.name.empty()) continue;
        names.emplace_back(command.name);
        if (command.name.ends_with(" " + arguments[0])) meant.push_back("topboard " + names.back());
    }
    const std::string typed = arguments[0] + (arguments.size() > 1 ? " " + arguments[1] : "");
    if (const auto close = nearest(names, typed); close && meant.empty())
        meant.push_back("topboard " + names[*close]);
    if (!meant.empty())
        fail("{} is not a command; did you mean {}?", quote(typed), listed(meant, "or"));
    if (arguments[0] == "swiss" || arguments[0] == "bridge")
        fail("{} is not a command; see topboard {} --help", quote(typed), arguments[0]);
}

}  // namespace

api::Command take_command(std::vector<std::string>& arguments) {
    const auto commands = api::commands();
    const std::string name = arguments.size() < 2 ? "" : arguments[0] + " " + arguments[1];
    for (const api::Command& command : commands) {
        if (name.empty() || command.name != name) continue;
        arguments.erase(arguments.begin(), arguments.begin() + 2);
        return command;
    }
    refuse_misspelt_command(arguments, commands);
    return commands.front();
}

std::vector<std::string> parse_arguments(std::vector<std::string> arguments,
                                         const api::Command& command, const api::Form& form,
                                         Output& output) {
    const auto options = form.options + output_options(output);
    std::vector<std::string> rest = parse_flags(std::move(arguments), command, options);

    std::size_t file_count = form.files.index() == 0 ? 0 : 1;
    if (rest.size() < file_count) fail("name a results file: {}", usage(command, form));
    if (std::holds_alternative<std::vector<File>*>(form.files)) {
        const std::size_t required =
            std::count_if(options.begin(), options.end(),
                          [](auto& option) { return option.position == api::Position::Required; });
        if (rest.size() > required) file_count = rest.size() - required;
    }

    std::size_t next = file_count;
    for (const api::Option& option : options) {
        if (option.position == api::Position::Flag) continue;
        if (std::holds_alternative<std::vector<std::string>*>(option.field))
            while (next < rest.size()) option.set(rest[next++]);
        else if (next < rest.size())
            option.set(rest[next++]);
        else if (option.position == api::Position::Required)
            fail("{} is missing: {}", option.value_name, usage(command, form));
    }
    if (next < rest.size())
        fail(
            "{} is one argument too many for {}; leave it out, or use quotes if it is part of a "
            "name",
            quote(rest[next]), usage(command, form));
    rest.resize(file_count);
    return rest;
}

}  // namespace topboard::cli
