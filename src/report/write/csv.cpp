#include "core/text.hpp"
#include "report/write/writers.hpp"

namespace topboard::report {
namespace {

std::string csv_field(const Cell& cell) {
    if (!cell.digits.empty()) return cell.digits;
    std::string text = printable(cell.text);
    // A spreadsheet would run this as a formula; the apostrophe keeps it text.
    if (trim(text).find_first_of("=+-@") == 0) text.insert(0, 1, '\'');
    if (text.find_first_of(",;\"") == std::string::npos) return text;
    std::string quoted = "\"";
    for (const char c : text) quoted.append(c == '"' ? 2 : 1, c);
    return quoted + '"';
}

void append_csv_row(std::string& out, const std::vector<Cell>& cells) {
    for (const Cell& cell : cells) {
        if (&cell != cells.data()) out += ',';
        out += csv_field(cell);
    }
    out += '\n';
}

const Table* table_for_csv(const Report& report) {
    if (report.csv) return &*report.csv;
    for (const Block& block : report.blocks)
        if (const auto* table = std::get_if<Table>(&block)) return table;
    return nullptr;
}

}  // namespace

std::string write_csv(const Report& report) {
    std::string out;
    const Table* table = table_for_csv(report);
    if (table == nullptr) return out;
    std::vector<Cell> headings;
    for (const Column& column : table->columns) headings.emplace_back(column.heading);
    append_csv_row(out, headings);
    for (const auto& row : table->rows) append_csv_row(out, row);
    if (!table->footer.empty()) append_csv_row(out, table->footer);
    return out;
}

}  // namespace topboard::report
