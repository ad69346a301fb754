#include "read/swiss/games/pgn_syntax.hpp"

#include <algorithm>
#include <optional>
#include <utility>

#include "read/grid/builder.hpp"

namespace topboard::read {
namespace {

struct TagPair {
    std::string_view name, value;
};

// Takes [Name "value"] off the front. Some writers do not escape the quotes in a value.
std::optional<TagPair> take_tag(std::string_view& line) {
    if (!line.starts_with('[')) return std::nullopt;
    const std::size_t open = line.find('"');
    if (open == std::string_view::npos) return std::nullopt;
    const std::string_view name = trim(line.substr(1, open - 1));
    if (name.empty() || !is_letter(name.front())) return std::nullopt;
    for (std::size_t close = line.find('"', open + 1); close != std::string_view::npos;
         close = line.find('"', close + 1)) {
        const std::size_t end = line.find_first_not_of(" \t", close + 1);
        if (end == std::string_view::npos || line[end] != ']') continue;
        const TagPair pair{name, line.substr(open + 1, close - open - 1)};
        line = trim(line.substr(end + 1));
        return pair;
    }
    return std::nullopt;
}

class PgnScanner {
public:
    explicit PgnScanner(std::string_view text) : text_(text) {}

    std::vector<PgnGame> games() {
        std::string_view rest = text_;
        for (line_number_ = 1; !rest.empty(); ++line_number_) {
            std::string_view line = trim(take_line(rest));
            take_prefix(line, "\uFEFF");  // Where files were joined.
            if (line.starts_with('%') && place_of(line) >= comment_end_) continue;
            for (skip_comment(line); !line.empty(); skip_comment(line)) take_token(line);
        }
        return std::move(games_);
    }

private:
    [[nodiscard]] std::size_t place_of(std::string_view part) const {
        return static_cast<std::size_t>(part.data() - text_.data());
    }

    void skip_comment(std::string_view& line) const {
        if (place_of(line) < comment_end_)
            line.remove_prefix(std::min(line.size(), comment_end_ - place_of(line)));
        line = trim(line);
    }

    void take_token(std::string_view& line) {
        if (const auto pair = take_tag(line)) return add_tag(*pair);
        if (line.front() == '{') return open_comment(line);
        // A broken tag among the others does not end them.
        const bool broken_tag = line.front() == '[';
        const std::string_view word = line.substr(
            0, broken_tag || line.front() == ';' ? line.size() : line.find_first_of("{;["));
        line.remove_prefix(word.size());
        if (games_.empty() || word.front() == ';') return;
        in_moves_ = in_moves_ || !broken_tag;
        const std::string_view moves = trim(word);
        games_.back().has_moves =
            games_.back().has_moves ||
            (!broken_tag && std::any_of(moves.begin(), moves.end(), is_letter));
        games_.back().last_word = moves.substr(moves.find_last_of(" \t}") + 1);
    }

    // A comment may hold anything, even tags. But one that runs over another game's Event and into
    // another comment, or to the end of the file, has lost its brace, and ends with its line.
    void open_comment(std::string_view line) {
        const std::size_t start = place_of(line);
        if (next_close_ <= start) next_close_ = text_.find('}', start);
        const std::string_view inside = text_.substr(start + 1, next_close_ - start - 1);
        const std::size_t another = inside.find('{');
        const bool unclosed =
            next_close_ == std::string_view::npos ||
            (another < inside.size() && contains(inside.substr(0, another), "\n[Event"));
        comment_end_ = unclosed ? start + line.size() : next_close_ + 1;
    }

    void add_tag(const TagPair& pair) {
        const auto known = static_cast<std::size_t>(
            std::find(tag_names.begin(), tag_names.end(), lower(pair.name)) - tag_names.begin());
        if (known == tag_names.size()) return;
        if (std::exchange(in_moves_, false) || games_.back().has(static_cast<Tag>(known))) {
            check_row_count(games_.size() + 1, line_number_);
            games_.push_back({line_number_});
        }
        games_.back().tags[known] = pair.value;
    }

    std::string_view text_;
    std::vector<PgnGame> games_;
    int line_number_ = 0;
    bool in_moves_ = true;
    std::size_t comment_end_ = 0, next_close_ = 0;
};

}  // namespace

std::vector<PgnGame> pgn_games(std::string_view text) { return PgnScanner(text).games(); }

}  // namespace topboard::read
