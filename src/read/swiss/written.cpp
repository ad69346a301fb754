#include "read/swiss/written.hpp"

#include <algorithm>

#include "core/error.hpp"
#include "core/format.hpp"
#include "core/numbers.hpp"
#include "core/text.hpp"
#include "read/swiss/totals.hpp"

namespace topboard::read {

std::string plain_result(std::string_view text) {
    if (text.size() > 3 && text.starts_with("=\"") && text.ends_with('"'))
        text = text.substr(2, text.size() - 3);
    take_prefix(text, "'");
    if (text.size() > 2 && (text.starts_with("=+") || text.starts_with("=-")) && text != "=-=")
        text.remove_prefix(1);
    std::string plain;
    while (!text.empty()) {
        // Without its space, "2 1/2" would be 21/2.
        const bool half = !plain.empty() && is_digit(plain.back()) && !contains(plain, "/") &&
                          text.starts_with(" 1/2") && (text.size() == 4 || !is_digit(text[4]));
        if (half) text.remove_prefix(4);
        char32_t c = half ? U'½' : take_character(text);
        if ((c >= 'A' && c <= 'Z') || (c >= U'А' && c <= U'Я')) c += 0x20;
        if ((c >= U'‐' && c <= U'―') || c == U'−') c = '-';
        if (c == U'⁄') c = '/';
        if (c != ' ' && c != U'\u00A0') append_character(plain, c);
    }
    return plain;
}

std::optional<swiss::Points> written_points(std::string_view text) {
    if (text.size() == 1 && is_digit(text[0])) return swiss::Points{(text[0] - '0') * 100};
    if (text == "½") return swiss::Points{50};
    if (text.empty() || !(is_digit(text[0]) || text[0] == '.' || text[0] == ','))
        return std::nullopt;
    constexpr int most = 9;
    const auto number = parse_number(text);
    return number ? swiss::Points::from(*number, most) : std::nullopt;
}

void ScaleFinder::add(swiss::Points one, swiss::Points other) {
    ++games_[{std::max(one, other), std::min(one, other)}];
}

swiss::Scoring ScaleFinder::scale() const {
    const auto adds_up_to_two = [](const auto& game) {
        return (game.first.first + game.first.second).hundredths == 200;
    };
    if (games_.contains({swiss::Points{150}, swiss::Points{50}}) &&
        std::all_of(games_.begin(), games_.end(), adds_up_to_two))
        fail(Message(
                 "totals-of-two-games",
                 "results such as 1½-½ are the totals of two games, and tie-breaks need each game")
                 .remedy("give every game its own row or round"));
    std::optional<swiss::Points> win, draw;
    swiss::Points loss;
    int most = 0;
    for (const auto& [sides, count] : games_) {
        // A lone ½-0 is a penalty, and says nothing of a win.
        if (sides.first == sides.second || sides.first.hundredths < 100 || count <= most) continue;
        most = count;
        win = sides.first;
        loss = sides.second;
    }
    most = 0;
    for (const auto& [sides, count] : games_) {
        const bool between = sides.first > loss && (!win || sides.first < *win);
        if (sides.first != sides.second || !between || count <= most) continue;
        most = count;
        draw = sides.first;
    }
    if (!win) return draw ? make_scale(*draw * 2, *draw, {}) : swiss::Scoring{};
    if (!draw && win->hundredths == 300 && loss.hundredths == 0) draw = swiss::Points{100};
    return make_scale(*win, draw.value_or(swiss::Points{(*win + loss).hundredths / 2}), loss);
}

void adopt_scale(swiss::Event& event, const swiss::Scoring& scale) {
    event.scoring = scale;
    if (scale != swiss::Scoring{})
        event.notes.add(Message("scale-from-results", "The results show a scale of {}.",
                                scale_in_words(scale)));
}

std::optional<swiss::Result> game_worth(swiss::Points points, const swiss::Scoring& scale) {
    if (points == scale.win) return swiss::Result::Win;
    if (points == scale.loss) return swiss::Result::Loss;
    if (points == scale.draw) return swiss::Result::Draw;
    return std::nullopt;
}

std::optional<swiss::Result> bye_worth(swiss::Points points, const swiss::Scoring& scale) {
    if (points == scale.win) return swiss::Result::PairingBye;
    if (points == scale.absence) return swiss::Result::Absent;
    if (points == scale.draw) return swiss::Result::HalfBye;
    return std::nullopt;
}

swiss::Result opposite(swiss::Result result) {
    using enum swiss::Result;
    switch (result) {
        case Win: return Loss;
        case Loss: return Win;
        case ForfeitWin: return ForfeitLoss;
        case ForfeitLoss: return ForfeitWin;
        default: return result;
    }
}

}  // namespace topboard::read
