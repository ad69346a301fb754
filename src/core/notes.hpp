#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace topboard {

// What an answer says beside its figures, in whole sentences. Warnings come first.
class Notes {
public:
    using value_type = std::string;
    using const_iterator = std::vector<std::string>::const_iterator;

    // Says how something was read or worked out.
    void add(std::string sentence) { sentences_.push_back(std::move(sentence)); }
    // Says that the input may be wrong or incomplete, and the figures with it.
    void warn(std::string sentence);
    // With a `source`, such as a file's name, each sentence starts with that.
    void append(const Notes& more, std::string_view source = {});
    void prepend(Notes earlier);

    [[nodiscard]] const std::vector<std::string>& all() const { return sentences_; }
    [[nodiscard]] std::span<const std::string> warnings() const {
        return std::span(sentences_).first(warnings_);
    }
    [[nodiscard]] std::span<const std::string> others() const {
        return std::span(sentences_).subspan(warnings_);
    }
    [[nodiscard]] const_iterator begin() const { return sentences_.begin(); }
    [[nodiscard]] const_iterator end() const { return sentences_.end(); }
    [[nodiscard]] std::size_t size() const { return sentences_.size(); }
    [[nodiscard]] bool empty() const { return sentences_.empty(); }

private:
    std::vector<std::string> sentences_;
    std::size_t warnings_ = 0;
};

}  // namespace topboard
