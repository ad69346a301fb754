#include "report/reading.hpp"

#include <algorithm>

namespace topboard::report {
namespace {

const char* origin_name(Origin origin) {
    return origin == Origin::Heading ? "heading" : origin == Origin::User ? "user" : "content";
}

Table tables_of(const Reading& reading) {
    Table table{"tables",
                {{"Table", Align::Right, "", "number"},
                 {"Line", Align::Right, "", "line"},
                 {"Rows", Align::Right, "", "rows"},
                 {"Kind", Align::Left, "", "schema"},
                 {"Use", Align::Left, "", "use"},
                 {"Title", Align::Prose, "", "title"}}};
    int number = 0;
    for (const ReadTable& each : reading.tables) {
        ++number;
        const bool joined = std::count(reading.joined.begin(), reading.joined.end(), number) > 0;
        const char* use = number == reading.table ? "read" : joined ? "joined" : "";
        table.rows.push_back(
            {figure(number), figure(each.line), figure(each.rows), each.schema, use, each.title});
    }
    return table;
}

Table columns_of(const Reading& reading) {
    Table table{"columns",
                {{"Column", Align::Right, "", "number"},
                 {"Heading", Align::Left, "", "heading"},
                 {"Role", Align::Left, "", "role"},
                 {"From", Align::Left, "", "origin"},
                 {"First cell", Align::Left, "", "first"}}};
    for (std::size_t at = 0; at < reading.columns.size(); ++at) {
        const ReadColumn& column = reading.columns[at];
        const auto filled =
            std::find_if(reading.first_rows.begin(), reading.first_rows.end(),
                         [&](const auto& row) { return at < row.size() && !row[at].empty(); });
        const bool unread = column.role.empty();
        table.rows.push_back({figure(static_cast<std::int64_t>(at) + 1), column.heading,
                              unread ? Cell("not read", Mark::Muted) : Cell(column.role),
                              unread ? "" : origin_name(column.origin),
                              filled == reading.first_rows.end() ? "" : (*filled)[at]});
    }
    return table;
}

Table repairs_of(const Reading& reading) {
    Table table{"repairs",
                {{"Repair", Align::Left, "", "name"},
                 {"Made", Align::Left, "", "on"},
                 {"What it does", Align::Prose, "", "label"}}};
    for (const ReadRepair& repair : reading.repairs)
        table.rows.push_back({repair.name, repair.on ? "yes" : "no", repair.label});
    return table;
}

}  // namespace

Value reading_value(const Reading& reading) {
    List columns, repairs, tables, joined, first_rows;
    for (const ReadColumn& column : reading.columns)
        columns.emplace_back(Object{{"heading", column.heading},
                                    {"role", text_or_null(column.role)},
                                    {"origin", origin_name(column.origin)}});
    for (const ReadRepair& repair : reading.repairs)
        repairs.emplace_back(
            Object{{"name", repair.name}, {"label", repair.label}, {"on", repair.on}});
    for (const ReadTable& table : reading.tables)
        tables.emplace_back(Object{{"number", tables.size() + 1},
                                   {"line", table.line},
                                   {"rows", table.rows},
                                   {"title", table.title},
                                   {"schema", text_or_null(table.schema)}});
    for (const int number : reading.joined) joined.emplace_back(number);
    for (const auto& row : reading.first_rows) first_rows.push_back(texts(row));
    return Object{{"schema", text_or_null(reading.schema)},
                  {"label", text_or_null(reading.label)},
                  {"table", reading.table > 0 ? reading.table : Value()},
                  {"columns", std::move(columns)},
                  {"notation", text_or_null(reading.notation)},
                  {"repairs", std::move(repairs)},
                  {"tables", std::move(tables)},
                  {"joined", std::move(joined)},
                  {"first_rows", std::move(first_rows)}};
}

void add_reading(Report& report, const Reading& reading) {
    if (reading.table > 0 || !reading.repairs.empty())
        report.set("reading", reading_value(reading));
}

void show_reading(Report& report, const Reading& reading) {
    if (!reading.columns.empty()) report.add(columns_of(reading));
    if (reading.tables.size() > 1) {
        report.add(Heading{"The file's tables", "tables"});
        report.add(tables_of(reading));
    }
    if (!reading.repairs.empty()) {
        report.add(Heading{"Repairs", "repairs"});
        report.add(repairs_of(reading));
    }
}

}  // namespace topboard::report
