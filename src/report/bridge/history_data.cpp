#include "report/bridge/history.hpp"

namespace topboard::report {
namespace {

Value boards_or_null(std::int64_t boards) { return boards > 0 ? Value(boards) : Value(); }
Value date_or_null(const std::optional<Date>& date) { return date ? Value(iso(*date)) : Value(); }

Object with_estimate(Object object, std::string key, const bridge::Estimate& estimate) {
    object.push_back({std::move(key), number(estimate.value)});
    object.push_back({"margin", number(estimate.margin)});
    object.push_back({"within_chance", estimate.within_chance()});
    return object;
}

Object boards_sample_data(const bridge::Sample& sample) {
    const bridge::Estimate mean = mean_of(sample);
    return {{"boards", boards_or_null(sample.boards())},
            {"percent", number(mean.value)},
            {"margin", number(mean.margin)}};
}

Object sessions_sample_data(const bridge::Sample& sample) {
    Object object = boards_sample_data(sample);
    object.insert(object.begin(), Member{"sessions", sample.size()});
    return object;
}

List logged_sessions_data(const bridge::Log& log) {
    List sessions;
    for (const bridge::LogEntry& entry : log.entries)
        sessions.emplace_back(Object{{"date", date_or_null(entry.date)},
                                     {"boards", boards_or_null(entry.boards)},
                                     {"percent", number(entry.percent)},
                                     {"partner", text_or_null(entry.partner)},
                                     {"name", text_or_null(entry.name)},
                                     {"file", text_or_null(entry.file)}});
    return sessions;
}

Value trend_data(const std::optional<bridge::Trend>& trend) {
    if (!trend) return {};
    return with_estimate({{"sessions", trend->sessions},
                          {"from", iso(trend->from)},
                          {"to", iso(trend->to)},
                          {"from_percent", number(trend->line.first)},
                          {"to_percent", number(trend->line.last)}},
                         "per_month", trend->line.per_month);
}

List partners_data(const std::vector<bridge::PartnerRecord>& partners) {
    List list;
    for (const bridge::PartnerRecord& partner : partners) {
        Object object = sessions_sample_data(partner.sessions);
        object.insert(object.begin(), Member{"name", partner.name});
        const auto& others = partner.against_others;
        object.push_back(
            {"against_others", others ? Value(with_estimate({}, "difference", *others)) : Value()});
        list.emplace_back(std::move(object));
    }
    return list;
}

Value length_data(const bridge::History& history) {
    if (!history.length) return {};
    return with_estimate({{"long_boards", history.long_boards},
                          {"long", sessions_sample_data(history.length->first)},
                          {"short", sessions_sample_data(history.length->second)}},
                         "difference", history.length->difference);
}

Value role_data(const std::optional<bridge::Contrast>& role) {
    if (!role) return {};
    return with_estimate({{"declaring", boards_sample_data(role->first)},
                          {"defending", boards_sample_data(role->second)}},
                         "difference", role->difference);
}

Value stopping_data(const bridge::Stopping& stopping) {
    if (stopping.gain.size() == 0) return {};
    return with_estimate({{"boards", stopping.gain.size()},
                          {"percent", number(stopping.own.mean())},
                          {"bidders_percent", number(stopping.bidders.mean())}},
                         "difference", mean_of(stopping.gain));
}

List stops_data(const bridge::Log& log) {
    List boards;
    for (const bridge::LogEntry& entry : log.entries)
        for (const bridge::StoppedShort& stop : entry.stopped_short)
            boards.emplace_back(Object{{"date", date_or_null(entry.date)},
                                       {"board", stop.board},
                                       {"contract", to_text(stop.play)},
                                       {"below", stop.slam ? "slam" : "game"},
                                       {"bidders", stop.bidders},
                                       {"of", stop.others},
                                       {"percent", number(stop.percent)},
                                       {"bidders_percent", number(stop.bidders_percent)}});
    return boards;
}

}  // namespace

Object history_data(const std::string& player, const bridge::Log& log,
                    const bridge::History& history) {
    Object data = boards_sample_data(history.sessions);
    data.insert(data.begin(), Member{"player", text_or_null(player)});
    data.push_back({"sessions", logged_sessions_data(log)});
    data.push_back({"trend", trend_data(history.trend)});
    data.push_back({"partners", partners_data(history.partners)});
    data.push_back({"length", length_data(history)});
    data.push_back({"role", role_data(history.role)});
    data.push_back({"stopping_short", Object{{"game", stopping_data(history.below_game)},
                                             {"slam", stopping_data(history.below_slam)},
                                             {"boards", stops_data(log)}}});
    return data;
}

}  // namespace topboard::report
