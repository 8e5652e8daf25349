#include "app/progress.hpp"

#include <fmt/core.h>

#include <condition_variable>

#include "app/warnings.hpp"

namespace swathe::app {

Progress::Progress(std::string subject)
    : reporter_([this, subject = std::move(subject)](const std::stop_token& stop) {
          std::mutex mutex;
          std::unique_lock lock(mutex);
          std::condition_variable_any woken;
          while (!woken.wait_for(lock, stop, std::chrono::seconds(1), [&] { return stop.stop_requested(); }))
              tell(fmt::format("{}: {:.0f}%, {}", subject, 100.0f * share(), step()));
      }) {}

void Progress::reach(const char* step, float share) {
    if (cancelled_) throw Cancelled();
    step_ = step;
    share_ = share;
}

Watcher Progress::watcher(const char* step, float from, float to) {
    reach(step, from);
    return [=, this](float share) { reach(step, from + (to - from) * share); };
}

}  // namespace swathe::app
