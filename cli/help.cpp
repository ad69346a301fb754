#include "help.hpp"

#include <utility>

#include "api/formats.hpp"
#include "core/format.hpp"
#include "core/text.hpp"

namespace topboard::cli {
namespace {

constexpr std::size_t help_columns = 80;

// `text` wrapped, starting in column `margin`, with `label` in front of its first line.
std::string hanging(std::string label, std::string_view text, std::size_t margin) {
    std::string out;
    std::string line = std::move(label);
    if (margin > 0 && line.size() + 2 > margin) out = std::exchange(line, {}) + '\n';
    for (const std::string_view word : words(text)) {
        if (count_characters(line) + 1 + count_characters(word) > help_columns)
            out += std::exchange(line, {}) + '\n';
        line.append(line.size() < margin ? margin - line.size() : line.empty() ? 0 : 1, ' ');
        line += word;
    }
    return out + line + '\n';
}

std::string option_help(const api::Option& option) {
    constexpr std::size_t margin = 26;
    return hanging("  " + option_label(option), option_text(option), margin);
}

}  // namespace

std::string option_label(const api::Option& option) {
    const std::string label = (option.key == "output" ? "-o, " : "") + option.flag();
    const bool takes_value = option.position == api::Position::Flag && !option.value_name.empty();
    return takes_value ? label + " " + option.value_name : label;
}

std::string option_text(const api::Option& option) {
    if (option.choices.empty()) return option.help;
    return say("{} One of {}.", option.help, listed(option.choices, "or", option.choices.size()));
}

std::vector<api::Option> output_options(Output& output) {
    return {{"format", &output.format, "FORMAT", "How to write the answer (default: text).",
             api::Position::Flag, api::format_names()},
            {"output", &output.path, "PATH",
             "Write the answer to this file, which is replaced only on success."}};
}

std::string usage(const api::Command& command, const api::Form& form) {
    std::string line = command.name.empty() ? "topboard" : say("topboard {}", command.name);
    if (std::holds_alternative<File*>(form.files)) line += " FILE";
    if (std::holds_alternative<std::vector<File>*>(form.files)) line += " FILE...";
    for (const api::Option& option : form.options) {
        if (option.position == api::Position::Required) line += " " + option.value_name;
        if (option.position == api::Position::Optional) line += " [" + option.value_name + "]";
    }
    return line;
}

std::string command_help(const api::Command& command) {
    const api::Form form = command.form();
    Output output;
    std::string out = say("Usage: {} [options]\n\n{}\nExample:\n  topboard {}\n\n",
                          usage(command, form), hanging("", command.summary, 0), command.example);
    if (form.files.index() != 0)
        out += option_help({"",
                            {},
                            "FILE",
                            "A results file of any kind, or - for standard input.",
                            api::Position::Required});
    for (const api::Option& option : form.options + output_options(output))
        out += option_help(option);
    return out;
}

std::string overview(std::string_view game) {
    std::string out =
        "topboard: exact Swiss tie-breaks and bridge percentages, with the working.\n\nCommands:\n";
    std::string examples;
    for (const api::Command& command : api::commands()) {
        if (!command.name.starts_with(game)) continue;
        out += say("  {}\n{}", usage(command, command.form()), hanging("", command.summary, 6));
        if (command.name.ends_with("calc") || command.name.empty())
            examples += say("  topboard {}\n", command.example);
    }
    return out + "\nExamples:\n" + examples +
           "\nAdd --help to a command for its options. topboard --version gives the version.\n"
           "Exit status: 0 done, 1 a check found differences, 2 bad usage or input.\n";
}

}  // namespace topboard::cli
