#pragma once

#include <memory>

#include "render/preset.hpp"
#include "render/stream.hpp"
#include "view/particles.hpp"

namespace swathe::render {

// Every particle, on the GPU, where data/shaders/particle_life.glsl makes and moves them. They take the slots
// of a ring in turn, so the oldest give way. All that is known here is which run of slots may be in use.
class ParticlePool {
public:
    // As the shaders number their storage.
    enum Binding : std::uint8_t {
        particles_binding = 2,
        places_binding,
        living_binding,
        flights_binding,
        orders_binding,
        census_binding
    };

    explicit ParticlePool(const Preset& preset);

    // Makes the particles of bursts that are new to it, however late, and brings all up to `time`, which must
    // not go back. Another queue than the last starts it afresh.
    void advance(Stream& stream, const std::shared_ptr<const view::BurstQueue>& bursts, float time);

    // If so, there is nothing to draw and the buffers are stale.
    [[nodiscard]] bool empty() const { return oldest_ == next_; }
    // A view::Particle for each slot.
    [[nodiscard]] GLuint particles() const { return particles_; }
    // Two vec4 for each slot: its head and its tail.
    [[nodiscard]] GLuint places() const { return places_; }
    // The slots of the living, in the order to draw them.
    [[nodiscard]] GLuint living() const { return living_; }
    // Begins with the indirect command that draws six indices for each of those.
    [[nodiscard]] GLuint command() const { return census_; }

private:
    struct Order {
        view::Burst burst;
        std::uint32_t first, size, seed, unused;
    };

    void take_orders();
    void forget_the_dead(float time);
    void bind_storage() const;
    // Gives the slots from `first` on to a kernel, so many to each of its threads.
    void run(GLuint kernel, std::uint64_t first, std::uint32_t slots_per_thread) const;

    std::uint32_t capacity_;
    float extra_share_;
    gl::Program spawn_, move_, list_;
    gl::Buffer particles_, places_, living_, flights_, census_;
    std::shared_ptr<const view::BurstQueue> bursts_;
    std::uint64_t next_burst_ = 0;
    std::uint64_t oldest_ = 0, next_ = 0;  // slots, counted on past the end of the ring
    std::vector<float> last_deaths_;       // s, for each stretch of the ring
    Batch<Order> orders_;
};

}  // namespace swathe::render
