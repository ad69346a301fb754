#include "api/command.hpp"

namespace topboard::api {

std::vector<Command> swiss_commands() { return {}; }

}  // namespace topboard::api
