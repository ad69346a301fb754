#pragma once

#include <filesystem>
#include <string>

namespace topboard::test {

struct Ran {
    int status = 0;
    std::string out{}, err{};
};

// A scratch folder that looks like the checkout's root, with the built command on the PATH.
class Shell {
public:
    Shell();
    ~Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;

    // In bash, where a pipeline fails if any part does. $SOURCE and $BUILD are those folders.
    [[nodiscard]] Ran run(const std::string& script) const;
    void write(const std::string& name, const std::string& bytes) const;
    [[nodiscard]] std::string read(const std::string& name) const;

private:
    std::filesystem::path folder_;
};

}  // namespace topboard::test
