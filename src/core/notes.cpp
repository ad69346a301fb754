#include "core/notes.hpp"

#include "core/format.hpp"

namespace topboard {

void Notes::warn(std::string sentence) {
    sentences_.insert(sentences_.begin() + static_cast<std::ptrdiff_t>(warnings_++),
                      std::move(sentence));
}

void Notes::append(const Notes& more, std::string_view source) {
    const auto sourced = [&](const std::string& sentence) {
        return source.empty() ? sentence : say("{}: {}", source, sentence);
    };
    for (const std::string& sentence : more.warnings()) warn(sourced(sentence));
    for (const std::string& sentence : more.others()) add(sourced(sentence));
}

void Notes::prepend(Notes earlier) {
    earlier.append(*this);
    *this = std::move(earlier);
}

}  // namespace topboard
