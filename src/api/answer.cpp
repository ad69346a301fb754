#include "report/write/writers.hpp"
#include "topboard/topboard.hpp"

namespace topboard {

Answer::Answer(report::Report&& report) {
    const auto warnings = report.notes.warnings();
    report.set("notes", report::texts(report.notes.all()));
    report.set("warnings", List(warnings.begin(), warnings.end()));
    report.json = std::move(report.data);
    report_ = std::make_shared<const report::Report>(std::move(report));
}

const Value& Answer::data() const { return report_->json; }
const std::vector<std::string>& Answer::notes() const { return report_->notes.all(); }
bool Answer::found_differences() const { return report_->found_differences; }

std::string Answer::write(Format format, const Terminal& terminal) const {
    switch (format) {
        case Format::Csv: return report::write_csv(*report_);
        case Format::Json: return report::write_json(data(), true);
        case Format::Html: return report::write_html(*report_);
        case Format::Text: break;
    }
    return report::write_text(*report_, terminal);
}

std::string_view version() { return TOPBOARD_VERSION; }

}  // namespace topboard
