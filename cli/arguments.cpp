#include "arguments.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <filesystem>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/text.hpp"
#include "request.hpp"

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
    if (const auto meant = nearest(flags, flag == "--game" ? "--rules" : flag))
        fail(Message("unknown-flag", "there is no option {}", quote(flag))
                 .remedy("did you mean {}?", flags[*meant]));
    fail(Message("unknown-flag", "there is no option {}", quote(flag))
             .remedy("{}", help_hint(command)));
}

void add_flags(CLI::App& app, const std::vector<api::Option>& options) {
    app.set_help_flag();
    for (const api::Option& option : options) {
        if (option.position != api::Position::Flag) continue;
        const std::string names = (option.key == "output" ? "-o," : "") + option.flag();
        if (bool* const* on = std::get_if<bool*>(&option.field)) {
            app.add_flag(names, **on, option.help);
            continue;
        }
        const auto set = [&option](const CLI::results_t& values) {
            for (const std::string& value : values) option.set(value);
            return true;
        };
        app.add_option(names, set, option_text(option))
            ->take_all()
            ->allow_extra_args(false)
            ->option_text(option.value_name);
    }
}

// Sets the flags, and gives the other arguments in order.
std::vector<std::string> parse_flags(std::vector<std::string> arguments,
                                     const api::Command& command,
                                     const std::vector<api::Option>& options) {
    CLI::App app;
    app.allow_extras();
    add_flags(app, options);
    std::reverse(arguments.begin(), arguments.end());
    try {
        app.parse(arguments);
    } catch (const CLI::ArgumentMismatch& error) {
        const std::string_view message = error.what();
        fail(Message("value-missing", "{} needs a value", message.substr(0, message.find(':')))
                 .remedy("{}", help_hint(command)));
    } catch (const CLI::ParseError& error) {
        fail(Message("bad-usage", "{}", error.what()).remedy("{}", help_hint(command)));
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
        fail(Message("unknown-command", "{} is not a command", quote(typed))
                 .remedy("did you mean {}?", listed(meant, "or")));
    if (arguments[0] == "swiss" || arguments[0] == "bridge")
        fail(Message("unknown-command", "{} is not a command", quote(typed))
                 .remedy("see topboard {} --help", arguments[0]));
}

}  // namespace

api::Command take_command(std::vector<std::string>& arguments) {
    const auto commands = all_commands();
    // A file that is called "save" is still ranked by `topboard save`, with no other file named.
    std::error_code ignored;
    const bool is_lone_file = !arguments.empty() &&
                              std::filesystem::is_regular_file(arguments[0], ignored) &&
                              (arguments.size() == 1 || arguments[1].starts_with("--"));
    for (const api::Command& command : commands) {
        const auto name = words(command.name);
        if (name.empty() || is_lone_file || arguments.size() < name.size() ||
            !std::equal(name.begin(), name.end(), arguments.begin()))
            continue;
        arguments.erase(arguments.begin(), arguments.begin() + std::ssize(name));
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

    if (command.name == request_name) return rest;
    std::size_t file_count = form.files.index() == 0 ? 0 : 1;
    if (rest.size() < file_count)
        fail(Message("no-file", "name a results file: {}", usage(command, form)));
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
            fail(Message("value-missing", "{} is missing: {}", option.value_name,
                         usage(command, form)));
    }
    if (next < rest.size())
        fail(Message("bad-usage", "{} is one argument too many for {}", quote(rest[next]),
                     usage(command, form))
                 .remedy("leave it out, or use quotes if it is part of a name"));
    rest.resize(file_count);
    return rest;
}

std::string command_help(const api::Command& command) {
    const api::Form form = command.form();
    Output output;
    const auto options = form.options + output_options(output);
    CLI::App app{std::string(command.summary),
                 command.name.empty() ? "topboard" : say("topboard {}", command.name)};
    const auto describe = [&](const std::string& name, const std::string& help, bool required) {
        app.add_option(name)->description(help)->required(required)->option_text(" ");
    };
    for (const std::string_view file : words(files_in_usage(command, form), " []"))
        describe(
            std::string(file),
            file.starts_with("FILE") ? "A results file of any kind, or - for standard input." : "",
            form.files.index() != 0);
    for (const api::Option& option : options)
        if (option.position != api::Position::Flag)
            describe(option.value_name, option.help, option.position == api::Position::Required);
    add_flags(app, options);
    app.footer(say("Example:\n  topboard {}", command.example));
    return app.help();
}

}  // namespace topboard::cli
