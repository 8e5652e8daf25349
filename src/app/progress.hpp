#pragma once

#include <atomic>
#include <exception>
#include <string>
#include <thread>

#include "core/watcher.hpp"

namespace swathe::app {

// How far the loading of a level has come. While it lasts it says so on standard error, once a second.
class Progress {
public:
    struct Cancelled : std::exception {};

    explicit Progress(std::string subject);

    // `step` is a literal, such as "reading the map". Throws Cancelled once cancel() has been called.
    void reach(const char* step, float share);
    // For a step that takes the whole from one share to another.
    [[nodiscard]] Watcher watcher(const char* step, float from, float to);
    void cancel() { cancelled_ = true; }

    [[nodiscard]] const char* step() const { return step_; }
    [[nodiscard]] float share() const { return share_; }

private:
    std::atomic<const char*> step_ = "opening it";
    std::atomic<float> share_ = 0.0f;
    std::atomic<bool> cancelled_ = false;
    std::jthread reporter_;
};

}  // namespace swathe::app
