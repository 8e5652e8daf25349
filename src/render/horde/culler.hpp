#pragma once

#include "render/horde/feed.hpp"
#include "render/passes/shade_pass.hpp"
#include "render/projection.hpp"

namespace swathe::render {

// One enemy that is in sight or near it, as data/shaders/horde_cull.glsl writes it.
struct Figure {
    ModelInstance model;
    Ember ember;
    float layer;   // of the impostors' atlas
    float middle;  // m above its feet, where its impostor hangs
};

// Culls and poses the horde and chooses its LODs, on the GPU. The result is one list of figures, sorted by
// kind and from large to small, and the commands that draw each LOD from a run of that list.
class HordeCuller {
public:
    HordeCuller();

    void forget_run() {
        feed_.forget_run();
        last_time_.reset();
    }
    void run(Device& device, const Scene& scene, const Sight& sight, const Troupe& troupe);

    // Of no use while it is empty.
    [[nodiscard]] bool empty() const { return feed_.rows() == 0; }
    // From that member of each on.
    [[nodiscard]] Slice figures(std::size_t member = 0) const;
    // Lists of DrawCommands.
    [[nodiscard]] Slice meshes(std::size_t lod) const { return commands(lod * most, most); }
    [[nodiscard]] Slice impostors() const { return meshes(Troupe::mesh_lods); }
    [[nodiscard]] Slice shadows() const { return commands(5 * most, 2 * most); }
    [[nodiscard]] Slice embers() const { return commands(7 * most, 1); }

private:
    static constexpr std::size_t most = Troupe::most_kinds;

    [[nodiscard]] Slice commands(std::size_t first, std::size_t count) const;
    void set_uniforms(Device& device, const Scene& scene, const Sight& sight, const Troupe& troupe);

    HordeFeed feed_;
    gl::Program survey_, plan_, place_;
    gl::Buffer census_, tickets_, levels_, figures_;
    GLuint capacity_ = 0;
    std::optional<float> last_time_;
};

}  // namespace swathe::render
