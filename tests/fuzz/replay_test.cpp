#include <filesystem>

#include "support/files.hpp"
#include "targets.hpp"

namespace topboard::test {
namespace {

class Replay : public testing::TestWithParam<std::string> {};

// An input whose name starts with "fault-" once broke something. The others are sound files, or
// the fuzzer would have nothing to start from.
TEST_P(Replay, EveryKeptInputIsHandled) {
    const std::string folder = "fuzz/inputs/" + GetParam() + "/";
    int sound = 0;
    for (const fuzz::Target& target : fuzz::targets()) {
        if (target.name != GetParam()) continue;
        for (const auto& entry : std::filesystem::directory_iterator(project_path(folder))) {
            const File file = project_file(folder + entry.path().filename().string());
            SCOPED_TRACE(file.name);
            const bool accepted = target.run(file.bytes);
            if (file.name.starts_with("fault-")) continue;
            EXPECT_TRUE(accepted);
            ++sound;
        }
    }
    EXPECT_GT(sound, 0);
}

std::vector<std::string> target_names() {
    std::vector<std::string> names;
    for (const fuzz::Target& target : fuzz::targets()) names.emplace_back(target.name);
    return names;
}

INSTANTIATE_TEST_SUITE_P(Fuzz, Replay, testing::ValuesIn(target_names()));

}  // namespace
}  // namespace topboard::test
