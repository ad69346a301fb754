#include "read/swiss/trf_scoring.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/text.hpp"
#include "read/swiss/totals.hpp"

namespace topboard::read {
namespace {

using swiss::Colour;
using swiss::Points;
using swiss::Result;

struct ScoredRound {
    std::string_view code;
    Result result;
    Colour colour = Colour::None;
};
constexpr ScoredRound scored_rounds[] = {
    {"WW", Result::Win, Colour::White},
    {"BW", Result::Win, Colour::Black},
    {"WD", Result::Draw, Colour::White},
    {"BD", Result::Draw, Colour::Black},
    {"WL", Result::Loss, Colour::White},
    {"BL", Result::Loss, Colour::Black},
    {"FW", Result::ForfeitWin},
    {"FL", Result::ForfeitLoss},
    {"PAB", Result::PairingBye},
    {"FPB", Result::FullBye},
    {"HPB", Result::HalfBye},
    {"ZPB", Result::ZeroBye},
};

// The other keys, and the codes that each sets.
constexpr std::pair<std::string_view, std::string_view> scoring_keys[] = {
    {"W", "WW BW FW FPB"}, {"BBW", "WW BW FW FPB"},
    {"D", "WD BD HPB"},    {"BBD", "WD BD HPB"},
    {"L", "WL BL"},        {"BBL", "WL BL"},
    {"A", "ZPB FL"},       {"Z", "ZPB FL"},
    {"BBZ", "ZPB"},        {"BBF", "FL"},
    {"P", "PAB"},          {"U", "PAB"},
    {"BBU", "PAB"},        {"F", "FPB"},
    {"H", "HPB"},          {"X", "X"}};

int agreeing_totals(const swiss::Event& event) {
    return static_cast<int>(
        std::count_if(event.players.begin(), event.players.end(),
                      [&](const swiss::Player& player) { return total_agrees(event, player); }));
}

}  // namespace

std::vector<std::string_view> keys_and_points(std::string_view text) {
    std::vector<std::string_view> parts;
    for (const std::string_view word : words(text, " \t=\u00A0")) {
        const auto letters = static_cast<std::size_t>(
            std::find_if_not(word.begin(), word.end(), is_letter) - word.begin());
        if (letters > 0) parts.push_back(word.substr(0, letters));
        if (letters < word.size()) parts.push_back(word.substr(letters));
    }
    return parts;
}

TrfScoring::TrfScoring(const std::vector<TrfRecord>& records) {
    for (const TrfRecord& record : records) {
        const std::string_view code = record.code();
        const bool single =
            code.size() == 3 && code.starts_with("BB") && contains("WDLZFU", code.substr(2));
        if (!single && code != "162" && code != "XXS") continue;
        const auto parts = keys_and_points(record.text.substr(single ? 0 : 3));
        for (std::size_t i = 0; i < parts.size(); i += 2) {
            line_ = record.line;
            if (i + 1 == parts.size() || !is_letter(parts[i].front()))
                fail(Message("trf-scoring", "the scoring cannot be read")
                         .remedy("give letters and points in pairs, such as \"W 3.0    D 1.0\"")
                         .at(line_));
            state(code, upper(parts[i]), trf_points(parts[i + 1], line_));
        }
    }
}

// Of two codes for one kind of round, the later wins.
void TrfScoring::state(std::string_view record, const std::string& key, Points points) {
    if (points < Points{})
        fail(Message("trf-scoring", "a result cannot score less than 0")
                 .remedy("correct the points of {}", quote(key))
                 .at(line_));
    from_xxs_ = from_xxs_ || record == "XXS";
    for (const ScoredRound& kind : scored_rounds)
        if (kind.code == key) by_code_[kind.code] = points;
    for (const auto& [name, codes] : scoring_keys)
        if (name == key)
            for (const std::string_view code : words(codes)) by_code_[code] = points;
}

std::optional<Points> TrfScoring::unknown_result() const {
    const auto found = by_code_.find("X");
    return found == by_code_.end() ? std::nullopt : std::optional(found->second);
}

// JaVaFo leaves what XXS does not name at 1, ½ and 0, even the pairing bye. Other programs that
// write XXS let it follow the scale, as 162 does, and their totals show it.
void TrfScoring::apply(swiss::Event& event) const {
    if (!is_stated()) return;
    if (!from_xxs_) return apply(event, true);
    swiss::Event other = event;
    apply(other, true);
    apply(event, false);
    if (agreeing_totals(other) > agreeing_totals(event)) event = std::move(other);
}

void TrfScoring::apply(swiss::Event& event, bool follow_scale) const {
    const auto stated = [&](std::string_view code, Points otherwise) {
        const auto found = by_code_.find(code);
        return found == by_code_.end() ? otherwise : found->second;
    };
    const swiss::Scoring usual;
    swiss::Scoring& scale = event.scoring;
    scale.win = stated("WW", usual.win);
    scale.draw = stated("WD", usual.draw);
    scale.loss = stated("WL", usual.loss);
    scale.pairing_bye = stated("PAB", follow_scale ? scale.win : usual.pairing_bye);
    scale.absence = stated("ZPB", usual.absence);
    if (scale.win < scale.draw || scale.draw < scale.loss || scale.win == scale.loss)
        fail(
            Message("trf-scoring", "a win must score more than a loss, with a draw between the two")
                .remedy("correct the scoring")
                .at(line_));

    for (const ScoredRound& kind : scored_rounds) {
        const bool follows = follow_scale && kind.result != Result::ForfeitLoss;
        const Points points = stated(kind.code, (follows ? scale : usual).of(kind.result));
        if (points == scale.of(kind.result)) continue;
        for (swiss::Player& player : event.players)
            for (swiss::Pairing& pairing : player.rounds)
                if (pairing.result == kind.result && !pairing.unusual &&
                    (kind.colour == Colour::None || kind.colour == pairing.colour))
                    pairing.unusual = points;
    }
}

}  // namespace topboard::read
