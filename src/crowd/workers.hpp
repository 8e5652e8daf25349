#pragma once

#include <cstddef>
#include <memory>

#include "core/function_ref.hpp"

namespace swathe::crowd {

// Threads to share independent work between.
class Workers {
public:
    // The count includes the caller's thread; 0 takes one for each core.
    explicit Workers(int threads = 0);
    ~Workers();
    Workers(const Workers&) = delete;
    Workers& operator=(const Workers&) = delete;

    [[nodiscard]] int threads() const { return threads_; }
    // Cuts 0..count at multiples of `chunk`, so the cuts are the same with any number of threads.
    void for_each_range(std::size_t count, std::size_t chunk,
                        FunctionRef<void(std::size_t begin, std::size_t end)> job);

private:
    struct Pool;
    int threads_;
    std::unique_ptr<Pool> pool_;  // null with one thread
};

}  // namespace swathe::crowd
