#include <cstdint>
#include <cstdio>
#include <cstdlib>

#include "targets.hpp"

namespace {
const topboard::fuzz::Target* chosen = nullptr;
}

// All targets share one program. libFuzzer passes over an argument that starts with "--".
extern "C" int LLVMFuzzerInitialize(const int* count, char*** arguments) {
    for (const auto& target : topboard::fuzz::targets())
        for (int i = 1; i < *count; ++i)
            if ((*arguments)[i] == "--target=" + std::string(target.name)) chosen = &target;
    if (chosen != nullptr) return 0;
    std::fputs("give --target=NAME, where NAME is a folder in fuzz/inputs\n", stderr);
    std::exit(2);
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
    chosen->run({bytes, bytes + size});
    return 0;
}
