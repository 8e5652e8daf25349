#include "crowd/workers.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>

namespace swathe::crowd {

struct Workers::Pool {
    // Without this, oneTBB gives no more threads than there are cores.
    tbb::global_control allowance;
    tbb::task_arena arena;

    explicit Pool(int threads)
        : allowance(tbb::global_control::max_allowed_parallelism,
                    std::max(threads, tbb::info::default_concurrency())),
          arena(threads) {}
};

Workers::Workers(int threads) : threads_(threads > 0 ? threads : tbb::info::default_concurrency()) {
    if (threads_ > 1) pool_ = std::make_unique<Pool>(threads_);
}

Workers::~Workers() = default;

void Workers::for_each_range(std::size_t count, std::size_t chunk,
                             FunctionRef<void(std::size_t begin, std::size_t end)> job) {
    const std::size_t chunks = (count + chunk - 1) / chunk;
    const auto run_chunk = [&](std::size_t i) { job(i * chunk, std::min(count, (i + 1) * chunk)); };
    if (pool_ && chunks > 1) {
        pool_->arena.execute([&] { tbb::parallel_for(std::size_t{0}, chunks, run_chunk); });
    } else {
        for (std::size_t i = 0; i < chunks; ++i) run_chunk(i);
    }
}

}  // namespace swathe::crowd
