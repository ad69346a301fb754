#include <emscripten/bind.h>
#include <emscripten/val.h>

#include "report/write/writers.hpp"
#include "swiss/calc/entries.hpp"
#include "topboard/topboard.hpp"

namespace {

using emscripten::val;

// `files` is an array of {name, bytes}. The page cancels by ending the worker, so `progress` is
// only told.
std::string run(const std::string& request, const val& files, const val& progress) {
    std::vector<topboard::File> inputs;
    for (const val& file : emscripten::vecFromJSArray<val>(files))
        inputs.push_back({file["name"].as<std::string>(), file["bytes"].as<std::string>()});
    return topboard::run_json(request, std::move(inputs), [&](auto done, auto total) {
        progress(static_cast<double>(done) / static_cast<double>(total));
        return true;
    });
}

// A pasted list must fill the calculator's rows even when `swiss calc` could not yet answer it.
std::string split_entries(const std::string& text) {
    using topboard::Object;
    const auto list = topboard::swiss::split_entries({text});
    const Object answer{{"entries", topboard::report::texts(list.entries)},
                        {"doubtful", list.doubtful}};
    return topboard::report::write_json(Object{{"answer", answer}}, false);
}

}  // namespace

EMSCRIPTEN_BINDINGS(topboard) {
    emscripten::function("run", &run);
    emscripten::function("splitEntries", &split_entries);
}
