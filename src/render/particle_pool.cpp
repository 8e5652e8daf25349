#include "render/particle_pool.hpp"

#include <cassert>

#include "core/hash.hpp"

namespace swathe::render {
namespace {

constexpr std::uint32_t stretch_slots = 64;

// The sizes of things in particle_life.glsl.
constexpr std::uint32_t kernel_threads = 64;
constexpr std::uint32_t census_word_slots = 32;
constexpr std::size_t census_thousands = 128;
constexpr std::size_t census_header_bytes = 24 + 8 * census_thousands;
constexpr std::size_t place_bytes = 32;
constexpr std::size_t flight_bytes = 32;
static_assert(sizeof(view::Particle) == 80 && sizeof(view::Burst) == 144);

}  // namespace

ParticlePool::ParticlePool(const Preset& preset)
    : capacity_(preset.most_particles),
      extra_share_(preset.extra_particles),
      spawn_(gl::make_compute_program("particle_life", "SPAWN")),
      move_(gl::make_compute_program("particle_life", "MOVE")),
      list_(gl::make_compute_program("particle_life", "LIST")),
      particles_(gl::make_storage(capacity_ * sizeof(view::Particle))),
      places_(gl::make_storage(capacity_ * place_bytes)),
      living_(gl::make_storage(capacity_ * sizeof(GLuint))),
      flights_(gl::make_storage(capacity_ * flight_bytes)),
      census_(gl::make_storage(census_header_bytes + capacity_ / census_word_slots * 2 * sizeof(GLuint))),
      last_deaths_(capacity_ / stretch_slots) {
    assert(capacity_ % 1024 == 0 && capacity_ <= 1024 * census_thousands);
    orders_.items.reserve(view::BurstQueue::capacity);
    // A driver may finish compiling a kernel only when it first runs, which should not be at the first shot.
    bind_storage();
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, orders_binding, particles_);
    for (const GLuint kernel : std::array<GLuint, 3>{spawn_, move_, list_}) run(kernel, next_, 1);
}

void ParticlePool::advance(Stream& stream, const std::shared_ptr<const view::BurstQueue>& bursts,
                           float time) {
    if (bursts != bursts_) {
        bursts_ = bursts;
        next_burst_ = oldest_ = next_ = 0;
        std::ranges::fill(last_deaths_, 0.0f);
    }
    const std::uint64_t first_new = next_;
    take_orders();
    forget_the_dead(time);
    if (empty()) return orders_.items.clear();

    // Last frame's kernels must have finished with the census before it is wiped.
    glMemoryBarrier(GL_BUFFER_UPDATE_BARRIER_BIT | GL_SHADER_STORAGE_BARRIER_BIT);
    glClearNamedBufferData(census_, GL_R32UI, GL_RED_INTEGER, GL_UNSIGNED_INT, nullptr);
    bind_storage();
    if (first_new < next_) {
        // After a long wait some are dead or displaced before they are made.
        const std::uint64_t first_made = std::max(first_new, oldest_);
        orders_.upload(stream);
        orders_.uploaded.bind_as(GL_SHADER_STORAGE_BUFFER, orders_binding);
        glProgramUniform2ui(spawn_, 1, orders_.uploaded.count, static_cast<GLuint>(first_made - first_new));
        run(spawn_, first_made, 1);
    }
    glProgramUniform1f(move_, 1, time);
    run(move_, oldest_, 1);
    run(list_, oldest_, census_word_slots);
    glMemoryBarrier(GL_COMMAND_BARRIER_BIT);
}

void ParticlePool::take_orders() {
    const std::uint64_t first_new = next_;
    for (next_burst_ = std::max(next_burst_, bursts_->oldest()); next_burst_ < bursts_->next();
         ++next_burst_) {
        const view::Burst& burst = (*bursts_)[next_burst_];
        // Its number decides its luck, so it is the same burst whichever frame comes upon it.
        const std::uint64_t luck = scramble(next_burst_ + 1);
        const float wanted =
            burst.count + burst.extra * extra_share_ + static_cast<float>(luck >> 58U) / 64.0f;
        const auto size = static_cast<std::uint32_t>(std::clamp(wanted, 0.0f, static_cast<float>(capacity_)));
        if (size == 0) continue;
        orders_.items.push_back({burst, static_cast<std::uint32_t>(next_ - first_new), size,
                                 static_cast<std::uint32_t>(luck), 0});
        for (std::uint64_t stretch = next_ / stretch_slots; stretch * stretch_slots < next_ + size;
             ++stretch) {
            float& death = last_deaths_[stretch % last_deaths_.size()];
            death = std::max(death, burst.like.born + burst.seconds + burst.like.life);
        }
        next_ += size;
    }
}

void ParticlePool::forget_the_dead(float time) {
    if (next_ - oldest_ > capacity_) oldest_ = next_ - capacity_;
    while (oldest_ < next_ && last_deaths_[oldest_ / stretch_slots % last_deaths_.size()] <= time)
        oldest_ = std::min((oldest_ / stretch_slots + 1) * stretch_slots, next_);
}

void ParticlePool::bind_storage() const {
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, particles_binding, particles_);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, places_binding, places_);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, living_binding, living_);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, flights_binding, flights_);
    glBindBufferBase(GL_SHADER_STORAGE_BUFFER, census_binding, census_);
}

void ParticlePool::run(GLuint kernel, std::uint64_t first, std::uint32_t slots_per_thread) const {
    const auto slots = static_cast<GLuint>(next_ - first);
    const GLuint slots_per_group = slots_per_thread * kernel_threads;
    glUseProgram(kernel);
    glUniform3ui(0, static_cast<GLuint>(first % capacity_), slots, capacity_);
    glDispatchCompute(slots / slots_per_group + 1, 1, 1);
    glMemoryBarrier(GL_SHADER_STORAGE_BARRIER_BIT);
}

}  // namespace swathe::render
