#pragma once

#include "bridge/session.hpp"

namespace topboard::read {

// Few files say which scale they use, or whether their sections are compared as one field. The two
// sides' published matchpoints add up to the top, and that tells both.
void follow_published_top(bridge::Session& session);

}  // namespace topboard::read
