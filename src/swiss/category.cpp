#include "swiss/category.hpp"

#include <algorithm>
#include <array>

#include "core/error.hpp"
#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"

namespace topboard::swiss {
namespace {

// The outcomes of comparing a detail with the value that a sign accepts.
struct Sign {
    std::string_view written;
    bool below, equal, above;

    [[nodiscard]] bool orders() const { return below != above; }
    [[nodiscard]] std::string_view in_words() const {
        if (!orders()) return equal ? "" : "other than ";
        if (equal) return below ? "at most " : "at least ";
        return below ? "under " : "over ";
    }
};

// The longer spellings come first.
constexpr std::array<Sign, 11> signs{{{"<=", true, true, false},
                                      {"≤", true, true, false},
                                      {">=", false, true, true},
                                      {"≥", false, true, true},
                                      {"!=", true, false, true},
                                      {"<>", true, false, true},
                                      {"≠", true, false, true},
                                      {"==", false, true, false},
                                      {"<", true, false, false},
                                      {">", false, false, true},
                                      {"=", false, true, false}}};

struct Clause {
    std::string detail;
    Sign sign;
    std::string text;  // As compared; empty for "none", which asks for those who lack the detail.
    std::optional<Fraction> number;
    std::string in_words;
    std::string if_blank{};  // What a missing detail stands for, if anything.
};

std::pair<std::size_t, const Sign*> first_sign(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at)
        for (const Sign& sign : signs)
            if (text.substr(at).starts_with(sign.written)) return {at, &sign};
    return {0, nullptr};
}

// An "and" with no sign after it is part of a value, as in "club=Rook and Pawn".
std::vector<std::string_view> clauses_in(std::string_view condition) {
    constexpr std::string_view joint = " and ";
    const std::string plain = lower(condition);
    std::vector<std::string_view> clauses;
    std::size_t begin = 0;
    for (std::size_t at = plain.find(joint), next = 0; at != std::string::npos; at = next) {
        next = plain.find(joint, at + joint.size());
        if (first_sign(condition.substr(at, next - at)).second == nullptr) continue;
        clauses.push_back(condition.substr(begin, at - begin));
        begin = at + joint.size();
    }
    clauses.push_back(condition.substr(begin));
    return clauses;
}

std::string comparable(std::string_view detail, std::string_view text) {
    std::string folded = fold(text);
    if (detail != "sex") return folded;
    if (is_any_of(folded, {"f", "female", "woman", "women", "girl", "girls", "g"})) return "w";
    return is_any_of(folded, {"male", "man", "men", "boy", "boys", "b"}) ? "m" : folded;
}

// Swiss-Manager marks the women with a "w" and leaves the men blank.
bool marks_only_women(const Event& event) {
    return std::all_of(event.players.begin(), event.players.end(), [](const Player& player) {
        return is_any_of(comparable("sex", detail_of(player, "sex")), {"w", ""});
    });
}

Clause clause_of(const Event& event, std::string_view written, const Synonyms& synonyms,
                 std::string_view field) {
    const auto [at, sign] = first_sign(written);
    std::string_view value = sign ? trim(written.substr(at + sign->written.size())) : "";
    if (value.empty() || trim(written.substr(0, at)).empty() || first_sign(value).second)
        fail(Message("bad-condition", "{} is not a condition", quote(trim(written)))
                 .remedy("write it as in rating<1800, sex=w or birth_year>=2012 and club=Alder")
                 .in(field));
    if (value.size() > 2 && value.front() == value.back() && contains("\"'", value.substr(0, 1)))
        value = value.substr(1, value.size() - 2);

    const std::string detail = find_detail(event, written.substr(0, at), synonyms, field);
    Clause clause{detail, *sign, comparable(detail, value), parse_number(value),
                  say("{} {}{}", lower(detail_label(detail)), sign->in_words(), value)};
    if (sign->orders() && !clause.number)
        fail(Message("bad-condition", "in {}, {} is not a number", quote(trim(written)),
                     quote(value))
                 .remedy("give a number after {}, or compare words with =", sign->written)
                 .in(field));
    const bool unrated = detail == "rating" && is_any_of(clause.text, {"0", "unrated"});
    if (!sign->orders() && (clause.text == "none" || unrated)) clause.text.clear();
    if (detail == "sex" && marks_only_women(event)) clause.if_blank = "m";
    return clause;
}

// Nothing where the player's detail is missing, or is no number and needs to be.
std::optional<bool> holds_for(const Clause& clause, const Player& player) {
    std::string own = detail_of(player, clause.detail);
    if (clause.text.empty()) return own.empty() == clause.sign.equal;
    if (own.empty()) own = clause.if_blank;
    if (const auto number = parse_number(own); number && clause.number)
        return *number < *clause.number   ? clause.sign.below
               : *number > *clause.number ? clause.sign.above
                                          : clause.sign.equal;
    if (clause.sign.orders() || (own.empty() && clause.sign.equal)) return std::nullopt;
    return (comparable(clause.detail, own) == clause.text) == clause.sign.equal;
}

}  // namespace

Category category_of(const Event& event, std::string_view condition, const Synonyms& synonyms,
                     std::string_view field) {
    Category category;
    std::vector<std::string> in_words;
    std::vector<Clause> clauses;
    for (const std::string_view written : clauses_in(trim(condition))) {
        const Clause& clause = clauses.emplace_back(clause_of(event, written, synonyms, field));
        in_words.push_back(clause.in_words);
        if (std::count(category.details.begin(), category.details.end(), clause.detail) == 0)
            category.details.push_back(clause.detail);
        if (clause.detail == "rating" && clause.sign.orders() && clause.sign.below)
            category.rating_limit = *clause.number + (clause.sign.equal ? 1 : 0);
    }
    category.in_words = join(in_words, " and ");
    for (PlayerId player = 0; player < std::ssize(event.players); ++player) {
        bool fails = false, unknown = false;
        for (const Clause& clause : clauses) {
            const auto holds = holds_for(clause, event.players[player]);
            fails = fails || !holds.value_or(true);
            unknown = unknown || !holds;
        }
        category.members.push_back(!fails && !unknown);
        if (unknown && !fails) category.undecided.push_back(player);
    }
    return category;
}

}  // namespace topboard::swiss
