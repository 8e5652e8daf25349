#pragma once

#include <string>

namespace swathe::game {
struct Replay;
}

namespace swathe::app {

class Run;

// Says where a new run is not quite what the options asked for.
void warn_of_changes(const Run& run);
// Nothing, for an empty remark.
void warn_about(const game::Replay& replay, const std::string& remark);

}  // namespace swathe::app
