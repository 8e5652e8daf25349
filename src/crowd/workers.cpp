#include "crowd/workers.hpp"

#include <tbb/global_control.h>
#include <tbb/info.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <algorithm>
#include <array>
#include <atomic>

#ifdef SWATHE_THREAD_SANITIZER
#include <sanitizer/tsan_interface.h>
#endif

namespace swathe::crowd {
namespace {

// ThreadSanitizer cannot see how the system's oneTBB hands work from one thread to another, so it is told.
struct Handover {
#ifdef SWATHE_THREAD_SANITIZER
    void give() { __tsan_release(this); }
    void take() { __tsan_acquire(this); }
#else
    void give() {}
    void take() {}
#endif
};
Handover work_begun, work_done;

}  // namespace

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
    if (!pool_ || chunks < 2) {
        for (std::size_t i = 0; i < chunks; ++i) run_chunk(i);
        return;
    }
    // Each thread starts on the same share in every pass, and so finds it in its own cache. Then it helps.
    struct alignas(64) Share {
        std::atomic<std::size_t> taken;
    };
    std::array<Share, 64> all_shares{};
    const std::size_t shares = std::min({chunks, all_shares.size(), static_cast<std::size_t>(threads_)});
    const auto work = [&](std::size_t own) {
        work_begun.take();
        for (std::size_t turn = 0; turn < shares; ++turn) {
            const std::size_t share = (own + turn) % shares;
            const std::size_t first = chunks * share / shares;
            const std::size_t end = chunks * (share + 1) / shares;
            std::atomic<std::size_t>& taken = all_shares[share].taken;
            for (std::size_t i = 0; (i = first + taken.fetch_add(1, std::memory_order_relaxed)) < end;)
                run_chunk(i);
        }
        work_done.give();
    };
    work_begun.give();
    pool_->arena.execute([&] { tbb::parallel_for(std::size_t{0}, shares, work, tbb::simple_partitioner()); });
    work_done.take();
}

}  // namespace swathe::crowd
